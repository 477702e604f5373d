#include "ui/signs/damage_tally.h"

#include <map>

#include <gmock/gmock.h>

#include "support/stage.h"
#include "ui/gunner.h"
#include "ui/placements.h"
#include "ui/signs/free_box.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;

TEST(DamageNumbers, PelletsMakeOneAndTheNextVolleyAnother) {
    Gunner gunner("scatter_crossbow",
                  R"(, {"name": "foe", "kind": "dummy", "at": [6, 7], "mass": 1000,
                                            "resistances": {"physical": 0.5}})");
    gunner.pointAt({6, 7});
    gunner.click();

    DamageTally tallies;
    std::map<int, double> amounts;
    for (int tick = 0; tick < 80; ++tick) {
        gunner.wait(1);
        for (const HitSum& tally : tallies.observe(gunner.stage.simulation)) {
            amounts[tally.id] = tally.amount;
            EXPECT_EQ(tally.note, "resisted");
        }
    }
    EXPECT_THAT(amounts, ElementsAre(testing::Pair(1, 21), testing::Pair(2, 21)));
}

TEST(DamageNumbers, BurningIsCountedApartFromTheHitThatLitIt) {
    Gunner gunner("fire_bomb", strawAt(9));
    gunner.pointAt({9, 7});
    gunner.click();

    DamageTally tallies;
    std::map<int, double> amounts;
    for (int tick = 0; tick < 300; ++tick) {
        gunner.wait(1);
        for (const HitSum& tally : tallies.observe(gunner.stage.simulation)) {
            amounts[tally.id] = tally.amount;
        }
    }
    EXPECT_THAT(amounts, ElementsAre(testing::Pair(1, 20), testing::Pair(2, 18)));
}

TEST(DamageNumbers, EightWideOnesOverOnePawnDoNotOverlap) {
    std::vector<Box> taken;
    for (int count = 0; count < 8; ++count) {
        const Box box = freeBoxNear({5, 5}, {1.7, 0.8}, taken);
        for (const Box& other : taken) {
            EXPECT_FALSE(box.overlaps(other)) << count;
        }
        taken.push_back(box);
    }
    EXPECT_LT(distance(taken.front().centre(), {5, 5}), 1e-9);
}

TEST(DamageTally, KeepsWhatAShieldTookApartFromWhatGotThrough) {
    Stage stage(R"({"name": "hero", "kind": "dummy", "at": [3, 7], "weapon":
        {"delivery": "hitscan", "damage": 10, "range": 9, "windup": 0, "interval": 1}},
        {"name": "foe", "kind": "dummy", "at": [6, 7], "shield": 14})");
    stage.run(1, {RaiseShield{stage["foe"]}});
    DamageTally tally;
    std::vector<std::pair<bool, double>> sums;
    for (int tick = 0; tick < 90; ++tick) {
        stage.run(1, tick == 0 ? std::vector<Command>{GiveOrder{stage["hero"], OrderKind::Attack,
                                                                stage["foe"]}}
                               : std::vector<Command>{});
        for (const HitSum& sum : tally.observe(stage.simulation)) {
            sums.emplace_back(sum.isAbsorbed, sum.amount);
        }
    }
    EXPECT_THAT(sums, ElementsAre(std::pair(true, 10), std::pair(true, 4), std::pair(false, 6)));
}

}  // namespace
}  // namespace cinderpath
