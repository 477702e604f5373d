/// The particles of leaps, water and shields, and the marks of wounds.

#include <map>
#include <set>
#include <utility>

#include <gmock/gmock.h>

#include "effects/duel.h"
#include "effects/signs/figure_signs.h"
#include "effects/signs/wound_marks.h"
#include "support/yard.h"

namespace cinderpath {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsSupersetOf;
using testing::Not;

struct Spectator {
    explicit Spectator(const std::string& entities) : yard(entities) {}

    /// The names of the effects that began.
    std::set<std::string> run(Ticks ticks, std::vector<Command> commands = {}) {
        std::set<std::string> names;
        for (Ticks tick = 0; tick < ticks; ++tick) {
            yard.simulation.tick(std::exchange(commands, {}));
            aftermath.observe(yard.simulation);
            for (const auto& [name, style] : shippedEffects().effects) {
                for (const auto& [burst, born] : aftermath.bursts()) {
                    if (burst.style == &style && born == yard.simulation.world().now) {
                        names.insert(name);
                        places[name] = burst.at;
                    }
                }
            }
        }
        return names;
    }

    std::vector<WoundMark> marksOn(std::string_view name) const {
        return woundMarksOf(yard[name], {yard.simulation, {1280, 720}, {}}, shippedEffects());
    }

    Yard yard;
    Aftermath aftermath{shippedEffects(), nullptr};
    std::map<std::string, Vec2> places;
};

TEST(PawnEffects, AKickShowsOnTheWallBetweenTheDustOfLeapAndLanding) {
    Spectator seen(entityAt("hero", "hero", {21.5, 7}));
    const Command dodge = seen.yard.order("hero", OrderKind::Dodge, Vec2{24, 7});

    EXPECT_THAT(seen.run(10, {dodge}), ElementsAre("leap"));
    EXPECT_THAT(seen.run(60, {dodge}), ElementsAre("land", "wall_kick"));
    EXPECT_NEAR(seen.places["wall_kick"].x, 23, 0.02);
}

TEST(PawnEffects, WaterSplashesRipplesAndBubbles) {
    Spectator seen(entityAt("hero", "hero", {4, 5.6}));

    EXPECT_THAT(seen.run(120, {seen.yard.order("hero", OrderKind::Dodge, Vec2{4, 2})}),
                ElementsAre("leap", "plunge", "ripple"));
    EXPECT_THAT(seen.run(30, {seen.yard.order("hero", OrderKind::MoveTo, Vec2{9, 3})}),
                Contains("wake"));
    EXPECT_THAT(seen.run(40, {SetStance{seen.yard["hero"], Stance::Crouch}}),
                ElementsAre("bubbles", "dive"));
}

TEST(PawnEffects, AShieldTakesThePlaceOfBloodUntilItBreaks) {
    Spectator seen(strikerAt({11, 7}, 6) + "," +
                   entityAt("foe", "dummy", {12, 7}, R"(, "shield": 10)"));
    const FigureShapes shapes{{seen.yard["foe"], {.height = 1.8}}};
    const auto hasShell = [&] {
        Strokes strokes;
        paintShields(strokes, {seen.yard.simulation, {1280, 720}, {}, 1, &shapes}, 0);
        return !strokes.all().empty();
    };
    EXPECT_FALSE(hasShell());

    EXPECT_THAT(seen.run(1, {RaiseShield{seen.yard["foe"]}}), ElementsAre("shield_raise"));
    EXPECT_THAT(seen.run(40, {seen.yard.order("hero", OrderKind::Attack, "foe")}),
                testing::AllOf(Contains("shield_hit"), Not(Contains("straw"))));
    EXPECT_TRUE(hasShell());

    EXPECT_THAT(seen.run(60), IsSupersetOf({"shield_break", "straw"}));
    EXPECT_FALSE(hasShell());
}

TEST(PawnEffects, ADeathDownAPitLeavesNoMark) {
    Spectator seen(strikerAt({16, 6.6}, 0, R"(, "momentum": 12)") + "," +
                   entityAt("foe", "ghoul", {16, 5.5}, R"(, "asleep": true)"));

    EXPECT_THAT(seen.run(120, {seen.yard.order("hero", OrderKind::Attack, "foe")}),
                testing::AllOf(Contains("fall"), Not(Contains("death")), Not(Contains("wound"))));
    EXPECT_FALSE(seen.yard.simulation.world().isPresent(seen.yard["foe"]));
}

Vec3 colourOfWound(std::string_view kind, std::string_view type) {
    Spectator seen(strikerAt({11, 7}, 5, R"(, "damage_type": ")" + std::string(type) + '"') + "," +
                   entityAt("foe", kind, {12, 7}));
    seen.run(30, {seen.yard.order("hero", OrderKind::Attack, "foe")});
    return seen.marksOn("foe").at(0).colour;
}

TEST(WoundMarks, ShowWhatDidThemAndWhatTheVictimIsMadeOf) {
    const Vec3 blood = colourOfWound("ghoul", "physical");
    const Vec3 ichor = colourOfWound("crypt_spider", "physical");
    const Vec3 chip = colourOfWound("skeleton_archer", "physical");
    const Vec3 frost = colourOfWound("ghoul", "frost");

    EXPECT_GT(blood.x, 5 * blood.y);
    EXPECT_GT(ichor.y, ichor.x);
    EXPECT_LT(chip.x, 2 * chip.y);
    EXPECT_GT(frost.z, 1);
    EXPECT_LT(length(colourOfWound("ghoul", "fire")), 0.15);
}

TEST(WoundMarks, CloseAsHealthComesBack) {
    Spectator seen(strikerAt({11, 7}, 5) + "," +
                   entityAt("foe", "dummy", {12, 7}, R"(, "bag": 1)") + "," +
                   entityAt("potion", "health_potion", {12.4, 7}));
    seen.run(5, {seen.yard.order("foe", OrderKind::PickUp, "potion")});
    seen.run(30, {seen.yard.order("hero", OrderKind::Attack, "foe")});
    EXPECT_EQ(seen.marksOn("foe").size(), 1);

    seen.run(1, {UseBag{seen.yard["foe"], BagAction::Use, 0}});
    EXPECT_TRUE(seen.marksOn("foe").empty());
}

}  // namespace
}  // namespace cinderpath
