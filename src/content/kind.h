/// What a thing in the world is. A kind is made of parts, so a beetle can be a pawn and an item.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "content/harm.h"
#include "content/ids.h"
#include "core/ticks.h"
#include "core/vec2.h"

namespace cinderpath {

/// The sizes that a body may have, in tiles.
constexpr double leastRadius = 0.01;
constexpr double radiusLimit = 16;

/// How a pawn that nobody commands behaves.
struct Mind {
    /// How far it sees enemies, in tiles. With 0 it never starts a fight.
    double sight = 0;

    /// The cosine of the widest angle off its facing at which it notices one.
    double peripheralLimit = -1;

    /// How long it keeps up an attack on an enemy that it cannot see.
    Ticks memory = 0;

    /// How far from home it strolls when idle, in tiles.
    double wander = 0;
};

struct Drop {
    KindId item{};
    double chance = 1;
};

struct PawnPart {
    double speed = 0;  ///< tiles a second
    double health = 0;
    double mass = 1;  ///< in standard masses
    int bagSlots = 0;

    /// With none, the pawn pays for no fire mode.
    std::optional<double> mana;
    double manaRegeneration = 0;  ///< a second

    /// With none, the pawn is on a team of its own, hostile to all.
    std::optional<TeamId> team;

    std::optional<WeaponId> weapon;
    std::optional<Mind> mind;
    std::vector<Drop> drops;

    Resistances resistances;

    /// Seekers turn harder for it.
    bool isVehicle = false;

    /// Where its shots start: x ahead of its centre and y to its right. With none, on the aim line.
    std::optional<Vec2> muzzle;

    /// Seconds added to its weapon's interval, so that a monster can share the hero's weapon.
    double attackPause = 0;
};

/// A prop has a body and health, so it has a `PawnPart` too. It takes no orders and is no prey.
struct PropPart {
    /// Hits and walkers move a loose one. Paths go round a fixed one until it breaks.
    bool isLoose = false;

    /// If not, it is hurt but loses no health.
    bool isBreakable = true;

    /// The weapon whose first mode's blast follows its breaking, and how long after.
    std::optional<WeaponId> explosion;
    Ticks fuse = 0;
};

struct ItemPart {
    /// Health restored by using it, which consumes it.
    double heals = 0;

    /// The weapon wielded by using it.
    std::optional<WeaponId> weapon;

    /// A picture in `assets/interface/icons/`, or empty for one that suits what the item does.
    std::string icon;

    /// A sentence for its tooltip.
    std::string description;

    /// Taking it wins the map that it lies in.
    bool isGoal = false;
};

enum class Fixture : std::uint8_t {
    None,
    Door,
    Gate,  ///< a door that only a lever moves
    Lever,
};

struct Kind {
    std::string id;
    std::string name;
    double radius = 0;

    /// In `assets/models/`, or empty for a stand-in.
    std::string model;

    /// What a pawn answers when spoken to, or what the player reads on picking an item up.
    std::string says;

    std::optional<PawnPart> pawn;
    std::optional<ItemPart> item;
    Fixture fixture = Fixture::None;

    /// A prop that is also a lever is a switch: a hit pulls it, and a hand does not.
    std::optional<PropPart> prop;

    bool isFixedProp() const { return prop && !prop->isLoose; }
    bool isDoor() const { return fixture == Fixture::Door || fixture == Fixture::Gate; }
};

}  // namespace cinderpath
