#include "check/reach/ways_back.h"

#include <algorithm>

namespace cinderpath {
namespace {

bool hasOneWayTravel(const Level& level, const LevelWiring& wiring) {
    for (std::size_t thing = 0; thing < wiring.things.size(); ++thing) {
        const std::optional<std::size_t>& end = wiring.things[thing].otherEnd;
        if (end && wiring.things[*end].otherEnd != thing) {
            return true;
        }
    }
    return std::ranges::any_of(level.triggers,
                               [](const Trigger& trigger) { return trigger.arrival.has_value(); });
}

}  // namespace

WaysBack::WaysBack(const LevelSurvey& survey, const LevelWiring& wiring) : survey_(&survey) {
    // From another map, the hero may come back anywhere.
    const Level& level = survey.level();
    const auto leavesMap = [](const Trigger& trigger) { return !trigger.map.empty(); };
    if (!hasOneWayTravel(level, wiring) || std::ranges::any_of(level.triggers, leavesMap)) {
        return;
    }

    plan_ = &survey.planFor(wisp);
    for (std::size_t thing = 0; thing < wiring.things.size(); ++thing) {
        const Placement& placement = level.placements[thing];
        const std::optional<std::size_t> here =
            survey.kindOf(thing).isPassage() ? islandAt(placement.at) : std::nullopt;
        const std::optional<std::size_t>& end = wiring.things[thing].otherEnd;
        if (here && !end) {
            exits_.insert(*here);
        } else if (const auto there = here ? islandAt(level.placements[*end].at) : std::nullopt) {
            passages_[*here].push_back(*there);
        }
    }

    for (const Trigger& trigger : level.triggers) {
        if (const auto there = trigger.arrival ? islandAt(*trigger.arrival) : std::nullopt) {
            arrivals_.insert(*there);
        }
    }
}

bool WaysBack::mayLead(Vec2 from, Vec2 to) {
    const std::optional<std::size_t> here = plan_ != nullptr ? islandAt(from) : std::nullopt;
    const std::optional<std::size_t> there = here ? islandAt(to) : std::nullopt;
    if (!there || here == there) {
        return true;
    }

    if (!beyond_.contains(*here)) {
        beyond_[*here] = islandsBeyond(*here);
    }
    const std::set<std::size_t>& beyond = beyond_[*here];
    return beyond.contains(*there) || std::ranges::any_of(exits_, [&beyond](std::size_t exit) {
               return beyond.contains(exit);
           });
}

std::optional<std::size_t> WaysBack::islandAt(Vec2 point) const {
    return survey_->islandAt(point, wisp.radius, *plan_);
}

std::set<std::size_t> WaysBack::islandsBeyond(std::size_t first) const {
    std::set<std::size_t> found;
    std::vector<std::size_t> pending(arrivals_.begin(), arrivals_.end());
    pending.push_back(first);
    while (!pending.empty()) {
        const std::size_t island = pending.back();
        pending.pop_back();

        const auto next = passages_.find(island);
        if (found.insert(island).second && next != passages_.end()) {
            pending.insert(pending.end(), next->second.begin(), next->second.end());
        }
    }
    return found;
}

}  // namespace cinderpath
