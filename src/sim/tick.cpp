/// One tick, top to bottom. The order of these lines is the order in which messages are heard.
#include "ai/alerting.h"
#include "ai/fellowship.h"
#include "ai/mind_commands.h"
#include "ai/scripts/scripting.h"
#include "ai/scripts/signals.h"
#include "ai/senses/noises.h"
#include "ai/thinking.h"
#include "combat/harm/blast.h"
#include "combat/harm/corpses.h"
#include "combat/harm/healing.h"
#include "combat/harm/shields.h"
#include "combat/harm/statuses.h"
#include "combat/mana.h"
#include "combat/shots/homing.h"
#include "combat/shots/projectiles.h"
#include "combat/skills.h"
#include "combat/weapons.h"
#include "control/instant_commands.h"
#include "control/ride_commands.h"
#include "interaction/talk.h"
#include "items/bag_actions.h"
#include "items/loot.h"
#include "items/pick_up.h"
#include "movement/crowd/gathering.h"
#include "movement/crowd/stall_check.h"
#include "movement/crowd/throng.h"
#include "movement/leaps/leaping.h"
#include "movement/mobile.h"
#include "movement/mobile_body.h"
#include "movement/move_to_destination.h"
#include "movement/moved_handler.h"
#include "movement/shoving.h"
#include "movement/vehicles/handling.h"
#include "movement/vehicles/ramming.h"
#include "sim/horde/waves.h"
#include "sim/retiring.h"
#include "sim/simulation.h"
#include "sim/spawning.h"
#include "sim/stasis.h"
#include "sim/systems.h"
#include "sim/travel_party.h"
#include "sim/trigger_actions.h"

