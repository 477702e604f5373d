/// Random orders on random terrain, against what must hold whatever is ordered.
#include <algorithm>
#include <array>
#include <map>

#include <gtest/gtest.h>

#include "nav/outlines.h"
#include "playthrough/playthrough.h"
#include "support/stage.h"
#include "support/terrains.h"

namespace cinderpath {
namespace {

template <typename Options>
auto pick(Rng& rng, const Options& options) {
    return options[rng.next() % options.size()];
}

Level randomLevel(Rng& rng, Catalog& catalog) {
    Level level{.terrain = randomTerrain(rng, 20, 25)};
    const auto place = [&](KindId kind, Vec2 at, Vec2 halfSize) {
        level.placements.push_back({std::to_string(level.placements.size()), kind, at, halfSize});
    };

    for (int door = 0; door < 3; ++door) {
        place(catalog.findKind("door").value(), randomPointIn(rng, level.terrain.bounds),
              {0.5, 0.5});
        place(catalog.findKind("bow").value(), randomPointIn(rng, level.terrain.bounds), {});
    }

    const Terrain shut = withDoorsShut(level, catalog);
    for (int pawn = 0; pawn < 9; ++pawn) {
        Kind kind = catalog[catalog.findKind(pawn < 7 ? "dummy" : "ghoul").value()];
        kind.radius = pick(rng, std::array{0.15, 0.3, 0.5});
        kind.pawn->speed = pick(rng, std::array{2.0, 4.0, 40.0});
        kind.pawn->team = catalog.teamNamed(pick(rng, std::array{"red", "blue", "green"}));
        kind.pawn->weapon = catalog.findWeapon(pick(rng, std::array{"sword", "bow", "staff"}));
        place(catalog.add(kind),
              nearestStandingPoint(shut, randomPointIn(rng, shut.bounds), kind.radius).value(), {});
    }
    return level;
}

/// For the pawns that have no mind of their own.
std::vector<Command> randomCommands(Rng& rng, const State& state) {
    std::vector<Entity> everything;
    for (const auto& [entity, identity] : state.world.identities) {
        everything.push_back(entity);
    }

    std::vector<Command> commands;
    for (const auto& [actor, pawn] : state.world.pawns) {
        if (!state.brains.contains(actor) &&
            rng.chance(state.orders.contains(actor) ? 0.005 : 0.1)) {
            const auto kind = static_cast<OrderKind>(rng.next() % 6);
            commands.emplace_back(GiveOrder{
                actor, kind, takesTarget(kind) ? pick(rng, everything) : Entity{},
                randomPointIn(rng, state.bounds), static_cast<std::uint8_t>(rng.next() % 2)});
        }
        if (rng.chance(0.01)) {
            commands.emplace_back(
                UseBag{actor, pick(rng, std::array{BagAction::Use, BagAction::Drop}), 0});
        }
    }
    return commands;
}

struct RandomPlay {
    explicit RandomPlay(std::uint64_t seed)
        : rng(seed),
          catalog(shippedData().catalog),
          playthrough(catalog, randomLevel(rng, catalog), seed, "") {}

    std::vector<Command> tick() {
        std::vector<Command> commands = randomCommands(rng, playthrough.simulation().state());
        playthrough.tick(commands);
        return commands;
    }

    Rng rng;
    Catalog catalog;
    Playthrough playthrough;
};

TEST(RandomPlay, NobodyEntersAWall) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        RandomPlay play(seed);
        const Simulation& simulation = play.playthrough.simulation();
        for (int tick = 0; tick < 1200; ++tick) {
            play.tick();
            for (const Moved& move : simulation.bus().messages<Moved>()) {
                ASSERT_GT(clearanceAt(play.playthrough.level().terrain, move.to),
                          simulation.world().footprints.at(move.entity).radius - 0.002)
                    << "seed " << seed << ", tick " << tick;
            }
        }
    }
}

TEST(RandomPlay, EveryOrderIsEitherRunningOrHasEndedOnce) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        RandomPlay play(seed);
        const Simulation& simulation = play.playthrough.simulation();

        std::map<Entity, int> unanswered;
        for (int tick = 0; tick < 1200; ++tick) {
            for (const Command& command : play.tick()) {
                if (const auto* order = std::get_if<GiveOrder>(&command)) {
                    ++unanswered[order->actor];
                }
            }
            for (auto& [actor, count] : unanswered) {
                count -= static_cast<int>(std::ranges::count(
                    simulation.bus().messages<OrderEnded>(), actor, &OrderEnded::entity));
                ASSERT_EQ(count, simulation.state().orders.contains(actor) ? 1 : 0)
                    << "seed " << seed << ", tick " << tick;
            }
        }
        EXPECT_GE(unanswered.size(), 7);
    }
}

std::string traceOf(std::uint64_t seed) {
    RandomPlay play(seed);
    std::string trace;
    for (int tick = 0; tick < 900; ++tick) {
        play.tick();
        for (const Event& event : play.playthrough.events()) {
            trace += printJson(event);
        }
    }
    return trace;
}

TEST(RandomPlay, TheSameSeedGivesTheSameTraceAndAnotherDoesNot) {
    EXPECT_TRUE(traceOf(1) == traceOf(1));
    EXPECT_FALSE(traceOf(1) == traceOf(2));
}

}  // namespace
}  // namespace cinderpath
