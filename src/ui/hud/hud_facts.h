/// What the interface shows of the simulation, worked out apart from how it is drawn.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/options/key_bindings.h"
#include "ui/hud/chart.h"
#include "ui/input/player_input.h"

namespace cinderpath {

/// The name of a picture in `assets/interface/cursors/`, by what a left click would do.
std::string_view cursorFor(const PlayerInput& input, const Scene& scene);

/// The names of pictures in `assets/interface/icons/`, for those whose data names none.
std::string_view usualIconOf(const FireMode& mode);
std::string_view usualIconOf(const ItemPart& item);

struct AttackStatus {
    const FireMode* mode = nullptr;

    /// How much of the wait for the next blow is left, from 1 to 0.
    double wait = 0;

    bool isAffordable = true;
};

/// For the first or second attack. Nothing for a hero with no weapon. `lastInterval` is that of
/// the hero's last blow, since both attacks wait for it.
std::optional<AttackStatus> statusOfAttack(std::size_t index, const Scene& scene,
                                           Ticks lastInterval);

struct Tooltip {
    std::string title;
    std::vector<std::string> facts;

    /// What the buttons do, or empty.
    std::string hint;

    /// What it is about, in pixels.
    Box subject;
};

/// For the slot, attack or globe at `pixel`.
std::optional<Tooltip> tooltipAt(Vec2 pixel, const Scene& scene, const KeyBindings& bindings);

struct ChartMarker {
    /// The name of a picture in `assets/interface/markers/`. Each has a shape of its own.
    std::string_view picture;

    Vec2 at;
};

/// What the hero has found, less the pawns that are too far off to be seen now.
std::vector<ChartMarker> markersOn(const Chart& chart, const Scene& scene);

}  // namespace cinderpath
