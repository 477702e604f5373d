/// The part of `Playthrough` that takes the hero from map to map.
#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

#include "core/input_error.h"
#include "io/data/forms/passage_links.h"
#include "io/map_paths.h"
#include "io/tiled/load_map.h"
#include "playthrough/playthrough.h"
#include "sim/travel_party.h"

namespace cinderpath {
namespace {

constexpr std::string_view waystoneSort = "waystone";

/// The portal, the trigger or the waystone by which the hero leaves a map.
struct WayOut {
    std::string_view sort;
    std::string name;
    std::string map;
    std::string leadsTo;
};

/// Nothing unless the hero departed in the last tick, and lived to see its end.
std::optional<WayOut> wayTaken(const Simulation& simulation, const Level& level) {
    const std::span<const Departed> departures = simulation.bus().messages<Departed>();
    if (departures.empty() || !simulation.world().isPresent(departures.front().entity)) {
        return std::nullopt;
    }

    const Departed& departure = departures.front();
    if (!departure.target) {
        const Trigger& trigger =
            *std::ranges::find(level.triggers, departure.trigger, &Trigger::name);
        return WayOut{"trigger", trigger.name, trigger.map, trigger.leadsTo};
    }

    const std::string& name = simulation.world().identities.at(departure.target).name;
    if (!simulation.world().passages.contains(departure.target)) {
        // A waystone gives the id of the area, in place of a trigger's name.
        return WayOut{waystoneSort, name, departure.trigger + ".tmj"};
    }

    const Placement& portal = *std::ranges::find(level.placements, name, &Placement::name);
    return WayOut{"portal", portal.name, portal.map, portal.leadsTo};
}

Vec2 arrivalBy(const WayOut& way, const Level& level, const Catalog& catalog,
               const std::string& file) {
    if (way.sort != waystoneSort) {
        return arrivalIn(level, way.leadsTo, catalog, file);
    }

    const auto stone = std::ranges::find(
        level.placements, Fixture::Waystone,
        [&catalog](const Placement& placement) { return catalog[placement.kind].fixture; });
    if (stone == level.placements.end()) {
        throw InputError(file, "", "this map has no waystone");
    }
    return stone->at;
}

void admit(TravelParty& party, Vec2 at, Ticks now, Simulation& there, const std::string& file) {
    try {
        if (!there.admit(party, at, now)) {
            throw InputError(file, "", "the hero does not fit where it would arrive");
        }
    } catch (const std::length_error& error) {
        throw InputError(file, "", error.what());
    }
}

}  // namespace

std::optional<std::string> Playthrough::destination() const {
    const std::optional<WayOut> way = wayTaken(simulation(), level());
    if (!way) {
        return std::nullopt;
    }

    // The hero has been to any waystone that it knows, whichever folder that map is in.
    const auto known = std::ranges::find(
        visited_, areaIdOf(way->map), [](const auto& visited) { return areaIdOf(visited->file); });
    return way->sort == waystoneSort && known != visited_.end() ? (*known)->file
                                                                : fileBeyond(way->map, file());
}

void Playthrough::travel(const std::string& file, const MapLoader& load) {
    VisitedMap& left = *visited_.at(here_);
    const std::optional<WayOut> way = wayTaken(left.simulation, left.level);
    if (!way) {
        throw std::logic_error("nobody has departed");
    }

    const auto known = std::ranges::find_if(
        visited_, [&file](const auto& visited) { return isSameFile(visited->file, file); });
    const auto number = static_cast<std::size_t>(known - visited_.begin());
    TravelParty party = left.simulation.partyThatDeparted();

    std::unique_ptr<VisitedMap> fresh;
    try {
        if (number == here_) {
            throw InputError(
                file, "", fmt::format("this is the {}'s own map, so it needs no 'map'", way->sort));
        }
        if (known == visited_.end()) {
            std::shared_ptr<const LoadedMap> map = load(file);
            fresh = begin(map->level, file, file);
            fresh->map = std::move(map);
        }

        VisitedMap& next = fresh ? *fresh : **known;
        admit(party, arrivalBy(*way, next.level, *catalog_, file), left.simulation.world().now,
              next.simulation, file);
        next.tracer.noteEveryone();
    } catch (const InputError& error) {
        throw InputError(left.file, fmt::format("the {} '{}'", way->sort, way->name), error.what());
    }

    left.simulation.withdraw(party);
    if (fresh) {
        visited_.push_back(std::move(fresh));
    }
    here_ = number;
    visited_.at(here_)->simulation.takeCareerFrom(left.simulation, areaIdOf(file));
}

}  // namespace cinderpath
