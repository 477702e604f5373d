/// The tooltip of whatever is pointed at, in a panel, on the bar or on the ground.
#pragma once

#include <optional>

#include "ui/panels/card.h"
#include "ui/panels/panel_layout.h"

namespace cinderpath {

std::optional<Card> cardOfSpot(const PanelSpot& spot, const PanelLayout& layout,
                               const KeyBindings& bindings, bool usesPad, const Scene& scene);

CardSubject subjectOf(const PanelSpot& spot, const PanelLayout& layout);

/// Only gear has one. The label says all that there is to say of anything else.
std::optional<Card> cardOnGround(Entity thing, const Scene& scene);

/// How many points wait to be spent in the panel that the action opens.
int pointsWaitingIn(Action action, const Scene& scene);

}  // namespace cinderpath
