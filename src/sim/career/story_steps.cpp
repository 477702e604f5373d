/// The steps of a career that see to its story.
#include <algorithm>

#include "progress/career.h"
#include "sim/career/career_steps.h"
#include "sim/career/story_meetings.h"
#include "sim/career/story_places.h"
#include "sim/career/story_quests.h"
#include "sim/career/story_rising.h"

namespace cinderpath {

void StorySteps::start(const CareerStart& /*start*/) const {
    arrive();
    if (const std::optional<std::size_t> area = findStoryArea(state.area.id, campaign.story)) {
        presumeOutcome(campaign.story.areas[*area].onStart, *this);
    }
}

void StorySteps::arrive() const {
    // No entity keeps its id from one map to the next.
    Chronicle& chronicle = career.chronicle;
    chronicle.meeting.reset();
    chronicle.fallen.clear();
    chronicle.checkpoint = {};
    chronicle.entrance = world().positionOf(hero());

    const std::optional<std::size_t> area = findStoryArea(state.area.id, campaign.story);
    if (area && std::ranges::count(chronicle.areasSeen, *area) == 0) {
        chronicle.areasSeen.push_back(*area);
    }
}

void StorySteps::decide(const Decision& decision) const {
    Reason objection = Reason::None;
    if (const auto* reply = std::get_if<Reply>(&decision)) {
        objection = takeReply(*reply, *this);
    } else if (const auto* use = std::get_if<UseWaystone>(&decision)) {
        objection = chooseWaystone(*use, *this);
    } else if (std::holds_alternative<TakeLeave>(decision)) {
        career.chronicle.meeting.reset();
    }
    reportRefusal(objection);
}

void StorySteps::prepare() const {
    raiseTheDue(*this);
    if (passCheckpoint(*this)) {
        raiseFriends(*this);
    }
    findWaystone(*this);
    advanceQuests(*this);
}

void StorySteps::react() const {
    noteDeeds(*this);
    noteFalls(*this);
    callOffHunt(*this);

    attendMeetings(*this);
    holdPartner(*this);
    departByWaystone(*this);
    raiseForJourney(*this);
}

}  // namespace cinderpath
