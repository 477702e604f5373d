#include "autoplay/route/step_work.h"

#include "ai/scripts/signals.h"
#include "autoplay/kit/shopping.h"
#include "world/belongings.h"

namespace cinderpath {
namespace {

/// How near to a point on its way counts as having passed it, in tiles.
constexpr double passingRange = 1;

/// How long it looks at each speech and each deal.
constexpr Ticks readingTime = ticksPerSecond;
constexpr Ticks dealingTime = ticksPerSecond / 3;

/// Of those that are there. `Entity{}` if none is.
template <typename Predicate>
Entity nearestWhose(Predicate identitySuits, const Outlook& view) {
    Entity nearest;
    for (const auto& [entity, identity] : view.world.identities) {
        if (identitySuits(identity) && view.world.isPresent(entity) &&
            (!nearest || view.gapTo(entity) < view.gapTo(nearest))) {
            nearest = entity;
        }
    }
    return nearest;
}

}  // namespace

bool StepWork::advance() const {
    switch (step.verb) {
        case RouteVerb::Go:
        case RouteVerb::Sneak:
            return passPoints(passingRange);
        case RouteVerb::Take:
            return take();
        case RouteVerb::Use:
            return use();
        case RouteVerb::Talk:
            return talk();
        case RouteVerb::Strike:
            return strike();
        case RouteVerb::Clear:
            return clear();
        case RouteVerb::Burst:
            return burst();
        case RouteVerb::Guide:
            return guide();
        case RouteVerb::Ride:
            return ride();
    }
    return true;
}

bool StepWork::reach(Vec2 point, double within) const {
    if (distance(view.at, point) <= within) {
        return true;
    }

    const Order* order = view.order();
    const bool isOnItsWay =
        order != nullptr && order->kind == OrderKind::MoveTo && order->point == point;
    if (!isOnItsWay && !wayfinder.openWayTo(point, leg.crossings, view, hands)) {
        hands.goTo(point);
    }
    return false;
}

void StepWork::approach(Entity thing) const {
    const Order* order = view.order();
    if ((order != nullptr && order->target == thing) ||
        wayfinder.openWayTo(view.world.positionOf(thing), leg.crossings, view, hands)) {
        return;
    }

    if (view.kindOf(thing).item) {
        hands.pickUp(thing);
    } else {
        hands.interact(thing);
    }
}

Entity StepWork::thing() const {
    return nearestWhose([this](const Identity& each) { return step.names(each.name); }, view);
}

bool StepWork::isUntilMet() const {
    if (step.until.empty()) {
        return false;
    }
    for (const TriggerRun& run : view.state.scripts.triggerRuns) {
        if (run.trigger.name == step.until) {
            return run.hasGoneOff;
        }
    }

    const Entity entity = view.world.findNamed(step.until);
    if (const Door* door = view.state.fixtures.doors.find(entity)) {
        return door->isOpen;
    }
    return !view.world.isPresent(entity) && !isYetToAppear(step.until, view.state.scripts);
}

bool StepWork::wield() const {
    if (view.pawn().weapon == view.catalog[*step.item].item->weapon) {
        return true;
    }

    if (const std::optional<std::size_t> slot = slotOfKind(*step.item, view.bag())) {
        hands.useSlot(*slot);
    } else {
        progress.hitch = "it has no " + view.catalog[*step.item].id;
    }
    return false;
}

bool StepWork::passPoints(double within) const {
    while (progress.next < step.points.size() && reach(step.points[progress.next], within)) {
        ++progress.next;
    }
    return progress.next == step.points.size();
}

/// It knows where the map's own items lie, and where it saw one fall.
bool StepWork::take() const {
    if (carries(view.hero, *step.item, view.catalog, view.world)) {
        return true;
    }

    const Entity nearest =
        nearestWhose([this](const Identity& each) { return each.kind == step.item; }, view);
    if (nearest) {
        approach(nearest);
    } else {
        progress.hitch = "there is none on the ground";
    }
    return false;
}

/// A second use would shut again what the first has opened.
bool StepWork::use() const {
    const Entity entity = thing();
    const Door* door = view.state.fixtures.doors.find(entity);
    const Lever* lever = view.state.fixtures.levers.find(entity);
    if (step.until.empty() ? progress.hasInteracted || (door != nullptr && door->isOpen) ||
                                 (lever != nullptr && lever->isPulled)
                           : isUntilMet()) {
        return true;
    }

    if (entity) {
        approach(entity);
    } else {
        progress.hitch = "it is not there";
    }
    return false;
}

bool StepWork::talk() const {
    const std::optional<Meeting>& meeting = view.career.chronicle.meeting;
    if (meeting && progress.hasInteracted) {
        const bool isTrade = meeting->business == Business::Trade;
        progress.waitingSince = progress.waitingSince.value_or(view.now);
        if (view.now - *progress.waitingSince < (isTrade ? dealingTime : readingTime)) {
            return false;
        }

        progress.waitingSince.reset();
        if (!(isTrade ? makeDeal(wardrobe, hands) : reply(*meeting))) {
            hands.decide(TakeLeave{});
        }
        return false;
    }
    if (progress.hasInteracted && progress.next == step.replies.size()) {
        return true;
    }

    // It has yet to speak, or was broken off.
    progress.next = 0;
    progress.hasInteracted = false;
    if (const Entity speaker = thing()) {
        approach(speaker);
    } else {
        progress.hitch = "it is not there";
    }
    return false;
}

/// False if it has nothing more to say.
bool StepWork::reply(const Meeting& meeting) const {
    if (progress.next == step.replies.size()) {
        return false;
    }

    const std::string& words = step.replies[progress.next];
    for (std::size_t choice = 0; choice < meeting.choices.size(); ++choice) {
        if (meeting.choices[choice].find(words) != std::string::npos) {
            hands.decide(Reply{choice});
            ++progress.next;
            return true;
        }
    }
    progress.hitch = "no choice has '" + words + "' after '" + meeting.speech + "'";
    return false;
}

/// The fighting is not its business: it only keeps the hero going round.
bool StepWork::clear() const {
    if (isUntilMet()) {
        return true;
    }
    if (passPoints(passingRange)) {
        progress.next = 0;
    }
    return false;
}

}  // namespace cinderpath
