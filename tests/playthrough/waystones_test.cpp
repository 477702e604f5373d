/// Travel by waystone.
#include <gmock/gmock.h>

#include "playthrough/playing.h"
#include "progress/story/story_facts.h"
#include "support/files.h"
#include "support/object_maps.h"

namespace cinderpath {
namespace {

using testing::AllOf;

/// Two of the story's areas, in different folders.
class Waystones : public testing::Test {
protected:
    Playthrough begin() const {
        folder.write("far/fen.tmj", mapWith(object("in", "portal", 2, 2,
                                                   {"map", "../camp.tmj", "leads_to", "out"}) +
                                            object("stone", "waystone", 2, 3)));
        const std::string file = folder.write(
            "camp.tmj",
            mapWith(object("out", "portal", 3, 2, {"map", "far/fen.tmj", "leads_to", "in"}) +
                    object("stone", "waystone", 7, 2) + object("squire", "squire", 1, 1)));
        const Catalog& catalog = shippedData().catalog;
        Playthrough playthrough(catalog, withHero(loadAfresh(file)->level, catalog), 0, file);
        playthrough.beginCareer({});
        return playthrough;
    }

    /// Walks to the thing, and stops at the tick in which it is used.
    static void use(Playthrough& playthrough, const std::string& name) {
        const std::vector<Command> order{GiveOrder{
            playthrough.entityNamed("hero"), OrderKind::Interact, playthrough.entityNamed(name)}};
        playthrough.tick(order);
        for (int tick = 0;
             tick < 300 && playthrough.simulation().bus().messages<Interacted>().empty(); ++tick) {
            playthrough.tick({});
        }
    }

    static void choose(Playthrough& playthrough, const std::string& area) {
        const std::vector<Command> decision{Decide{
            playthrough.entityNamed("hero"),
            UseWaystone{findStoryArea(area, shippedData().catalog.campaign->story).value()}}};
        playthrough.tick(decision);
    }

    static void travel(Playthrough& playthrough) {
        playthrough.travel(playthrough.destination().value(), loadAfresh);
    }

    /// By the portal, with both waystones found and the far one open.
    Playthrough goToTheFen() const {
        Playthrough playthrough = begin();
        use(playthrough, "stone");
        use(playthrough, "out");
        travel(playthrough);
        use(playthrough, "stone");
        return playthrough;
    }

    ScratchFolder folder;
};

TEST_F(Waystones, TakeThePartyBackAndForthBetweenFolders) {
    Playthrough playthrough = goToTheFen();
    for (const auto& [area, number] : {std::pair{"camp", 0U}, {"fen", 1U}}) {
        choose(playthrough, area);
        travel(playthrough);
        EXPECT_EQ(playthrough.mapNumber(), number);
        EXPECT_FALSE(playthrough.simulation().career()->chronicle.meeting);

        const World& world = playthrough.simulation().world();
        const Vec2 stone = world.positionOf(world.findNamed("stone"));
        EXPECT_THAT(distance(world.positionOf(world.findNamed("hero")), stone),
                    AllOf(testing::Gt(0.6), testing::Lt(2)));
        EXPECT_LT(distance(world.positionOf(world.findNamed("squire")), stone), 3);
        use(playthrough, "stone");
    }
}

TEST_F(Waystones, LeadNeitherToThemselvesNorToWhatIsUnfound) {
    Playthrough playthrough = goToTheFen();
    for (const auto& [area, reason] :
         {std::pair{"fen", Reason::NoUse}, {"kiln", Reason::Unfound}}) {
        choose(playthrough, area);
        const std::span refusals = playthrough.simulation().bus().messages<DecisionRefused>();
        ASSERT_EQ(refusals.size(), 1);
        EXPECT_EQ(refusals.front().reason, reason);
        EXPECT_FALSE(playthrough.destination());
    }
}

}  // namespace
}  // namespace cinderpath
