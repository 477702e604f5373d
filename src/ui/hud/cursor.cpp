#include "ui/hud/cursor.h"

#include "ui/signs/locks.h"

namespace cinderpath {
namespace {

std::string_view cursorForUsing(Entity target, const Scene& scene) {
    if (keyWantedBy(target, scene.simulation) != nullptr) {
        return canUnlock(target, scene.simulation) ? "unlock" : "locked";
    }

    const Kind& kind = scene.kindOf(target);
    if (kind.hasLid || kind.fixture == Fixture::Stash) {
        return "take";
    }
    if (kind.fixture == Fixture::Waystone) {
        return "travel";
    }
    if (kind.isPassage()) {
        return kind.fixture == Fixture::Ladder ? "climb" : "travel";
    }
    if (kind.pawn) {
        return kind.isMount() ? "ride" : "talk";
    }
    return "use";
}

}  // namespace

std::string_view cursorFor(const PlayerInput& input, const Scene& scene) {
    const std::optional<GiveOrder> order = input.orderFor(Control::Primary, scene);
    if (!order || scene.simulation.state().combat.shotGuidedBy(scene.hero()) != nullptr) {
        return "point";
    }

    // A held button walks on over whatever the cursor passes.
    if (takesTarget(order->order) && !input.hovered(scene)) {
        return "walk";
    }

    switch (order->order) {
        case OrderKind::MoveTo:
            return "walk";
        case OrderKind::PickUp:
            return "take";
        case OrderKind::Follow:
            return "follow";
        case OrderKind::Interact:
            return cursorForUsing(order->target, scene);
        default:
            return "attack";
    }
}

}  // namespace cinderpath
