#include "io/tiled/objects/trigger_causes.h"

#include <algorithm>

#include <fmt/core.h>

#include "io/tiled/objects/thing_details.h"

namespace cinderpath {
namespace {

std::string_view nameOfCause(TriggerCause cause) {
    return triggerCauseNames.at(static_cast<std::size_t>(cause));
}

/// What a trigger with that cause can watch.
std::string_view nounOf(TriggerCause cause) {
    if (cause == TriggerCause::Interact) {
        return "thing that can be used, spoken to or picked up";
    }
    return cause == TriggerCause::Shoot ? "thing that can be hit" : "thing that can die or break";
}

bool canSetOff(const Kind& kind, TriggerCause cause, const Catalog& catalog) {
    const bool canBeHit = kind.pawn && !kind.pawn->isSign;
    switch (cause) {
        case TriggerCause::Enter:
            return true;
        case TriggerCause::Interact:
            return !kind.prop && kind.fixture != Fixture::Gate && !isMonster(kind, catalog);
        case TriggerCause::Shoot:
            return canBeHit;
        case TriggerCause::AllDead:
            return canBeHit && (!kind.prop || kind.prop->isBreakable);
    }
    return false;
}

TriggerCause usualCauseOf(const Kind& kind, const Catalog& catalog) {
    if (kind.prop && (!kind.prop->isBreakable || kind.fixture == Fixture::Lever)) {
        return TriggerCause::Shoot;
    }
    return kind.prop || isMonster(kind, catalog) ? TriggerCause::AllDead : TriggerCause::Interact;
}

std::optional<TriggerCause> readWhen(const PropertyValues& values) {
    const std::optional<std::size_t> index = values.choice("when", "cause", triggerCauseNames);
    return index ? std::optional(static_cast<TriggerCause>(*index)) : std::nullopt;
}

/// The things are in one list, so this is the map's order.
void sortAndDropRepeats(LinkedThings& things) {
    std::ranges::sort(things);
    things.erase(std::ranges::unique(things).begin(), things.end());
}

}  // namespace

CauseReader::CauseReader(const MapContext& context, const std::vector<MapThing>& things,
                         LinkResolver& links)
    : context_(&context), links_(&links) {
    for (const MapThing& thing : things) {
        if (thing.kind != nullptr) {
            placed_.push_back(&thing);
        }
    }
    std::ranges::sort(placed_, {}, [](const MapThing* thing) { return thing->at.x; });
}

std::optional<TriggerWatch> CauseReader::ofThing(const MapThing& thing) const {
    const PropertyValues values = context_->valuesOf(*thing.object);
    const TriggerCause cause =
        readWhen(values).value_or(usualCauseOf(*thing.kind, context_->catalog));
    if (!canSetOff(*thing.kind, cause, context_->catalog)) {
        values.report("when", "wrong_value",
                      fmt::format("'{}' never happens to a {}, which is no {}", nameOfCause(cause),
                                  thing.kind->id, nounOf(cause)));
        return std::nullopt;
    }
    return TriggerWatch{cause,
                        cause == TriggerCause::Enter ? LinkedThings{} : LinkedThings{&thing}};
}

std::optional<TriggerWatch> CauseReader::ofAreas(const LinkedThings& areas, LinkedThings heldBack) {
    std::ranges::sort(heldBack);
    const auto isHeldBack = [&heldBack](const MapThing* thing) {
        return std::ranges::binary_search(heldBack, thing);
    };

    const std::optional<TriggerCause> stated = statedCauseOf(areas);
    const auto watcher = std::ranges::find_if(areas, [](const MapThing* area) {
        return PropertyValues(*area->object).find("watches") != nullptr;
    });
    if (watcher != areas.end()) {
        const PropertyValues values = context_->valuesOf(*(*watcher)->object);
        if (stated == TriggerCause::Enter) {
            values.warn("watches", "misplaced_property",
                        "it does nothing, since the trigger goes off on 'enter'");
            return TriggerWatch{TriggerCause::Enter};
        }

        std::optional<TriggerWatch> watch = readWatches(areas, stated);
        if (watch && (watch->cause == TriggerCause::AllDead
                          ? std::ranges::any_of(watch->things, isHeldBack)
                          : std::ranges::all_of(watch->things, isHeldBack))) {
            values.report("watches", "wrong_link",
                          "the trigger never goes off, since it waits for what it spawns or wakes");
            return std::nullopt;
        }
        return watch;
    }

    if (stated.value_or(TriggerCause::Enter) == TriggerCause::Enter) {
        return TriggerWatch{TriggerCause::Enter};
    }

    TriggerWatch watch{*stated, thingsWithin(areas, *stated)};
    std::erase_if(watch.things, isHeldBack);
    if (watch.things.empty()) {
        context_->valuesOf(*areas.front()->object)
            .report("when", "nothing_watched",
                    fmt::format("the trigger has no 'watches', and no {} is in its area",
                                *stated == TriggerCause::AllDead ? "monster" : nounOf(*stated)));
        return std::nullopt;
    }
    return watch;
}

std::optional<TriggerCause> CauseReader::statedCauseOf(const LinkedThings& areas) const {
    std::optional<TriggerCause> stated;
    for (const MapThing* area : areas) {
        const PropertyValues values = context_->valuesOf(*area->object);
        const std::optional<TriggerCause> own = readWhen(values);
        if (own && stated && own != stated) {
            values.report("when", "shared_name",
                          fmt::format("areas with one name are one trigger, and another goes off "
                                      "on '{}'; give this one a name of its own",
                                      nameOfCause(*stated)));
        }
        stated = stated ? stated : own;
    }
    return stated;
}

std::optional<TriggerWatch> CauseReader::readWatches(const LinkedThings& areas,
                                                     std::optional<TriggerCause> stated) {
    const Catalog& catalog = context_->catalog;
    const auto causeOf = [&](const MapThing* thing) {
        return stated.value_or(usualCauseOf(*thing->kind, catalog));
    };
    const LinkSort sort{
        stated ? nounOf(*stated) : "thing that a trigger can watch", [&](const MapThing& thing) {
            return thing.kind != nullptr && canSetOff(*thing.kind, causeOf(&thing), catalog);
        }};

    LinkedThings things;
    for (const MapThing* area : areas) {
        std::ranges::copy(links_->follow(context_->valuesOf(*area->object), "watches", sort),
                          std::back_inserter(things));
    }
    sortAndDropRepeats(things);
    if (things.empty()) {
        return std::nullopt;
    }

    if (const auto pair = std::ranges::adjacent_find(things, std::not_equal_to{}, causeOf);
        pair != things.end()) {
        context_->valuesOf(*areas.front()->object)
            .report("watches", "wrong_link",
                    fmt::format("{} would set the trigger off on '{}', and {} on '{}'; say which "
                                "is meant with 'when'",
                                describe(*pair[0]->object), nameOfCause(causeOf(pair[0])),
                                describe(*pair[1]->object), nameOfCause(causeOf(pair[1]))));
        return std::nullopt;
    }
    return TriggerWatch{causeOf(things.front()), std::move(things)};
}

LinkedThings CauseReader::thingsWithin(const LinkedThings& areas, TriggerCause cause) {
    const Catalog& catalog = context_->catalog;
    const auto counts = [&](const Kind& kind) {
        return cause == TriggerCause::AllDead ? isMonster(kind, catalog)
                                              : canSetOff(kind, cause, catalog);
    };

    LinkedThings found;
    for (const MapThing* area : areas) {
        const Outline& outline = area->object->outline;
        const Box box = area->object->box();
        const std::size_t before = found.size();
        auto thing = std::ranges::lower_bound(placed_, box.min.x, {},
                                              [](const MapThing* each) { return each->at.x; });
        for (; outline.isClosed && thing != placed_.end() && (*thing)->at.x <= box.max.x; ++thing) {
            const Vec2 at = (*thing)->at;
            if (box.contains(at) && isInside(at, outline.points) && counts(*(*thing)->kind)) {
                found.push_back(*thing);
            }
        }
        links_->spend(found.size() - before, area->object->node);
    }
    sortAndDropRepeats(found);
    return found;
}

}  // namespace cinderpath
