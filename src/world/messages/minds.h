/// Messages of senses, minds and scripts.
#pragma once

#include <cstdint>
#include <string>

#include "content/mind.h"
#include "core/entity.h"
#include "core/vec2.h"

namespace cinderpath {

enum class NoiseCause : std::uint8_t { Step, Shot, Door, Blast, Impact, Call, Other };

struct NoiseMade {
    Entity entity;  ///< who made it, which may have gone
    Vec2 at;
    double loudness = 0;
    NoiseCause cause{};
};

struct NoiseHeard {
    Entity entity;  ///< the listener
    Entity source;
    Vec2 at;  ///< where the noise was
    WayToHear way{};
};

struct WarinessChanged {
    Entity entity;
    Wariness from{};
    Wariness to{};
};

struct Said {
    Entity entity;
    std::string text;
};

/// By a trigger, a lever, a switch or a script.
struct Signalled {
    Entity entity;  ///< who set it off
    std::string name;
};

/// A dormant pawn has been possessed.
struct Awoke {
    Entity entity;
};

}  // namespace cinderpath
