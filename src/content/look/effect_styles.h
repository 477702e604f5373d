/// What sparks, blood, fire and smoke look like. `docs/effects.md` has the file that defines them.
/// Lengths are in tiles and times in seconds.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/look/glow.h"

namespace cinderpath {

/// The shapes that effects are painted with. The last three stretch to any length.
enum class Brush : std::uint8_t {
    Glow,
    Flame,
    Spark,
    Star,
    Smoke,
    Drop,
    Chip,
    Ring,
    Splat,
    Scorch,
    SoftLine,
    HardLine,
    Fill,
};

struct Spread {
    float low = 0;
    float high = 0;

    float at(float share) const { return low + (high - low) * share; }
};

/// Particles of one sort.
struct Emitter {
    Brush brush = Brush::Glow;
    int count = 1;
    Spread life;

    /// Over the ground, and upwards, in tiles a second.
    Spread speed;
    Spread lift;

    /// The whole width of the fan that they leave in, in radians.
    float fan = 0;

    /// How far from the middle they may start.
    float scatter = 0;

    float gravity = 0;

    /// The share of its speed that a particle loses in a second, at first.
    float drag = 0;

    /// Radii, at birth and at death.
    Spread size;

    /// With none, that of whatever caused the effect.
    std::optional<Vec3> colour;
    std::optional<Vec3> endColour;

    float opacity = 1;

    /// It adds light, rather than cover what is behind it and need light itself.
    bool shines = false;

    /// It is on the ground, under everything that stands.
    bool isFlat = false;
};

/// A mark left on the ground or the face of a wall.
struct DecalStyle {
    Brush brush = Brush::Splat;

    /// With none, that of whatever caused the effect.
    std::optional<Vec3> colour;

    float size = 0;
    float opacity = 1;
    float seconds = 0;
};

struct EffectStyle {
    std::vector<Emitter> particles;
    std::optional<DecalStyle> decal;

    /// It fades as the particles die, or stays if the effect loops.
    std::optional<Glow> glow;

    /// How far it throws the camera.
    float shake = 0;

    /// For how long a body that it lands on keeps the weapon's colour.
    float stain = 0;

    /// Until its last particle is gone.
    float seconds = 0;
};

/// The times at which a fire mode shows an effect. Each is also the name of its usual one.
constexpr auto beatNames = std::to_array<std::string_view>(
    {"muzzle", "slam", "shot", "trail", "bounce", "pierce", "stick", "fuse", "hit_body", "hit_wall",
     "hit_nothing", "shot_down", "combo", "blast", "ring"});

/// The names of effects, by the id of a kind, the name of a ground or a beat. An empty name is
/// none.
using EffectChoices = std::map<std::string, std::string, std::less<>>;

struct EffectStyles {
    std::map<std::string, EffectStyle, std::less<>> effects;

    EffectChoices wounds;
    EffectChoices deaths;
    EffectChoices auras;
    EffectChoices steps;

    /// By beat: for each type of damage, and for each fire mode of a weapon, which comes first.
    std::map<std::string, EffectChoices, std::less<>> damageTypes;
    std::map<std::string, std::vector<EffectChoices>, std::less<>> weapons;

    /// Null if there is none of that name.
    const EffectStyle* find(std::string_view name) const {
        const auto found = effects.find(name);
        return found == effects.end() ? nullptr : &found->second;
    }

    /// The one chosen for `key`, or else the one named `fallback`, or else null.
    const EffectStyle* choose(const EffectChoices& choices, std::string_view key,
                              std::string_view fallback = {}) const {
        const auto chosen = choices.find(key);
        return find(chosen == choices.end() ? fallback : chosen->second);
    }
};

}  // namespace cinderpath
