/// The tooltip of an item: what it is, what it does, how it compares and what it is worth.
#pragma once

#include "ui/panels/card.h"
#include "ui/panels/panel_layout.h"

namespace cinderpath {

/// What decides the hints at the foot of a card.
struct CardSetting {
    LeftPanel left = LeftPanel::None;
    bool showsBag = false;
    bool usesPad = false;
};

/// `place` may be the ground. The hero must have a career.
Card cardOfItem(const Item& item, const ItemPlace& place, const CardSetting& setting,
                const Scene& scene);

/// What goes in a slot of the gear or of the belt. Nothing for any other.
std::optional<Card> cardOfEmptySlot(const ItemPlace& place, const Scene& scene);

}  // namespace cinderpath
