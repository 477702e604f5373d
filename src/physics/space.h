/// The bodies of pawns and the walls that stop them, and what a moving point or disc would hit.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/entity.h"
#include "core/terrain.h"

namespace cinderpath {

struct BodySpec {
    Vec2 at;
    double radius = 0;
    double mass = 1;

    /// Bodies with the same number are allies.
    std::uint32_t team = 0;

    /// Nothing moves it.
    bool isFixed = false;

    /// Until it is first driven.
    Crossings crossings;
};

/// What a body does in a step. One with no velocity holds its ground: walkers cannot shove it.
struct Drive {
    Vec2 velocity;

    /// It has nothing to do where it stands, so allies may walk through it.
    bool yields = false;

    /// It is stuck, so it passes through the allies that are moving too.
    bool squeezes = false;

    /// It is only waiting, so if it overlaps another that stands, it alone is eased away.
    bool waits = false;

    /// It waits in a throng, so allies that squeeze pass through it.
    bool makesWay = false;

    /// It is a jammed prop or a diver, which any other body may pass through.
    bool isPassable = false;

    Crossings crossings;

    /// It is down a pit: no body, sweep or query finds it, and the brink keeps it in.
    bool isSunken = false;

    friend bool operator==(const Drive&, const Drive&) = default;
};

/// The borders that only some bodies stop at.
struct GroundOutlines {
    /// Those of the walls without the low cover. None if there is no low cover.
    std::vector<Polygon> tallWalls;

    std::vector<Polygon> water;
    std::vector<Polygon> pits;
    std::vector<Polygon> crawlways;
};

struct Hit {
    /// How much of the sweep came before it, from 0 to 1.
    double fraction = 0;

    /// The centre of what was swept, at the moment of contact.
    Vec2 at;

    /// Out of the surface that was hit.
    Vec2 normal;

    /// The body or shut door. None for the terrain.
    Entity entity;
};

/// With `Entity{}` it leaves out nothing.
std::optional<Hit> firstHitExcept(std::span<const Hit> hits, Entity ignored);

struct ChipmunkSpace;

/// Queries share room to work in, so they must come from one thread at a time.
class Space {
public:
    /// `outlines` are the closed borders between floor and wall.
    explicit Space(std::span<const Polygon> outlines);
    Space(Space&& other) noexcept;
    Space& operator=(Space&& other) noexcept;
    ~Space();

    /// Says where the low cover, water, pits and crawlways are. Call it before any body is added.
    void markGround(const Terrain& terrain, const GroundOutlines& outlines);

    bool isOnLowCover(Vec2 point) const;
    GroundClass groundAt(Vec2 point) const;

    /// Replaces any body or barrier that the entity has, as does `addBarrier`.
    void addBody(Entity entity, const BodySpec& spec);

    /// A shut door: it counts as wall until it is removed.
    void addBarrier(Entity entity, const Box& box);

    /// Removes the entity's body or barrier, if it has one.
    void remove(Entity entity);

    /// Removes them all, and forgets what the solver has learned of them. Two spaces with the same
    /// ground that are then filled alike go on alike.
    void clear();

    bool hasBody(Entity entity) const;

    /// Puts a body somewhere else at once, eased out of any wall there.
    void placeBody(Entity entity, Vec2 at);

    /// A resting body ignores its drive and costs a step next to nothing. Sweeps and queries still
    /// find it, and others bump into it as they do into one that is idle.
    void setResting(Entity entity, bool isResting);

    /// Holds until it is replaced.
    void drive(Entity entity, const Drive& drive);

    /// Moves every body. None ends inside a wall, however fast it goes or hard it is pressed.
    void step(double seconds);

    Vec2 positionOf(Entity entity) const;

    /// The first wall, low cover or barrier that a disc meets, leaving out the barrier of
    /// `ignored`.
    std::optional<Hit> sweepWalls(Vec2 from, Vec2 to, double radius, Entity ignored = {}) const;

    /// Likewise for what passes over low cover.
    std::optional<Hit> sweepTallWalls(Vec2 from, Vec2 to, double radius, Entity ignored = {}) const;

    /// Every wall, barrier and edge that a disc meets and `crossings` does not cross, nearest
    /// first. An edge is met from either side.
    std::vector<Hit> sweepObstacles(Vec2 from, Vec2 to, double radius, Crossings crossings) const;

    /// Whether a disc meets the edge of a pit.
    bool meetsBrink(Vec2 from, Vec2 to, double radius) const;

    /// Every wall and barrier that a line of sight meets, nearest first.
    std::vector<Hit> wallsAlong(Vec2 from, Vec2 to) const;

    /// Every body that a disc meets, nearest first, whatever walls are between.
    std::vector<Hit> sweepBodies(Vec2 from, Vec2 to, double radius) const;

    /// The first of those that `counts`, which is quicker in a crowd where few do. It may be asked
    /// about some that are not met.
    Entity firstBodyMet(Vec2 from, Vec2 to, double radius,
                        const std::function<bool(Entity)>& counts) const;

    /// Whether a disc meets a fixed body, leaving out that of `ignored`.
    bool meetsFixedBody(Vec2 from, Vec2 to, double radius, Entity ignored = {}) const;

    /// The bodies whose edge is within `radius` of `at`, in the order of their ids.
    std::vector<Entity> bodiesNear(Vec2 at, double radius) const;

private:
    std::unique_ptr<ChipmunkSpace> chipmunk_;
};

}  // namespace cinderpath
