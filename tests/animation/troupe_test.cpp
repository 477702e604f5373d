#include "animation/troupe.h"

#include <set>

#include <gmock/gmock.h>

#include "support/models.h"
#include "support/yard.h"
#include "ui/input/picking.h"

namespace cinderpath {
namespace {

/// A screen that is not there, with the hero in the middle of it.
struct Screen {
    explicit Screen(const std::string& others, std::string_view walls = "")
        : stage(R"({"name": "hero", "kind": "hero", "at": [5, 7]})" + others, walls) {}

    Scene scene() const { return {stage.simulation, {1280, 720}, glyphs, 1, &troupe.shapes()}; }

    /// A frame a tick. It returns the cost of the last.
    int run(Ticks ticks, std::vector<Command> commands = {}, Quality quality = Quality::High) {
        int cost = 0;
        for (Ticks tick = 0; tick < ticks; ++tick) {
            stage.run(1, std::exchange(commands, {}));
            troupe.observe(stage.simulation);
            cost = troupe.prepare(scene(), quality);
        }
        return cost;
    }

    Entity pick(Vec2 point) const { return thingAt(scene().camera.toScreen(point), scene()); }

    Stage stage;
    GlyphWidths glyphs;
    ModelLibrary library{shippedModels()};
    Troupe troupe{library};
};

std::string crowdOf(int count) {
    std::string entities;
    for (int index = 0; index < count; ++index) {
        entities += R"(, {"kind": "dummy", "team": "heroes", "name": ")" + std::to_string(index) +
                    R"(", "at": [)" + std::to_string(7 + index % 8) + ", " +
                    std::to_string(3 + index / 8) + "]}";
    }
    return entities;
}

const std::string archer =
    R"(, {"name": "archer", "kind": "dummy", "team": "monsters", "at": [10, 7], "weapon": "bow"})";

TEST(Troupe, AnArrowFliesAndThenGoesWithWhatItHitForAWhile) {
    Screen screen(archer);
    screen.run(18, {GiveOrder{screen.stage["archer"], OrderKind::Fire, {}, {5, 7}}});
    ASSERT_EQ(screen.troupe.missiles().size(), 1);
    EXPECT_NEAR(screen.troupe.missiles()[0].missile.at.x, 8, 1);

    screen.run(30);
    screen.run(90, {GiveOrder{screen.stage["hero"], OrderKind::MoveTo, {}, {5, 10}}});
    ASSERT_EQ(screen.troupe.missiles().size(), 1);
    EXPECT_LT(distance(screen.troupe.missiles()[0].missile.at, {5, 10}), 0.3);

    screen.run(8 * ticksPerSecond);
    EXPECT_TRUE(screen.troupe.missiles().empty());
}

TEST(Troupe, AnArrowStaysInAWall) {
    Screen screen(archer, "[[1, 1], [23, 1], [23, 4], [1, 4]]");
    screen.run(120, {GiveOrder{screen.stage["archer"], OrderKind::Fire, {}, {10, 3}}});

    ASSERT_EQ(screen.troupe.missiles().size(), 1);
    EXPECT_NEAR(screen.troupe.missiles()[0].missile.at.y, 4, 0.01);
}

TEST(Troupe, HasASpriteForEveryKindInViewAndNoneForWhatIsNot) {
    const Catalog& catalog = shippedData().catalog;
    for (const std::string_view kind : catalog.kindIds()) {
        const bool isPassage = catalog[catalog.findKind(kind).value()].isPassage();
        const auto leadingTo = [isPassage](const std::string& end) {
            return isPassage ? R"(, "leads_to": ")" + end + '"' : "";
        };
        Screen screen("," + entityAt("it", kind, {10, 7}, leadingTo("far")) + "," +
                      entityAt("far", isPassage ? kind : "dummy", {22.3, 7}, leadingTo("it")));
        screen.run(1);
        ASSERT_EQ(screen.troupe.performers().size(), 2) << kind;

        const Performer& performer = screen.troupe.performers().at(screen.stage["it"]);
        EXPECT_GT(performer.sprite->height, 0.1) << kind;
        EXPECT_EQ(performer.wanted.figure.model().name,
                  screen.scene().kindOf(screen.stage["it"]).model);
    }
}

TEST(Troupe, ACrowdSharesSpritesAndACycleIsDrawnOnce) {
    Screen screen(crowdOf(48));
    screen.run(160);

    std::set<SharedSprite> sprites;
    for (const auto& [entity, performer] : screen.troupe.performers()) {
        sprites.insert(performer.sprite);
    }
    EXPECT_LT(sprites.size(), 24);
    for (int frame = 0; frame < 30; ++frame) {
        EXPECT_EQ(screen.run(1), 0);
    }
}

