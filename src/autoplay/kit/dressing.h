/// What the bot wears, keeps and lets go of.
#pragma once

#include <functional>

#include "autoplay/bot_hands.h"
#include "autoplay/kit/appraisal.h"

namespace cinderpath {

struct Wardrobe {
    const Outlook& view;
    const Appraisal& appraisal;

    /// Whether a step that is still to come asks for that kind.
    std::function<bool(KindId)> isNeeded;

    /// It would drink it, wear it, fight with it or need it.
    bool hasUseFor(const Item& item) const;

    /// The slot of the cheapest thing that a shop would take and that it has no use for.
    std::optional<std::size_t> slotOfJunk() const;

    std::size_t freeSlots() const;

    /// Puts on one thing that is better than what it wears. False if there is none.
    bool dress(BotHands& hands) const;
};

}  // namespace cinderpath
