/// Each stat's effect in a fight, on pawns that are given it directly.
#include <gmock/gmock.h>

#include "combat/might_in_combat.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

using StatList = std::initializer_list<std::pair<Stat, double>>;

/// `a` has the weapon, and `b` and `c` stand in a line to the east of it.
class Sparring {
public:
    explicit Sparring(const std::string& weapon)
        : stage(R"({"name": "a", "kind": "dummy", "at": [5, 7], "mana": 50, "weapon": )" + weapon +
                R"(},
                   {"name": "b", "kind": "dummy", "at": [6, 7], "team": "x"},
                   {"name": "c", "kind": "dummy", "at": [8, 7], "team": "x"})") {}

    void change(const std::function<void(World&)>& edit) {
        stage.simulation.restore([&edit](State& state) { edit(state.world); });
    }

    void give(std::string_view name, StatList stats) {
        Might might;
        for (const auto& [stat, value] : stats) {
            might.stats[stat] = value;
        }
        change([&](World& world) { world.mights.set(stage[name], might); });
    }

    void teach(std::string_view weapon, double power) {
        const ReadySkill skill{stage.scenario.catalog.findWeapon(weapon).value(), power, 600};
        change([&](World& world) { world.skillBars.set(stage["a"], {skill}); });
    }

    void drain() {
        change([&](World& world) {
            world.healths.at(stage["a"]).current = 10;
            world.manas.at(stage["a"]).current = 10;
        });
    }

    void fire(Ticks ticks = 30, std::uint8_t mode = 0) {
        stage.run(ticks, {GiveOrder{stage["a"], OrderKind::Fire, {}, {6, 7}, mode}});
    }

    /// How many there are in that time, of which the first tick has the command.
    template <typename Message>
    std::size_t count(Ticks ticks, const Command& command) {
        std::size_t total = 0;
        for (Ticks tick = 0; tick < ticks; ++tick) {
            stage.run(1, tick == 0 ? std::vector{command} : std::vector<Command>{});
            total += stage.simulation.bus().messages<Message>().size();
        }
        return total;
    }

    const World& world() const { return stage.simulation.world(); }
    double healthOf(std::string_view name) const { return world().healths.at(stage[name]).current; }
    double lossOf(std::string_view name) const { return 100 - healthOf(name); }

    Stage stage;
};

const std::string swingWeapon = R"({"delivery": "melee", "damage": 10, "range": 1, "interval": 1})";
const std::string shotWeapon = R"({"delivery": "hitscan", "damage": 10, "range": 60})";
const std::string flameWeapon =
    R"({"delivery": "hitscan", "damage": 10, "damage_type": "fire", "range": 9})";
const std::string slamWeapon = R"({"delivery": "melee", "damage": 10, "range": 0, "momentum": 8,
                            "blast_radius": 2})";

double lossFrom(const std::string& weapon, StatList attacker, StatList victim = {}) {
    Sparring bout(weapon);
    bout.give("a", attacker);
    bout.give("b", victim);
    bout.fire();
    return bout.lossOf("b");
}

TEST(Might, EachSortOfDamageHasItsOwnStat) {
    const StatList stats{{Stat::Damage, 0.1},
                         {Stat::MeleeDamage, 1},
                         {Stat::RangedDamage, 2},
                         {Stat::ElementalDamage, 3},
                         {Stat::SkillDamage, 4}};
    EXPECT_NEAR(lossFrom(swingWeapon, stats), 21, 1e-9);
    EXPECT_NEAR(lossFrom(shotWeapon, stats), 31, 1e-9);
    EXPECT_NEAR(lossFrom(flameWeapon, stats), 41, 1e-9);
}

TEST(Might, ASkillDoesWhatItsTooltipSays) {
    Sparring bout("null");
    bout.give("a", {{Stat::SkillDamage, 0.25}, {Stat::MeleeDamage, 0.25}});
    bout.teach("skill_cleave", 1.5);
    bout.fire(30, firstSkillMode);

    const Catalog& catalog = bout.stage.scenario.catalog;
    const FireMode& mode = catalog[catalog.findWeapon("skill_cleave").value()].modes.front();
    EXPECT_NEAR(bout.lossOf("b"), mode.damage * 1.5 * 1.5, 1e-9);
    EXPECT_NEAR(bout.lossOf("b"),
                skillDamageOf(mode, bout.world().mights.at(bout.stage["a"]).stats, 1.5), 1e-9);
}

