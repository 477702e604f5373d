#include "sim/trigger_actions.h"

#include <algorithm>
#include <utility>

#include "ai/scripts/signals.h"
#include "ai/senses/lookout.h"
#include "items/gifts.h"
#include "sim/career/spoils.h"
#include "sim/reserves.h"
#include "sim/stasis.h"
#include "sim/systems.h"

namespace cinderpath {

void TriggerActions::perform(std::span<const SprungTrigger> sprung) {
    for (const SprungTrigger& each : sprung) {
        perform(each);

        const TriggerRun& run = state_->scripts.triggerRuns[each.index];
        if (!run.isArmed()) {
            std::erase_if(state_->scripts.triggers, [&run](const TriggerArea& area) {
                return area.name == run.trigger.name;
            });
        }
    }
}

/// Travel comes early, so that monsters hunt the hero, and gifts fall, where it has been taken.
void TriggerActions::perform(const SprungTrigger& sprung) {
    World& world = state_->world;
    TriggerRun& run = state_->scripts.triggerRuns[sprung.index];
    const Trigger& trigger = run.trigger;

    // A scenario with no hero has dummies to stand in for it.
    const bool standsIn = !state_->focus && isPlayed(sprung.by, *catalog_, world, state_->scripts);
    const Entity hero = standsIn ? sprung.by : state_->focus;
    if (run.hasGoneOff && !trigger.repeats) {
        travel(run, hero);
        return;
    }

    if (!sprung.isSignalled) {
        bus_->writer<Signalled>().publish({.entity = sprung.by, .name = trigger.name});
    }
    run.hasGoneOff = true;

    open(trigger);
    travel(run, hero);
    spawn(trigger, hero);
    wake(trigger, hero);
    if (!trigger.says.empty()) {
        bus_->writer<Narrated>().publish({.entity = hero ? hero : sprung.by, .text = trigger.says});
    }
    if (world.isPresent(hero) && world.pawns.contains(hero)) {
        giveItems(trigger.gives, hero, *catalog_, state_->space, world, bus_->writer<Given>(),
                  bus_->writer<Dropped>());
    }
    yieldTreasure(run);
}

/// It falls by the one thing that the trigger watches, or else by the hero.
void TriggerActions::yieldTreasure(const TriggerRun& run) {
    const World& world = state_->world;
    if (run.trigger.treasure <= 0 || !state_->career || !world.entities.exists(state_->focus)) {
        return;
    }

    const bool hasSource =
        run.watched.size() == 1 && world.identities.contains(run.watched.front());
    const Entity source = hasSource ? run.watched.front() : state_->focus;
    dropTreasure({*catalog_, *catalog_->campaign, *state_, *bus_, *state_->career}, source,
                 world.positionOf(source), run.trigger.treasure);
}

void TriggerActions::open(const Trigger& trigger) {
    std::vector<Entity> doors;
    for (const std::string& name : trigger.opens) {
        if (const Entity door = state_->world.findNamed(name);
            state_->fixtures.doors.contains(door) && std::ranges::count(doors, door) == 0) {
            doors.push_back(door);
        }
    }
    interactionsOf(*catalog_, *state_, *bus_).open(doors);
}

/// In the level's order, however the trigger lists them. Only one that repeats brings back the
/// dead.
void TriggerActions::spawn(const Trigger& trigger, Entity hero) {
    for (Reserve& reserve : state_->scripts.reserves) {
        const bool isDue =
            !reserve.entity || (trigger.repeats && !state_->world.isPresent(reserve.entity));
        if (isDue && std::ranges::count(trigger.spawns, reserve.placement.name) > 0) {
            const Entity entity = bringIn(reserve, *catalog_, *state_);
            bus_->writer<Spawned>().publish({entity});
            bus_->writer<Appeared>().publish({entity});
            setOn(hero, entity);
        }
    }
}

void TriggerActions::wake(const Trigger& trigger, Entity hero) {
    World& world = state_->world;
    for (const std::string& name : trigger.wakes) {
        const Entity pawn = findPlaced(name, *state_);
        if (!world.isPresent(pawn) || !world.pawns.contains(pawn)) {
            continue;
        }

        endDormancy(pawn, world, state_->scripts, bus_->writer<Awoke>());
        endStasis(pawn, *state_);
        if (Brain* brain = state_->brains.find(pawn); brain != nullptr && brain->sleepsAtHome) {
            brain->sleepsAtHome = false;
            if (brain->activity == Activity::Sleeping) {
                brain->activity = Activity::Idle;
                world.alertness.at(pawn).level = 0;
            }
        }
        setOn(hero, pawn);
    }
}

/// It does nothing to what is asleep, dormant, friendly or harmless.
void TriggerActions::setOn(Entity hero, Entity monster) {
    const World& world = state_->world;
    Brain* brain = state_->brains.find(monster);
    if (brain == nullptr || brain->enemy || brain->activity == Activity::Sleeping ||
        world.pawns.at(monster).isDormant || !world.alertness.contains(monster)) {
        return;
    }

    if ((*catalog_)[world.kindOf(monster)].pawn->mind->startsFights() &&
        isPrey(monster, hero, *catalog_, world)) {
        startHunt(*brain, hero, world);
    }
}

}  // namespace cinderpath