namespace cinderpath {

void Simulation::tick(std::span<const Command> commands) {
    begin(commands);
    move();
    act();
    fight();
    finish();
    react();
    runWaves(*catalog_, state_, bus_);
    advanceCareer();
    apply();
    sense();
    settle();
}

void Simulation::begin(std::span<const Command> commands) {
    bus_.clear();
    forgetRemoved(state_);
    ++state_.world.now;

    // Commands from outside come last, so that a scenario's step overrules a mind.
    std::vector<Command> all;
    Thinking{*catalog_,     state_.world,  state_.space, state_.navigation,
             state_.orders, state_.combat, state_.rng}
        .run(state_.brains, all);
    Scripting{
        *catalog_,     state_.world,   state_.space,        *state_.senses.layout,   state_.orders,
        state_.brains, state_.scripts, bus_.writer<Said>(), bus_.writer<Signalled>()}
        .run(all);
    all.insert(all.end(), commands.begin(), commands.end());

    takeDecisions(all);

    const UserControl control = userControlOf(*catalog_, state_, bus_);
    takeRideCommands(all, ridingOf(*catalog_, state_, bus_), control,
                     bus_.writer<DismountRefused>());
    takeStanceCommands(all, posturesOf(*catalog_, state_, bus_));
    control.takeCommands(all, bus_.writer<BagActionRequested>());
    takeNoiseCommands(all, state_.world, state_.brains, bus_.writer<NoiseMade>());
    takeTurnCommands(all, state_.orders, state_.world);
    takeShotCommands(all, bus_.writer<SteeringRequested>());
    takeShieldCommands(all, bus_.writer<ShieldRequested>());
    retireRemoved(state_);

    for (const auto& [actor, order] : state_.orders) {
        endStasis(actor, state_);
    }
}

void Simulation::move() {
    const Ground ground{*catalog_, state_.world, state_.space};
    const Writer<Arrived> arrivals = bus_.writer<Arrived>();
    const Writer<PathChanged> pathChanges = bus_.writer<PathChanged>();
    const Writer<ActionFailed> failures = bus_.writer<ActionFailed>();
    const Postures postures = posturesOf(*catalog_, state_, bus_);
    const Falling falling = fallingOf(*catalog_, state_, bus_);

    userControlOf(*catalog_, state_, bus_).requestLeaps(bus_.writer<LeapRequested>(), failures);
    Leaping{postures, falling, bus_.writer<Leapt>(), bus_.writer<WallKicked>(),
            bus_.writer<Landed>()}
        .run(bus_.reader<LeapRequested>());

    passagesOf(*catalog_, state_, bus_).climbOnTheWay();
    MoveToDestination{ground, state_.navigation, arrivals, pathChanges, failures}.run(
        state_.walkers, state_.focus);
    waitInThrong(ground, state_.focus, state_.walkers);
    Gathering{ground, state_.navigation, pathChanges}.run(state_.walkers);
    Mobile{ground}.run(state_.walkers);
    driveVehicles(*catalog_, state_.world, state_.walkers, failures);
    shoveProps(*catalog_, state_.space, state_.walkers, state_.world);
    MobileBody{*catalog_, state_.world, state_.space, bus_.writer<Moved>()}.run(
        state_.walkers, lungesOf(state_.combat, *catalog_, state_.world));
    slideCorpses(catalog_->rules, state_.space, state_.world, bus_.writer<Moved>());
    postures.run();
    falling.run();
    handleMoved(bus_.reader<Moved>(), ground, state_.walkers, arrivals);
    Ramming{*catalog_, state_.world, state_.space, bus_.writer<Rammed>(),
            bus_.writer<DamageRequested>()}
        .run(state_.walkers);
    carryVehicles(state_.world);
    StallCheck{ground, state_.navigation, pathChanges, failures, state_.focus}.run(state_.walkers);
}

void Simulation::act() {
    userControlOf(*catalog_, state_, bus_)
        .actOnArrivals(bus_.reader<Arrived>(), state_.combat, bus_.writer<PickUpRequested>(),
                       bus_.writer<InteractionRequested>(), bus_.writer<AttackRequested>());

    beginBlows(bus_.reader<AttackRequested>(), *catalog_, state_.world, state_.combat, state_.rng,
               bus_.writer<ActionFailed>());
    regenerateHealth(state_.world);
    regenerateMana(*catalog_, state_.world);
    trackTargets(state_.world, state_.combat);

    pickUpItems(bus_.reader<PickUpRequested>(), *catalog_, state_.space, state_.world,
                bus_.writer<PickedUp>(), bus_.writer<ActionFailed>());

    const BagActions bagActions{*catalog_,
                                state_.space,
                                state_.world,
                                bus_.writer<ItemUsed>(),
                                bus_.writer<ItemRefused>(),
                                bus_.writer<Dropped>(),
                                bus_.writer<ShieldRequested>()};
    bagActions.run(bus_.reader<BagActionRequested>());
    raiseShields(bus_.reader<ShieldRequested>(), state_.world, bus_.writer<ShieldRaised>());

    for (const InteractionRequested& request : bus_.reader<InteractionRequested>()) {
        endStasis(request.target, state_);
    }
    interactionsOf(*catalog_, state_, bus_).run(bus_.reader<InteractionRequested>());
    ridingOf(*catalog_, state_, bus_)
        .mount(bus_.reader<InteractionRequested>(), bus_.writer<Interacted>(),
               bus_.writer<Mounted>(), bus_.writer<ActionFailed>());
    passagesOf(*catalog_, state_, bus_)
        .enter(
            bus_.reader<InteractionRequested>(), state_.focus,
            [this](Entity leader) { return companionsOf(leader, state_); },
            bus_.writer<Interacted>(), bus_.writer<Departed>(), bus_.writer<ActionFailed>());

    retireRemoved(state_);
}

void Simulation::fight() {
    const StatusRules& statuses = catalog_->rules.statuses;
    const Battlefield field{*catalog_,
                            state_.world,
                            state_.space,
                            state_.combat,
                            state_.bounds,
                            bus_.writer<DamageRequested>(),
                            bus_.writer<Bounced>(),
                            bus_.writer<Pierced>(),
                            bus_.writer<Stuck>(),
                            bus_.writer<Detonated>()};

    releaseBlows(field, state_.rng, bus_.writer<Fired>());
    raiseShieldsOfBlows(bus_.reader<Fired>(), *catalog_, state_.world, bus_.writer<ShieldRaised>());
    steerShots(bus_.reader<SteeringRequested>(), field);
    turnShots(field, bus_.writer<LockWarned>(), bus_.writer<LockBroken>());
    sweepProjectiles(field);
    spreadBlasts(field, bus_.writer<Blasted>());
    strikeTheDying(bus_.reader<Fired>(), bus_.reader<Detonated>(), field);
    healTargets(bus_.reader<Detonated>(), *catalog_, state_.world, bus_.writer<Healed>());
    removeEndedShots(state_.combat);

    wearStatuses(statuses, state_.world, field.damage, bus_.writer<Recovered>());
    damageResolverOf(*catalog_, state_, bus_).run(bus_.reader<DamageRequested>());
    applyHindrances(statuses, state_.world, state_.combat);

    lightKegs(bus_.reader<Died>(), field);
    interactionsOf(*catalog_, state_, bus_)
        .pullSwitches(bus_.reader<Damaged>(), bus_.writer<Switched>());
    dropLoot(bus_.reader<Died>(), *catalog_, state_.space, state_.world, state_.rng,
             bus_.writer<Dropped>());
}

void Simulation::finish() {
    ridingOf(*catalog_, state_, bus_).partLapsed(bus_.writer<ActionFailed>());
    carryVehicles(state_.world);

    const UserControl control = userControlOf(*catalog_, state_, bus_);
    control.endDodges(bus_.reader<Landed>());
    control.endAttacksOnSwitches(bus_.reader<Damaged>(), bus_.reader<Switched>());
    control.endOrders(bus_.reader<ActionFailed>(), bus_.reader<Arrived>(), bus_.reader<PickedUp>(),
                      bus_.reader<Interacted>(), bus_.reader<Fired>());
    retireDead(bus_.reader<Died>(), state_);
}

void Simulation::react() {
    World& world = state_.world;
    answer(bus_.reader<Interacted>(), bus_.reader<PickedUp>(), state_.focus, *catalog_, world,
           bus_.writer<Answered>());
    announceLevers(bus_.reader<Interacted>(), bus_.reader<Switched>(), *catalog_, world,
                   bus_.writer<Signalled>());

    TriggerCauses causes(*catalog_, world, state_.scripts);
    TriggerActions actions(*catalog_, state_, bus_);
    causes.ofScripts();
    causes.ofSteps(bus_.reader<Moved>());
    causes.ofHands(bus_.reader<Interacted>(), bus_.reader<PickedUp>());
    causes.ofHits(bus_.reader<Damaged>(), bus_.reader<Switched>());
    causes.ofDeaths(bus_.reader<Died>(), state_.focus);
    actions.perform(causes.takeSprung());

    // One of those may have put the hero down on another.
    causes.ofArrivals(bus_.reader<Relocated>());
    actions.perform(causes.takeSprung());
}

void Simulation::apply() {
    userControlOf(*catalog_, state_, bus_).endOrdersOfDeparted(bus_.reader<Departed>());
    clearCorpses(catalog_->rules, state_.world, state_.focus);
    applyDoorMoves(bus_.reader<DoorMoved>(), state_);
    spawnDropped(bus_.reader<Dropped>(), *catalog_, state_, bus_.writer<Spawned>());
}

void Simulation::sense() {
    World& world = state_.world;
    Noises noises(*catalog_, world, bus_.writer<NoiseMade>());
    noises.ofSteps(bus_.reader<Moved>(), state_.senses.strides);
    noises.ofLeaps(bus_.reader<WallKicked>(), bus_.reader<Landed>());
    noises.ofDoors(bus_.reader<DoorMoved>(), bus_.reader<Interacted>());
    noises.ofWeapons(bus_.reader<Fired>(), bus_.reader<Blasted>());
    noises.ofImpacts(bus_.reader<Bounced>(), bus_.reader<Stuck>(), bus_.reader<Detonated>());
    noises.ofCrashes(bus_.reader<Rammed>(), bus_.reader<Died>());

    const SenseLayout& layout = *state_.senses.layout;
    const Acoustics acoustics{*catalog_, world, state_.space, state_.fixtures, layout};
    Lookout lookout({*catalog_, world, state_.space}, layout);
    const Alerting alerting{*catalog_, world, state_.brains, lookout};
    alerting.hear(hearNoises(bus_.reader<NoiseMade>(), acoustics, bus_.writer<NoiseHeard>()));
    alerting.feel(bus_.reader<Damaged>());
    alerting.learn(bus_.reader<OrderEnded>());
    alerting.look();
    alerting.settle(bus_.writer<WarinessChanged>());

    Fellowship{*catalog_, world, state_.brains, lookout}.run(
        state_.focus, bus_.reader<Interacted>(), bus_.reader<Damaged>());
}

void Simulation::settle() {
    heedSignals(bus_.reader<Signalled>(), state_.world, state_.scripts, bus_.writer<Awoke>());
    endSpeeches(state_.world);

    followFocusWithStasis(catalog_->rules, state_);
    for (const Damaged& hit : bus_.reader<Damaged>()) {
        endStasis(hit.entity, state_);
    }
    for (const NoiseHeard& hearing : bus_.reader<NoiseHeard>()) {
        endStasis(hearing.entity, state_);
    }
}

}  // namespace cinderpath