TEST(Might, ArmourAndCappedResistancesEachKeepOffTheirOwn) {
    EXPECT_NEAR(lossFrom(swingWeapon, {}, {{Stat::Armour, 300}, {Stat::FireResistance, 0.5}}), 2.5,
                1e-9);
    EXPECT_NEAR(lossFrom(flameWeapon, {}, {{Stat::Armour, 300}, {Stat::FireResistance, 0.5}}), 5,
                1e-9);
    EXPECT_NEAR(lossFrom(flameWeapon, {}, {{Stat::FireResistance, 3}}), 2.5, 1e-9);
    EXPECT_NEAR(lossFrom(flameWeapon, {}, {{Stat::FrostResistance, 1}, {Stat::ShockResistance, 1}}),
                10, 1e-9);
}

TEST(Might, ACriticalHitDoesMoreAndSaysSo) {
    Sparring bout(swingWeapon);
    bout.give("a", {{Stat::CriticalChance, 1}, {Stat::CriticalDamage, 2}});
    bout.fire(1);
    EXPECT_NEAR(bout.lossOf("b"), 30, 1e-9);
    EXPECT_TRUE(bout.stage.simulation.bus().messages<Damaged>().front().isCritical);
}

TEST(Might, StatsThatLeaveNothingToChanceDrawNoRandomNumber) {
    Sparring bout(swingWeapon);
    bout.give("a", {{Stat::Damage, 1}});
    const std::uint64_t before = bout.stage.simulation.state().rng.state();
    bout.fire();
    EXPECT_NEAR(bout.lossOf("b"), 20, 1e-9);
    EXPECT_EQ(bout.stage.simulation.state().rng.state(), before);
}

TEST(Might, AttackSpeedGivesMoreBlows) {
    Sparring bout(swingWeapon);
    bout.give("a", {{Stat::AttackSpeed, 1}});
    EXPECT_EQ(
        bout.count<Fired>(180, GiveOrder{bout.stage["a"], OrderKind::Attack, bout.stage["b"]}), 6);
}

TEST(Might, MoveSpeedLengthensTheStride) {
    Sparring bout(swingWeapon);
    bout.give("a", {{Stat::MoveSpeed, 0.5}});
    bout.stage.run(1);
    bout.stage.run(30, {GiveOrder{bout.stage["a"], OrderKind::MoveTo, {}, {5, 12}}});
    EXPECT_NEAR(bout.stage.positionOf("a").y, 7 + 3, 0.01);
}

TEST(Might, CooldownReductionIsCapped) {
    for (const auto& [reduction, cooldown] : {std::pair{0.25, 450}, std::pair{5.0, 240}}) {
        Sparring bout("null");
        bout.give("a", {{Stat::CooldownReduction, reduction}});
        bout.teach("skill_cleave", 1);
        bout.fire(1, firstSkillMode);
        EXPECT_EQ(bout.world().skillBars.at(bout.stage["a"]).front()->readyAt, cooldown);
    }
}

TEST(Might, RegenerationAndKillsGiveHealthAndMana) {
    Sparring bout(swingWeapon);
    bout.drain();
    bout.give("a", {{Stat::HealthRegeneration, 2},
                    {Stat::ManaRegeneration, 3},
                    {Stat::HealthOnKill, 20},
                    {Stat::ManaOnKill, 30},
                    {Stat::Damage, 20}});
    bout.fire(60);
    EXPECT_NEAR(bout.healthOf("a"), 32, 1e-6);
    EXPECT_NEAR(bout.world().manas.at(bout.stage["a"]).current, 43, 1e-6);
}

TEST(Might, LifeIsStolenOnlyFromWhatTheVictimHad) {
    Sparring bout(swingWeapon);
    bout.drain();
    bout.give("a", {{Stat::LifeSteal, 0.2}, {Stat::Damage, 99}});
    bout.fire();
    EXPECT_NEAR(bout.healthOf("a"), 30, 1e-9);
}

