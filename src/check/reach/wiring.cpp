#include "check/reach/wiring.h"

#include <algorithm>
#include <set>

#include "content/trigger_subjects.h"

namespace cinderpath {
namespace {

bool isHostile(const Kind& kind, const Catalog& catalog) {
    return !kind.pawn->team || kind.pawn->team != heroKindOf(catalog).pawn->team;
}

bool isBrokenAtOnce(const Kind& prop, const Catalog& catalog) {
    const std::optional<WeaponId>& weapon = heroKindOf(catalog).pawn->weapon;
    return prop.prop->isBreakable && weapon &&
           std::ranges::any_of(catalog[*weapon].modes, [&](const FireMode& mode) {
               return canHeroStrikeWith(mode, catalog) && canHarm(mode, prop);
           });
}

bool isBarrier(const Kind& kind, const ThingWiring& thing, const Catalog& catalog) {
    if (kind.isFixedProp()) {
        return !isBrokenAtOnce(kind, catalog);
    }
    return kind.isDoor() ||
           (thing.isDormant && thing.spawnedBy.empty() && isHostile(kind, catalog));
}

std::vector<KindId> lootOf(const Kind& kind, const std::set<KindId>& keys, const Catalog& catalog) {
    std::vector<KindId> loot;
    if (!kind.pawn || (kind.prop && !kind.prop->isBreakable)) {
        return loot;
    }

    for (const Drop& drop : kind.pawn->drops) {
        const std::optional<ItemPart>& item = catalog[drop.item].item;
        if (drop.chance >= 1 && item && (item->weapon || item->isKey || keys.contains(drop.item))) {
            loot.push_back(drop.item);
        }
    }
    return loot;
}

void wireTrigger(std::size_t number, const Trigger& trigger, LevelWiring& wiring) {
    for (const std::size_t thing : wiring.findAll(trigger.spawns)) {
        wiring.things[thing].spawnedBy.push_back(number);
    }
    for (const std::size_t thing : wiring.findAll(trigger.wakes)) {
        wiring.things[thing].wokenBy.push_back(number);
    }
    for (const std::size_t thing : wiring.findAll(trigger.opens)) {
        wiring.things[thing].openedBy.push_back(number);
    }

    for (const std::size_t watched : wiring.watched.emplace_back(wiring.findAll(trigger.watches))) {
        ThingWiring& thing = wiring.things[watched];
        thing.wantsHand = thing.wantsHand || trigger.cause == TriggerCause::Interact;
        thing.wantsHit = thing.wantsHit || trigger.cause == TriggerCause::Shoot;
        thing.wantsHarm = thing.wantsHarm || trigger.cause == TriggerCause::AllDead;
    }
}

/// It has the area's name. A trigger may also share its name with what it spawns.
std::optional<std::size_t> bearerOf(const TriggerArea& area, const Level& level,
                                    const LevelWiring& wiring) {
    const std::optional<std::size_t> thing = wiring.find(area.name);
    const auto isOwn = [&](std::size_t trigger) {
        return level.triggers[trigger].name == area.name;
    };
    return thing && std::ranges::none_of(wiring.things[*thing].spawnedBy, isOwn) ? thing
                                                                                 : std::nullopt;
}

void wireAreas(const Level& level, LevelWiring& wiring) {
    std::map<std::string, std::vector<std::size_t>> areas;
    for (std::size_t area = 0; area < level.triggerAreas.size(); ++area) {
        areas[level.triggerAreas[area].name].push_back(area);
        wiring.bearers.push_back(bearerOf(level.triggerAreas[area], level, wiring));
    }
    for (std::size_t trigger = 0; trigger < level.triggers.size(); ++trigger) {
        if (level.triggers[trigger].cause == TriggerCause::Enter) {
            wiring.watched[trigger] = areas[level.triggers[trigger].name];
        }
    }
}

void wireThing(std::size_t number, const Placement& placement, const std::set<KindId>& keys,
               const Catalog& catalog, LevelWiring& wiring) {
    const Kind& kind = catalog[placement.kind];
    ThingWiring& thing = wiring.things[number];
    for (const std::size_t door : wiring.findAll(placement.opens)) {
        wiring.things[door].levers.push_back(number);
    }
    if (kind.isPassage() && placement.map.empty()) {
        thing.otherEnd = wiring.find(placement.leadsTo);
    }

    if (placement.dormantUntil) {
        wiring.dormantUntil.emplace(*placement.dormantUntil, number);
    }

    thing.loot = lootOf(kind, keys, catalog);
    thing.isDormant =
        kind.pawn && (placement.dormantUntil || (!thing.wokenBy.empty() && !placement.isAsleep));
    if (isBarrier(kind, thing, catalog)) {
        wiring.barriers.push_back(number);
        thing.wantsHarm = thing.wantsHarm || (kind.prop && kind.prop->isBreakable);
    }

    const bool isWorkedByHand =
        kind.fixture != Fixture::None && kind.fixture != Fixture::Gate && !kind.prop;
    thing.wantsHand =
        thing.wantsHand || kind.item || isWorkedByHand || kind.isMount() || !thing.loot.empty();
    thing.wantsHarm = thing.wantsHarm || !thing.loot.empty() || !phaseSignalsOf(kind).empty();
    thing.wantsHit =
        thing.wantsHit || thing.wantsHarm || (kind.prop && kind.fixture == Fixture::Lever);
}

}  // namespace

LevelWiring::LevelWiring(const Level& level, const Catalog& catalog)
    : things(level.placements.size()) {
    std::set<KindId> keys;
    for (std::size_t thing = 0; thing < things.size(); ++thing) {
        numbers.emplace(level.placements[thing].name, thing);
        if (const std::optional<KindId>& key = level.placements[thing].key) {
            keys.insert(*key);
        }
    }

    for (std::size_t trigger = 0; trigger < level.triggers.size(); ++trigger) {
        wireTrigger(trigger, level.triggers[trigger], *this);
    }
    wireAreas(level, *this);
    for (std::size_t thing = 0; thing < things.size(); ++thing) {
        wireThing(thing, level.placements[thing], keys, catalog, *this);
    }
}

std::optional<std::size_t> LevelWiring::find(const std::string& name) const {
    const auto found = numbers.find(name);
    return found == numbers.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::size_t> LevelWiring::findAll(const std::vector<std::string>& names) const {
    std::vector<std::size_t> found;
    for (const std::string& name : names) {
        if (const std::optional<std::size_t> thing = find(name)) {
            found.push_back(*thing);
        }
    }
    return found;
}

const Kind& heroKindOf(const Catalog& catalog) {
    return catalog[catalog.findKind(heroId).value()];
}

bool canHeroStrikeWith(const FireMode& mode, const Catalog& catalog) {
    return mode.heals == 0 && mode.mana <= heroKindOf(catalog).pawn->mana.value_or(mode.mana);
}

bool canHarm(const FireMode& mode, const Kind& victim) {
    const Resistances& resistances = victim.pawn.value().resistances;
    const bool burns = mode.inflicts.at(static_cast<std::size_t>(Status::Burning)) > 0;
    return (mode.damage > 0 && resistances.to(mode.damageType) < 1) ||
           (burns && resistances.to(DamageType::Fire) < 1);
}

bool isMeantToBeReached(const Kind& kind) {
    return kind.item || kind.isPassage() || kind.fixture == Fixture::Lever || servesCareers(kind);
}

bool isRoamingMonster(const Kind& kind, const Catalog& catalog) {
    return kind.pawn && kind.pawn->mind && kind.pawn->speed > 0 && isHostile(kind, catalog);
}

}  // namespace cinderpath
