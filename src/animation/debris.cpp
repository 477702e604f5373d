#include "animation/debris.h"

#include <algorithm>

#include "art/blend.h"
#include "art/noise.h"

namespace cinderpath {
namespace {

/// In tiles a second each second.
constexpr double gravity = 17;

/// The share of its way that a part goes before it first comes down.
constexpr double flownShare = 0.8;

/// In seconds.
constexpr double bounceTime = 0.28;
constexpr double lyingTime = 14;

/// Nothing further from the hero is thrown, in tiles.
constexpr double noticeDistance = 24;

/// How near a wall a part may come to rest, in tiles.
constexpr double clearance = 0.15;

}  // namespace

void Debris::observe(const Simulation& simulation, Animator& animator) {
    for (const Severed& cut : simulation.bus().messages<Severed>()) {
        add(simulation, animator, cut);
    }

    for (const CorpseBurst& burst : simulation.bus().messages<CorpseBurst>()) {
        const BodyParts left = partsLeftOf(burst.entity, simulation.world());
        for (std::size_t part = 0; part < left.size(); ++part) {
            // They fan out round the way of the blow, with the torso in the middle.
            const std::size_t pair = (part + 1) / 2;
            const double aside = static_cast<double>(pair) * (part % 2 == 0 ? 0.8 : -0.8);
            if (left[part]) {
                add(simulation, animator,
                    {burst.entity, static_cast<BodyPart>(part),
                     rotated(directionOf(burst.direction, {0, 1}), aside)});
            }
        }
    }

    // One who stands again is whole, and its head must not lie beside it.
    for (const Revived& revival : simulation.bus().messages<Revived>()) {
        std::erase_if(throws_,
                      [&revival](const Throw& thrown) { return thrown.owner == revival.entity; });
    }

    const double now = toSeconds(simulation.world().now);
    while (!throws_.empty() &&
           (throws_.size() > mostParts || now > throws_.front().begins + lyingTime)) {
        throws_.pop_front();
    }
}

void Debris::add(const Simulation& simulation, Animator& animator, const Severed& cut) {
    const World& world = simulation.world();
    const Vec2 from = world.positionOf(cut.entity);
    const Footprint* hero = world.footprints.find(simulation.state().focus);
    if (simulation.catalog()[world.kindOf(cut.entity)].prop ||
        (hero != nullptr && distance(from, hero->at) > noticeDistance)) {
        return;
    }

    const Figure whole = animator.figureOf(simulation, cut.entity);
    const Figure piece =
        whole.body != nullptr ? animator.cast().partsOf(whole, onlyPart(cut.part)) : Figure{};
    if (piece.body == nullptr) {
        return;
    }

    const Vec3 jitter = jitterAt(++thrown_, 11);
    const Vec2 way = rotated(directionOf(cut.direction, {0, 1}), 0.5 * jitter.x);
    const Vec2 far = from + way * (1.9 + 0.6 * jitter.y);
    const std::optional<Hit> wall = simulation.state().space.sweepWalls(from, far, clearance);

    // It ends lying across the screen, since one that lay up it would look as if it stood.
    const double turn = std::copysign(wholeTurn * (1.25 + 0.06 * jitter.z), way.x);
    const float height = placesOfParts(whole, {}).at(static_cast<std::size_t>(cut.part)).z;
    throws_.push_back({.start = {piece, cut.part, from, std::max(0.1F, height), turn},
                       .to = wall ? wall->at : far,
                       .lift = 4 + 1.2 * jitter.z,
                       .begins = toSeconds(world.now),
                       .owner = cut.entity});
}

std::vector<FlyingPart> Debris::shownAt(double now) const {
    std::vector<FlyingPart> shown;
    for (const auto& [start, to, lift, begins, owner] : throws_) {
        const double age = std::max(0.0, now - begins);
        const double flight =
            (lift + std::sqrt(lift * lift + 2 * gravity * start.height)) / gravity;
        const double bounced = std::clamp((age - flight) / bounceTime, 0.0, 1.0);
        const double share =
            flownShare * std::min(1.0, age / flight) + (1 - flownShare) * bounced * (2 - bounced);

        FlyingPart& part = shown.emplace_back(start);
        part.at = lerp(start.at, to, share);
        part.height = age < flight ? start.height + (lift - gravity * age / 2) * age
                                   : bounced * (1 - bounced);
        part.turn *= share;
        part.opacity = saturate(static_cast<float>(lyingTime - age));
        part.secondsDown = age - flight;
    }
    return shown;
}

}  // namespace cinderpath
