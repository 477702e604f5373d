/// What a level's things and triggers have to do with each other, by their numbers.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "content/catalog.h"
#include "content/level.h"

namespace cinderpath {

struct ThingWiring {
    /// The triggers that spawn it, wake it and open it.
    std::vector<std::size_t> spawnedBy;
    std::vector<std::size_t> wokenBy;
    std::vector<std::size_t> openedBy;

    /// For a door, the levers and switches that move it.
    std::vector<std::size_t> levers;

    /// For a ladder, or a portal that stays on the map.
    std::optional<std::size_t> otherEnd;

    /// The keys and weapons that it is sure to drop.
    std::vector<KindId> loot;

    bool isDormant = false;

    /// Something follows from a hand on it, or from a hit. Some hits need do no harm.
    bool wantsHand = false;
    bool wantsHit = false;
    bool wantsHarm = false;
};

struct LevelWiring {
    LevelWiring(const Level& level, const Catalog& catalog);

    std::optional<std::size_t> find(const std::string& name) const;
    std::vector<std::size_t> findAll(const std::vector<std::string>& names) const;

    std::map<std::string, std::size_t> numbers;
    std::vector<ThingWiring> things;

    /// The pawns that each signal wakes.
    std::multimap<std::string, std::size_t> dormantUntil;

    /// For each trigger: the things that it watches, or for `Enter` its areas.
    std::vector<std::vector<std::size_t>> watched;

    /// For each trigger area, the thing that it lies round and is not there without.
    std::vector<std::optional<std::size_t>> bearers;

    /// What blocks the way at first: doors, statues, and props that the hero's own weapon leaves
    /// standing. The rest of the props are no more in the way than a monster is.
    std::vector<std::size_t> barriers;
};

const Kind& heroKindOf(const Catalog& catalog);

/// Whether the hero can pay for the mode, and it is a blow at all.
bool canHeroStrikeWith(const FireMode& mode, const Catalog& catalog);
bool canHarm(const FireMode& mode, const Kind& victim);

/// Whether the hero is meant to get to it: an item, an exit, a lever or a switch.
bool isMeantToBeReached(const Kind& kind);

/// It has a mind that moves it about, and is not on the hero's side.
bool isRoamingMonster(const Kind& kind, const Catalog& catalog);

}  // namespace cinderpath
