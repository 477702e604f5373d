#include "autoplay/route/route_follower.h"

#include <algorithm>

#include "io/map_paths.h"
#include "playthrough/playthrough.h"

namespace cinderpath {
namespace {

bool isIn(std::size_t area, const Outlook& view) {
    return view.campaign.story.areas.at(area).id == view.state.area.id;
}

Entity portalTo(const std::string& area, const Outlook& view) {
    for (const Placement& placement : view.level.placements) {
        if (!placement.map.empty() && areaIdOf(placement.map) == area) {
            return view.world.findNamed(placement.name);
        }
    }
    return {};
}

/// The middle of the ground that takes the hero there. One who has arrived on that must first step
/// off it.
std::optional<Vec2> roadTo(const std::string& area, const Outlook& view) {
    const Level& level = view.level;
    for (const Trigger& trigger : level.triggers) {
        const auto ground = std::ranges::find(level.triggerAreas, trigger.name, &TriggerArea::name);
        if (!trigger.map.empty() && areaIdOf(trigger.map) == area &&
            ground != level.triggerAreas.end()) {
            return isInside(view.at, ground->outline) ? level.start
                                                      : boundsOf(ground->outline).centre();
        }
    }
    return std::nullopt;
}

}  // namespace

void RouteFollower::observe(const Outlook& view) {
    wayfinder_.observe(view);
    for (const Interacted& fact : view.simulation.bus().messages<Interacted>()) {
        if (fact.entity == view.hero && step() != nullptr &&
            step()->names(view.nameOf(fact.target))) {
            progress_.hasInteracted = true;
        }
    }
}

void RouteFollower::takeUp(const Outlook& view) {
    wayfinder_ = {};
    stepSince_ = view.now;
    if (step() == nullptr && leg_ + 1 < walkthrough_->legs.size() &&
        isIn(walkthrough_->legs[leg_ + 1].area, view)) {
        ++leg_;
        beginStep(0, view.now);
    }
}

void RouteFollower::act(const Wardrobe& wardrobe, BotHands& hands) {
    const Outlook& view = wardrobe.view;
    if (wayfinder_.isLeaping()) {
        wayfinder_.leap(view, hands);
        return;
    }
    if (!isIn(leg().area, view)) {
        leaveFor(leg().area, wardrobe, hands);  // a fight has driven it out
        return;
    }

    while (step() != nullptr &&
           (step()->line.value_or(line_) != line_ ||
            StepWork{*step(), leg(), progress_, wayfinder_, wardrobe, view, hands}.advance())) {
        beginStep(step_ + 1, view.now);
    }
    if (step() == nullptr && leg_ + 1 < walkthrough_->legs.size()) {
        leaveFor(walkthrough_->legs[leg_ + 1].area, wardrobe, hands);
    }
}

bool RouteFollower::isAbsorbed(const Outlook& view) const {
    return wayfinder_.isLeaping() || view.state.combat.shotGuidedBy(view.hero) != nullptr;
}

bool RouteFollower::wantsPeace(const Outlook& view) const {
    if (step() == nullptr) {
        return false;
    }

    if (step()->verb == RouteVerb::Ride) {
        constexpr double lastDash = 8;
        const Entity vehicle = view.world.findNamed(step()->thing);
        return view.isRiding() ? !step()->points.empty()
                               : view.world.isPresent(vehicle) && view.gapTo(vehicle) < lastDash;
    }
    return stance() != Stance::Run ||
           (step()->verb == RouteVerb::Talk && view.career.chronicle.meeting);
}

/// It runs as far as the first point of a `sneak`.
Stance RouteFollower::stance() const {
    return step() != nullptr && progress_.next > 0 ? step()->stance : Stance::Run;
}

bool RouteFollower::spares(std::string_view name) const {
    return std::ranges::any_of(
        std::span(leg().steps).subspan(step_), [name](const RouteStep& each) {
            return (each.verb == RouteVerb::Strike || each.verb == RouteVerb::Burst) &&
                   each.names(name);
        });
}

bool RouteFollower::needs(KindId kind) const {
    const auto asksForIt = [kind](const RouteStep& each) { return each.item == kind; };
    return std::ranges::any_of(std::span(leg().steps).subspan(step_), asksForIt) ||
           std::ranges::any_of(std::span(walkthrough_->legs).subspan(leg_ + 1),
                               [&asksForIt](const RouteLeg& later) {
                                   return std::ranges::any_of(later.steps, asksForIt);
                               });
}

std::string RouteFollower::describe(const Outlook& view) const {
    std::string words = leg_ + 1 < walkthrough_->legs.size() ? "leave" : "wait for the ending";
    if (const RouteStep* present = step()) {
        words = routeVerbNames.at(static_cast<std::size_t>(present->verb));
        if (!present->thing.empty()) {
            words += " " + present->thing;
        } else if (present->item) {
            words += " " + view.catalog[*present->item].id;
        }
        words += present->until.empty() ? "" : " until " + present->until;
    }

    words += ", at " + (step() != nullptr ? step()->place : leg().place);
    return progress_.hitch.empty() ? words : words + ": " + progress_.hitch;
}

const RouteStep* RouteFollower::step() const {
    return step_ < leg().steps.size() ? &leg().steps[step_] : nullptr;
}

void RouteFollower::beginStep(std::size_t number, Ticks now) {
    step_ = number;
    stepSince_ = now;
    progress_ = {};
}

void RouteFollower::leaveFor(std::size_t area, const Wardrobe& wardrobe, BotHands& hands) {
    const Outlook& view = wardrobe.view;
    const RouteStep leaving;
    const StepWork work{leaving, leg(), progress_, wayfinder_, wardrobe, view, hands};
    const std::string& id = view.campaign.story.areas.at(area).id;
    const std::optional<Meeting>& meeting = view.career.chronicle.meeting;
    const bool isByWaystone = !leg().waystone.empty() && isIn(leg().area, view);

    if (isByWaystone && meeting && meeting->business == Business::Waystone) {
        hands.decide(UseWaystone{area});
    } else if (const Entity way =
                   isByWaystone ? view.world.findNamed(leg().waystone) : portalTo(id, view)) {
        work.approach(way);
    } else if (const std::optional<Vec2> road = roadTo(id, view)) {
        work.reach(*road, 0);
    } else {
        progress_.hitch = "nothing here leads to " + id;
    }
}

}  // namespace cinderpath
