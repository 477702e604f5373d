/// When the bot uses its potions and charms.
#pragma once

#include <optional>
#include <span>

#include "autoplay/bot_hands.h"
#include "autoplay/fight/foe_watch.h"
#include "autoplay/walkthrough.h"

namespace cinderpath {

class Drinker {
public:
    explicit Drinker(const BotManner& manner) : manner_(&manner) {}

    void act(const Outlook& view, std::span<const SeenFoe> foes, BotHands& hands);

private:
    std::optional<std::size_t> slotToUse(const Outlook& view, std::span<const SeenFoe> foes) const;

    const BotManner* manner_;

    /// When it first felt the present want.
    std::optional<Ticks> wantedSince_;
};

}  // namespace cinderpath
