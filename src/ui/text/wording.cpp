#include "ui/text/wording.h"

#include <algorithm>

#include "content/campaign/campaign.h"
#include "core/translation.h"
#include "ui/input/picking.h"
#include "ui/signs/locks.h"
#include "world/captions.h"

namespace cinderpath {
namespace {

/// "the iron key", for the middle of a sentence. A name with more capitals keeps them all.
/// One that has been translated is left as it is.
std::string withArticle(std::string name) {
    const auto isCapital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    if (translated(name) != name) {
        return translated(name);
    }
    if (name.starts_with("The ")) {
        return "the" + name.substr(3);
    }
    if (std::ranges::count_if(name, isCapital) == 1 && isCapital(name.front())) {
        name.front() = static_cast<char>(name.front() - 'A' + 'a');
    }
    return "the " + name;
}

FilledBlank blankOfKey(const Kind& key) {
    return {"key", withArticle(key.name)};
}

std::optional<std::string> explainInCareer(Reason reason) {
    switch (reason) {
        case Reason::NoSkill:
            return translated("There is no skill on that key yet.");
        case Reason::Cooling:
            return translated("That skill is not ready.");
        case Reason::NoPoints:
            return translated("You have no points to spend.");
        case Reason::LevelTooLow:
            return translated("Your level is too low.");
        case Reason::Mastered:
            return translated("You have mastered that skill.");
        case Reason::NoGold:
            return translated("Not enough gold.");
        case Reason::WrongPlace:
            return translated("That does not go there.");
        case Reason::Bound:
            return translated("You will need that.");
        case Reason::Unwanted:
            return translated("Nobody will buy that.");
        case Reason::StashFull:
            return translated("The stash is full.");
        case Reason::NotHere:
            return translated("You cannot do that from here.");
        case Reason::ManaFull:
            return translated("Your mana is full.");
        case Reason::Unfound:
            return translated("You have yet to find that waystone.");
        default:
            return std::nullopt;
    }
}

std::optional<std::string> explain(Reason reason) {
    switch (reason) {
        case Reason::ShutDoor:
            return translated("A shut door or gate is in the way.");
        case Reason::BagFull:
            return translated("Your bag is full. Drop something to make room.");
        case Reason::DoorwayOccupied:
            return translated("It cannot shut until the doorway is clear.");
        case Reason::NeedsLever:
            return translated("It will not move by hand. Find its lever.");
        case Reason::NoWeapon:
            return translated("You have no weapon.");
        case Reason::WrongTarget:
            return translated("You cannot do that.");
        case Reason::Unhurt:
            return translated("You are not hurt.");
        case Reason::NoUse:
            return translated("That is for keeping, not for using.");
        case Reason::NoMana:
            return translated("Not enough mana.");
        case Reason::QueueFull:
            return translated("No more orders can wait.");
        case Reason::Riding:
            return translated("Not while you are riding. Get off first.");
        case Reason::OutOfRange:
            return translated("That is out of range from here.");
        case Reason::CannotDodge:
            return translated("You cannot dodge now.");
        case Reason::Occupied:
            return translated("Someone is on it already.");
        case Reason::NoRoom:
            return translated("There is no room for you there.");
        case Reason::Dormant:
            return translated("It is only stone, for now.");
        case Reason::Locked:
            return translated("A locked door is in the way.");
        default:
            return explainInCareer(reason);
    }
}

/// A reason that has more than one cause is put in terms of how the hero stands.
std::optional<std::string> explainByPosture(Reason reason, Posture posture) {
    if (reason == Reason::NoWeapon && posture == Posture::Riding) {
        return translated("It has no weapon. Drive into them.");
    }
    if (reason == Reason::CannotDodge && posture == Posture::Crouching) {
        return translated("You have no room to dodge.");
    }
    if (reason == Reason::CannotDodge &&
        (posture == Posture::Swimming || posture == Posture::Diving)) {
        return translated("You cannot dodge in deep water.");
    }
    return explain(reason);
}

std::optional<std::string> explain(const OrderEnded& ending, const Simulation& simulation) {
    if (const Kind* key =
            ending.isAtLockedDoor() ? keyWantedBy(ending.target, simulation) : nullptr) {
        return translated("Locked: needs {key}.", {blankOfKey(*key)});
    }
    if (ending.reason != Reason::None) {
        const Pawn* pawn = simulation.world().pawns.find(ending.entity);
        return pawn != nullptr && !pawn->isHeld ? explainByPosture(ending.reason, pawn->posture)
                                                : explain(ending.reason);
    }

    switch (ending.result) {
        case OrderResult::Unreachable:
            return ending.target ? translated("There is no way to reach that.")
                                 : translated("There is no way to get there.");
        case OrderResult::Blocked:
            return translated("Someone is blocking the way.");
        case OrderResult::TargetGone:
            return translated("Your target is gone.");
        default:
            return std::nullopt;
    }
}

std::string interactionVerb(Entity target, const Scene& scene) {
    const Fixtures& fixtures = scene.simulation.state().fixtures;
    if (const Door* door = fixtures.doors.find(target)) {
        if (canUnlock(target, scene.simulation)) {
            return translated("Unlock");
        }
        return door->isOpen ? translated("Shut") : translated("Open");
    }
    if (isSign(target, scene)) {
        return translated("Read");
    }

    const Kind& kind = scene.kindOf(target);
    if (kind.isMount()) {
        return kind.pawn->speed > 0 ? translated("Ride") : translated("Operate");
    }
    if (kind.isPassage()) {
        return kind.fixture == Fixture::Ladder ? translated("Climb") : translated("Enter");
    }
    if (kind.fixture == Fixture::Waystone || kind.fixture == Fixture::Checkpoint) {
        return kind.fixture == Fixture::Waystone ? translated("Travel") : translated("Touch");
    }
    if (kind.hasLid || kind.fixture == Fixture::Stash) {
        return translated("Open");
    }
    return fixtures.levers.contains(target) ? translated("Pull") : translated("Talk");
}

/// A map that is neither among the places nor in the story is called after its file.
std::string nameOfMap(const std::string& path, std::span<const Place> places,
                      const Catalog& catalog) {
    const std::string file = path.substr(path.find_last_of("/\\") + 1);
    const auto inSentence = [](const std::string& title) {
        return title.starts_with("The ") ? withArticle(title) : translated(title);
    };
    if (const auto place = std::ranges::find(places, file, &Place::map); place != places.end()) {
        return inSentence(place->name);
    }

    std::string name = file.substr(0, file.rfind('.'));
    if (catalog.campaign) {
        const std::vector<StoryArea>& areas = catalog.campaign->story.areas;
        if (const auto area = std::ranges::find(areas, name, &StoryArea::id); area != areas.end()) {
            return inSentence(area->name);
        }
    }
    std::ranges::replace(name, '_', ' ');
    return name;
}

/// By hand or by a hit, in the last tick.
Entity leverMovedByHero(const Simulation& simulation) {
    const State& state = simulation.state();
    for (const Switched& hit : simulation.bus().messages<Switched>()) {
        if (hit.source == state.focus) {
            return hit.entity;
        }
    }
    for (const Interacted& pull : simulation.bus().messages<Interacted>()) {
        if (pull.entity == state.focus && state.fixtures.levers.contains(pull.target)) {
            return pull.target;
        }
    }
    return {};
}

/// Whether one that has any of that action went off in the last tick.
bool hasTriggerDone(std::vector<std::string> Trigger::*action, const Simulation& simulation) {
    const std::span<const Signalled> signals = simulation.bus().messages<Signalled>();
    return std::ranges::any_of(simulation.state().scripts.triggerRuns, [&](const TriggerRun& run) {
        return !(run.trigger.*action).empty() &&
               std::ranges::count(signals, run.trigger.name, &Signalled::name) > 0;
    });
}

/// Anything that shows for itself what a lever was for.
bool hasAnythingElseHappened(const Simulation& simulation) {
    const MessageBus& bus = simulation.bus();
    return !bus.messages<Narrated>().empty() || !bus.messages<Given>().empty() ||
           !bus.messages<Appeared>().empty() || !bus.messages<Awoke>().empty() ||
           !bus.messages<Departed>().empty() || hasTriggerDone(&Trigger::wakes, simulation) ||
           std::ranges::any_of(bus.messages<Relocated>(), &Relocated::isByTrigger);
}

}  // namespace

std::optional<std::string> failureNotice(const Simulation& simulation) {
    const Entity hero = simulation.state().focus;
    for (const ItemRefused& refusal : simulation.bus().messages<ItemRefused>()) {
        if (refusal.entity == hero) {
            const bool isKey = refusal.reason == Reason::NoUse &&
                               simulation.catalog()[refusal.item].item.value().isKey;
            return isKey ? translated("Keep it in your bag, and click the door that shows it.")
                         : explain(refusal.reason);
        }
    }

    for (const DecisionRefused& refusal : simulation.bus().messages<DecisionRefused>()) {
        if (refusal.entity == hero) {
            return explain(refusal.reason);
        }
    }

    for (const DismountRefused& refusal : simulation.bus().messages<DismountRefused>()) {
        if (refusal.entity == hero) {
            return translated("There is no room to get off here.");
        }
    }

    for (const OrderEnded& ending : simulation.bus().messages<OrderEnded>()) {
        if (std::optional<std::string> notice =
                ending.entity == hero ? explain(ending, simulation) : std::nullopt) {
            return notice;
        }
    }
    return std::nullopt;
}

std::string_view kickRefusal(const Simulation& simulation) {
    for (const OrderEnded& ending : simulation.bus().messages<OrderEnded>()) {
        if (ending.entity == simulation.state().focus &&
            (ending.reason == Reason::NoWall || ending.reason == Reason::NoKicks)) {
            return ending.reason == Reason::NoWall ? translatable("no wall")
                                                   : translatable("no kicks left");
        }
    }
    return {};
}

std::optional<std::string> newsNotice(const Simulation& simulation) {
    const State& state = simulation.state();
    const Catalog& catalog = simulation.catalog();
    for (const PickedUp& pickUp : simulation.bus().messages<PickedUp>()) {
        const std::string& line = lineOf(pickUp.target, catalog, state.world);
        if (pickUp.entity == state.focus && !line.empty() &&
            !catalog[state.world.kindOf(pickUp.target)].item.value().isGoal) {
            return translated(line);
        }
    }
    for (const Unlocked& unlocking : simulation.bus().messages<Unlocked>()) {
        if (unlocking.entity == state.focus) {
            return translated("Unlocked with {key}.", {blankOfKey(catalog[unlocking.key])});
        }
    }

    if (!simulation.bus().messages<CheckpointReached>().empty()) {
        return translated("Checkpoint. If you fall, you will rise here.");
    }

    const Entity lever = leverMovedByHero(simulation);
    const std::span<const DoorMoved> moves = simulation.bus().messages<DoorMoved>();
    if (!moves.empty() && (lever || hasTriggerDone(&Trigger::opens, simulation))) {
        const FilledBlank door{"door",
                               translated(labelOf(moves.back().entity, catalog, state.world))};
        return moves.back().isOpen ? translated("{door} opened.", {door})
                                   : translated("{door} shut.", {door});
    }
    if (lever && !hasAnythingElseHappened(simulation)) {
        return catalog[state.world.kindOf(lever)].hasLid ? translated("It is empty.")
                                                         : translated("Nothing seems to happen.");
    }
    return std::nullopt;
}

std::string_view promptOf(Entity prop, const Scene& scene) {
    const Lever* lever = scene.simulation.state().fixtures.levers.find(prop);
    return lever != nullptr && lever->isPulled ? translatable("Thrown") : translatable("Hit it");
}

std::string verbFor(const GiveOrder& order, const Scene& scene) {
    switch (order.order) {
        case OrderKind::PickUp:
            return translated("Pick up");
        case OrderKind::Follow:
            return translated("Follow");
        case OrderKind::Interact:
            return interactionVerb(order.target, scene);
        case OrderKind::MoveTo:
            return translated("Walk");
        default:
            return translated("Attack");
    }
}

std::string labelFor(const GiveOrder& order, const Scene& scene, const Level& level,
                     std::span<const Place> places) {
    const Kind* key = keyWantedBy(order.target, scene.simulation);
    if (order.order == OrderKind::Interact && key != nullptr &&
        !canUnlock(order.target, scene.simulation)) {
        return translated("Locked: needs {key}", {blankOfKey(*key)});
    }

    const Kind& kind = scene.kindOf(order.target);
    const std::string name = scene.nameOf(order.target);
    if (order.order == OrderKind::Interact && kind.isPassage() && name == translated(kind.name)) {
        const auto placement = std::ranges::find(
            level.placements, scene.world().identities.at(order.target).name, &Placement::name);
        if (placement != level.placements.end() && !placement->map.empty()) {
            return translated(
                "To {place}",
                {{"place", nameOfMap(placement->map, places, scene.simulation.catalog())}});
        }
    }
    return translated("{verb}: {name}", {{"verb", verbFor(order, scene)}, {"name", name}});
}

}  // namespace cinderpath
