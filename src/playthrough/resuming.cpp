#include "playthrough/resuming.h"

#include <algorithm>

#include "movement/paths/navigation.h"
#include "nav/outlines.h"
#include "sim/travel_party.h"

namespace cinderpath {
namespace {

/// The physics lets a body lean this far into a wall, in tiles, and such a body still fits.
constexpr double lean = 0.03;

const Placement* findPlaced(std::string_view name, const Level& level) {
    const auto found = std::ranges::find(level.placements, name, &Placement::name);
    return found == level.placements.end() ? nullptr : &*found;
}

/// The point itself if the body fits there as the level begins, or else the nearest where it does.
std::optional<Vec2> placeFor(const Kind& body, Vec2 point, const Level& level,
                             const Catalog& catalog) {
    Terrain terrain = withDoorsShut(level, catalog).walledFor(body.pawn->ways.crossings());
    for (const Placement& placement : level.placements) {
        const Kind& kind = catalog[placement.kind];
        if (kind.isFixedProp() &&
            distance(placement.at, point) < kind.radius + body.radius - lean) {
            terrain.solids.push_back(doorwayOf({}, kind, {placement.at}).box.corners());
        }
    }

    if (nearestStandingPoint(terrain, point, std::max(body.radius - lean, body.radius / 2)) ==
        point) {
        return point;
    }
    return nearestStandingPoint(terrain, point, body.radius);
}

bool isKeyOrGoal(KindId item, const Level& level, const Catalog& catalog) {
    return catalog[item].item->isGoal || catalog[item].item->isKey ||
           std::ranges::count(level.placements, item, &Placement::key) > 0;
}

/// It lies there, a trigger gives it, or someone drops it.
bool canBeFound(KindId item, const Level& level, const Catalog& catalog) {
    const auto yields = [&](const Placement& placement) {
        const std::optional<PawnPart>& pawn = catalog[placement.kind].pawn;
        return placement.kind == item ||
               (pawn && std::ranges::count(pawn->drops, item, &Drop::item) > 0);
    };
    const auto gives = [item](const Trigger& trigger) {
        return std::ranges::count(trigger.gives, item) > 0;
    };
    return std::ranges::any_of(level.placements, yields) ||
           std::ranges::any_of(level.triggers, gives);
}

std::vector<std::string> idsIn(const Bag& bag, const Catalog& old, const Level& level,
                               const Catalog& catalog) {
    std::vector<std::string> ids;
    for (const std::optional<Item>& slot : bag.slots) {
        const std::optional<KindId> held = slot ? std::optional(slot->kind) : std::nullopt;
        const std::optional<KindId> item = held ? catalog.findKind(old[*held].id) : std::nullopt;
        const bool isKept =
            item && catalog[*item].item &&
            !(isKeyOrGoal(*item, level, catalog) && canBeFound(*item, level, catalog));
        ids.push_back(isKept ? catalog[*item].id : "");
    }
    return ids;
}

std::string itemInHand(std::optional<WeaponId> weapon, const Catalog& old) {
    const bool isOwn = !weapon || weapon == old[old.findKind(heroId).value()].pawn->weapon;
    const std::optional<KindId> item = isOwn ? std::nullopt : old.findItemOf(*weapon);
    return item ? old[*item].id : "";
}

/// The map's own companions begin where it has them, as all of its things do.
std::vector<Follower> followersOf(const Simulation& before, const Level& old, const Level& level,
                                  const Catalog& catalog) {
    std::vector<Follower> followers;
    if (!before.world().isPresent(before.state().focus)) {
        return followers;
    }

    for (const Entity entity : companionsOf(before.state().focus, before.state())) {
        const Identity& identity = before.world().identities.at(entity);
        const std::optional<KindId> kind = catalog.findKind(before.catalog()[identity.kind].id);
        if (!kind || !catalog[*kind].pawn || findPlaced(identity.name, old) != nullptr ||
            findPlaced(identity.name, level) != nullptr) {
            continue;
        }

        const Vec2 was = before.world().positionOf(entity);
        if (const std::optional<Vec2> at = placeFor(catalog[*kind], was, level, catalog)) {
            followers.push_back({identity.name, catalog[*kind].id, *at});
        }
    }
    return followers;
}

/// Null if the hero is on foot, or the level no longer has such a vehicle.
const Placement* vehicleOf(const Simulation& before, const Level& level, const Catalog& catalog) {
    const Ride* ride = before.world().rides.find(before.state().focus);
    const Placement* placed =
        ride != nullptr ? findPlaced(before.world().identities.at(ride->vehicle).name, level)
                        : nullptr;
    return placed != nullptr && catalog[placed->kind].isMount() ? placed : nullptr;
}

}  // namespace

std::optional<HeroKit> kitOf(const Simulation& simulation) {
    const World& world = simulation.world();
    const Entity hero = simulation.state().focus;
    const Pawn* pawn = world.pawns.find(hero);
    if (pawn == nullptr || !world.isPresent(hero)) {
        return std::nullopt;
    }

    const Ride* ride = world.rides.find(hero);
    return HeroKit{world.positionOf(hero), pawn->facing, pawn->stance,
                   ride != nullptr ? ride->ownWeapon : pawn->weapon, world.bags.at(hero)};
}

Resumption resumptionOf(const Playthrough& before, const HeroKit& kit, const Level& level,
                        const Catalog& catalog) {
    const Simulation& simulation = before.simulation();
    Resumption resumption{.at = placeOfHero(kit.at, level, catalog),
                          .facing = kit.facing,
                          .stance = kit.stance,
                          .bag = idsIn(kit.bag, simulation.catalog(), level, catalog),
                          .weapon = itemInHand(kit.weapon, simulation.catalog()),
                          .followers = followersOf(simulation, before.level(), level, catalog)};

    if (const Placement* vehicle = vehicleOf(simulation, level, catalog)) {
        if (const auto at = placeFor(catalog[vehicle->kind], kit.at, level, catalog)) {
            resumption.at = *at;
            resumption.vehicle = vehicle->name;
        }
    }
    return resumption;
}

Vec2 placeOfHero(Vec2 point, const Level& level, const Catalog& catalog) {
    const Kind& hero = catalog[catalog.findKind(heroId).value()];
    return placeFor(hero, point, level, catalog).value_or(level.start);
}

Level arrangedFor(const Resumption& resumption, Level level, const Catalog& catalog) {
    for (Placement& placement : level.placements) {
        if (placement.name == heroId || placement.name == resumption.vehicle) {
            placement.at = resumption.at;
            placement.facing = resumption.facing;
        }
    }

    for (const Follower& follower : resumption.followers) {
        const std::optional<KindId> kind = catalog.findKind(follower.kind);
        if (kind && catalog[*kind].pawn && findPlaced(follower.name, level) == nullptr) {
            level.placements.push_back({follower.name, *kind, follower.at});
        }
    }
    return level;
}

}  // namespace cinderpath
