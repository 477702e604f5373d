/// The part of `PlaythroughArchive` that reads.
#include <algorithm>

#include "core/input_error.h"
#include "io/map_paths.h"
#include "io/saves/career_check.h"
#include "io/saves/save_document.h"
#include "io/tiled/load_map.h"
#include "playthrough/recording/hashes.h"
#include "playthrough/resuming.h"
#include "playthrough/saves/archive.h"
#include "progress/career.h"

namespace cinderpath {
namespace {

/// A playthrough cannot be made with no level, so it has this until its own are ready.
Level bareRoom() {
    return {.terrain = {.bounds = {{0, 0}, {1, 1}}}};
}

}  // namespace

class PlaythroughArchive::Loading {
public:
    Loading(const std::string& file, std::string text, const Catalog& catalog)
        : file_(file),
          catalog_(&catalog),
          document_(file, std::move(text), catalog),
          isOfThisEdition_(setting().edition == editionOf(catalog)),
          game_{.playthrough = {catalog, bareRoom(), setting().seed, file},
                .seed = setting().seed,
                .notes = {.lessons = setting().lessons,
                          .owesEnding = setting().owesEnding,
                          .savedAt = document_.summary().savedAt}} {
        game_.playthrough.visited_.clear();
        game_.playthrough.careerStart_ = setting().careerStart;
    }

    LoadedGame run(const SavedMapFinder& find) {
        findMaps(find);
        career_ = document_.readCareer();

        std::size_t stateNumber = 0;
        bool isHeroPlaced = false;
        for (std::size_t number = 0; number < found_.size(); ++number) {
            if (const SavedMap& saved = setting().maps[number]; saved.fingerprint) {
                const bool isKept = restore(number, stateNumber++);
                isHeroPlaced = isHeroPlaced || (isKept && number == setting().here);
                if (!isKept) {
                    game_.changedMaps.push_back(saved.source);
                }
            }
        }
        if (!isHeroPlaced) {
            carryHeroIn();
        }

        game_.losses.assign(document_.losses().begin(), document_.losses().end());
        return std::move(game_);
    }

private:
    using Visited = std::unique_ptr<Playthrough::VisitedMap>;

    const SaveSetting& setting() const { return document_.setting(); }

    /// One that can no longer be read has no map.
    void findMaps(const SavedMapFinder& find) {
        std::vector<const Level*> levels;
        for (const SavedMap& saved : setting().maps) {
            try {
                found_.push_back(find(saved));
                levels.push_back(&found_.back().map->level);
            } catch (const InputError& error) {
                found_.emplace_back();
                game_.warnings.emplace_back(error.what());
            }
        }
        document_.learnKindsOf(levels);
    }

    /// False if the map or the game has changed too much for its state to be of use.
    bool restore(std::size_t number, std::size_t stateNumber) {
        const SavedMap& saved = setting().maps[number];
        const FoundMap& found = found_[number];
        if (!found.map) {
            return false;
        }

        Level level = found.map->level;
        if (saved.start && !placesHero(level)) {
            level.start = *saved.start;
            level = withHero(std::move(level), *catalog_);
        }
        if (fingerprintOf(level, *catalog_) != saved.fingerprint) {
            return false;
        }

        Visited visited = game_.playthrough.begin(std::move(level), found.file, found.file);
        try {
            visited->simulation.restore([&](State& state) {
                document_.readState(stateNumber, visited->level, state);
                settleCareer(state, number == setting().here);
            });
        } catch (const InputError& error) {
            // With nothing else changed it is the save that is at fault, but the career is sound.
            (isOfThisEdition_ ? game_.faults : game_.warnings).emplace_back(error.what());
            return false;
        }

        keep(std::move(visited), number, number == setting().here);
        return true;
    }

    void settleCareer(State& state, bool isHere) {
        if (!isHere && state.world.identities.contains(state.focus)) {
            throw InputError(file_, "", "the hero is in two maps at once");
        }
        if (!isHere || !career_) {
            return;
        }

        // What was said may have been rewritten, so that an answer would mean something else.
        if (!isOfThisEdition_) {
            career_->chronicle.meeting.reset();
        }
        if (const std::optional<std::string> fault = findFaultIn(*career_, state, *catalog_)) {
            throw InputError(file_, "", *fault);
        }
        state.career = career_;
    }

    void keep(Visited visited, std::size_t number, bool isHere) {
        visited->map = found_[number].map;
        visited->tracer = Tracer(visited->simulation);

        Playthrough& playthrough = game_.playthrough;
        if (isHere) {
            playthrough.here_ = playthrough.visited_.size();
        }
        playthrough.visited_.push_back(std::move(visited));
        game_.maps.push_back(found_[number]);
        game_.notes.explored.push_back(setting().maps[number].explored);
    }

    /// The hero's own map, or if that is no more, the last that it found and that still is.
    std::size_t refuge() const {
        if (found_[setting().here].map) {
            return setting().here;
        }
        for (std::size_t number = found_.size(); number-- > 0;) {
            if (found_[number].map) {
                return number;
            }
        }
        throw InputError(file_, "", "none of its maps can be read: " + game_.warnings.back());
    }

    /// As by a portal. It comes to the map's start, since the doors that it had opened are shut.
    void carryHeroIn() {
        const std::size_t number = refuge();
        const FoundMap& found = found_[number];
        const Level& level = found.map->level;

        Playthrough& playthrough = game_.playthrough;
        const auto kept = std::ranges::find(game_.maps, found.file, &FoundMap::file);
        playthrough.here_ = static_cast<std::size_t>(kept - game_.maps.begin());
        if (kept == game_.maps.end()) {
            keep(playthrough.begin(level, found.file, found.file), number, true);
        }

        // The map's own companions begin where it has them, as all of its things do.
        Playthrough::VisitedMap& here = *playthrough.visited_.at(playthrough.here_);
        TravelParty party{.members = document_.readParty()};
        std::erase_if(party.members, [&here](const Traveller& traveller) {
            return static_cast<bool>(here.tracer.entityNamed(traveller.identity.name));
        });

        const std::optional<Vec2> wanted = setting().resumesAt;
        const Vec2 at = wanted ? placeOfHero(*wanted, level, *catalog_) : level.start;
        if (party.members.empty() || party.members.front().identity.name != heroId ||
            !here.simulation.admit(party, at, document_.summary().played - 1)) {
            const std::string why = game_.faults.empty() ? "" : ", after: " + game_.faults.back();
            throw InputError(file_, "", "its hero cannot be put into " + found.file + why);
        }

        // Taking it from itself has the career arrive, as it does from another map.
        if (career_) {
            here.simulation.restore([this](State& state) { state.career = career_; });
            here.simulation.takeCareerFrom(here.simulation, areaIdOf(found.file));
        }
        here.tracer.noteEveryone();
    }

    std::string file_;
    const Catalog* catalog_;
    SaveDocument document_;
    bool isOfThisEdition_;
    LoadedGame game_;

    /// By the save's numbers.
    std::vector<FoundMap> found_;

    std::shared_ptr<Career> career_;
};

SavedMapFinder finderOfSavedMaps(std::string gameMaps, MapLoader load) {
    return [folder = std::move(gameMaps), read = std::move(load)](const SavedMap& saved) {
        const std::string file = saved.isInGame ? folder + "/" + saved.source : saved.source;
        return FoundMap{file, read(file)};
    };
}

LoadedGame PlaythroughArchive::load(const std::string& file, std::string text,
                                    const Catalog& catalog, const SavedMapFinder& find) {
    return Loading(file, std::move(text), catalog).run(find);
}

}  // namespace cinderpath
