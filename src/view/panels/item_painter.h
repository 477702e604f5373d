/// Draws the panels that hold items: the bag, the shop and the stash.
#pragma once

#include "content/options/loot_filter.h"
#include "view/panels/panel_brush.h"

namespace cinderpath {

void drawBagPanel(const PanelBrush& brush, const LootFilter& filter);

/// Whichever of the two is open.
void drawShopOrStash(const PanelBrush& brush);

/// Whether the item that is lifted, if any, can be put there.
bool wouldTake(const ItemPlace& place, const Lifted* lifted, const Scene& scene);

}  // namespace cinderpath
