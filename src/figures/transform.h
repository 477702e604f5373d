/// Moving, turning and stretching in three dimensions.
#pragma once

#include <cmath>
#include <numbers>

#include "core/vec3.h"

namespace cinderpath {

constexpr float halfTurn = std::numbers::pi_v<float>;
constexpr float radiansPerDegree = halfTurn / 180;

/// Where the three axes and the origin go.
struct Transform {
    Vec3 x{1, 0, 0};
    Vec3 y{0, 1, 0};
    Vec3 z{0, 0, 1};
    Vec3 origin;

    constexpr Vec3 turn(Vec3 way) const { return x * way.x + y * way.y + z * way.z; }
    constexpr Vec3 apply(Vec3 point) const { return turn(point) + origin; }

    /// `first`, and then this.
    constexpr Transform operator*(const Transform& first) const {
        return {turn(first.x), turn(first.y), turn(first.z), apply(first.origin)};
    }
};

constexpr Transform translation(Vec3 offset) {
    return {.origin = offset};
}

constexpr Transform scaling(Vec3 factors) {
    return {{factors.x, 0, 0}, {0, factors.y, 0}, {0, 0, factors.z}};
}

/// About x, then y, then z.
inline Transform rotation(Vec3 degrees) {
    const Vec3 angles = degrees * radiansPerDegree;
    const Vec3 cos{std::cos(angles.x), std::cos(angles.y), std::cos(angles.z)};
    const Vec3 sin{std::sin(angles.x), std::sin(angles.y), std::sin(angles.z)};
    return Transform{{cos.z, sin.z, 0}, {-sin.z, cos.z, 0}} *
           Transform{{cos.y, 0, -sin.y}, {0, 1, 0}, {sin.y, 0, cos.y}} *
           Transform{{1, 0, 0}, {0, cos.x, sin.x}, {0, -sin.x, cos.x}};
}

/// Of a transform that does not stretch.
constexpr Transform inverseOf(const Transform& rigid) {
    const Transform back{{rigid.x.x, rigid.y.x, rigid.z.x},
                         {rigid.x.y, rigid.y.y, rigid.z.y},
                         {rigid.x.z, rigid.y.z, rigid.z.z}};
    return back * translation(rigid.origin * -1);
}

/// At `origin`, with z towards `along` and y as near to `hint` as that allows.
inline Transform frameAlong(Vec3 origin, Vec3 along, Vec3 hint) {
    const Vec3 z = unitOf(along);

    // The nudge gives an answer when the two directions are the same.
    const Vec3 x = unitOf(cross(hint + Vec3{0.0011F, 0.0003F, 0.0023F}, z));
    return {x, cross(z, x), z, origin};
}

}  // namespace cinderpath
