#include "ui/reports/trigger_report.h"

#include <algorithm>
#include <map>

#include <fmt/core.h>

namespace cinderpath {
namespace {

using PlacesByName = std::map<std::string_view, Vec2>;

/// Of all that is in the world, and all that may yet be.
PlacesByName placesIn(const State& state) {
    PlacesByName places;
    for (const auto& [entity, identity] : state.world.identities) {
        if (state.world.isPresent(entity)) {
            places[identity.name] = state.world.positionOf(entity);
        }
    }
    for (const Reserve& reserve : state.scripts.reserves) {
        if (!reserve.entity) {
            places[reserve.placement.name] = reserve.placement.at;
        }
    }
    return places;
}

std::vector<Vec2> placesOf(const std::vector<std::string>& names, const PlacesByName& places) {
    std::vector<Vec2> found;
    for (const std::string& name : names) {
        if (const auto place = places.find(name); place != places.end()) {
            found.push_back(place->second);
        }
    }
    return found;
}

/// The middle of its first area, or of what it watches. Nothing if all of that has gone.
std::optional<Vec2> middleOf(const Trigger& trigger, std::span<const Vec2> watched,
                             const State& state) {
    const auto area = std::ranges::find(state.scripts.triggers, trigger.name, &TriggerArea::name);
    if (area != state.scripts.triggers.end()) {
        return boundsOf(area->outline).centre();
    }
    return watched.empty() ? std::nullopt : std::optional(boundsOf(watched).centre());
}

std::vector<std::string> actionsOf(const Trigger& trigger, const Catalog& catalog) {
    std::vector<std::string> lines;
    for (const auto& [verb, names] : {std::pair{"opens", &trigger.opens},
                                      {"spawns", &trigger.spawns},
                                      {"wakes", &trigger.wakes}}) {
        if (!names->empty()) {
            lines.push_back(
                fmt::format("{} {}", verb,
                            names->size() == 1 ? names->front() : std::to_string(names->size())));
        }
    }

    if (!trigger.gives.empty()) {
        const std::size_t others = trigger.gives.size() - 1;
        lines.push_back("gives " + catalog[trigger.gives.front()].id +
                        (others == 0 ? "" : fmt::format(" and {} more", others)));
    }
    if (!trigger.says.empty()) {
        lines.emplace_back("narrates");
    }
    if (trigger.travels()) {
        lines.push_back(trigger.map.empty() ? "leads away" : "leads to " + trigger.map);
    }
    return lines;
}

void addTrigger(const Trigger& trigger, const PlacesByName& places, const Simulation& simulation,
                Wiring& wiring) {
    const std::vector<Vec2> watched = placesOf(trigger.watches, places);
    const std::optional<Vec2> middle = middleOf(trigger, watched, simulation.state());
    std::vector<std::string> lines = actionsOf(trigger, simulation.catalog());
    if (!middle || (lines.empty() && trigger.cause == TriggerCause::Enter)) {
        return;
    }

    lines.insert(
        lines.begin(),
        fmt::format(
            "{}: {}{}{}", trigger.name,
            triggerCauseNames.at(static_cast<std::size_t>(trigger.cause)),
            trigger.cause == TriggerCause::AllDead ? fmt::format(", {} left", watched.size()) : "",
            trigger.repeats ? ", repeats" : ""));
    wiring.notes.push_back({*middle, std::move(lines)});

    for (const Vec2 subject : watched) {
        wiring.wires.push_back({WireRole::Watches, subject, *middle});
    }
    for (const auto& [role, names] : {std::pair{WireRole::Opens, &trigger.opens},
                                      {WireRole::Spawns, &trigger.spawns},
                                      {WireRole::Wakes, &trigger.wakes}}) {
        for (const Vec2 object : placesOf(*names, places)) {
            wiring.wires.push_back({role, *middle, object});
        }
    }
    if (trigger.arrival) {
        wiring.wires.push_back({WireRole::Leads, *middle, *trigger.arrival});
    }
}

void addLeversAndKeys(const State& state, Wiring& wiring) {
    const World& world = state.world;
    const auto connect = [&](Entity cause, Entity door) {
        if (world.isPresent(cause) && world.isPresent(door)) {
            wiring.wires.push_back(
                {WireRole::Opens, world.positionOf(cause), world.positionOf(door)});
        }
    };

    for (const auto& [entity, lever] : state.fixtures.levers) {
        for (const Entity door : lever.doors) {
            connect(entity, door);
        }
    }
    for (const auto& [entity, door] : state.fixtures.doors) {
        if (!door.key) {
            continue;
        }
        for (const auto& [item, identity] : world.identities) {
            if (identity.kind == door.key) {
                connect(item, entity);
            }
        }
    }
}

void addPassages(const World& world, Wiring& wiring) {
    for (const auto& [entity, passage] : world.passages) {
        if (world.isPresent(entity) && world.isPresent(passage.otherEnd)) {
            wiring.wires.push_back(
                {WireRole::Leads, world.positionOf(entity), world.positionOf(passage.otherEnd)});
        }
    }
}

}  // namespace

Wiring wiringOf(const Simulation& simulation) {
    const State& state = simulation.state();
    const PlacesByName places = placesIn(state);

    Wiring wiring;
    for (const TriggerRun& run : state.scripts.triggerRuns) {
        if (run.isArmed()) {
            addTrigger(run.trigger, places, simulation, wiring);
        }
    }
    addLeversAndKeys(state, wiring);
    addPassages(state.world, wiring);

    for (const auto& [placement, entity] : state.scripts.reserves) {
        if (!entity) {
            wiring.awaited.push_back(
                {placement.name, placement.at, simulation.catalog()[placement.kind].radius});
        }
    }
    return wiring;
}

}  // namespace cinderpath
