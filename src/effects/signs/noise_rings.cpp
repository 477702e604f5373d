#include "effects/signs/noise_rings.h"

#include <algorithm>

#include "art/blend.h"
#include "ui/hero_view.h"

namespace cinderpath {
namespace {

/// How far off a calm listener of the usual kind hears a loudness of 1, in tiles.
constexpr double standardThreshold = 8;

/// Others' noises show no further from the hero than this, in tiles.
constexpr double shownRange = 13;

constexpr Ticks lifespan = 48;

/// The share of its life in which a ring spreads. It fades for the rest, where it has stopped.
constexpr double spreadingShare = 0.6;

/// A noise that is repeated sooner than this, and no louder, makes no new ring.
constexpr Ticks repeatTicks = 20;

constexpr std::size_t mostRings = 12;

constexpr Vec3 ownColour{0.78F, 0.9F, 1};
constexpr Vec3 othersColour{1, 0.62F, 0.35F};

bool isShown(const NoiseMade& noise, const Simulation& simulation) {
    return noise.entity == simulation.state().focus ||
           ((noise.cause == NoiseCause::Call || noise.cause == NoiseCause::Door ||
             noise.cause == NoiseCause::Other) &&
            isInHeroView(noise.at, shownRange, simulation));
}

/// A ring must not promise the hero silence where a monster that it can see would hear.
double keenestThresholdInView(const Simulation& simulation) {
    const World& world = simulation.world();
    const Entity hero = simulation.state().focus;
    if (!world.isPresent(hero)) {
        return standardThreshold;
    }

    double keenest = standardThreshold;
    for (const auto& [monster, alertness] : world.alertness) {
        const std::optional<Hearing>& ears =
            simulation.catalog()[world.kindOf(monster)].pawn->hearing;
        if (ears && ears->threshold > keenest && world.isPresent(monster) &&
            !world.areAllies(hero, monster) &&
            isInHeroView(world.positionOf(monster), ears->threshold, simulation)) {
            keenest = ears->threshold;
        }
    }
    return keenest;
}

/// Steps and blows come again and again, so their rings keep in the background.
float strengthOf(NoiseCause cause) {
    if (cause == NoiseCause::Step) {
        return 0.36F;
    }
    return cause == NoiseCause::Shot ? 0.4F : 0.6F;
}

void paintRing(Strokes& strokes, const NoiseRings::Ring& ring, double age) {
    const double spread = 1 - std::pow(1 - std::min(1.0, age / spreadingShare), 3);
    const double radius = ring.open.area().radius * spread;
    const bool isStep = ring.cause == NoiseCause::Step;
    const float strength = strengthOf(ring.cause) * (ring.isOfHero ? 1 : 0.7F) *
                           smoothStep(0, 0.08F, static_cast<float>(age)) *
                           smoothStep(1, 0.4F, static_cast<float>(age));
    const Paint paint{(ring.isOfHero ? ownColour : othersColour) * strength, strength * 0.7F};
    const double width = isStep ? 0.06 : 0.09;

    ring.open.paintFront(strokes, Brush::HardLine, radius, width, paint);
    if (!isStep) {
        ring.open.paintFront(strokes, Brush::SoftLine, std::max(0.0, radius - 0.12), 0.5,
                             paint * 0.45F);
    }

    const Arc& area = ring.open.area();
    for (int piece = 0; piece < ring.open.pieces(); piece += 2) {
        if (!ring.open.isOpen(piece, radius)) {
            strokes.line(Brush::HardLine, area.pointAt(1.0 * piece / ring.open.pieces(), radius),
                         area.pointAt((piece + 1.0) / ring.open.pieces(), radius), width,
                         paint * 0.5F, paint * 0.5F);
        }
    }
}

}  // namespace

void NoiseRings::observe(const Simulation& simulation) {
    const Ticks now = simulation.world().now;
    std::erase_if(rings_, [now](const Ring& ring) { return now - ring.since >= lifespan; });

    // A horde needs no noise to find the hero.
    if (simulation.state().horde) {
        return;
    }

    const Sight sight = sightIn(simulation);
    for (const NoiseMade& noise : simulation.bus().messages<NoiseMade>()) {
        const bool isHeros = noise.entity == simulation.state().focus;
        const double threshold = isHeros ? keenestThresholdInView(simulation) : standardThreshold;
        const double range = threshold * std::sqrt(noise.loudness);
        if (range <= 0 || rings_.size() >= mostRings || !isShown(noise, simulation) ||
            repeatsARing(noise, range, now)) {
            continue;
        }

        rings_.push_back({.maker = noise.entity,
                          .cause = noise.cause,
                          .isOfHero = noise.entity == simulation.state().focus,
                          .since = now,
                          .open = RayFan({noise.at, range, {0, 1}, wholeTurn}, [&](Vec2 end) {
                              return sight.endOfView(noise.at, end);
                          })});
    }
}

bool NoiseRings::repeatsARing(const NoiseMade& noise, double range, Ticks now) const {
    return std::ranges::any_of(rings_, [&](const Ring& ring) {
        return ring.maker == noise.entity && ring.cause == noise.cause &&
               now - ring.since < repeatTicks && range <= ring.open.area().radius;
    });
}

void NoiseRings::paint(Strokes& strokes, const Scene& scene) const {
    for (const Ring& ring : rings_) {
        const double age = static_cast<double>(scene.world().now - ring.since) + scene.tickShare;
        paintRing(strokes, ring, age / lifespan);
    }
}

}  // namespace cinderpath
