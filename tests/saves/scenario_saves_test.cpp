/// Every scenario is saved at random ticks. The game that is loaded must then keep step with the
/// one that played on. Between them, the scenarios have every weapon, pawn, script and quest in
/// use.
#include <cstdlib>
#include <set>

#include <gmock/gmock.h>

#include "io/recording/recording_file.h"
#include "io/text_file.h"
#include "playthrough/map_shelf.h"
#include "playthrough/recording/hashes.h"
#include "playthrough/saves/archive.h"
#include "scenario/read_scenario.h"
#include "scenario/run_scenario.h"
#include "support/files.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

/// How long a loaded game is followed. A solver that differs shows within a second.
constexpr Ticks followedTicks = 180;

int savesPerScenario() {
    const char* wanted = std::getenv("CINDERPATH_SAVES_EACH");
    return wanted != nullptr ? std::stoi(wanted) : 2;
}

class Twins {
public:
    explicit Twins(const Scenario& scenario) : scenario_(&scenario) {
        Rng rng(fs::path(scenario.file).stem().string().size());
        for (int count = savesPerScenario(); count > 0; --count) {
            // Most happens early.
            const double share = rng.between(0, 1);
            saveTicks_.insert(
                std::llround(share * share * static_cast<double>(scenario.duration - 1)));
        }
    }

    void afterTick(const FinishedTick& tick) {
        if (twin_) {
            follow(tick);
        }
        if (saveTicks_.contains(tick.tick) && !tick.playthrough.destination()) {
            split(const_cast<Playthrough&>(tick.playthrough));
            savedAt_ = tick.tick;
        }
    }

private:
    MapLoader loader() const {
        return [this](const std::string& file) { return scenario_->shelf->load(file); };
    }

    /// The scenario's own level is in no file.
    FoundMap find(const SavedMap& saved) const {
        const std::string own = scenario_->mapFile.empty() ? scenario_->file : scenario_->mapFile;
        if (addressOf(own, maps_).path == saved.source) {
            return {own, std::make_shared<const LoadedMap>(LoadedMap{.level = scenario_->level})};
        }
        return finderOfSavedMaps(maps_, loader())(saved);
    }

    void split(Playthrough& original) {
        const std::string text = PlaythroughArchive::save(original, {}, maps_);
        LoadedGame game =
            PlaythroughArchive::load("save", text, scenario_->catalog,
                                     [this](const SavedMap& saved) { return find(saved); });

        EXPECT_THAT(game.faults, testing::IsEmpty());
        EXPECT_THAT(game.changedMaps, testing::IsEmpty());
        EXPECT_THAT(game.losses, testing::IsEmpty());
        EXPECT_EQ(hashOf(game.playthrough.simulation()), hashOf(original.simulation()));
        EXPECT_TRUE(PlaythroughArchive::save(game.playthrough, {}, maps_) == text);
        twin_ = std::move(game.playthrough);
    }

    void follow(const FinishedTick& tick) {
        if (tick.isArrival()) {
            twin_->travel(twin_->destination().value(), loader());
        }
        twin_->tick(tick.commands);

        EXPECT_EQ(twin_->events().size(), tick.events.size());
        if (hashOf(twin_->simulation()) != hashOf(tick.playthrough.simulation())) {
            ADD_FAILURE() << "saved after tick " << savedAt_ << ", it differs in " << tick.tick;
            twin_.reset();
        } else if (tick.tick >= savedAt_ + followedTicks) {
            twin_.reset();
        }
    }

    const Scenario* scenario_;
    fs::path maps_ = sourceFolder() / "maps";
    std::set<Ticks> saveTicks_;
    std::optional<Playthrough> twin_;
    Ticks savedAt_ = 0;
};

std::vector<std::string> scenarioFolders() {
    std::set<std::string> names;
    for (const auto& entry : fs::directory_iterator(sourceFolder() / "tests" / "scenarios")) {
        if (entry.is_directory()) {
            names.insert(entry.path().filename());
        }
    }
    return {names.begin(), names.end()};
}

class SavedScenarios : public testing::TestWithParam<std::string> {};

TEST_P(SavedScenarios, GoOnToTheSameHashes) {
    for (const fs::path& file : jsonFilesUnder(sourceFolder() / "tests/scenarios" / GetParam())) {
        SCOPED_TRACE(file.string());
        const Scenario scenario = readCases(file, shippedData()).front();
        Twins twins(scenario);

        RunObserver observer;
        observer.afterTick = [&twins](const FinishedTick& tick) { twins.afterTick(tick); };
        EXPECT_EQ(inputErrorOf([&] { runScenario(scenario, observer); }), "no error");
    }
}

INSTANTIATE_TEST_SUITE_P(Each, SavedScenarios, testing::ValuesIn(scenarioFolders()),
                         [](const auto& folder) { return folder.param; });

}  // namespace
}  // namespace cinderpath