TEST(Troupe, OverBudgetFiguresKeepTheirSpritesAndTakeTurnsButTheHeroNeverWaits) {
    constexpr int count = 48;
    Screen screen(crowdOf(count));
    screen.run(1);

    std::vector<Command> scatter{GiveOrder{screen.stage["hero"], OrderKind::MoveTo, {}, {2, 2}}};
    for (int index = 0; index < count; ++index) {
        scatter.emplace_back(GiveOrder{screen.stage[std::to_string(index)],
                                       OrderKind::MoveTo,
                                       {},
                                       Vec2{11, 7} + rotated({5, 0}, index)});
    }

    int longestWait = 0;
    for (int frame = 0; frame < 40; ++frame) {
        EXPECT_LT(screen.run(1, std::exchange(scatter, {})), 7000);
        EXPECT_EQ(screen.troupe.performers().at(screen.stage["hero"]).framesBehind, 0);
        for (const auto& [entity, performer] : screen.troupe.performers()) {
            ASSERT_NE(performer.sprite, nullptr);
            longestWait = std::max(longestWait, performer.framesBehind);
        }
    }
    EXPECT_THAT(longestWait, testing::AllOf(testing::Gt(0), testing::Lt(8)));
}

TEST(SpriteCache, DropsWhatWasUsedLongestAgo) {
    ModelLibrary library(shippedModels());
    const auto keyOf = [&](float yaw) {
        return SpriteKey{{.body = library.meshOf("health_potion")}, {.yaw = yaw}, 48};
    };
    const std::size_t size = library.draw(keyOf(0).figure, {}, 48).pixels.size();

    SpriteCache cache(library, size * 5 / 2);
    const SharedSprite first = cache.draw(keyOf(0));
    cache.draw(keyOf(1));
    cache.find(keyOf(0));
    cache.draw(keyOf(2));

    EXPECT_EQ(cache.find(keyOf(0)), first);
    EXPECT_EQ(cache.find(keyOf(1)), nullptr);
}

TEST(Picking, AnyPartOfAFigureSelectsItAndTheGroundBesideItDoesNot) {
    Screen screen(R"(, {"name": "foe", "kind": "dummy", "at": [9, 7]})");
    screen.run(1);

    for (const double up : {0.0, 0.5, 1.0, 1.7}) {
        EXPECT_EQ(screen.pick({9, 7 - up}), screen.stage["foe"]) << up;
        EXPECT_EQ(screen.pick({9.8, 7 - up}), Entity{}) << up;
    }
    EXPECT_EQ(screen.pick({9.5, 5.2}), Entity{});
    EXPECT_EQ(screen.pick({9, 4.8}), Entity{});
}

TEST(Picking, TheFigureInFrontWins) {
    Screen screen(R"(, {"name": "back", "kind": "dummy", "at": [9, 7]},
                       {"name": "front", "kind": "dummy", "at": [9, 7.7]})");
    screen.run(1);

    EXPECT_EQ(screen.pick({9, 6.4}), screen.stage["front"]);
    EXPECT_EQ(screen.pick({9, 5.4}), screen.stage["back"]);
}

TEST(Picking, AnOpenDoorIsShutByEitherLeafAndItsDoorwayIsAWalk) {
    Screen screen(R"(, {"name": "door", "kind": "door", "at": [5.5, 5.5]})",
                  "[[1, 5], [5, 5], [5, 6], [1, 6]], [[6, 5], [9, 5], [9, 6], [6, 6]]");
    const Entity door = screen.stage["door"];
    screen.run(1);
    EXPECT_EQ(screen.pick({5.5, 5}), door);

    screen.run(90, {GiveOrder{screen.stage["hero"], OrderKind::Interact, door}});
    EXPECT_EQ(screen.pick({5.5, 5}), Entity{});
    EXPECT_EQ(screen.pick({5.5, 5.8}), Entity{});
    EXPECT_EQ(screen.pick({5.5, 4.1}), Entity{});
    EXPECT_EQ(screen.pick({4.7, 5.2}), door);
    EXPECT_EQ(screen.pick({6.3, 5.2}), door);
}

TEST(Scene, TheTopOfAFigureIsAboveItsHeadAndStaysThereWhileItSwings) {
    Screen screen("");
    const Entity hero = screen.stage["hero"];
    screen.run(1);
    const Vec2 top = screen.scene().topOf(hero);
    EXPECT_NEAR(screen.scene().camera.toScreen(Vec2{5, 7}).y - top.y, 87, 6);

    screen.run(18, {GiveOrder{hero, OrderKind::Fire, {}, {5, 9}, 1}});
    EXPECT_EQ(screen.scene().topOf(hero), top);
}

}  // namespace
}  // namespace cinderpath
