/// What triggers tell and give the hero, each kept until there has been time to read it.
#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "sim/simulation.h"
#include "ui/hud/proclamations.h"

namespace cinderpath {

struct NarratedPage {
    std::string words;
    Ticks since = 0;
    Ticks until = 0;
};

/// Alike items that were given together.
struct GiftCard {
    KindId item{};
    int count = 1;

    /// How many of them the bag had no room for.
    int fallen = 0;

    Ticks since = 0;
    Ticks until = 0;
};

class Tidings {
public:
    /// In bytes: about three lines.
    static constexpr std::size_t longestPage = 220;

    static constexpr std::size_t mostCards = 4;

    /// Call it after every tick.
    void observe(const Simulation& simulation);

    /// Null when there is nothing to read.
    const NarratedPage* page() const { return pages_.empty() ? nullptr : &pages_.front(); }
    bool hasMorePages() const { return pages_.size() > 1; }

    /// Oldest first. The rest wait for a place.
    std::span<const GiftCard> cards() const {
        return std::span(cards_).first(std::min(cards_.size(), mostCards));
    }

    const Proclamations& proclamations() const { return proclamations_; }

private:
    void narrate(std::string_view text, Ticks now);
    void noteGifts(const Simulation& simulation);

    std::deque<NarratedPage> pages_;
    std::vector<GiftCard> cards_;
    Proclamations proclamations_;
};

}  // namespace cinderpath
