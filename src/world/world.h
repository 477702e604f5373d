/// The tables that more than one feature needs. Each feature keeps the rest in a group of its own.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/harm.h"
#include "content/item.h"
#include "content/ways_of_moving.h"
#include "core/geometry.h"
#include "core/table.h"
#include "core/ticks.h"
#include "world/might.h"
#include "world/pawn_states.h"

namespace cinderpath {

struct Identity {
    std::string name;
    KindId kind{};
};

/// A level's own words for a thing. `world/captions.h` reads them.
struct Caption {
    std::string label;
    std::vector<std::string> lines;
    std::size_t timesHeard = 0;
};

/// Everything that has a body. The row goes when the pawn dies.
struct Pawn {
    TeamId team{};

    /// A unit vector.
    Vec2 facing{0, 1};

    /// Over the last tick, in tiles a second.
    Vec2 velocity;

    /// What is left of a knock-back. The pawn does not steer until it is spent.
    Vec2 push;

    std::optional<WeaponId> weapon;
    std::optional<WeaponId> lastWeapon;

    /// The share of its speed that its statuses leave it. Stance and posture take their own share.
    double pace = 1;

    /// Stunned, or guiding a shot: it keeps its order, but neither walks nor strikes.
    bool isHeld = false;

    /// For a loose prop: how long it has been shoved in vain.
    Ticks jammedFor = 0;

    Stance stance = Stance::Run;
    Posture posture = Posture::Standing;

    Ticks postureSince = 0;

    /// The first tick on which it can leap again, and the last on which it left the ground.
    Ticks dodgesAt = 0;
    std::optional<Ticks> leaptAt;

    /// Where it last stood of its own accord, with neither a pit nor low cover under it.
    Vec2 footing;

    /// Nothing possesses it: it senses nothing, takes no orders and cannot be hurt.
    bool isDormant = false;

    /// Idle and far from the focus. Every system passes it over, until something disturbs it.
    bool isInStasis = false;

    /// One that cannot keeps its order, and goes on with it when it can.
    bool canWalk() const { return !isHeld && !isOffItsFeet(); }
    bool canStrike() const { return !isHeld && !isUnderSurface(); }

    /// In the air or down a pit.
    bool isOffItsFeet() const {
        return posture == Posture::Airborne || posture == Posture::Falling;
    }

    /// Shots and swings pass over it.
    bool isUnderSurface() const {
        return posture == Posture::Diving || posture == Posture::Falling;
    }
};

struct Health {
    double current = 0;
    double full = 0;

    /// Who hurt it last, and when. It may have gone since.
    Entity lastAttacker;
    Ticks lastHurt = 0;

    /// The hero's globe then throbs, and its heart is heard.
    bool isLow() const {
        constexpr double lowShare = 0.3;
        return current < lowShare * full;
    }
};

/// A pawn with no row pays for nothing.
struct Mana {
    double current = 0;
    double full = 0;
};

struct Bag {
    /// An item keeps its slot, so the key that uses it does not change in the middle of a fight.
    std::vector<std::optional<Item>> slots;

    /// In a career, the first few slots are the belt, which has keys. Any other bag has none, and
    /// stacks nothing.
    std::size_t beltSlots = 0;

    /// The item that the pawn's weapon is, if it came out of the bag.
    std::optional<Item> inHand;

    /// Nothing for a slot that is empty or that the bag does not have.
    std::optional<KindId> itemIn(std::size_t slot) const {
        return slot < slots.size() && slots[slot] ? std::optional(slots[slot]->kind) : std::nullopt;
    }

    /// Into the first empty slot. False if there is none.
    bool add(const Item& item);
};

/// A monster of an arena's waves, alive or dead. It always knows where its enemy is, never gives
/// up, and drops nothing of its kind's.
struct HordeMember {
    /// For its death.
    int score = 0;
};

struct World {
    /// The tick that is running, or that ran last. The first is 0.
    Ticks now = -1;

    /// The first tick since the hero last came here. One clock runs through all maps.
    Ticks enteredAt = 0;

    Entities entities;
    Table<Identity> identities;
    Table<Footprint> footprints;
    Table<Pawn> pawns;
    Table<Health> healths;
    Table<Mana> manas;
    Table<Bag> bags;
    Table<Corpse> corpses;
    Table<Afflictions> afflictions;
    Table<Leap> leaps;
    Table<Breath> breaths;
    Table<Alertness> alertness;
    Table<Shield> shields;
    Table<Speech> speeches;
    Table<Wounds> wounds;

    /// By rider, and the rider of each vehicle.
    Table<Ride> rides;
    Table<Entity> riders;

    Table<Passage> passages;
    Table<Caption> captions;

    /// Those on the ground that are more than their kind says.
    Table<Item> items;

    Table<Might> mights;
    Table<SkillBar> skillBars;

    Table<HordeMember> hordeMembers;

    /// For an item on the ground, or one that has been picked up in the last tick.
    Item itemOf(Entity entity) const {
        const Item* item = items.find(entity);
        return item != nullptr ? *item : Item{kindOf(entity)};
    }

    double statOf(Entity entity, Stat stat) const {
        const Might* might = mights.find(entity);
        return might != nullptr ? might->stats[stat] : 0;
    }

    bool suffers(Entity entity, Status status) const {
        const Afflictions* row = afflictions.find(entity);
        return row != nullptr && row->has(status);
    }

    /// Neither gone nor dead: it can act and be acted on.
    bool isPresent(Entity entity) const {
        return entities.exists(entity) && !corpses.contains(entity);
    }

    /// False for what is no pawn.
    bool isOffItsFeet(Entity entity) const {
        const Pawn* pawn = pawns.find(entity);
        return pawn != nullptr && pawn->isOffItsFeet();
    }

    /// For two pawns.
    bool areAllies(Entity a, Entity b) const { return pawns.at(a).team == pawns.at(b).team; }

    bool canPay(Entity entity, double cost) const {
        constexpr double rounding = 1e-9;
        const Mana* mana = manas.find(entity);
        return mana == nullptr || mana->current + rounding >= cost;
    }

    KindId kindOf(Entity entity) const { return identities.at(entity).kind; }

    /// The kind whose size, speed and ways of moving the pawn has: a rider's is its vehicle's.
    KindId bodyKindOf(Entity pawn) const {
        const Ride* ride = rides.find(pawn);
        return kindOf(ride != nullptr ? ride->vehicle : pawn);
    }

    Vec2 positionOf(Entity entity) const { return footprints.at(entity).at; }

    /// `Entity{}` if there is none. It looks at every entity.
    Entity findNamed(std::string_view name) const;
};

}  // namespace cinderpath
