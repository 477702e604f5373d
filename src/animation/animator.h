/// Follows what the simulation does, and says how each thing in it looks at any moment.
#pragma once

#include <map>
#include <optional>

#include "animation/cast.h"
#include "animation/deed.h"
#include "animation/legs.h"
#include "sim/simulation.h"

namespace cinderpath {

struct Appearance {
    Figure figure;
    Pose pose;

    /// From the thing's place to where the model's origin is drawn, in tiles.
    Vec2 offset;

    /// The y by which it is sorted.
    double foot = 0;
};

class Animator {
public:
    /// The library must outlive it.
    explicit Animator(ModelLibrary& library) : cast_(library) {}

    /// Call it after every tick.
    void observe(const Simulation& simulation);

    /// For when the level starts over.
    void forget() { actors_.clear(); }

    /// Brings a thing that is drawn at `at` up to the moment `tickShare` into the last tick. What
    /// is never asked for is never animated. Nothing if it has no model.
    std::optional<Appearance> advance(const Simulation& simulation, Entity entity, Vec2 at,
                                      double tickShare);

    Cast& cast() { return cast_; }
    const std::vector<std::string>& warnings() const { return cast_.warnings(); }

private:
    static constexpr double longAgo = -1e9;

    /// Times are seconds on the simulation's clock.
    struct Actor {
        Deed deed;
        Deed formerDeed;
        double hurtAt = longAgo;
        double busyAt = 0;

        double talksUntil = longAgo;
        Entity listener;

        /// When an item was thrown, and from where.
        double thrownAt = longAgo;
        Vec2 thrownFrom;

        /// How open a door or a lever was drawn, from 0 to 1.
        float openness = 0;

        /// The way that a prop was first seen to face, which it keeps.
        std::optional<Vec2> setFacing;

        /// As it was last drawn. The dead keep their weapon.
        std::optional<Legs> legs;
        std::optional<WeaponId> weapon;
        double drawnAt = longAgo;
        Vec2 drawnPlace;

        void begin(const Deed& next);
    };

    void observeBlows(const Simulation& simulation);
    void observeHands(const Simulation& simulation);

    Appearance ofPawn(const Simulation& simulation, Entity pawn, Vec2 at, double now);
    std::optional<Appearance> ofProp(const Simulation& simulation, Entity prop, Vec2 at,
                                     double now);
    Appearance ofFixture(const Simulation& simulation, Entity fixture, Vec2 at, double now);
    Appearance ofItem(const Simulation& simulation, Entity item, Vec2 at, double now);

    void moveLegs(const World& world, Entity pawn, const Figure& figure, Vec2 at, double now);
    Playing playing(const Figure& figure, const Deed& deed, double now);

    Cast cast_;
    std::map<Entity, Actor> actors_;
};

}  // namespace cinderpath
