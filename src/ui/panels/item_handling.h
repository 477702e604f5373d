/// What a right click on an item does, and where one that is let go of goes.
#pragma once

#include <optional>

#include "control/command.h"
#include "ui/panels/panel_layout.h"

namespace cinderpath {

/// Null for an empty place.
const Item* itemIn(const ItemPlace& place, const Scene& scene);

Reason objectionToMove(const MoveItem& move, const Scene& scene);

/// Where a right click sends what is there. Nothing if it uses it instead.
std::optional<ItemPlace> quickPlaceFor(const ItemPlace& from, LeftPanel left, const Scene& scene);

/// Where an item that is let go of at `pixel` is meant to go. Nothing if it is to stay where it is.
std::optional<ItemPlace> dropPlaceFor(const ItemPlace& from, Vec2 pixel, const PanelLayout& layout,
                                      const Scene& scene);

}  // namespace cinderpath
