#include "io/tiled/review/loose_ends.h"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "io/data/passage_links.h"
#include "io/tiled/meaning/names.h"
#include "io/tiled/meaning/pawn_details.h"
#include "io/tiled/meaning/trigger_actions.h"

namespace cinderpath {
namespace {

/// Loads each once, however many links lead to it.
class OtherMaps {
public:
    OtherMaps(const MapContext& context, const MapConventions& conventions)
        : context_(&context), conventions_(&conventions) {}

    void check(const MapThing& thing, const std::string& path, const std::string& arrival) {
        const PropertyValues values = context_->valuesOf(*thing.object).atLeast(Gravity::Error);
        const std::filesystem::path& here = context_->map.node.file();
        const std::filesystem::path file = (here.parent_path() / path).lexically_normal();
        std::error_code ignored;
        if (!std::filesystem::is_regular_file(file, ignored)) {
            values.report("map", "missing_map",
                          fmt::format("cannot find the map '{}'", file.string()));
            return;
        }

        const Other& other = load(file);
        if (!other.fault.empty()) {
            // The faults of this very map are told where they are.
            if (!std::filesystem::equivalent(file, here, ignored)) {
                values.report("map", "broken_map", "that map cannot be played: " + other.fault);
            }
            return;
        }

        try {
            arrivalIn(other.level, arrival, context_->catalog, file.string());
        } catch (const InputError& error) {
            values.report("leads_to", "missing_object",
                          fmt::format("on the map '{}': {} (an arrival is a placed thing, such as "
                                      "a portal, or a trigger's area)",
                                      path, error.cause()));
        }
    }

private:
    struct Other {
        Level level;
        std::string fault;
    };

    const Other& load(const std::filesystem::path& file) {
        const auto [entry, isNew] = others_.try_emplace(file);
        if (isNew) {
            try {
                entry->second.level = loadMap(file, context_->catalog, *conventions_).level;
            } catch (const InputError& error) {
                entry->second.fault = error.what();
            }
        }
        return entry->second;
    }

    const MapContext* context_;
    const MapConventions* conventions_;
    std::map<std::filesystem::path, Other> others_;
};

std::set<std::string_view> signalsAwaitedIn(const Level& level) {
    std::set<std::string_view> signals;
    for (const Placement& placement : level.placements) {
        if (placement.dormantUntil) {
            signals.insert(*placement.dormantUntil);
        }
        for (const ScriptAction& action : placement.script) {
            if (action.verb == Verb::WaitFor) {
                signals.insert(action.text);
            }
        }
    }
    return signals;
}

}  // namespace

void checkOtherMaps(const MapContext& context, const InterpretedMap& map,
                    const MapConventions& conventions) {
    const Level& level = map.loaded.level;
    OtherMaps others(context, conventions);
    for (const MapThing& thing : map.things) {
        if (thing.kind != nullptr && thing.kind->fixture == Fixture::Portal) {
            if (const Placement& portal = level.placements[thing.placement]; !portal.map.empty()) {
                others.check(thing, portal.map, portal.leadsTo);
            }
        }
    }

    const auto namesMap = [](const MapThing* thing) {
        return PropertyValues(*thing->object).find("map") != nullptr;
    };
    for (std::size_t index = 0; index < level.triggers.size(); ++index) {
        if (const Trigger& trigger = level.triggers[index]; !trigger.map.empty()) {
            others.check(**std::ranges::find_if(map.triggers.ofTriggers[index], namesMap),
                         trigger.map, trigger.leadsTo);
        }
    }
}

void findUnusedScripts(const MapContext& context, const std::vector<MapThing>& things) {
    const std::optional<JsonNode> scripts = openScripts(context);
    if (!scripts) {
        return;
    }

    std::set<std::string> used;
    for (const MapThing& thing : things) {
        if (thing.kind != nullptr) {
            used.insert(lowerCase(PropertyValues(*thing.object).text("tag")));
        }
    }
    for (const auto& [tag, script] : scripts->members()) {
        if (!used.contains(lowerCase(tag))) {
            context.files.warn(script, fmt::format("no pawn on the map has the tag '{}'", tag),
                               "unused_script");
        }
    }
}

void findIdleTriggers(const MapContext& context, const InterpretedMap& map) {
    const Level& level = map.loaded.level;
    std::map<std::string_view, LinkedThings> byName;
    for (std::size_t index = 0; index < level.triggerAreas.size(); ++index) {
        byName[level.triggerAreas[index].name].push_back(map.triggers.ofAreas[index]);
    }
    std::set<std::pair<double, double>> arrivals;
    for (std::size_t index = 0; index < level.triggers.size(); ++index) {
        const Trigger& trigger = level.triggers[index];
        byName[trigger.name] = map.triggers.ofTriggers[index];
        if (trigger.arrival) {
            arrivals.emplace(trigger.arrival->x, trigger.arrival->y);
        }
    }

    // One whose actions are at fault has been told of already.
    const std::set<std::string_view> awaited = signalsAwaitedIn(level);
    const auto isOfUse = [&](const MapThing* thing) {
        return statesActions(*thing, context.catalog) ||
               arrivals.contains({thing->at.x, thing->at.y});
    };
    for (const auto& [name, origins] : byName) {
        if (!awaited.contains(name) && std::ranges::none_of(origins, isOfUse)) {
            const MapThing& first = *origins.front();
            context.valuesOf(*first.object)
                .warn(first.kind ? "when" : "", "idle_trigger",
                      "it has no action, such as 'opens' or 'spawns', and nothing waits for its "
                      "signal");
        }
    }
}

}  // namespace cinderpath
