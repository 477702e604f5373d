#include "io/tiled/review/loose_ends.h"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "content/campaign/campaign.h"
#include "io/plain_text.h"
#include "io/tiled/objects/pawn_scripts.h"
#include "io/tiled/objects/trigger_actions.h"

namespace cinderpath {
namespace {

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

bool isAwaitedByStory(std::string_view signal, const MapContext& context) {
    const std::string area = context.map.node.file().stem().string();
    return context.catalog.campaign &&
           std::ranges::binary_search(context.catalog.campaign->story.deeds,
                                      factOf(DeedSort::Signalled, area, std::string(signal)));
}

}  // namespace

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

void findIdleTriggers(const MapContext& context, const InterpretedMap& map, OtherMaps& others) {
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
        if (awaited.contains(name) || isAwaitedByStory(name, context) ||
            std::ranges::any_of(origins, isOfUse)) {
            continue;
        }

        const MapThing& first = *origins.front();
        if (first.kind != nullptr || !others.arriveBy(name)) {
            context.valuesOf(*first.object)
                .warn(first.kind ? "when" : "", "idle_trigger",
                      "it has no action, such as 'opens' or 'spawns', and nothing waits for its "
                      "signal");
        }
    }
}

}  // namespace cinderpath
