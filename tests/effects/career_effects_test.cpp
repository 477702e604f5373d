/// What skills, bosses, treasure and elites show.

#include <algorithm>
#include <map>
#include <set>

#include <gmock/gmock.h>

#include "effects/auras.h"
#include "effects/duel.h"
#include "effects/lasting_blasts.h"
#include "effects/signs/career_signs.h"
#include "support/drill.h"

namespace cinderpath {
namespace {

struct ShownDrill : Drill {
    explicit ShownDrill(const std::string& weapon = "sword", const std::string& more = "")
        : Drill(weapon, more) {
        afterTick = [this] {
            aftermath.observe(simulation);
            paintTelegraphs(warnings, scene());
            for (const Aftermath::TimedBurst& timed : aftermath.bursts()) {
                shown.insert(timed.burst.style);
            }
        };
    }

    Scene scene() const { return {simulation, {1280, 720}, {}}; }

    Aftermath aftermath{shippedEffects(), nullptr};
    std::set<const EffectStyle*> shown;
    Strokes warnings;
};

TEST(SkillEffects, EachShowsOneThatNoOtherDoesAndWarnsOfNothing) {
    std::map<const EffectStyle*, std::vector<std::string>> skillsOfEffects;
    for (const Skill& skill : shippedSkills()) {
        ShownDrill drill;
        drill.use(skill.id, 90);
        EXPECT_TRUE(drill.warnings.all().empty()) << skill.id;
        for (const EffectStyle* style : drill.shown) {
            skillsOfEffects[style].push_back(skill.id);
        }
    }

    for (const Skill& skill : shippedSkills()) {
        EXPECT_THAT(skillsOfEffects,
                    testing::Contains(testing::Pair(testing::_, testing::ElementsAre(skill.id))))
            << skill.id;
    }
}

TEST(SkillEffects, EachLeapOfAChainBeginsAtTheLastVictim) {
    ShownDrill drill;
    drill.use("chain_lightning", 16);

    const std::vector<Aftermath::Bolt>& bolts = drill.aftermath.bolts();
    ASSERT_EQ(bolts.size(), 3);
    EXPECT_EQ(bolts[0].shooter, drill.hero());
    EXPECT_FALSE(bolts[1].shooter);
    EXPECT_FALSE(bolts[2].shooter);
    EXPECT_EQ(bolts[2].from, drill.positionOf("mid"));
    EXPECT_EQ(bolts[2].to, drill.positionOf("far"));
}

TEST(SkillEffects, WhatPulsesShowsBetweenItsPulsesAndThenEnds) {
    for (const char* skill : {"whirlwind", "arrow_rain", "tempest"}) {
        ShownDrill drill;
        const auto strokes = [&drill] {
            EffectLayers layers;
            paintLastingBlasts(layers, drill.scene(), 1);
            return layers.air.all().size() + layers.ground.all().size();
        };

        drill.use(skill, 100);
        EXPECT_GT(strokes(), 20) << skill;
        drill.play(6 * ticksPerSecond);
        EXPECT_EQ(strokes(), 0) << skill;
    }
}

TEST(WeaponEffects, EveryModeOfEveryWeaponThatCanBeFoundIsSeenEvenAsItMisses) {
    const Catalog& catalog = shippedData().catalog;
    for (const std::string_view id : catalog.kindIds()) {
        const std::optional<ItemPart>& item = catalog[catalog.findKind(id).value()].item;
        if (!item || !item->weapon) {
            continue;
        }

        const Weapon& weapon = catalog[*item->weapon];
        for (std::size_t mode = 0; mode < weapon.modes.size(); ++mode) {
            Duel duel(R"("at": [20, 12])", weapon.id);
            duel.fireAt({10, 7}, static_cast<std::uint8_t>(mode));
            duel.wait(weapon.modes[mode].windup + 2);

            const Scene scene = duel.scene();
            const EffectFrame frame{shippedEffects(), duel.aftermath, scene, 1};
            const EffectLayers layers = frame.paint(
                [](Vec2) {
                    return Vec3{1, 1, 1};
                },
                [](Entity) { return std::nullopt; });
            EXPECT_FALSE(layers.air.all().empty()) << weapon.id << " " << mode;
        }
    }
}

TEST(BossEffects, AnEruptionIsSeenAsFarAsItHurts) {
    Duel duel(R"("at": [20, 7], "weapon": "king_eruption")");
    duel.stage.run(1, {GiveOrder{duel.stage["other"], OrderKind::Fire, {}, {5, 7}}});

    float widest = 0;
    for (int tick = 0; tick < 200; ++tick) {
        duel.wait(1);
        for (const Aftermath::TimedBurst& timed : duel.aftermath.bursts()) {
            widest = std::max(widest, timed.burst.scale);
        }
    }
    EXPECT_FLOAT_EQ(widest, 13);
}

TEST(LootBeams, StandOverWhatIsRareOrBetterUnlessTheFilterHidesIt) {
    ShownDrill drill("sword", R"(, {"name": "find", "kind": "falchion", "at": [4, 9]})");
    const auto heightOver = [&drill](Rarity rarity, bool isHidden = false) {
        drill.simulation.restore([&](State& state) {
            state.world.items.set(drill["find"], {state.world.kindOf(drill["find"]), 1, rarity, 3});
        });
        Scene scene = drill.scene();
        scene.lootFilter.hidden.fill(isHidden);
        EXPECT_EQ(aurasOf({shippedEffects(), drill.aftermath, scene}).empty(), isHidden);

        Strokes strokes;
        paintLootBeams(strokes, scene, shippedEffects(), 0);
        return strokes.all().empty() ? 0 : boxAround(strokes).size().y;
    };

    EXPECT_EQ(heightOver(Rarity::Common), 0);
    EXPECT_EQ(heightOver(Rarity::Magic), 0);
    EXPECT_GT(heightOver(Rarity::Rare), 3);
    EXPECT_GT(heightOver(Rarity::Unique), heightOver(Rarity::Rare) + 1);
    EXPECT_EQ(heightOver(Rarity::Rare, true), 0);
}

TEST(EliteStar, IsUnderAnEliteAlone) {
    ShownDrill drill;
    const auto stars = [&drill] {
        Strokes strokes;
        paintEliteStars(strokes, drill.scene(), shippedEffects(), 0);
        return strokes;
    };
    drill.play(1);
    EXPECT_TRUE(stars().all().empty());

    drill.simulation.restore(
        [&](State& state) { state.world.mights.set(drill["mid"], {.traits = {TraitId{}}}); });
    EXPECT_LT(distance(boxAround(stars()).centre(), drill.positionOf("mid")), 0.1);
}

}  // namespace
}  // namespace cinderpath
