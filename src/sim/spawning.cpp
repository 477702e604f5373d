#include "sim/spawning.h"

#include <string>

#include "movement/postures.h"
#include "sim/placing.h"

namespace cinderpath {
namespace {

/// One that starts over a pit is left to fall on the first tick, where it is seen to.
void setDown(Entity entity, const PawnPart& kind, State& state) {
    Pawn& pawn = state.world.pawns.at(entity);
    pawn.footing = state.world.positionOf(entity);
    if (kind.breath > 0) {
        state.world.breaths.set(entity, {.current = kind.breath, .full = kind.breath});
    }
    if (const GroundClass ground = state.space.groundAt(pawn.footing); ground != GroundClass::Pit) {
        pawn.posture = postureOn(ground, pawn.stance, kind.ways, nullptr);
    }
}

void embody(Entity entity, const Kind& kind, const Catalog& catalog, State& state) {
    World& world = state.world;
    const PawnPart& pawn = kind.pawn.value();
    const TeamId team = pawn.team.value_or(static_cast<TeamId>(catalog.teamCount() + entity.index));

    world.pawns.set(entity, {.team = team, .weapon = pawn.weapon});

    // The physics eases a body that overlaps a wall out of it.
    Vec2& at = world.footprints.at(entity).at;
    state.space.addBody(entity, {at, kind.radius, pawn.mass, static_cast<std::uint32_t>(team),
                                 kind.isFixedProp(), pawn.ways.crossings()});
    at = state.space.positionOf(entity);
    setDown(entity, pawn, state);

    if (kind.isFixedProp()) {
        state.navigation.addDoorway(doorwayOf(entity, kind, {at}));
    } else if (!kind.prop) {
        state.navigation.prepareFor(kind.radius, pawn.ways);
    }
}

void addPawn(Entity entity, const Kind& kind, const Catalog& catalog, State& state) {
    World& world = state.world;
    const PawnPart& pawn = kind.pawn.value();
    world.healths.set(entity, {.current = pawn.health, .full = pawn.health});
    world.bags.set(entity, {}).slots.resize(pawn.bagSlots);
    if (pawn.mana) {
        world.manas.set(entity, {.current = *pawn.mana, .full = *pawn.mana});
    }
    embody(entity, kind, catalog, state);
}

/// For a pawn. Only one that something could alarm has an alertness.
void addMind(Entity entity, const Placement& placement, const Catalog& catalog, State& state) {
    World& world = state.world;
    const PawnPart& pawn = catalog[placement.kind].pawn.value();
    world.pawns.at(entity).facing = placement.facing;
    if (!pawn.mind) {
        return;
    }

    const bool isWary =
        !pawn.mind->isCompanion() && (pawn.mind->sight > 0 || pawn.hearing || placement.isAsleep);
    const bool sleeps = isWary && placement.isAsleep;
    state.brains.set(entity, {.home = world.positionOf(entity),
                              .homeFacing = placement.facing,
                              .sleepsAtHome = sleeps,
                              .activity = sleeps ? Activity::Sleeping : Activity::Idle});
    if (isWary) {
        // Or its first stroll would turn it from the way that it was set to face.
        state.brains.at(entity).restsUntil = world.now + catalog.rules.wanderPause;
        world.alertness.set(
            entity,
            sleeps ? Alertness{catalog.rules.alertness.asleep, Wariness::Asleep} : Alertness{});
    }
}

/// For a pawn.
void addShieldAndScript(Entity entity, const Placement& placement, const Kind& kind, State& state) {
    if (const double strength = kind.pawn->shield; strength > 0) {
        state.world.shields.set(entity, {.current = strength, .full = strength});
    }
    if (placement.dormantUntil) {
        state.world.pawns.at(entity).isDormant = true;
        state.scripts.dormancies.set(entity, *placement.dormantUntil);
    }

    if (!placement.script.empty()) {
        state.scripts.runs.set(entity, {.actions = placement.script})
            .signalsAnswered.resize(placement.script.size());
        if (Brain* brain = state.brains.find(entity)) {
            brain->isScripted = true;
        }
    }
}

void addDoor(Entity entity, const Kind& kind, const Placement& placement, State& state) {
    const Footprint& doorway =
        state.world.footprints.set(entity, {.at = placement.at, .halfSize = placement.halfSize});
    state.fixtures.doors.set(entity, {.key = placement.key});
    state.space.addBarrier(entity, doorway.box());

    Doorway gate = doorwayOf(entity, kind, doorway);
    gate.key = placement.key;
    state.navigation.addDoorway(gate);
}

Entity spawn(const Placement& placement, const Catalog& catalog, State& state) {
    const Kind& kind = catalog[placement.kind];
    const Entity entity = state.world.entities.create();
    state.world.identities.set(entity, {.name = placement.name, .kind = placement.kind});
    state.world.footprints.set(entity, {.at = placement.at, .radius = kind.radius});
    if (!placement.label.empty() || !placement.lines.empty()) {
        state.world.captions.set(entity, {.label = placement.label, .lines = placement.lines});
    }

    if (kind.pawn) {
        addPawn(entity, kind, catalog, state);
        addMind(entity, placement, catalog, state);
        addShieldAndScript(entity, placement, kind, state);
    } else if (kind.isDoor()) {
        addDoor(entity, kind, placement, state);
    }

    // A checkpoint is lit as a lever is pulled.
    if (kind.fixture == Fixture::Lever || kind.fixture == Fixture::Checkpoint) {
        Lever& lever = state.fixtures.levers.set(entity, {});
        for (const std::string& door : placement.opens) {
            lever.doors.push_back(state.world.findNamed(door));
        }
    }
    return entity;
}

void linkPassages(std::span<const Placement> placements, const Catalog& catalog, World& world) {
    for (const Placement& placement : placements) {
        if (catalog[placement.kind].isPassage()) {
            const Entity end =
                placement.map.empty() ? world.findNamed(placement.leadsTo) : Entity{};
            world.passages.set(world.findNamed(placement.name), {.otherEnd = end});
        }
    }
}

std::string unusedName(const std::string& stem, const World& world) {
    std::string name = stem;
    for (int number = 2; world.findNamed(name); ++number) {
        name = stem + "." + std::to_string(number);
    }
    return name;
}

/// A creature that is let out of a bag in water or a crawlway makes for ground that it can walk.
Vec2 placeOfDrop(const Dropped& drop, const Catalog& catalog, State& state) {
    const Kind& kind = catalog[drop.item.kind];
    if (!kind.pawn || state.space.groundAt(drop.at) == GroundClass::Floor) {
        return drop.at;
    }

    state.navigation.prepareFor(kind.radius, kind.pawn->ways);
    return nearestWalkable(drop.at, kind, state);
}

}  // namespace

void populate(std::span<const Placement> placements, const Catalog& catalog, State& state) {
    // Doors and fixed props are cut into the navmeshes, and levers and switches refer to doors.
    const auto turnOf = [](const Kind& kind) {
        if (kind.isDoor()) {
            return 0;
        }
        return kind.isFixedProp() ? 1 : 2;
    };
    for (const int turn : {0, 1, 2}) {
        for (const Placement& placement : placements) {
            if (turnOf(catalog[placement.kind]) == turn) {
                spawn(placement, catalog, state);
            }
        }
    }
    linkPassages(placements, catalog, state.world);
}

Entity spawnNewcomer(Placement placement, const Catalog& catalog, State& state) {
    placement.name = unusedName(placement.name, state.world);
    return spawn(placement, catalog, state);
}

Entity spawnItem(const std::string& name, const Item& item, Vec2 at, const Catalog& catalog,
                 State& state) {
    const Entity entity = spawnNewcomer({name, item.kind, at}, catalog, state);
    if (item != Item{item.kind}) {
        state.world.items.set(entity, item);
    }
    return entity;
}

Entity spawnOneOfMany(KindId kind, Vec2 at, const Catalog& catalog, State& state) {
    const Entity entity = spawn({.kind = kind, .at = at}, catalog, state);
    state.world.identities.at(entity).name = catalog[kind].id + "@" + std::to_string(entity.index);
    return entity;
}

void standUp(Entity corpse, Vec2 at, const Catalog& catalog, State& state) {
    World& world = state.world;
    world.corpses.erase(corpse);
    world.wounds.erase(corpse);
    world.footprints.at(corpse).at = at;

    Health& health = world.healths.at(corpse);
    health = {.current = health.full, .full = health.full};
    if (Mana* mana = world.manas.find(corpse)) {
        mana->current = mana->full;
    }

    const Placement placement{.kind = world.kindOf(corpse)};
    embody(corpse, catalog[placement.kind], catalog, state);
    addMind(corpse, placement, catalog, state);
}

void spawnDropped(Reader<Dropped> drops, const Catalog& catalog, State& state,
                  Writer<Spawned> spawns) {
    for (const Dropped& drop : drops) {
        const std::string stem =
            state.world.identities.at(drop.entity).name + "." + catalog[drop.item.kind].id;
        const Vec2 at = placeOfDrop(drop, catalog, state);
        spawns.publish({spawnItem(stem, drop.item, at, catalog, state)});
    }
}

void applyDoorMoves(Reader<DoorMoved> moves, State& state) {
    for (const auto& [door, isOpen] : moves) {
        state.navigation.setDoorOpen(door, isOpen);
        if (isOpen) {
            state.space.remove(door);
        } else {
            state.space.addBarrier(door, state.world.footprints.at(door).box());
        }
    }
}

}  // namespace cinderpath
