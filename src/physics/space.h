/// The bodies of pawns and the walls that stop them, and what a moving point or disc would hit.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/entity.h"
#include "core/geometry.h"

namespace cinderpath {

struct BodySpec {
    Vec2 at;
    double radius = 0;
    double mass = 1;

    /// Bodies with the same number are allies.
    std::uint32_t team = 0;

    /// Nothing moves it.
    bool isFixed = false;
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

    /// It is a jammed prop, which any walker may pass through.
    bool isPassable = false;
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

struct ChipmunkSpace;

class Space {
public:
    /// `outlines` are the closed borders between floor and wall.
    explicit Space(std::span<const Polygon> outlines);
    Space(Space&& other) noexcept;
    Space& operator=(Space&& other) noexcept;
    ~Space();

    /// Says which part of what is outlined is only low cover, and what the outlines are without it.
    void markLowCover(std::span<const Polygon> cover, std::span<const Polygon> tallOutlines);
    bool isOnLowCover(Vec2 point) const;

    /// Replaces any body or barrier that the entity has, as does `addBarrier`.
    void addBody(Entity entity, const BodySpec& spec);

    /// A shut door: it counts as wall until it is removed.
    void addBarrier(Entity entity, const Box& box);

    /// Removes the entity's body or barrier, if it has one.
    void remove(Entity entity);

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

    /// Every wall and barrier that a line of sight meets, nearest first.
    std::vector<Hit> wallsAlong(Vec2 from, Vec2 to) const;

    /// Every body that a disc meets, nearest first, whatever walls are between.
    std::vector<Hit> sweepBodies(Vec2 from, Vec2 to, double radius) const;

    /// Whether a disc meets a fixed body, leaving out that of `ignored`.
    bool meetsFixedBody(Vec2 from, Vec2 to, double radius, Entity ignored = {}) const;

    /// The bodies whose edge is within `radius` of `at`, in the order of their ids.
    std::vector<Entity> bodiesNear(Vec2 at, double radius) const;

private:
    std::unique_ptr<ChipmunkSpace> chipmunk_;
};

}  // namespace cinderpath
