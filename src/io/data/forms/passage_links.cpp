#include "io/data/forms/passage_links.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/input_error.h"
#include "core/spelling.h"

namespace cinderpath {
namespace {

std::vector<std::string_view> namesOfFixtures(Fixture fixture, const Level& level,
                                              const Catalog& catalog) {
    std::vector<std::string_view> names;
    for (const Placement& placement : level.placements) {
        if (catalog[placement.kind].fixture == fixture) {
            names.emplace_back(placement.name);
        }
    }
    return names;
}

}  // namespace

std::vector<MapExit> exitsOf(const Level& level) {
    std::vector<MapExit> exits;
    exits.reserve(level.placements.size() + level.triggers.size());
    for (const Placement& placement : level.placements) {
        exits.push_back({placement.map, placement.leadsTo});
    }
    for (const Trigger& trigger : level.triggers) {
        exits.push_back({trigger.map, trigger.leadsTo});
    }
    std::erase_if(exits, [](const MapExit& exit) { return exit.map.empty(); });
    return exits;
}

std::optional<std::string> faultInLink(const Placement& passage, const Level& level,
                                       const Catalog& catalog) {
    const Fixture fixture = catalog[passage.kind].fixture;
    const bool isLadder = fixture == Fixture::Ladder;
    const std::string_view sort = isLadder ? "ladder" : "portal";
    if (level.terrain.isSolidAt(passage.at)) {
        return fmt::format("the middle of this {} is in a wall or off the map, out of all reach",
                           sort);
    }

    if (!passage.map.empty()) {
        return isLadder ? std::optional("a ladder has no 'map': only a portal leads to another")
                        : std::nullopt;
    }
    if (passage.leadsTo.empty()) {
        return fmt::format("a {} needs 'leads_to', the name of its other end{}", sort,
                           isLadder ? "" : ", or a 'map'");
    }
    if (passage.leadsTo == passage.name) {
        return fmt::format("this {} leads to itself", sort);
    }

    std::vector<std::string_view> ends = namesOfFixtures(fixture, level, catalog);
    std::erase(ends, passage.name);
    if (std::ranges::count(ends, passage.leadsTo) > 0) {
        return std::nullopt;
    }
    if (std::ranges::count(level.placements, passage.leadsTo, &Placement::name) > 0) {
        return fmt::format("'leads_to' names '{}', which is not a {}", passage.leadsTo, sort);
    }
    return "'leads_to' names an " + describeUnknown(sort, passage.leadsTo, ends);
}

Vec2 arrivalIn(const Level& level, const std::string& written, const Catalog& catalog,
               const std::string& file) {
    std::vector<std::string_view> names;
    std::ranges::transform(level.placements, std::back_inserter(names), &Placement::name);
    std::ranges::transform(level.triggerAreas, std::back_inserter(names), &TriggerArea::name);
    std::ranges::transform(level.landmarks, std::back_inserter(names), &Landmark::name);

    const std::string_view name = spelledAsIn(written, names);
    if (name.empty()) {
        return level.start;
    }

    const auto thing = std::ranges::find(level.placements, name, &Placement::name);
    if (thing != level.placements.end()) {
        return thing->at;
    }
    const auto area = std::ranges::find(level.triggerAreas, name, &TriggerArea::name);
    if (area != level.triggerAreas.end()) {
        return boundsOf(area->outline).centre();
    }
    const auto landmark = std::ranges::find(level.landmarks, name, &Landmark::name);
    if (landmark != level.landmarks.end()) {
        return landmark->at.value_or(level.start);
    }

    // Of the placed things, only portals are likely to be meant.
    std::vector<std::string_view> known = namesOfFixtures(Fixture::Portal, level, catalog);
    std::ranges::copy(std::span(names).subspan(level.placements.size()), std::back_inserter(known));
    throw InputError(file, "", describeUnknown("arrival", name, known));
}

}  // namespace cinderpath
