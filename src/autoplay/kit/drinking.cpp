#include "autoplay/kit/drinking.h"

#include <algorithm>

namespace cinderpath {
namespace {

/// Shares of what it has when full. Between fights it tops its health up sooner.
constexpr double restedHealth = 0.6;
constexpr double lowMana = 0.2;

/// The slot of the one whose `gift` is nearest to what is lacking.
std::optional<std::size_t> slotGiving(double ItemPart::*gift, double lack, const Outlook& view) {
    std::optional<std::size_t> best;
    double leastMiss = 0;
    for (std::size_t slot = 0; slot < view.bag().slots.size(); ++slot) {
        const std::optional<KindId> kind = view.bag().itemIn(slot);
        const double given = kind ? *view.catalog[*kind].item.*gift : 0;
        if (given > 0 && (!best || std::abs(given - lack) < leastMiss)) {
            best = slot;
            leastMiss = std::abs(given - lack);
        }
    }
    return best;
}

}  // namespace

void Drinker::act(const Outlook& view, std::span<const SeenFoe> foes, BotHands& hands) {
    const std::optional<std::size_t> slot = slotToUse(view, foes);
    if (!slot) {
        wantedSince_.reset();
    } else if (!wantedSince_) {
        wantedSince_ = view.now;
    } else if (view.now - *wantedSince_ >= manner_->reaction) {
        hands.useSlot(*slot);
        wantedSince_.reset();
    }
}

std::optional<std::size_t> Drinker::slotToUse(const Outlook& view,
                                              std::span<const SeenFoe> foes) const {
    const auto hunters = std::ranges::count(foes, true, &SeenFoe::isHunting);
    const Health& health = view.health();
    if (health.current < health.full * (hunters > 0 ? manner_->drinksBelow : restedHealth)) {
        if (const auto slot = slotGiving(&ItemPart::heals, health.full - health.current, view)) {
            return slot;
        }
    }

    const bool isHardPressed = hunters >= 4 || std::ranges::any_of(foes, [&](const SeenFoe& foe) {
                                   return foe.isHunting && isFormidable(foe.entity, view);
                               });
    if (!isHardPressed || view.isRiding()) {
        return std::nullopt;
    }

    if (!view.world.shields.contains(view.hero) && health.current < health.full * restedHealth) {
        if (const auto slot = slotGiving(&ItemPart::shield, health.full, view)) {
            return slot;
        }
    }
    const Mana* mana = view.world.manas.find(view.hero);
    return mana != nullptr && mana->current < mana->full * lowMana
               ? slotGiving(&ItemPart::mana, mana->full - mana->current, view)
               : std::nullopt;
}

}  // namespace cinderpath
