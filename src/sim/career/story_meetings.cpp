#include "sim/career/story_meetings.h"

#include <algorithm>

#include "sim/career/story_places.h"
#include "sim/career/story_quests.h"
#include "sim/systems.h"
#include "sim/travel_party.h"

namespace cinderpath {
namespace {

const Conversation* conversationOf(Entity speaker, const CareerStage& stage) {
    return stage.world().pawns.contains(speaker)
               ? findConversation(stage.world().identities.at(speaker).name, stage.campaign.story)
               : nullptr;
}

/// Null if the data has changed since a game was saved.
const Topic* findTopic(Entity speaker, const std::string& id, const CareerStage& stage) {
    const Conversation* conversation = conversationOf(speaker, stage);
    if (conversation == nullptr) {
        return nullptr;
    }
    const auto topic = std::ranges::find(conversation->topics, id, &Topic::id);
    return topic == conversation->topics.end() ? nullptr : &*topic;
}

void address(Entity speaker, const Topic& topic, const CareerStage& stage) {
    Meeting meeting{
        .business = Business::Talk, .with = speaker, .speech = topic.says, .topic = topic.id};
    const StoryFacts facts = factsOf(stage);
    for (const TopicChoice& choice : topic.choices) {
        if (facts.isOnOffer(choice)) {
            meeting.choices.push_back(choice.text);
        }
    }

    stage.career.chronicle.meeting = std::move(meeting);
    stage.bus.writer<Addressed>().publish({stage.hero(), speaker, topic.says});
}

void noteWaystone(Entity stone, const CareerStage& stage) {
    std::vector<std::size_t>& found = stage.career.chronicle.waystones;
    const std::optional<std::size_t> area =
        findStoryArea(stage.state.area.id, stage.campaign.story);
    if (area && std::ranges::count(found, *area) == 0) {
        found.push_back(*area);
        stage.bus.writer<WaystoneFound>().publish({stage.hero(), stone});
    }
}

void beginMeeting(Entity target, const CareerStage& stage) {
    std::optional<Meeting>& meeting = stage.career.chronicle.meeting;
    const Fixture fixture = stage.kindOf(target).fixture;
    if (fixture == Fixture::Stash) {
        meeting = {.business = Business::Stash, .with = target};
    } else if (fixture == Fixture::Waystone) {
        noteWaystone(target, stage);
        meeting = {.business = Business::Waystone, .with = target};
    } else if (const Conversation* conversation = conversationOf(target, stage)) {
        const StoryFacts facts = factsOf(stage);
        const auto opening = std::ranges::find_if(
            conversation->openings,
            [&facts](const TopicOpening& each) { return facts.holds(each.when); });
        address(target, *findTopic(target, opening->topic, stage), stage);
    }
}

/// A burn is no fight, or it would keep the hero from a waystone until it was out.
bool isBrokenOff(const Meeting& meeting, const CareerStage& stage) {
    const World& world = stage.world();
    const Entity hero = stage.hero();
    const auto isBlowOnHero = [hero](const Damaged& hit) {
        return hit.entity == hero && hit.cause != DamageCause::Burning;
    };
    return !world.isPresent(hero) || !world.isPresent(meeting.with) ||
           gapBetween(world.footprints.at(hero), world.footprints.at(meeting.with)) >
               stage.campaign.story.rules.meetingRange ||
           std::ranges::any_of(stage.bus.messages<Damaged>(), isBlowOnHero) ||
           std::ranges::count(stage.bus.messages<Fired>(), hero, &Fired::entity) > 0;
}

}  // namespace

void attendMeetings(const CareerStage& stage) {
    for (const Interacted& greeting : stage.bus.messages<Interacted>()) {
        if (greeting.entity == stage.hero()) {
            beginMeeting(greeting.target, stage);
        }
    }

    std::optional<Meeting>& meeting = stage.career.chronicle.meeting;
    if (meeting && isBrokenOff(*meeting, stage)) {
        meeting.reset();
    }
}

void holdPartner(const CareerStage& stage) {
    const std::optional<Meeting>& meeting = stage.career.chronicle.meeting;
    Brain* brain = meeting ? stage.state.brains.find(meeting->with) : nullptr;
    if (brain == nullptr) {
        return;
    }

    brain->restsUntil = stage.world().now + stage.catalog.rules.wanderPause;
    if (brain->activity == Activity::Strolling) {
        userControlOf(stage.catalog, stage.state, stage.bus).interrupt(meeting->with);
    }
}

Reason takeReply(const Reply& reply, const CareerStage& stage) {
    std::optional<Meeting>& meeting = stage.career.chronicle.meeting;
    const Topic* topic = meeting && meeting->business == Business::Talk
                             ? findTopic(meeting->with, meeting->topic, stage)
                             : nullptr;
    if (topic == nullptr) {
        return Reason::NotHere;
    }
    if (reply.choice >= meeting->choices.size()) {
        return Reason::NoUse;
    }

    // The hero may have parted with something since the choices were offered.
    const auto choice =
        std::ranges::find(topic->choices, meeting->choices[reply.choice], &TopicChoice::text);
    if (choice == topic->choices.end() || !factsOf(stage).isOnOffer(*choice)) {
        return Reason::NoUse;
    }

    const Entity speaker = meeting->with;
    meeting.reset();
    grantOutcome(choice->outcome, stage);
    if (choice->opensShop) {
        meeting = {.business = Business::Trade, .with = speaker};
    } else if (!choice->leadsTo.empty()) {
        address(speaker, *findTopic(speaker, choice->leadsTo, stage), stage);
    }
    return Reason::None;
}

Reason chooseWaystone(const UseWaystone& use, const CareerStage& stage) {
    Chronicle& chronicle = stage.career.chronicle;
    if (!chronicle.meeting || chronicle.meeting->business != Business::Waystone) {
        return Reason::NotHere;
    }
    if (std::ranges::count(chronicle.waystones, use.area) == 0) {
        return Reason::Unfound;
    }
    if (findStoryArea(stage.state.area.id, stage.campaign.story) == use.area) {
        return Reason::NoUse;
    }
    if (stage.world().rides.contains(stage.hero())) {
        return Reason::Riding;
    }

    chronicle.meeting->destination = use.area;
    return Reason::None;
}

void findWaystone(const CareerStage& stage) {
    if (const Entity stone =
            fixtureAtHand(Fixture::Waystone, stage.campaign.story.rules.waystoneRange, stage)) {
        noteWaystone(stone, stage);
    }
}

void departByWaystone(const CareerStage& stage) {
    std::optional<Meeting>& meeting = stage.career.chronicle.meeting;
    if (!meeting || !meeting->destination) {
        return;
    }

    // A portal or a trigger may have taken the hero first.
    if (stage.bus.messages<Departed>().empty()) {
        for (const Entity member : partyOf(stage.hero(), stage.state)) {
            stage.bus.writer<Departed>().publish(
                {member, meeting->with, stage.campaign.story.areas.at(*meeting->destination).id});
        }
    }
    meeting.reset();
}

}  // namespace cinderpath
