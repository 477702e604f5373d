/// What shots, blasts, statuses and props show.
#include <gmock/gmock.h>

#include "duel.h"
#include "effects/attacks.h"
#include "effects/signs/figure_signs.h"
#include "effects/stray_choices.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;

constexpr std::string_view northWall = "[[1, 1], [23, 1], [23, 4], [1, 4]]";

TEST(ChoiceOfEffect, AWeaponsOwnComesBeforeItsDamageTypesAndThatBeforeTheUsualOne) {
    const EffectStyles styles = effectsFrom(R"({
        "effects": {"blast": {}, "muzzle": {}, "hot": {}, "own": {}},
        "damage_types": {"fire": {"blast": "hot"}},
        "weapons": {"fire_bomb": [{"blast": "own", "muzzle": null}]}})");
    const Catalog& catalog = shippedData().catalog;
    const auto chosen = [&](std::string_view weapon, std::uint8_t mode, std::string_view beat) {
        return effectOf(styles, catalog, {catalog.findWeapon(weapon).value(), mode}, beat);
    };

    EXPECT_EQ(chosen("fire_bomb", 0, "blast"), styles.find("own"));
    EXPECT_EQ(chosen("fire_bomb", 1, "blast"), styles.find("hot"));
    EXPECT_EQ(chosen("seeker", 0, "blast"), styles.find("blast"));
    EXPECT_EQ(chosen("fire_bomb", 0, "muzzle"), nullptr);
    EXPECT_EQ(chosen("fire_bomb", 1, "muzzle"), styles.find("muzzle"));
}

TEST(ChoiceOfEffect, AMisspeltBeatTypeOrWeaponIsNamed) {
    const auto errorOf = [](const std::string& keys) {
        return inputErrorOf([&keys] { effectsFrom(R"({"effects": {}, )" + keys + "}"); });
    };
    EXPECT_THAT(errorOf(R"("weapons": {"bow": [{"trial": null}]})"), HasSubstr("trail"));
    EXPECT_THAT(errorOf(R"("damage_types": {"frots": {}})"), HasSubstr("frost"));

    EXPECT_THAT(describeStrayChoices(
                    effectsFrom(R"({"effects": {}, "weapons": {"claws": [{}, {}], "mual": []}})"),
                    shippedData().catalog, *shippedData().conventions.scenery),
                testing::ElementsAre(HasSubstr("more fire modes"), HasSubstr("'maul'")));
}

TEST(Aftermath, AShotEndsDifferentlyOnABodyOnAWallAndInTheAir) {
    const auto endsOf = [](Vec2 aim) {
        Duel duel(R"("at": [8, 7])", "bow", northWall);
        duel.fireAt(aim);
        while (duel.stage.simulation.bus().messages<Detonated>().empty() &&
               duel.scene().world().now < 200) {
            duel.wait(1);
        }
        return std::array{duel.shows("hit_body"), duel.shows("hit_wall"),
                          duel.shows("hit_nothing")};
    };

    EXPECT_THAT(endsOf({8, 7}), testing::ElementsAre(true, false, false));
    EXPECT_THAT(endsOf({5, 3}), testing::ElementsAre(false, true, false));
    EXPECT_THAT(endsOf({20, 11}), testing::ElementsAre(false, false, true));
}

TEST(Aftermath, PaintStaysOnTheFrontOfAWall) {
    Duel duel(R"("at": [20, 7])", "paint_gun", northWall);
    duel.fireAt({5, 3});
    duel.waitFor("paint_splat");

    ASSERT_EQ(duel.aftermath.decals().size(), 1);
    EXPECT_TRUE(duel.aftermath.decals()[0].burst.isOnFront);
    EXPECT_NEAR(duel.aftermath.decals()[0].burst.at.y, 4, 1e-3);
}

TEST(Wash, PaintTintsABodyForAWhileInPlaceOfAWound) {
    Duel duel(R"("at": [7, 7])", "paint_gun");
    const auto wash = [&] { return washOf(duel.stage["other"], duel.scene(), duel.aftermath); };
    duel.fireAt({7, 7});
    duel.waitFor("paint_splat");

    EXPECT_GT(wash().share, 0.5);
    EXPECT_GT(wash().colour.x, wash().colour.y);
    EXPECT_FALSE(duel.shows("straw"));
    duel.wait(9 * ticksPerSecond);
    EXPECT_EQ(wash().share, 0);
}

