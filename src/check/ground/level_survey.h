/// A level's walls and barriers, with a floor plan for each build of body that is asked about.
/// Things are given by their numbers among the level's placements.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "check/ground/floor_plan.h"
#include "content/catalog.h"
#include "content/level.h"
#include "physics/space.h"

namespace cinderpath {

struct BodyBuild {
    double radius = 0;
    Crossings crossings;

    /// It leaps, so it can be wherever its centre has ground under it: on a plank, or at the brink.
    bool leaps = false;

    friend auto operator<=>(const BodyBuild&, const BodyBuild&) = default;
};

/// For a pawn that goes by paths.
BodyBuild buildOf(const Kind& kind);

/// Only tall walls and barriers stop it, so it goes wherever a shot could.
constexpr BodyBuild wisp{.radius = 0.1, .crossings = {true, true, true, true}};

class LevelSurvey {
public:
    /// `barriers` are the things that block the way until something is done about them. The level
    /// and the catalog must outlive it.
    LevelSurvey(const Level& level, const Catalog& catalog, std::vector<std::size_t> barriers);

    const Level& level() const { return *level_; }
    const Catalog& catalog() const { return *catalog_; }
    const Kind& kindOf(std::size_t thing) const;
    Footprint footprintOf(std::size_t thing) const;

    /// The walls, with the barriers that are still shut.
    const Space& space() const { return space_; }
    static Entity entityOf(std::size_t thing) { return {static_cast<std::uint32_t>(thing), 1}; }

    /// Its gates are the barriers. Throws `std::length_error` if the map is too much.
    const FloorPlan& planFor(BodyBuild build) const;

    bool isShut(std::size_t thing) const { return isShut_[thing]; }
    bool isOpen(const FloorPatch& patch) const;
    void open(std::size_t barrier);

    /// Opens one that the hero never could, to see what it keeps the hero from.
    void force(std::size_t barrier);
    bool wasForced(std::size_t barrier) const { return wasForced_[barrier]; }

    /// Where on the plan a body of that radius is put down beside `point`, as by a ladder.
    std::optional<PlanPoint> footholdAt(Vec2 point, double radius, const FloorPlan& plan) const;

    /// The island of that foothold.
    std::optional<std::size_t> islandAt(Vec2 point, double radius, const FloorPlan& plan) const;

private:
    FloorPlan drawPlan(const BodyBuild& build) const;

    const Level* level_;
    const Catalog* catalog_;
    std::vector<std::size_t> barriers_;
    std::vector<bool> isShut_;
    std::vector<bool> wasForced_;

    /// Of the walls and the low cover.
    std::vector<Polygon> outlines_;
    Space space_;

    mutable std::map<BodyBuild, FloorPlan> plans_;
};

}  // namespace cinderpath
