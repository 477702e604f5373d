/// Everything in view, each with the sprite that it shows in this frame. New sprites are drawn
/// within a budget, for whoever has waited longest, and the rest keep the ones that they have.
#pragma once

#include <map>

#include "animation/animator.h"
#include "animation/debris.h"
#include "animation/missiles.h"
#include "animation/sprite_cache.h"
#include "content/options/quality.h"
#include "ui/scene.h"

namespace cinderpath {

struct Performer {
    SharedSprite sprite;

    /// Where the thing is, and from there to the sprite's ground point, in tiles.
    Vec2 at;
    Vec2 offset;

    /// The y by which it is sorted.
    double foot = 0;

    Carriage carriage;

    /// The top of a pawn at rest, in tiles on screen from its place.
    double stature = 0;

    /// What it should show, and for how many frames it has shown something else.
    SpriteKey wanted;
    int framesBehind = 0;
};

struct MissileSprite {
    Missile missile;
    SharedSprite sprite;
};

struct PartSprite {
    FlyingPart part;
    SharedSprite sprite;
};

class Troupe {
public:
    /// The library must outlive it.
    explicit Troupe(ModelLibrary& library);

    /// Call it after every tick.
    void observe(const Simulation& simulation);

    /// For when the level starts over.
    void forget();

    /// Call it once a frame. It returns the cost of the sprites that it drew.
    int prepare(const Scene& scene, Quality quality);

    const std::map<Entity, Performer>& performers() const { return performers_; }
    const std::vector<MissileSprite>& missiles() const { return missileSprites_; }
    const std::vector<PartSprite>& parts() const { return partSprites_; }
    const FigureShapes& shapes() const { return shapes_; }
    const std::vector<std::string>& warnings() const { return animator_.warnings(); }

private:
    void pose(const Scene& scene, Quality quality);
    int drawWithin(int budget, Entity hero);
    void poseMissiles(const Scene& scene, Quality quality);
    void poseParts(const Scene& scene, Quality quality);
    void recordShapes(const Scene& scene);

    /// Without its weapon, in tiles on screen.
    double heightAtRest(const Mesh* body, std::string_view clip);

    /// It is drawn if need be, whatever the budget.
    SharedSprite spriteFor(const SpriteKey& key);

    Animator animator_;
    Missiles missiles_;
    std::vector<MissileSprite> missileSprites_;
    Debris debris_;
    std::vector<PartSprite> partSprites_;
    SpriteCache cache_;
    std::map<Entity, Performer> performers_;
    std::map<std::pair<const Mesh*, std::string_view>, double> heightsAtRest_;
    FigureShapes shapes_;
};

}  // namespace cinderpath
