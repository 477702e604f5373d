#include "io/tiled/objects/map_triggers.h"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "content/trigger_subjects.h"
#include "core/spelling.h"
#include "io/data/forms/outline_form.h"
#include "io/tiled/objects/named_areas.h"
#include "io/tiled/objects/trigger_actions.h"
#include "io/tiled/objects/trigger_causes.h"

namespace cinderpath {
namespace {

/// How near the hero must come to a thing that goes off on `enter`, in tiles from its edge.
constexpr double approachDistance = 1;

bool canBeEntered(const MapThing* area) {
    const Outline& outline = area->object->outline;
    return outline.isClosed && enclosesArea(outline.points);
}

class TriggerReader {
public:
    TriggerReader(const MapContext& context, const std::vector<MapThing>& things,
                  LinkResolver& links, const Level& level)
        : context_(&context), links_(&links), level_(&level), causes_(context, things, links) {}

    void readThing(const MapThing& thing) {
        const PropertyValues values = context_->valuesOf(*thing.object);
        if (!statesActions(thing, context_->catalog) && values.find("when") == nullptr) {
            return;
        }

        Draft& draft = drafts_[thing.name] = {.trigger = {.name = thing.name}, .origins = {&thing}};
        draft.heldBack = addActions(thing, *context_, *level_, *links_, draft.trigger);
        std::optional<TriggerWatch> watch = causes_.ofThing(thing);
        if (watch && std::ranges::count(draft.heldBack, &thing) > 0) {
            values.report("", "wrong_link", "it spawns or wakes itself, so that never happens");
            watch.reset();
        }
        if (!settle(watch, draft) || draft.trigger.cause != TriggerCause::Enter) {
            return;
        }

        const Box body = Box::around(thing.at, level_->placements[thing.placement].halfSize);
        draft.areas.emplace_back(body.grown(thing.kind->radius + approachDistance).corners(),
                                 &thing);
    }

    /// All that share a name, or one that has none.
    void readAreas(const LinkedThings& areas) {
        const std::string name = freeNameFor(*areas.front()->object);
        Draft& draft = drafts_[name] = {.trigger = {.name = name}, .origins = areas};
        for (const MapThing* area : areas) {
            std::ranges::copy(addActions(*area, *context_, *level_, *links_, draft.trigger),
                              std::back_inserter(draft.heldBack));
        }
        if (!settle(causes_.ofAreas(areas, draft.heldBack), draft) ||
            draft.trigger.cause != TriggerCause::Enter) {
            return;
        }

        // A script may set this one off, which is looked into once the scripts are read.
        const bool acts = hasActions(draft.trigger);
        if (acts && std::ranges::none_of(areas, canBeEntered)) {
            return;
        }

        for (const MapThing* area : areas) {
            const TiledObject& object = *area->object;
            if (!canBeEntered(area)) {
                warnOf(object, "no_area", "it is left out: a trigger needs an area to be entered",
                       context_->files);
            } else if (!object.name.empty() || acts) {
                draft.areas.emplace_back(object.outline.points, area);
            } else if (!statesActions(*area, context_->catalog)) {
                warnOf(object, "idle_trigger",
                       "it is left out: a trigger needs a name or an action", context_->files);
            }
        }

        // An area gives its signal once with no more than that.
        draft.isKept = !draft.areas.empty() && (acts || draft.trigger.repeats);
    }

    TriggerOrigins moveInto(Level& level) {
        TriggerOrigins origins;
        for (auto& [name, draft] : drafts_) {
            for (auto& [outline, thing] : draft.areas) {
                level.triggerAreas.push_back({name, std::move(outline)});
                origins.ofAreas.push_back(thing);
            }
            if (draft.isKept) {
                level.triggers.push_back(std::move(draft.trigger));
                origins.ofTriggers.push_back(std::move(draft.origins));
            } else if (draft.isAtFault) {
                origins.namesAtFault.push_back(name);
            }
        }
        return origins;
    }

private:
    struct Draft {
        Trigger trigger;
        LinkedThings origins;
        LinkedThings heldBack;
        std::vector<std::pair<Polygon, const MapThing*>> areas;
        bool isKept = false;
        bool isAtFault = false;
    };

    static bool settle(const std::optional<TriggerWatch>& watch, Draft& draft) {
        draft.isKept = watch.has_value();
        draft.isAtFault = !watch;
        if (watch) {
            draft.trigger.cause = watch->cause;
            draft.trigger.watches = placedNamesOf(watch->things);
        }
        return draft.isKept;
    }

    std::string freeNameFor(const TiledObject& area) {
        if (!area.name.empty() && !drafts_.contains(area.name)) {
            return area.name;
        }

        // Ids repeat in old and hand-written maps.
        std::string name;
        do {
            const int count = ++usesOfId_[area.id];
            name = fmt::format("{}#{}", triggerClass, area.id) +
                   (count == 1 ? "" : fmt::format(".{}", count));
        } while (drafts_.contains(name));

        if (!area.name.empty()) {
            warnOf(area, "shared_name",
                   fmt::format("it gives the signal '{}', since a thing with actions has its name",
                               name),
                   context_->files);
        }
        return name;
    }

    const MapContext* context_;
    LinkResolver* links_;
    const Level* level_;
    CauseReader causes_;

    /// A recording lists triggers by name, and must give back the same level.
    std::map<std::string, Draft> drafts_;
    std::map<int, int> usesOfId_;
};

}  // namespace

TriggerOrigins addTriggers(const MapContext& context, const std::vector<MapThing>& things,
                           LinkResolver& links, Level& level) {
    TriggerReader reader(context, things, links, level);
    std::map<std::string_view, LinkedThings> named;
    LinkedThings nameless;
    for (const MapThing& thing : things) {
        const TiledObject& object = *thing.object;
        if (thing.kind != nullptr) {
            reader.readThing(thing);
        } else if (isSameName(object.className, triggerClass)) {
            (object.name.empty() ? nameless : named[object.name]).push_back(&thing);
        }
    }

    for (const auto& [name, areas] : named) {
        reader.readAreas(areas);
    }
    for (const MapThing* area : nameless) {
        reader.readAreas({area});
    }
    return reader.moveInto(level);
}

void warnOfTriggersWithNoArea(const TriggerOrigins& origins, const Level& level,
                              const Catalog& catalog, MapFiles& files) {
    std::set<std::string_view> reached;
    for (const TriggerArea& area : level.triggerAreas) {
        reached.insert(area.name);
    }
    for (const Placement& placement : level.placements) {
        for (const ScriptAction& action : placement.script) {
            if (action.verb == Verb::Signal) {
                reached.insert(action.text);
            }
        }
        std::ranges::copy(phaseSignalsOf(catalog[placement.kind]),
                          std::inserter(reached, reached.end()));
    }

    for (std::size_t index = 0; index < level.triggers.size(); ++index) {
        const Trigger& trigger = level.triggers[index];
        if (trigger.cause == TriggerCause::Enter && !reached.contains(trigger.name)) {
            warnOf(
                *origins.ofTriggers[index].front()->object, "no_area",
                "it never goes off: it has no area to be entered, and no script gives its signal",
                files);
        }
    }
}

}  // namespace cinderpath