TEST(Might, ThornsAnswerASwingButNeitherAShotNorThorns) {
    for (const auto& [weapon, answer] : {std::pair{swingWeapon, 5}, std::pair{shotWeapon, 0}}) {
        Sparring bout(weapon);
        bout.give("a", {{Stat::Thorns, 1}});
        bout.give("b", {{Stat::Thorns, 0.5}, {Stat::Damage, 3}});
        bout.fire();
        EXPECT_NEAR(bout.lossOf("a"), answer, 1e-9);
        EXPECT_NEAR(bout.lossOf("b"), 10, 1e-9);
    }
}

TEST(Might, HitsGiveStatusesByChanceButNothingStunsTheSteadfast) {
    for (const double steadfast : {0, 1}) {
        Sparring bout(swingWeapon);
        bout.give("a", {{Stat::BurnChance, 1}, {Stat::ChillChance, 1}, {Stat::StunChance, 1}});
        bout.give("b", {{Stat::Steadfast, steadfast}});
        bout.fire(5);
        EXPECT_TRUE(bout.world().suffers(bout.stage["b"], Status::Burning));
        EXPECT_TRUE(bout.world().suffers(bout.stage["b"], Status::Chilled));
        EXPECT_EQ(bout.world().suffers(bout.stage["b"], Status::Stunned), steadfast == 0);
    }
}

TEST(Might, ShotsPierceAndBounceMore) {
    Sparring bout(shotWeapon);
    bout.give("a", {{Stat::Pierce, 2}, {Stat::Bounces, 1}});
    bout.fire();
    EXPECT_NEAR(bout.lossOf("c"), 20, 1e-9);
    EXPECT_NEAR(bout.lossOf("b"), 10, 1e-9);
}

TEST(Might, BlastsReachFurtherAndCanDrawIn) {
    Sparring plain(slamWeapon);
    plain.fire();
    EXPECT_EQ(plain.lossOf("c"), 0);
    EXPECT_GT(plain.stage.positionOf("b").x, 6.1);

    Sparring bout(slamWeapon);
    bout.give("a", {{Stat::BlastRadius, 2}, {Stat::BlastPull, 1}});
    bout.fire();
    EXPECT_NEAR(bout.lossOf("c"), 10 * (1 - 2.7 / 6), 1e-9);
    EXPECT_LT(bout.stage.positionOf("c").x, 7.9);
}

TEST(Might, AnEchoIsASecondReleaseForOnePrice) {
    Sparring bout("null");
    bout.give("a", {{Stat::Echo, 1}});
    bout.teach("skill_spark", 1);
    const GiveOrder order{bout.stage["a"], OrderKind::Fire, {}, {6, 7}, firstSkillMode};
    EXPECT_EQ(bout.count<Fired>(120, order), 2);
    EXPECT_EQ(bout.world().manas.at(bout.stage["a"]).current, 43);
}

TEST(Might, TheQuietMakeNoNoiseWithTheirFeet) {
    for (const double quiet : {0, 1}) {
        Sparring bout(swingWeapon);
        bout.give("a", {{Stat::Quiet, quiet}});
        const Entity walker = bout.stage["a"];
        EXPECT_EQ(bout.count<NoiseMade>(60, GiveOrder{walker, OrderKind::MoveTo, {}, {5, 11}}) == 0,
                  quiet == 1);
        EXPECT_EQ(bout.count<NoiseMade>(60, GiveOrder{walker, OrderKind::Dodge, {}, {5, 1}}) == 0,
                  quiet == 1);
    }
}

TEST(Might, KicksAddToThoseOfALeap) {
    Sparring bout(swingWeapon);
    bout.give("a", {{Stat::Kicks, 2}});
    bout.stage.run(1, {GiveOrder{bout.stage["a"], OrderKind::Dodge, {}, {5, 1}}});
    EXPECT_EQ(bout.world().leaps.at(bout.stage["a"]).kicksLeft,
              bout.stage.scenario.catalog.rules.moving.kicks + 2);
}

}  // namespace
}  // namespace cinderpath
