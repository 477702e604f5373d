/// The bot plays the act, which is saved at random ticks. Each time, it goes on from the loaded
/// game.
#include <gmock/gmock.h>

#include "autoplay/bot.h"
#include "autoplay/read_walkthrough.h"
#include "playthrough/map_shelf.h"
#include "playthrough/recording/hashes.h"
#include "saves/sitting.h"
#include "support/files.h"

namespace cinderpath {
namespace {

using testing::IsEmpty;

constexpr Ticks longestAct = 3600 * ticksPerSecond;
constexpr Ticks ticksAfterLoading = 240;
constexpr double ticksBetweenSaves = 2400;

class SavedAct : public testing::Test {
protected:
    /// Fails the test if it does not come back whole.
    Playthrough saveAndLoad(Playthrough& played) {
        const std::string text = PlaythroughArchive::save(played, {}, maps);
        LoadedGame game =
            PlaythroughArchive::load("save.json", text, catalog, finderOfSavedMaps(maps, loader));
        EXPECT_THAT(game.faults, IsEmpty());
        EXPECT_THAT(game.changedMaps, IsEmpty());
        EXPECT_THAT(game.losses, IsEmpty());
        mostMaps = std::max(mostMaps, game.maps.size());
        return std::move(game.playthrough);
    }

    void travelIfDeparted(Playthrough& playthrough) const {
        if (const std::optional<std::string> file = playthrough.destination()) {
            playthrough.travel(*file, loader);
        }
    }

    const Catalog& catalog = shippedData().catalog;
    std::filesystem::path maps = sourceFolder() / "maps";
    MapShelf shelf{catalog, shippedData().conventions};
    MapLoader loader = [this](const std::string& file) { return shelf.load(file); };
    std::size_t mostMaps = 0;
};

TEST_F(SavedAct, GoesOnToTheSameHashesFromItsBeginningToItsEnd) {
    const Campaign& campaign = *catalog.campaign;
    const Walkthrough walkthrough =
        loadWalkthrough(sourceFolder() / "data" / "campaign", {}, catalog);
    Bot bot(walkthrough, {.seed = 7});
    Playthrough played =
        careerIn(maps / (campaign.story.areas.front().id + ".tmj"), {.isNewGame = true});

    // The one that saved, for as long as it is compared with the one that was loaded.
    std::optional<Playthrough> saver;
    Ticks savedAt = 0;
    Rng rng(1);
    for (Ticks tick = 0; tick < longestAct && !played.simulation().career()->chronicle.hasEnded;
         ++tick) {
        travelIfDeparted(played);
        if (!saver && rng.chance(1 / ticksBetweenSaves)) {
            saver = std::exchange(played, saveAndLoad(played));
            savedAt = tick;
        }

        const std::vector<Command> commands = bot.play({played.simulation(), played.level()});
        played.tick(commands);
        if (saver) {
            travelIfDeparted(*saver);
            saver->tick(commands);
            ASSERT_EQ(hashOf(played.simulation()), hashOf(saver->simulation()))
                << "saved before tick " << savedAt << ", it differs in " << tick;
        }
        if (tick >= savedAt + ticksAfterLoading) {
            saver.reset();
        }
    }

    EXPECT_TRUE(saveAndLoad(played).simulation().career()->chronicle.hasEnded);
    EXPECT_EQ(mostMaps, campaign.story.areas.size());
}

}  // namespace
}  // namespace cinderpath
