#include "sound/atmosphere.h"

#include <algorithm>
#include <span>

#include "sound/bearing.h"

namespace cinderpath {
namespace {

/// A hunter further off than this, in tiles, is not worth the drums.
constexpr double huntingDistance = 16;

/// The music of a fight bridges a lull as long as this.
constexpr Ticks lull = 3 * ticksPerSecond;

bool isHunted(const State& state, Vec2 listener) {
    return std::ranges::any_of(state.brains, [&](const auto& row) {
        return row.component.enemy == state.focus && state.world.isPresent(row.entity) &&
               distance(state.world.positionOf(row.entity), listener) < huntingDistance;
    });
}

/// Many fires are played as one, from where most of their sound comes, and no louder than one
/// that is close.
Bearing bearingOfAll(std::span<const Vec2> places, Vec2 listener, double reach) {
    double power = 0;
    double lean = 0;
    double loudest = 0;
    for (const Vec2 place : places) {
        if (dot(place - listener, place - listener) < reach * reach) {
            const Bearing bearing = bearingOf(place - listener, reach);
            power += bearing.gain * bearing.gain;
            lean += bearing.gain * bearing.gain * bearing.pan;
            loudest = std::max(loudest, bearing.gain);
        }
    }

    // A long shore is many places, and must still fade as the hero walks away from it.
    constexpr double mostGainOfMany = 1.5;
    return {.gain = std::min({std::sqrt(power), loudest * mostGainOfMany, 1.0}),
            .pan = power > 0 ? lean / power : 0};
}

}  // namespace

Atmosphere::Atmosphere(const Sounds& sounds, const Surroundings& surroundings)
    : sounds_(&sounds),
      ambience_(pieceNamed(surroundings.ambience, sounds.cues.defaultAmbience)),
      music_(pieceNamed(surroundings.music, sounds.cues.defaultMusic)) {
    for (const FixedLoop& loop : surroundings.loops) {
        if (const std::optional<SoundId> piece = pieceNamed(loop.name, std::nullopt)) {
            places_[*piece].push_back(loop.at);
        }
    }
    if (sounds.cues.shore && !surroundings.shores.empty()) {
        std::vector<Vec2>& places = places_[*sounds.cues.shore];
        places.insert(places.end(), surroundings.shores.begin(), surroundings.shores.end());
    }
}

Background Atmosphere::follow(const State& state, Vec2 listener) {
    const World& world = state.world;
    const bool isAlive = world.isPresent(state.focus);
    if (isAlive && isHunted(state, listener)) {
        lastHunted_ = world.now;
    } else if (!isAlive || lastHunted_ > world.now) {
        lastHunted_.reset();
    }

    const SoundCues& cues = sounds_->cues;
    const bool isFighting = cues.combat && lastHunted_ && world.now - *lastHunted_ < lull;
    const Health* health = isAlive ? world.healths.find(state.focus) : nullptr;
    const bool isWounded = health != nullptr && health->isLow();

    Background background{.room = ambience_ ? sounds_->piece(*ambience_)->room : Room{}};
    const auto add = [&](std::optional<SoundId> piece, bool isHeard, bool isMusic) {
        if (piece) {
            background.loops.push_back({*piece, {.gain = isHeard ? 1.0 : 0.0}, isMusic});
        }
    };

    for (const auto& [piece, places] : places_) {
        background.loops.push_back(
            {piece, bearingOfAll(places, listener, sounds_->piece(piece)->reach)});
    }
    add(ambience_, true, false);
    add(cues.wounded, isWounded, false);
    if (music_ == cues.combat) {
        add(music_, isAlive, true);
    } else {
        add(music_, isAlive && !isFighting, true);
        add(cues.combat, isFighting, true);
    }
    return background;
}

std::optional<SoundId> Atmosphere::pieceNamed(const std::string& name,
                                              std::optional<SoundId> fallback) {
    if (name.empty()) {
        return fallback;
    }

    const std::optional<SoundId> id = sounds_->find(name);
    if (id && sounds_->piece(*id) != nullptr) {
        return id;
    }

    const std::string warning =
        "the map's sound: " +
        (id ? "'" + name + "' is a single sound, and only a piece, which has 'parts', can loop"
            : sounds_->describeUnknown(name));
    if (std::ranges::find(warnings_, warning) == warnings_.end()) {
        warnings_.push_back(warning);
    }
    return fallback;
}

}  // namespace cinderpath
