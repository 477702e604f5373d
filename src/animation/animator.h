/// Follows what the simulation does, and says how each thing in it looks at any moment.
#pragma once

#include <map>
#include <optional>

#include "animation/carriage.h"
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

    /// Its height and shift are in the offset already.
    Carriage carriage;

    /// The clip by which its height at rest is measured.
    std::string_view restsIn = "ready";
};

/// From 0 to 1, and far apart for entities that were made one after another.
float quirkOf(Entity entity);

/// A unit vector from a pawn to another thing.
Vec2 bearingOf(Entity other, Entity pawn, const World& world);

/// All but those that have been severed.
BodyParts partsLeftOf(Entity pawn, const World& world);

class Animator {
public:
    /// The library must outlive it.
    explicit Animator(ModelLibrary& library) : cast_(library) {}

    /// Call it after every tick.
    void observe(const Simulation& simulation);

    /// For when the level starts over.
    void forget() { actors_.clear(); }

    /// Brings a thing that is drawn at `at` up to the moment `tickShare` into the last tick. What
    /// is never asked for is never animated. Nothing if it has no model, or has left nothing.
    std::optional<Appearance> advance(const Simulation& simulation, Entity entity, Vec2 at,
                                      double tickShare);

    /// A pawn, whole and with its weapon. The dead keep the one that they were last drawn with.
    Figure figureOf(const Simulation& simulation, Entity pawn);

    Cast& cast() { return cast_; }
    const std::vector<std::string>& warnings() const { return cast_.warnings(); }

private:
    static constexpr double longAgo = -1e9;

    /// Times are seconds on the simulation's clock.
    struct Actor {
        Deed deed;
        Deed formerDeed;
        double busyAt = 0;

        /// Of the last blow that it took.
        double hurtAt = longAgo;
        BodyPart struck{};
        Vec2 blowWay;

        Lift lift;
        double carriedAt = longAgo;
        bool hasBurst = false;

        /// While the blades of a skill go round it.
        double whirlsFrom = longAgo;
        double whirlsUntil = longAgo;

        double talksUntil = longAgo;
        Entity listener;

        /// When an item was thrown, and from where.
        double thrownAt = longAgo;
        Vec2 thrownFrom;

        /// How open a door or a lever was drawn, from 0 to 1.
        float openness = 0;

        /// When a door was tried without its key.
        double rattledAt = longAgo;

        /// The way that a prop was first seen to face, which it keeps.
        std::optional<Vec2> setFacing;

        /// As it was last drawn.
        std::optional<Legs> legs;
        std::optional<WeaponId> weapon;
        double drawnAt = longAgo;
        Vec2 drawnPlace;

        void begin(const Deed& next);
    };

    void observeBlows(const Simulation& simulation);
    void observeWhirls(const Simulation& simulation);
    void observeBodies(const Simulation& simulation);
    void observeRides(const Simulation& simulation);
    void observeFalls(const Simulation& simulation);
    void observeHands(const Simulation& simulation);
    void observeThings(const Simulation& simulation);

    Appearance ofPawn(const Simulation& simulation, Entity pawn, Vec2 at, double now);
    std::optional<Appearance> ofProp(const Simulation& simulation, Entity prop, Vec2 at,
                                     double now);
    Appearance ofFixture(const Simulation& simulation, Entity fixture, Vec2 at, double now);
    Appearance ofItem(const Simulation& simulation, Entity item, Vec2 at, double now);

    /// Turns a living pawn with its whirl, and gives it the weapon that its skill calls for.
    void playSkill(const Simulation& simulation, Entity pawn, Appearance& look, double now);

    /// Its facing and manner alone. Nothing for the dead.
    std::optional<Motion> motionOf(const Simulation& simulation, Entity pawn, const Figure& figure,
                                   double now);
    void moveLegs(Entity pawn, const Figure& figure, std::optional<Motion> motion, Vec2 at,
                  double now);

    /// Raises or sinks the whole figure.
    void carry(const Simulation& simulation, Entity pawn, Appearance& look, Vec2 at, double now);

    Playing playing(const Figure& figure, const Deed& deed, double now);

    Cast cast_;
    std::map<Entity, Actor> actors_;
};

}  // namespace cinderpath
