/// All the light on what is in view, for one frame: the mood's, the map's lamps and those that
/// move.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "art/bitmap.h"
#include "scenery/light/light_pool.h"

namespace cinderpath {

/// The shadow that a figure throws.
struct CastShadow {
    /// Where a point falls, for each tile that it is drawn above the ground.
    Vec2 away;

    float opacity = 0;
};

class Lighting {
public:
    /// The scenery must outlive it.
    explicit Lighting(const Scenery& scenery);

    void update(const Box& view, double seconds, const std::vector<Box>& shutDoors,
                std::span<const Lamp> moving);

    /// What to multiply ground and walls by, with 255 for twice as bright. It covers `area()`.
    const Bitmap& picture() const { return picture_; }
    const Box& area() const { return area_; }

    /// What to multiply something that stands at `point` by, from 0 to 2.
    Vec3 onFloorAt(Vec2 point) const;

    /// The darkest first.
    std::vector<CastShadow> shadowsAt(Vec2 point) const;

private:
    struct Source {
        Lamp lamp;

        /// Made when the lamp first comes near the view, and again when a door near it moves.
        std::optional<LightPool> pool;

        /// In this frame.
        Vec3 colour;
    };

    void forgetPoolsNear(const std::vector<Box>& shutDoors);
    void light(Source& source);
    void paintPicture();

    Vec3 ambientAt(Vec2 point) const;
    Vec3 exposed(Vec3 light, Vec2 point) const;

    const Scenery* scenery_;
    LightBlockers blockers_;
    std::vector<Source> fixed_;
    std::vector<Source> moving_;

    /// Those of both that reach the view.
    std::vector<const Source*> shining_;

    Box view_;
    double seconds_ = 0;
    Box area_;
    Bitmap picture_;
};

}  // namespace cinderpath
