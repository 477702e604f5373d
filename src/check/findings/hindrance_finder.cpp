#include "check/findings/hindrance_finder.h"

#include <fmt/core.h>

#include "check/ground/brinks.h"

namespace cinderpath {

std::string HindranceFinder::hindranceTo(std::size_t thing) {
    const Vec2 at = territory_->survey().level().placements[thing].at;
    if (isHoleAt(at, *territory_)) {
        return "is too far out over a pit or water";
    }
    return hindranceTo(
        at, [thing](const Territory& range) { return range.accessToTouch(thing).has_value(); });
}

std::string HindranceFinder::hindranceTo(const Polygon& area) {
    return hindranceTo(boundsOf(area).centre(), [&area](const Territory& range) {
        return range.accessToArea(area).has_value();
    });
}

bool HindranceFinder::isOpenToShots(std::size_t thing) {
    return territoryFor(wisp).accessToTouch(thing).has_value();
}

bool HindranceFinder::areOnOneIsland(Vec2 a, Vec2 b) const {
    const auto islandAt = [this](Vec2 point) {
        return territory_->survey().islandAt(point, territory_->build().radius, territory_->plan());
    };
    const std::optional<std::size_t> island = islandAt(a);
    return island && island == islandAt(b);
}

std::string HindranceFinder::hindranceTo(Vec2 point, const Arrival& getsThere) {
    if (walls_->isBuried(point)) {
        return "is inside a wall or off the map";
    }

    const BodyBuild& hero = territory_->build();
    const auto isCrossedWith = [&](bool Crossings::*ground) {
        BodyBuild build = hero;
        build.crossings.*ground = true;
        return getsThere(territoryFor(build));
    };

    // Plans are dear and most rooms are simply sealed, so the body that passes most is tried first.
    const bool isOpen = getsThere(territoryFor(wisp));
    if (isOpen && isCrossedWith(&Crossings::pits)) {
        return hero.leaps ? "is beyond a pit too wide to leap" : "is beyond a pit";
    }
    if (std::string blocked = blockedWayTo(point); !blocked.empty() || !isOpen) {
        return blocked;
    }

    if (isCrossedWith(&Crossings::lowCover)) {
        return "is behind low cover, which the hero cannot climb";
    }
    if (isCrossedWith(&Crossings::water)) {
        return "is beyond water, which the hero cannot swim";
    }
    if (isCrossedWith(&Crossings::crawlways)) {
        return "is beyond a crawlway, which the hero cannot enter";
    }
    return getsThere(territoryFor({wisp.radius, hero.crossings, hero.leaps}))
               ? "is beyond a gap too narrow for the hero"
               : "is beyond pits, low cover or gaps that the hero cannot cross";
}

/// What looks like a way there and is none.
std::string HindranceFinder::blockedWayTo(Vec2 point) const {
    const auto joins = [&](Vec2 a, Vec2 b) {
        return (territory_->hasFootholdAt(a) && areOnOneIsland(b, point)) ||
               (territory_->hasFootholdAt(b) && areOnOneIsland(a, point));
    };

    const LevelSurvey& survey = territory_->survey();
    for (std::size_t thing = 0; thing < survey.level().placements.size(); ++thing) {
        const Placement& door = survey.level().placements[thing];
        if (survey.kindOf(thing).isDoor() && walls_->isBuried(door.at)) {
            const std::optional<std::pair<Vec2, Vec2>> sides = walls_->sidesOf(door);
            if (sides && joins(sides->first, sides->second)) {
                return fmt::format("is sealed off: the wall under {} was never erased",
                                   naming_->thing(thing));
            }
        }
    }

    for (const NarrowGap& gap : *gaps_) {
        if (joins(gap.mouths[0], gap.mouths[1])) {
            return fmt::format("is beyond the gap at {}, too narrow for the hero",
                               naming_->place(gap.middle()));
        }
    }
    return {};
}

const Territory& HindranceFinder::territoryFor(const BodyBuild& build) {
    const auto [entry, isNew] = territories_.try_emplace(build, territory_->survey(), build);
    if (isNew) {
        entry->second.enterAllOf(*territory_);
    }
    return entry->second;
}

}  // namespace cinderpath
