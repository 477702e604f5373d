/// Effects as a list of tinted brush marks, ready for one draw call. Positions are where things
/// are drawn, in tiles.
#pragma once

#include <array>
#include <vector>

#include "content/look/effect_styles.h"
#include "core/vec2.h"

namespace cinderpath {

/// What is behind is dimmed by `cover`, and `light` is added. So fire and smoke share a list.
struct Paint {
    Vec3 light;
    float cover = 0;

    static Paint shining(Vec3 colour, float strength = 1) { return {colour * strength, 0}; }
    static Paint covering(Vec3 colour, float opacity = 1) { return {colour * opacity, opacity}; }

    Paint operator*(float share) const { return {light * share, cover * share}; }
};

struct Stroke {
    Brush brush = Brush::Glow;

    /// Any number: it picks one of the brush's shapes.
    int variant = 0;

    /// Clockwise from the brush's top left.
    std::array<Vec2, 4> corners;
    std::array<Paint, 4> paints;
};

/// A part of a ring.
struct Arc {
    Vec2 centre;
    double radius = 0;

    /// A unit vector to its middle, and its whole width in radians.
    Vec2 towards{0, 1};
    double sweep = 0;

    /// `share` of the way along it, clockwise, at some distance from its centre.
    Vec2 pointAt(double share, double away) const {
        return centre + rotated(towards, (share - 0.5) * sweep) * away;
    }

    /// How many straight pieces make it look round.
    int pieces() const { return 2 + static_cast<int>(sweep * 6); }
};

class Strokes {
public:
    /// `across` runs from the middle to the brush's right edge.
    void dab(Brush brush, Vec2 at, Vec2 across, double halfHeight, Paint paint, int variant = 0);

    void spot(Brush brush, Vec2 at, double radius, Paint paint) {
        dab(brush, at, {radius, 0}, radius, paint);
    }

    void line(Brush brush, Vec2 from, Vec2 to, double width, Paint first, Paint last);
    void arc(Brush brush, const Arc& arc, double width, Paint paint);

    void add(const Stroke& stroke) { strokes_.push_back(stroke); }
    const std::vector<Stroke>& all() const { return strokes_; }

private:
    std::vector<Stroke> strokes_;
};

}  // namespace cinderpath
