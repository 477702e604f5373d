/// Chipmunk's objects behind owners, and what the game hangs on them. Private to `physics`.
#pragma once

#include <memory>
#include <vector>

#include <chipmunk/chipmunk.h>

#include "core/ground_index.h"
#include "core/table.h"
#include "physics/body_grid.h"
#include "physics/space.h"
#include "physics/wall_grid.h"

namespace cinderpath {

/// How far bodies may overlap before they are eased apart, in tiles.
constexpr double contactSlop = 0.005;

/// Chipmunk's filter categories.
constexpr cpBitmask wallCategory = 1;
constexpr cpBitmask bodyCategory = 2;
constexpr cpBitmask tallCategory = 4;
constexpr cpBitmask fixedCategory = 8;
constexpr cpBitmask shoreCategory = 16;
constexpr cpBitmask brinkCategory = 32;
constexpr cpBitmask crawlwayCategory = 64;
constexpr cpBitmask sunkenCategory = 128;

/// Unlike a wall, an edge may be overlapped by a body that was pushed or has landed there.
constexpr cpBitmask edgeCategories = shoreCategory | brinkCategory | crawlwayCategory;

struct FreeChipmunk {
    void operator()(cpSpace* space) const { cpSpaceFree(space); }
    void operator()(cpBody* body) const { cpBodyFree(body); }
    void operator()(cpShape* shape) const { cpShapeFree(shape); }
};

template <typename Object>
using Owned = std::unique_ptr<Object, FreeChipmunk>;

/// A pawn's body or a barrier. Its shapes point back at it, so it stays where it is made.
struct Collider {
    Entity entity;
    BodySpec spec;
    Drive drive;
    bool isResting = false;

    /// Since the last step began, it has moved, met another or been given another drive. One that
    /// has not, and stands, is left out of the next until something meets it.
    bool isStirred = true;

    /// In the running step: it was stirred or moving as that began; another has run into it.
    bool isInStep = false;
    bool isMet = false;

    /// The body's centre, as Chipmunk has it too.
    Vec2 at;

    /// Its own categories, and those of the walls and edges that stop it.
    cpBitmask category = 0;
    cpBitmask obstacles = 0;

    BodyGrid::Slot slot = 0;
    std::size_t placeAmongAwake = 0;

    /// Null for a barrier.
    Owned<cpBody> body;
    std::vector<Owned<cpShape>> shapes;

    bool isMoving() const { return drive.velocity != Vec2{}; }

    /// One that stands is far heavier than one that moves, which is how it holds its ground.
    double massInStep() const;

    /// Allies pass when they walk against each other or one squeezes, or when one walks and the
    /// other yields.
    bool passesThrough(const Collider& other) const;
};

/// A border of the terrain.
struct GroundBorder {
    Polygon outline;
    cpBitmask category = 0;
};

struct ChipmunkSpace {
    /// A body up to this radius is small. A few large ones must not widen every search.
    static constexpr double smallRadius = 0.5;

    /// Chipmunk points back at it, so it stays where it is made.
    explicit ChipmunkSpace(const Box& mapBounds);
    ChipmunkSpace(const ChipmunkSpace&) = delete;
    ChipmunkSpace& operator=(const ChipmunkSpace&) = delete;

    /// Each body whose box touches `box`, the sunken too.
    template <typename Visitor>
    void visitBodies(const Box& box, Visitor visitor) const {
        smallBodies.visit(box, visitor);
        largeBodies.visit(box, visitor);
        fixedBodies.visit(box, visitor);
    }

    BodyGrid& gridOf(const Collider& collider) {
        if (collider.spec.isFixed) {
            return fixedBodies;
        }
        return collider.spec.radius <= smallRadius ? smallBodies : largeBodies;
    }

    void addToAwake(Collider& collider);
    void removeFromAwake(const Collider& collider);
    void put(Collider& collider, Vec2 at);

    /// With no low cover, every wall is tall and none is outlined twice.
    cpBitmask categoryOfTallWalls() const { return hasTallOutlines ? tallCategory : wallCategory; }

    /// The categories of what `crossings` does not cross, among those that the map has.
    cpBitmask obstaclesTo(Crossings crossings) const;

    /// Whether the two points are on different sides of an edge among `obstacles`.
    bool isEdgeBetween(Vec2 a, Vec2 b, cpBitmask obstacles) const;

    GroundIndex ground;
    bool hasTallOutlines = false;

    /// What the walls were made from, in order, so that they can be made again.
    std::vector<GroundBorder> borders;

    std::vector<Owned<cpShape>> walls;
    Table<std::unique_ptr<Collider>> colliders;

    /// The bodies that are not resting.
    std::vector<Collider*> awake;

    /// Those of them that the running step moves.
    std::vector<Collider*> stepping;

    /// Room for one body's, kept to save allocating it for each.
    mutable std::vector<const Collider*> neighbours;

    Box bounds;
    WallGrid wallGrid;
    BodyGrid smallBodies{2 * smallRadius};
    BodyGrid largeBodies{8 * smallRadius};
    BodyGrid fixedBodies{8 * smallRadius};

    /// Last, so that it goes first: freeing it visits the bodies.
    Owned<cpSpace> space;
};

/// Null for the terrain.
inline const Collider* colliderOf(const cpShape* shape) {
    return static_cast<const Collider*>(cpShapeGetUserData(shape));
}

inline cpVect toChipmunk(Vec2 vector) {
    return {vector.x, vector.y};
}

inline Vec2 fromChipmunk(cpVect vector) {
    return {vector.x, vector.y};
}

}  // namespace cinderpath
