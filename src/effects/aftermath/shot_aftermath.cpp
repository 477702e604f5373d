/// The part of `Aftermath` that hears blows, shots and blasts.
#include <algorithm>
#include <set>

#include "art/bitmap.h"
#include "art/noise.h"
#include "content/look/projection.h"
#include "effects/aftermath/aftermath.h"
#include "effects/attacks.h"
#include "effects/signs/telegraphs.h"

namespace cinderpath {
namespace {

/// In tiles.
constexpr double largestBlast = 6;
constexpr double largestRing = 16;
constexpr double cloudHeight = 7;
constexpr float heightOnLowCover = 0.35F;

/// The mark on a face that the viewer cannot see goes on the floor, this many tiles from it.
constexpr double markClearance = 0.25;

/// The viewer sees the face of a wall whose normal points this far south.
constexpr double leastFrontness = 0.4;

constexpr double forksPerTile = 3;

/// Of one pulse of a storm: on its victims, and on the ground.
constexpr int mostStrikes = 6;
constexpr int strayStrikes = 2;

std::string_view beatOf(const Detonated& end) {
    if (end.cause == DetonationCause::ShotDown) {
        return "shot_down";
    }
    if (end.cause == DetonationCause::Combo) {
        return "combo";
    }
    if (end.result == DetonationResult::Air) {
        return "hit_nothing";
    }
    return end.result == DetonationResult::Wall ? "hit_wall" : "hit_body";
}

}  // namespace

void Aftermath::hearBlows(const Simulation& simulation) {
    const Catalog& catalog = simulation.catalog();
    for (const Fired& blow : simulation.bus().messages<Fired>()) {
        const FireMode& mode = fireModeOf(catalog, blow.mode);
        const Vec3 colour = toVec3(mode.colour);
        if (mode.delivery != Delivery::Melee) {
            start({.style = effectOf(*styles_, catalog, blow.mode, "muzzle"),
                   .at = blow.muzzle,
                   .height = attackHeight,
                   .direction = blow.direction,
                   .colour = colour,
                   .shooter = blow.entity});
            continue;
        }

        const Footprint& attacker = simulation.world().footprints.at(blow.entity);
        const double reach = attacker.radius + mode.range;
        if (mode.blastRadius == 0) {
            swings_.push_back({{attacker.at, reach + 0.3, blow.direction, mode.arc}, colour, now_});
        }
        if (isHeavy(mode)) {
            start({effectOf(*styles_, catalog, blow.mode, "slam"),
                   attacker.at + blow.direction * reach, footHeight, blow.direction, colour});
        }
    }
}

void Aftermath::hearLunges(const Simulation& simulation) {
    const Catalog& catalog = simulation.catalog();
    for (const Moved& move : simulation.bus().messages<Moved>()) {
        const Attacker* attacker = simulation.state().combat.attackers.find(move.entity);
        if (attacker == nullptr || !attacker->blow) {
            continue;
        }

        const ModeId id = attacker->blow->mode;
        if (const FireMode& mode = fireModeOf(catalog, id); mode.flourish.lunge > 0) {
            start({effectOf(*styles_, catalog, id, "trail"), move.from, attackHeight * 0.7F,
                   directionOf(move.from - move.to, {0, 1}), toVec3(mode.colour)});
        }
    }
}

void Aftermath::hearShots(const Simulation& simulation) {
    const Catalog& catalog = simulation.catalog();
    const MessageBus& bus = simulation.bus();
    for (const Projectile& shot : simulation.state().combat.projectiles) {
        if (!shot.lodging) {
            start({effectOf(*styles_, catalog, shot.mode, "trail"), shot.previous,
                   static_cast<float>(shot.previousHeight), -shot.direction,
                   toVec3(fireModeOf(catalog, shot.mode).colour)});
        }
    }

    for (const Bounced& hit : bus.messages<Bounced>()) {
        touch("bounce", {hit.mode, hit.at, hit.height, hit.normal, hit.normal, hit.target},
              simulation);
    }
    for (const Pierced& hit : bus.messages<Pierced>()) {
        touch("pierce",
              {.mode = hit.mode,
               .at = hit.at,
               .height = attackHeight,
               .direction = {0, 1},
               .body = hit.target},
              simulation);
    }
    for (const Stuck& hit : bus.messages<Stuck>()) {
        if (fireModeOf(catalog, hit.mode).fuse > 0) {
            touch("stick", {hit.mode, hit.at, hit.height, -hit.direction, hit.normal, hit.target},
                  simulation);
        }
    }
    for (const Detonated& end : bus.messages<Detonated>()) {
        const Vec2 way = directionOf(end.normal, directionOf(end.at - end.from, {0, 1}));
        touch(beatOf(end), {end.mode, end.at, end.height, way, end.normal, end.target}, simulation);
    }
}

void Aftermath::touch(std::string_view beat, const Touch& touch, const Simulation& simulation) {
    const FireMode& mode = fireModeOf(simulation.catalog(), touch.mode);
    Burst burst{effectOf(*styles_, simulation.catalog(), touch.mode, beat), touch.at,
                static_cast<float>(touch.height), touch.direction, toVec3(mode.colour)};
    if (burst.style == nullptr) {
        return;
    }

    if (touch.body && burst.style->stain > 0) {
        stains_[touch.body] = {burst.colour, now_, burst.style->stain};
    }

    const bool isOffBodies = !touch.body && beat != "hit_body";
    if (isOffBodies && touch.normal.y <= leastFrontness) {
        burst.at += touch.normal * markClearance;
    } else if (isOffBodies) {
        burst.at -= touch.normal * mode.radius;
        burst.isOnFront = true;
        if (simulation.state().space.isOnLowCover(burst.at - touch.normal * 0.05)) {
            burst.height = std::min(burst.height, heightOnLowCover);
        }
    }
    start(burst);
}

void Aftermath::hearBeams(const Simulation& simulation) {
    std::set<ShotId> begun;
    const auto addRun = [&](const auto& run) {
        const FireMode& mode = fireModeOf(simulation.catalog(), run.mode);
        if (mode.delivery == Delivery::Hitscan) {
            // Each leap of a chain is a shot of its own, which begins at the last victim.
            const auto isSource = [&run](const Fired& blow) { return blow.muzzle == run.from; };
            const bool isFirst = begun.insert(run.shot).second &&
                                 std::ranges::any_of(simulation.bus().messages<Fired>(), isSource);
            bolts_.push_back({isFirst ? run.entity : Entity{}, run.from, run.at,
                              toVec3(mode.colour), now_, mode.damageType == DamageType::Shock,
                              ++started_});
        }
    };

    std::ranges::for_each(simulation.bus().messages<Bounced>(), addRun);
    for (const Detonated& end : simulation.bus().messages<Detonated>()) {
        if (end.cause != DetonationCause::Fuse) {
            addRun(end);
        }
    }
}

void Aftermath::hearBlasts(const Simulation& simulation) {
    const Catalog& catalog = simulation.catalog();
    for (const Blasted& blast : simulation.bus().messages<Blasted>()) {
        const FireMode& mode = fireModeOf(catalog, blast.mode);
        const auto fan = std::make_shared<const RayFan>(RayFan::ofBlast(
            blast.at, std::min(blast.fullRadius, largestRing), simulation.state().space));
        const auto show = [&](std::string_view beat, double radius) {
            start({.style = effectOf(*styles_, catalog, blast.mode, beat),
                   .at = blast.at,
                   .height = attackHeight / 2,
                   .colour = toVec3(mode.colour),
                   .scale = static_cast<float>(radius),
                   .walls = fan->meetsWall() ? fan : nullptr});
        };

        if (blast.ring == 0) {
            show("blast", std::min(blast.fullRadius, largestBlast));
        }
        if (blast.ring > 0 || blast.radius < blast.fullRadius || mode.rings.arePulses) {
            show("ring", std::min(blast.radius, largestRing));
        }

        if (mode.damageType != DamageType::Shock) {
            continue;
        }
        if (mode.rings.arePulses) {
            callDownLightning(blast, simulation);
        } else {
            throwForks(blast, simulation);
        }
    }
}

void Aftermath::throwForks(const Blasted& blast, const Simulation& simulation) {
    const Vec3 colour = toVec3(fireModeOf(simulation.catalog(), blast.mode).colour);
    const auto forks = static_cast<int>(std::min(blast.radius, largestBlast) * forksPerTile);
    for (int fork = 0; fork < forks; ++fork) {
        const double turn = wholeTurn * (fork + 0.6 * chanceAt(++started_)) / forks;
        const Vec2 end = blast.at + rotated({blast.radius, 0}, turn);
        const std::optional<Hit> wall = simulation.state().space.sweepWalls(blast.at, end, 0);
        bolts_.push_back({{}, blast.at, wall ? wall->at : end, colour, now_, true, started_});
    }
}

void Aftermath::callDownLightning(const Blasted& pulse, const Simulation& simulation) {
    const Vec3 colour = toVec3(fireModeOf(simulation.catalog(), pulse.mode).colour);
    const auto strike = [&](Vec2 at, float height) {
        // A bolt is drawn at the height of an attack, so its ends are given from there.
        const Vec2 cloud = raised(at + Vec2{chanceAt(++started_) - 0.5, 0}, cloudHeight);
        bolts_.push_back(
            {{}, cloud, raised(at, height - attackHeight), colour, now_, true, started_});
        start({.style = effectOf(*styles_, simulation.catalog(), pulse.mode, "hit_body"),
               .at = at,
               .height = height,
               .colour = colour});
    };

    int strikes = 0;
    for (const Damaged& hit : simulation.bus().messages<Damaged>()) {
        if (hit.source == pulse.entity && hit.type == DamageType::Shock &&
            ++strikes <= mostStrikes) {
            strike(simulation.world().positionOf(hit.entity), attackHeight);
        }
    }
    for (int stray = 0; stray < strayStrikes; ++stray) {
        const Vec3 jitter = jitterAt(++started_, stray);
        const Vec2 at = pulse.at + rotated({pulse.radius * (0.7 + 0.25 * jitter.x), 0},
                                           wholeTurn / 2 * jitter.y);
        if (!simulation.state().space.sweepWalls(pulse.at, at, 0)) {
            strike(at, 0);
        }
    }
}

}  // namespace cinderpath
