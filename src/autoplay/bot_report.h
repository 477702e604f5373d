/// What a run of the bot came to, area by area.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "autoplay/bot.h"

namespace cinderpath {

/// Over all of the hero's stays there.
struct AreaTally {
    std::string area;
    Ticks time = 0;
    int deaths = 0;
    int kills = 0;
    int potions = 0;

    /// The hero's, as it first came and as it last left.
    int firstLevel = 0;
    int lastLevel = 0;

    /// The health that the hero lost, and the same with each hit as a share of its full health.
    double damage = 0;
    double damageShare = 0;
};

class BotReport {
public:
    /// Call it after every tick.
    void observe(const Outlook& view);

    /// That of the area which the hero is in.
    const AreaTally& present() const { return areas_.at(present_); }

    /// With no `defeat`, the bot has reached the ending.
    std::string asText(const BotChoices& choices, const std::optional<std::string>& defeat,
                       const Outlook& view) const;
    std::string asJson(const BotChoices& choices, const std::optional<std::string>& defeat,
                       const Outlook& view) const;

private:
    void enter(const Outlook& view);
    AreaTally total(const Outlook& view) const;

    /// In the order of their first visits.
    std::vector<AreaTally> areas_;
    std::size_t present_ = 0;
};

/// Such as "12:05".
std::string asMinutes(Ticks time);

}  // namespace cinderpath
