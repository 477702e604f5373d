/// The ground that can be reached from a point in a straight line, as a fan of rays that each end
/// at the first wall. It is the true shape of a blast, or of anything else that walls stop.
#pragma once

#include <functional>
#include <vector>

#include "effects/strokes.h"
#include "physics/space.h"

namespace cinderpath {

class RayFan {
public:
    /// Spreads rays evenly over `area`, with one on each of its edges.
    RayFan(const Arc& area, const Space& space, bool isOverLowCover);

    /// `stopOf` gives where a ray toward that point ends, which is the point if nothing stops it.
    RayFan(const Arc& area, const std::function<Vec2(Vec2)>& stopOf);

    /// A blast passes over low cover only if it is on top of some.
    static RayFan ofBlast(Vec2 at, double radius, const Space& space);

    const Arc& area() const { return area_; }

    /// Those between two rays. The rays are numbered clockwise, from 0 to `pieces()`.
    int pieces() const { return static_cast<int>(reaches_.size()) - 1; }

    /// The point that far along a ray, or its end if it stops sooner.
    Vec2 pointOn(int ray, double away) const;
    Vec2 endOf(int ray) const { return pointOn(ray, area_.radius); }

    /// How far a ray gets, which is at most the radius.
    double reachOf(int ray) const { return std::min(area_.radius, reaches_.at(ray)); }

    /// Whether both rays of the piece get that far.
    bool isOpen(int piece, double away) const;

    /// How far the nearest ray to a unit vector is from a wall: infinity if it meets none.
    double reachToward(Vec2 way) const;

    bool meetsWall() const;

    /// The area out to that radius, and the edge of all of it. Both are cut off at the walls.
    void fill(Strokes& strokes, double radius, Paint inside, Paint outside) const;
    void outline(Strokes& strokes, Brush brush, double width, Paint paint) const;

    /// The parts of a circle that no wall has stopped.
    void paintFront(Strokes& strokes, Brush brush, double radius, double width, Paint paint) const;

private:
    Arc area_;
    std::vector<double> reaches_;
};

}  // namespace cinderpath
