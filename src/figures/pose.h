/// All that decides how a figure looks at one moment. Equal poses share one sprite.
#pragma once

#include <compare>
#include <cstdint>

#include "content/harm.h"
#include "content/look/model.h"

namespace cinderpath {

/// Which way the legs carry the body. Each is a quarter turn to the right of the one before.
enum class Heading : std::uint8_t { Forward, Right, Backward, Left };

/// A moment of a clip. With no clip it changes nothing.
struct Playing {
    const Clip* clip = nullptr;

    /// What the weapon's style lays over it.
    const Clip* overlay = nullptr;

    float phase = 0;  ///< from 0 to 1
    Heading heading = Heading::Forward;

    friend auto operator<=>(const Playing&, const Playing&) = default;
};

struct Pose {
    /// Where the feet point, in degrees clockwise from south, and how much further the figure aims.
    float yaw = 0;
    float twist = 0;

    /// Standing or walking, and the share of what came before that still shows.
    Playing stance;
    Playing formerStance;
    float formerStanceShare = 0;

    /// An attack or a death, which starts from the stance, and the share of the last that still
    /// shows.
    Playing action;
    Playing formerAction;
    float formerActionShare = 0;

    /// Added to all of that, so that being hit interrupts nothing. Its heading is the side that the
    /// blow came from.
    Playing flinch;
    BodyPart struck{};

    /// How far up the figure the water comes, in tiles, and whether all of it is under.
    float waterline = 0;
    bool isSubmerged = false;

    /// How many times its own width a door is stretched to fill its doorway.
    float stretch = 1;

    friend auto operator<=>(const Pose&, const Pose&) = default;
};

}  // namespace cinderpath
