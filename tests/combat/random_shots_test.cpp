/// Shots of every speed and width in random ranges, held to a check by brute force.
#include <cstdlib>
#include <iostream>
#include <map>
#include <numbers>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "combat/brute_force.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

/// Each plot holds one thing, so that none touch and no body moves.
constexpr int plotsASide = 9;
constexpr double plotSide = 3;
constexpr double rangeSide = plotsASide * plotSide;

constexpr double shooterRadius = 0.3;
constexpr double fastestShot = 60'000;
constexpr double longestFlight = 5;  // seconds
constexpr int volleys = 100;
constexpr double tolerance = 1e-5;

struct Target {
    Obstacle shape;
    DetonationResult result{};
    std::string name;
};

struct Outcome {
    DetonationResult result = DetonationResult::Air;
    std::string target;
    Vec2 at;
};

/// Onto points that the outlines' own grid has too.
Vec2 onGrid(Vec2 point) {
    return {std::round(point.x * 100) / 100, std::round(point.y * 100) / 100};
}

/// A sliver, or a star that may be concave.
Polygon randomSolid(Vec2 centre, Rng& rng) {
    const Vec2 heading = rotated({1, 0}, rng.between(0, 2 * std::numbers::pi));
    if (rng.chance(0.3)) {
        const Vec2 across = rightOf(heading) * 0.03;
        return {onGrid(centre - heading), onGrid(centre + heading),
                onGrid(centre + heading + across), onGrid(centre - heading + across)};
    }

    Polygon star;
    const auto corners = static_cast<int>(rng.between(3, 9));
    for (int corner = 0; corner < corners; ++corner) {
        const Vec2 outward = rotated(heading, 2 * std::numbers::pi * corner / corners);
        star.push_back(onGrid(centre + outward * rng.between(0.3, 1.4)));
    }
    return star;
}

/// Walls, low cover, bodies and shooters, each of which has a speed and a radius of its own.
class RandomRange {
public:
    explicit RandomRange(Rng& rng) : catalog(shippedData().catalog) {
        level.terrain.bounds = {{0, 0}, {rangeSide, rangeSide}};
        const Polygon edge = level.terrain.bounds.corners();
        for (std::size_t side = 0; side < edge.size(); ++side) {
            const Vec2 start = edge[side];
            const Vec2 end = edge[(side + 1) % edge.size()];
            const Vec2 outward = directionOf(lerp(start, end, 0.5) - level.terrain.bounds.centre());
            targets_.push_back(
                {{{start, end, end + outward, start + outward}}, DetonationResult::Air});
        }

        for (int row = 0; row < plotsASide; ++row) {
            for (int column = 0; column < plotsASide; ++column) {
                fillPlot(Vec2{column + 0.5, row + 0.5} * plotSide, rng);
            }
        }
    }

    Outcome outcomeOf(Vec2 from, Vec2 direction, const FireMode& mode) const {
        Outcome outcome;
        double length = shooterRadius + mode.speed * mode.lifespan;
        for (const Target& target : targets_) {
            if (const auto gone = creepToward(target.shape, from, direction, length, mode.radius)) {
                length = *gone;
                outcome = {target.result, target.name};
            }
        }
        outcome.at = from + direction * length;
        return outcome;
    }

    Catalog catalog;
    Level level;
    std::vector<std::string> shooters;

private:
    void fillPlot(Vec2 centre, Rng& rng) {
        const double draw = rng.between(0, 1);
        if (draw < 0.35) {
            const Polygon solid = randomSolid(centre, rng);
            (draw < 0.07 ? level.terrain.lowCover : level.terrain.solids).push_back(solid);
            targets_.push_back({{solid}, DetonationResult::Wall});
            return;
        }

        centre += {rng.between(-0.5, 0.5), rng.between(-0.5, 0.5)};
        const std::string name = std::to_string(level.placements.size());
        Kind kind = catalog[catalog.findKind(draw < 0.75 ? "straw_target" : "dummy").value()];
        if (kind.prop) {
            kind.radius = rng.between(0.05, 0.9);
            targets_.push_back({{{centre}, kind.radius}, DetonationResult::Entity, name});
        } else {
            kind.pawn->team = catalog.teamNamed("shooters");
            kind.pawn->weapon = catalog.add(Weapon{.modes = {randomMode(rng)}});
            shooters.push_back(name);
        }
        level.placements.push_back({name, catalog.add(kind), centre});
    }

