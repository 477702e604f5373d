#include "check/reach/journey.h"

#include <algorithm>
#include <filesystem>
#include <stdexcept>

#include "core/input_error.h"
#include "io/data/forms/passage_links.h"
#include "io/map_paths.h"

namespace cinderpath {
namespace {

/// No more are read for the sake of one.
constexpr std::size_t mapLimit = 200;

struct JourneyStop {
    std::string file;
    std::shared_ptr<const Level> level;

    /// Null if the map cannot be played.
    std::unique_ptr<Expedition> expedition;
};

/// The maps that the hero has got to, with its home first.
class Itinerary {
public:
    Itinerary(const Catalog& catalog, const LevelReader& read) : catalog_(&catalog), read_(&read) {}

    std::unique_ptr<Expedition> go(const MapReview& review, const std::string& file,
                                   const ExpeditionTerms& terms) {
        const Level& level = review.map.level;
        const std::string name = std::filesystem::path(file).filename();
        stops_.push_back({.file = fileBeyond(name, file),
                          .expedition = std::make_unique<Expedition>(level, *catalog_, terms)});

        Expedition& home = *stops_.front().expedition;
        home.arriveAt(level.start);
        std::ranges::for_each(review.itemsBrought, [&home](KindId item) { home.bring(item); });
        home.run();
        if (!home.isComplete() && !marksItsStart(review)) {
            arriveFromNeighboursOf(level);
        }

        while (!home.isComplete() && goRound()) {
        }
        return std::move(stops_.front().expedition);
    }

private:
    /// A map with no start of its own is meant to be come to from those that it is linked with.
    void arriveFromNeighboursOf(const Level& level) {
        for (const std::string& out : mapsNamedBy(level)) {
            const std::string file = fileBeyond(out, stops_.front().file);
            const std::shared_ptr<const Level> neighbour = (*read_)(file);
            for (const MapExit& back : neighbour ? exitsOf(*neighbour) : std::vector<MapExit>{}) {
                if (isSameFile(fileBeyond(back.map, file), stops_.front().file)) {
                    arrive(*stops_.front().expedition, back);
                }
            }
        }
    }

    /// False if nothing has changed.
    bool goRound() {
        // NOLINTNEXTLINE(modernize-loop-convert): each new map adds a stop
        for (std::size_t from = 0; from < stops_.size(); ++from) {
            const Expedition* here = stops_[from].expedition.get();
            for (const MapExit& exit : here != nullptr ? here->exits() : std::vector<MapExit>{}) {
                if (Expedition* there = expeditionIn(fileBeyond(exit.map, stops_[from].file))) {
                    arrive(*there, exit);
                    for (const auto& [item, places] : here->achievements().items) {
                        there->bring(item);
                    }
                }
            }
        }

        bool hasChanged = false;
        for (const JourneyStop& stop : stops_) {
            hasChanged = (stop.expedition && stop.expedition->run()) || hasChanged;
        }
        return hasChanged;
    }

    void arrive(Expedition& there, const MapExit& exit) const {
        try {
            there.arriveAt(arrivalIn(there.survey().level(), exit.leadsTo, *catalog_, exit.map));
        } catch (const InputError&) {
            return;  // the review of the exit's own map tells of that
        }
    }

    Expedition* expeditionIn(const std::string& file) {
        const auto known = std::ranges::find_if(
            stops_, [&file](const JourneyStop& stop) { return isSameFile(stop.file, file); });
        if (known != stops_.end() || stops_.size() == mapLimit) {
            return known != stops_.end() ? known->expedition.get() : nullptr;
        }

        JourneyStop& stop = stops_.emplace_back(JourneyStop{file, (*read_)(file)});
        try {
            if (stop.level) {
                stop.expedition =
                    std::make_unique<Expedition>(*stop.level, *catalog_, ExpeditionTerms{});
            }
        } catch (const std::length_error&) {
            return nullptr;  // nor could the game take the hero there
        }
        return stop.expedition.get();
    }

    const Catalog* catalog_;
    const LevelReader* read_;
    std::vector<JourneyStop> stops_;
};

}  // namespace

JourneyOutcome journeyFrom(const MapReview& review, const std::string& file, const Catalog& catalog,
                           const LevelReader& read, ExpeditionTerms terms) {
    JourneyOutcome journey{Itinerary(catalog, read).go(review, file, terms)};
    if (journey.home->hasGivenUp() && !journey.home->isComplete()) {
        terms.ignoresPits = true;
        journey = {.home = Itinerary(catalog, read).go(review, file, terms), .ignoredPits = true};
    }
    return journey;
}

bool marksItsStart(const MapReview& review) {
    return review.startSite.objectId || !review.startSite.layer.empty();
}

}  // namespace cinderpath
