#include "playthrough/recording/hashes.h"

#include <functional>
#include <map>

#include <gtest/gtest.h>

#include "support/stage.h"

namespace cinderpath {
namespace {

constexpr std::string_view duel = R"(
    {"name": "archer", "kind": "dummy", "at": [3.5, 3.5], "weapon": "bow", "mana": 50},
    {"name": "ghoul", "kind": "ghoul", "at": [9.5, 3.5], "facing": "west", "health": 500},
    {"name": "door", "kind": "door", "at": [20.5, 10.5]},
    {"name": "lever", "kind": "lever", "at": [18.5, 10.5]})";

/// With an arrow in the air and the ghoul on its way.
std::uint64_t hashInMidFight(const std::function<void(State&)>& change) {
    Stage stage(duel);
    stage.run(1, {GiveOrder{stage["archer"], OrderKind::Attack, stage["ghoul"]}});
    const State& state = stage.simulation.state();
    while (state.combat.projectiles.empty() || !state.walkers.contains(stage["ghoul"])) {
        stage.run(1);
    }

    change(const_cast<State&>(state));
    return hashOf(stage.simulation);
}

void nudge(double& number) {
    number = std::nextafter(number, 1e9);
}

template <typename Component>
Component& firstOf(Table<Component>& table) {
    return table.begin()->component;
}

TEST(StateHash, ChangesWithHowAnOrderEnded) {
    const auto hashAfter = [](OrderKind refused) {
        Stage stage(duel);
        stage.run(1, {GiveOrder{stage["archer"], refused, stage["archer"]}});
        return hashOf(stage.simulation);
    };
    EXPECT_EQ(hashAfter(OrderKind::Follow), hashAfter(OrderKind::Follow));
    EXPECT_NE(hashAfter(OrderKind::Follow), hashAfter(OrderKind::PickUp));
}

TEST(StateHash, ChangesWithTheLastBitOfEachPart) {
    const std::map<std::string, std::function<void(State&)>> changes{
        {"rng", [](State& state) { state.rng.next(); }},
        {"place", [](State& state) { nudge(firstOf(state.world.footprints).at.y); }},
        {"push", [](State& state) { nudge(firstOf(state.world.pawns).push.x); }},
        {"health", [](State& state) { nudge(firstOf(state.world.healths).current); }},
        {"mana", [](State& state) { nudge(firstOf(state.world.manas).current); }},
        {"bag", [](State& state) { firstOf(state.world.bags).add(Item{}); }},
        {"order", [](State& state) { ++firstOf(state.orders).mode; }},
        {"queue", [](State& state) { state.queues.set(state.orders.begin()->entity, {{}}); }},
        {"path", [](State& state) { firstOf(state.walkers).path.waypoints.emplace_back(); }},
        {"blow", [](State& state) { ++firstOf(state.combat.attackers).readyAt; }},
        {"shot", [](State& state) { nudge(state.combat.projectiles.front().direction.x); }},
        {"door", [](State& state) { firstOf(state.fixtures.doors).isOpen = true; }},
        {"lever", [](State& state) { firstOf(state.fixtures.levers).isPulled = true; }},
        {"stride", [](State& state) { state.senses.strides.set(state.orders.begin()->entity, 9); }},
        {"alertness", [](State& state) { nudge(firstOf(state.world.alertness).level); }},
        {"brain", [](State& state) { ++firstOf(state.brains).restsUntil; }}};

    const std::uint64_t untouched = hashInMidFight([](State&) {});
    EXPECT_EQ(hashInMidFight([](State&) {}), untouched);
    for (const auto& [part, change] : changes) {
        EXPECT_NE(hashInMidFight(change), untouched) << part;
    }
}

TEST(ContentFingerprints, LeaveOutAScenariosVariations) {
    const Stage stage(R"({"name": "a", "kind": "ghoul", "at": [3.5, 3.5], "speed": 9, "team": "x",
                          "weapon": {"delivery": "melee", "damage": 1, "range": 1}})");

    EXPECT_EQ(fingerprintsOf(stage.scenario.catalog), fingerprintsOf(shippedData().catalog));
}

}  // namespace
}  // namespace cinderpath
