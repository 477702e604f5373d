#include "ai/senses/sight.h"

namespace cinderpath {
namespace {

/// So that what is exactly on a limit is within it.
constexpr double sightRounding = 1e-9;

}  // namespace

FieldOfView Sight::fieldOf(Entity viewer) const {
    const Pawn* pawn = world.pawns.find(viewer);
    if (pawn == nullptr) {
        return {};
    }

    const std::optional<Mind>& mind = catalog[world.kindOf(viewer)].pawn->mind;
    const Alertness* alertness = world.alertness.find(viewer);
    const Wariness wariness = alertness != nullptr ? alertness->wariness : Wariness::Calm;
    if (!mind || pawn->isDormant || wariness == Wariness::Asleep) {
        return {.facing = pawn->facing};
    }
    return {.facing = pawn->facing,
            .peripheralLimit = wariness == Wariness::Hunting ? -1 : mind->peripheralLimit,
            .radius = mind->sight};
}

bool Sight::canSee(Entity viewer, Vec2 point) const {
    const FieldOfView field = fieldOf(viewer);
    const Vec2 eye = world.positionOf(viewer);
    const Vec2 bearing = directionOf(point - eye, field.facing);
    return field.radius > 0 && distance(eye, point) <= field.radius + sightRounding &&
           dot(field.facing, bearing) >= field.peripheralLimit - sightRounding &&
           isClear(eye, point);
}

bool Sight::isClear(Vec2 from, Vec2 to) const {
    return !firstScreen(from, to);
}

Vec2 Sight::endOfView(Vec2 from, Vec2 to) const {
    const std::optional<Hit> screen = firstScreen(from, to);
    return screen ? screen->at : to;
}

std::optional<Hit> Sight::firstScreen(Vec2 from, Vec2 to) const {
    for (const Hit& hit : space.wallsAlong(from, to)) {
        if (!hit.entity || catalog[world.kindOf(hit.entity)].fixture != Fixture::Gate) {
            return hit;
        }
    }
    return std::nullopt;
}

}  // namespace cinderpath
