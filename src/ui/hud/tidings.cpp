#include "ui/hud/tidings.h"

#include <algorithm>

#include "core/translation.h"
#include "ui/text/text_wrap.h"

namespace cinderpath {
namespace {

constexpr Ticks cardTime = 5 * ticksPerSecond;

}  // namespace

void Tidings::observe(const Simulation& simulation) {
    const Ticks now = simulation.world().now;
    std::erase_if(pages_, [now](const NarratedPage& page) { return page.until <= now; });
    std::erase_if(cards_, [now](const GiftCard& card) { return card.until <= now; });

    for (const Narrated& narration : simulation.bus().messages<Narrated>()) {
        narrate(translated(narration.text), now);
    }
    noteGifts(simulation);
    proclamations_.observe(simulation);
}

void Tidings::narrate(std::string_view text, Ticks now) {
    // A trigger that repeats would otherwise go on talking long after the hero has left.
    const std::vector<std::string> pages = splitIntoPages(text, longestPage);
    if (pages.empty() || std::ranges::count(pages_, pages.back(), &NarratedPage::words) > 0) {
        return;
    }

    for (const std::string& words : pages) {
        const Ticks since = pages_.empty() ? now : pages_.back().until;
        pages_.push_back({words, since, since + toTicks(secondsToRead(words))});
    }
}

void Tidings::noteGifts(const Simulation& simulation) {
    const std::span<const Given> gifts = simulation.bus().messages<Given>();
    for (std::size_t index = 0; index < gifts.size(); ++index) {
        const Given& gift = gifts[index];
        if (std::ranges::count(gifts.first(index), gift.item, &Given::item) > 0) {
            continue;
        }

        const auto count = std::ranges::count(gifts, gift.item, &Given::item);
        const auto fallen = std::ranges::count_if(gifts, [&gift](const Given& other) {
            return other.item == gift.item && other.isDropped;
        });
        const Ticks since = cards_.size() < mostCards ? simulation.world().now
                                                      : cards_[cards_.size() - mostCards].until;
        cards_.push_back({.item = gift.item,
                          .count = static_cast<int>(count),
                          .fallen = static_cast<int>(fallen),
                          .since = since,
                          .until = since + cardTime});
    }
}

}  // namespace cinderpath
