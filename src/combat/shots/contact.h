/// The nearest thing on a straight stretch of a shot's way.
#pragma once

#include <cstdint>
#include <optional>

#include "combat/battlefield.h"

namespace cinderpath {

/// A shot stops this far short of a wall, in tiles, so that even in a corner it stays on this side.
constexpr double wallClearance = 1e-6;

struct Contact {
    enum class With : std::uint8_t { Body, Wall, MapEdge, Shot };

    With with{};

    /// How far the shot goes before it.
    double distance = 0;

    /// Out of what is touched.
    Vec2 normal;

    Entity body;
    Projectile* shot = nullptr;
};

inline bool isFlying(const Projectile& shot) {
    return !shot.hasEnded && !shot.lodging;
}

/// Of walls, and of bodies unless the shot `isHigh`. A body that has walked into it is touched at
/// once.
std::optional<Contact> firstContactInFlight(const Projectile& shot, double distance, bool isHigh,
                                            const Battlefield& field);

/// Of walls, bodies and other shots, for a stretch that takes no time.
std::optional<Contact> firstContactAtOnce(const Projectile& shot, double distance,
                                          const Battlefield& field);

}  // namespace cinderpath
