#include "ui/text/failure_notices.h"

#include "core/translation.h"
#include "ui/signs/locks.h"
#include "ui/text/articles.h"

namespace cinderpath {
namespace {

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
    if (reason == Reason::CannotDodge && isInWater(posture)) {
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

}  // namespace cinderpath
