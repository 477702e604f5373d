/// A player of the act. It looks at the game between ticks, and answers with commands.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "autoplay/fight/dodging.h"
#include "autoplay/fight/fighting.h"
#include "autoplay/kit/drinking.h"
#include "autoplay/kit/looting.h"
#include "autoplay/route/route_follower.h"

namespace cinderpath {

struct BotChoices {
    /// Of the game's chance, and of the bot's own slips.
    std::uint64_t seed = 0;

    /// Indices into the campaign's.
    std::size_t line = 0;
    std::size_t difficulty = 0;

    bool usesGear = true;
    bool dodges = true;
};

class Bot {
public:
    /// The walkthrough must outlive it.
    Bot(const Walkthrough& walkthrough, const BotChoices& choices);
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;
    ~Bot() = default;

    /// Call it before every tick.
    std::vector<Command> play(const Outlook& view);

    const RouteFollower& route() const { return route_; }

private:
    /// All that it knows by entity, which means nothing on another map.
    struct LocalKnowledge {
        std::string area;
        FoeWatch foeWatch;
        Fighter fighter;
        Dodger dodger;
        Looter looter;
    };

    void observe(const Outlook& view);
    void think(const Wardrobe& wardrobe, Leeway leeway, BotHands& hands);

    const Walkthrough* walkthrough_;
    BotChoices choices_;
    Appraisal appraisal_;
    RouteFollower route_;
    Drinker drinker_;
    std::optional<LocalKnowledge> here_;
    bool wasDead_ = false;
};

}  // namespace cinderpath