    static FireMode randomMode(Rng& rng) {
        FireMode mode{.delivery = Delivery::Projectile, .interval = secondsPerTick};
        mode.topSpeed = mode.speed = std::pow(fastestShot, rng.between(0, 1));
        mode.radius = rng.chance(0.5) ? 0 : rng.between(0.001, 0.5);
        mode.lifespan = std::min(longestFlight, rng.between(2, 2000) / mode.speed);
        return mode;
    }

    std::vector<Target> targets_;
};

struct Tally {
    int shots = 0;
    int disagreements = 0;
    double worstError = 0;
    std::map<DetonationResult, int> results;

    void compare(const Outcome& wanted, const Detonated& found, const Simulation& simulation) {
        const std::string target =
            found.target ? simulation.world().identities.at(found.target).name : "";
        const double error = distance(found.at, wanted.at);
        ++shots;
        ++results[wanted.result];
        if (found.result == wanted.result && target == wanted.target && error <= tolerance) {
            worstError = std::max(worstError, error);
            return;
        }

        constexpr int mostReports = 5;
        const FireMode& mode = fireModeOf(simulation.catalog(), found.mode);
        if (++disagreements <= mostReports) {
            ADD_FAILURE() << fmt::format(
                "speed {}, radius {}: ended at [{}, {}] in '{}', not at [{}, {}] in '{}'",
                mode.speed, mode.radius, found.at.x, found.at.y, target, wanted.at.x, wanted.at.y,
                wanted.target);
        }
    }
};

void shootOneRange(Rng& rng, Tally& tally) {
    const RandomRange range(rng);
    Simulation simulation(range.catalog, range.level, 0);
    const World& world = simulation.world();

    // Shots are numbered in the order that they are fired.
    std::vector<Outcome> wanted;
    std::size_t ended = 0;
    for (Ticks tick = 0; tick <= volleys + toTicks(longestFlight); ++tick) {
        std::vector<Command> commands;
        std::map<Entity, Vec2> directions;
        for (std::size_t index = 0; tick < volleys && index < range.shooters.size(); ++index) {
            const Entity shooter = world.findNamed(range.shooters[index]);
            directions[shooter] = rotated({1, 0}, rng.between(0, 2 * std::numbers::pi));
            commands.emplace_back(
                GiveOrder{.actor = shooter,
                          .order = OrderKind::Fire,
                          .point = world.positionOf(shooter) + directions[shooter]});
        }
        simulation.tick(commands);

        for (const Fired& shot : simulation.bus().messages<Fired>()) {
            wanted.push_back(range.outcomeOf(world.positionOf(shot.entity),
                                             directions.at(shot.entity),
                                             fireModeOf(range.catalog, shot.mode)));
        }
        for (const Detonated& end : simulation.bus().messages<Detonated>()) {
            tally.compare(wanted.at(static_cast<std::size_t>(end.shot) - 1), end, simulation);
            ++ended;
        }
    }
    EXPECT_EQ(ended, range.shooters.size() * volleys);
}

TEST(RandomShots, HitWhatABruteForceCheckSaysAndWhere) {
    const char* asked = std::getenv("CINDERPATH_SHOTS");
    const int count = asked != nullptr ? std::stoi(asked) : 10'000;

    Rng rng(1);
    Tally tally;
    while (tally.shots < count && !HasFatalFailure()) {
        shootOneRange(rng, tally);
    }

    std::cout << fmt::format(
        "{} shots: {} entity, {} wall, {} air; {} disagree; the rest within {:.1e}\n", tally.shots,
        tally.results[DetonationResult::Entity], tally.results[DetonationResult::Wall],
        tally.results[DetonationResult::Air], tally.disagreements, tally.worstError);
    EXPECT_EQ(tally.disagreements, 0);
    for (const DetonationResult result :
         {DetonationResult::Entity, DetonationResult::Wall, DetonationResult::Air}) {
        EXPECT_GT(tally.results[result], count / 10);
    }
}

}  // namespace
}  // namespace cinderpath