TEST(Wash, TheChilledAreBlue) {
    Duel duel(R"("at": [8, 7])", "bow");
    duel.fireAt({8, 7}, 1);
    duel.wait(60);

    const Wash wash = washOf(duel.stage["other"], duel.scene(), duel.aftermath);
    EXPECT_GT(wash.colour.z, wash.colour.x);
}

TEST(Aftermath, OnlyTheFirstRunOfABouncingBeamStartsAtTheMuzzle) {
    Stage stage(R"({"name": "hero", "kind": "dummy", "at": [5, 7], "weapon":
        {"delivery": "hitscan", "damage": 1, "range": 8, "bounces": 1}})",
                northWall);
    Aftermath aftermath(shippedEffects(), nullptr);
    stage.run(1, {GiveOrder{stage["hero"], OrderKind::Fire, {}, {8, 4}}});
    aftermath.observe(stage.simulation);

    ASSERT_EQ(aftermath.bolts().size(), 2);
    EXPECT_EQ(aftermath.bolts()[0].shooter, stage["hero"]);
    EXPECT_FALSE(aftermath.bolts()[1].shooter);
    EXPECT_EQ(aftermath.bolts()[1].from, aftermath.bolts()[0].to);
}

TEST(Aftermath, APropSplintersAndNeverBleeds) {
    Duel duel(R"("at": [6, 7])", "sword", "", "crate");
    duel.attack("hero", "other");
    duel.waitFor("prop_death");

    EXPECT_TRUE(duel.shows("prop_death"));
    EXPECT_TRUE(duel.aftermath.decals().empty());
}

TEST(Aftermath, FiftyKegsStayWithinTheParticleLimit) {
    std::string entities = R"({"name": "hero", "kind": "hero", "at": [2, 7], "weapon": "bow"})";
    for (int keg = 0; keg < 50; ++keg) {
        entities += R"(, {"kind": "powder_keg", "name": "k)" + std::to_string(keg) +
                    R"(", "at": [)" + std::to_string(8 + keg / 5) + ", " +
                    std::to_string(5 + keg % 5) + "]}";
    }
    Stage stage(entities);
    Aftermath aftermath(shippedEffects(), nullptr);
    stage.run(1, {GiveOrder{stage["hero"], OrderKind::Fire, {}, {8, 7}}});

    std::size_t blasts = 0;
    int most = 0;
    for (int tick = 0; tick < 180; ++tick) {
        stage.run(1);
        aftermath.observe(stage.simulation);
        blasts += stage.simulation.bus().messages<Blasted>().size();

        int particles = 0;
        for (const Aftermath::TimedBurst& timed : aftermath.bursts()) {
            for (const Emitter& emitter : timed.burst.style->particles) {
                particles += emitter.count;
            }
        }
        most = std::max(most, particles);
    }
    EXPECT_EQ(blasts, 50);
    EXPECT_THAT(most, testing::AllOf(testing::Gt(100), testing::Le(Aftermath::mostParticles)));
}

TEST(Telegraphs, AnEnemysLobShowsWhereItWillLandWhileItFlies) {
    Duel duel(R"("at": [11, 7], "weapon": "fire_bomb")");
    duel.attack("other", "hero");
    duel.wait(40);

    ASSERT_EQ(duel.stage.simulation.state().combat.projectiles.size(), 1);
    ASSERT_FALSE(duel.telegraphs().all().empty());
    EXPECT_LT(distance(boxAround(duel.telegraphs()).centre(), {5, 7}), 0.1);
    EXPECT_NEAR(boxAround(duel.telegraphs()).size().x, 3.8, 0.2);
}

TEST(Telegraphs, ASlamShowsTheWholeOfItsBlast) {
    Duel duel(R"("at": [6, 7], "weapon": "maul")");
    duel.attack("other", "hero", 1);
    duel.wait(10);

    ASSERT_FALSE(duel.telegraphs().all().empty());
    EXPECT_NEAR(boxAround(duel.telegraphs()).size().x, 6.4, 0.2);
}

TEST(Locks, TheBracketsCloseAsTheSeekerComesIn) {
    Duel duel(R"("at": [13, 7], "weapon": "seeker")");
    const auto width = [&duel] {
        Strokes strokes;
        paintSeekerBrackets(strokes, duel.scene(), 0);
        return strokes.all().empty() ? 0 : boxAround(strokes).size().x;
    };
    duel.attack("other", "hero");
    EXPECT_EQ(width(), 0);

    duel.wait(25);
    const double atFirst = width();
    duel.wait(35);
    EXPECT_THAT(width(), testing::AllOf(testing::Gt(0), testing::Lt(atFirst - 0.5)));
}

}  // namespace
}  // namespace cinderpath
