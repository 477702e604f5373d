/// What a thing in the world is. A kind is made of parts, so a beetle can be a pawn and an item.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "content/harm.h"
#include "content/ids.h"
#include "content/item.h"
#include "content/mind.h"
#include "content/stats.h"
#include "content/ways_of_moving.h"
#include "core/ticks.h"
#include "core/vec2.h"

namespace cinderpath {

/// The sizes that a body may have, in tiles.
constexpr double leastRadius = 0.01;
constexpr double radiusLimit = 16;

struct Drop {
    KindId item{};
    double chance = 1;
};

/// An attack that a boss makes besides those of its weapon.
struct PhaseSkill {
    WeaponId weapon{};
    Ticks cooldown = 0;
};

/// A stage of a boss's fight. Each takes the place of the one before.
struct Phase {
    /// It begins once the boss has no more than this share of its health.
    double below = 1;

    /// With none, the boss keeps the one that it has.
    std::optional<WeaponId> weapon;

    std::vector<PhaseSkill> skills;
    Stats stats;

    /// As it begins: the shield that is raised, what the boss says, and the signal that is given.
    double shield = 0;
    std::string says;
    std::string signal;
};

/// What a pawn or a prop is worth to a hero with a career.
struct Bounty {
    /// At level 1.
    double experience = 0;

    /// How much it drops, where 1 is what a common monster does.
    double treasure = 0;
};

struct PawnPart {
    double speed = 0;  ///< tiles a second
    double health = 0;
    double mass = 1;  ///< in standard masses
    int bagSlots = 0;

    /// With none, the pawn pays for no fire mode.
    std::optional<double> mana;
    double manaRegeneration = 0;  ///< a second

    /// The mana a second that it gives each of its allies, wherever they are.
    double manaGiven = 0;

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

    WaysOfMoving ways;

    /// With none, it cannot dodge.
    std::optional<DodgePart> dodge;

    /// Seconds under water. With 0 it cannot dive.
    double breath = 0;

    /// If set, a pit costs it this much health and puts it back where it last stood.
    std::optional<double> fallDamage;

    /// With none, it is deaf.
    std::optional<Hearing> hearing;

    /// The damage that its shield takes, once that is raised.
    double shield = 0;

    /// Another pawn can get on it.
    std::optional<MountPart> mount;

    /// It shows what it says to a hero who comes near, and is nobody's friend or prey.
    bool isSign = false;

    Bounty bounty;

    /// A boss has at least one.
    std::vector<Phase> phases;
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

/// What an item is to a hero with a career.
struct GearPart {
    /// With none, it is not worn.
    std::optional<GearSlot> slot;

    /// While it is worn or held.
    Stats stats;

    /// The least level of a place in which it is found, and how often beside others. With a
    /// frequency of 0, it is never found by chance.
    int level = 1;
    double frequency = 0;

    /// In gold. With 0, no shop takes it.
    int price = 0;

    /// How many one slot holds.
    int stack = 1;

    /// It has no affixes, and its rarity is its own.
    bool isUnique = false;

    /// It is picked up by walking, and goes to the purse.
    bool isGold = false;

    /// It cannot be dropped, sold or stashed.
    bool isBound = false;
};

struct ItemPart {
    /// Health restored by using it, which consumes it.
    double heals = 0;

    /// The strength of the shield that using it raises, which consumes it.
    double shield = 0;

    /// The weapon wielded by using it.
    std::optional<WeaponId> weapon;

    /// A picture in `assets/interface/icons/`, or empty for one that suits what the item does.
    std::string icon;

    /// A sentence for its tooltip.
    std::string description;

    /// Taking it wins the map that it lies in.
    bool isGoal = false;

    /// It is offered as a door's key, though any item can be one.
    bool isKey = false;

    /// Mana restored by using it, which consumes it.
    double mana = 0;

    GearPart gear;
};

enum class Fixture : std::uint8_t {
    None,
    Door,
    Gate,  ///< a door that only a lever moves
    Lever,
    Ladder,  ///< to another on the same map. Paths use it
    Portal,  ///< to another on this map or any. It takes only those who ask

    // These three serve only a hero with a career.
    Waystone,    ///< to any other that the hero has found
    Stash,       ///< keeps items, which every other stash has too
    Checkpoint,  ///< where the hero rises after a death, once it has come near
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

    /// For a lever: it is a box, which is opened rather than pulled, and stays open.
    bool hasLid = false;

    bool isFixedProp() const { return prop && !prop->isLoose; }
    bool isPassage() const { return fixture == Fixture::Ladder || fixture == Fixture::Portal; }

    bool isMount() const { return pawn && pawn->mount; }

    /// A prop that takes any number of hits, and does nothing about them.
    bool isPracticeTarget() const { return prop && !prop->isBreakable && fixture == Fixture::None; }

    bool isDoor() const { return fixture == Fixture::Door || fixture == Fixture::Gate; }
};

}  // namespace cinderpath
