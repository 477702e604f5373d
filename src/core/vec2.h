/// Points and directions on the ground, in tiles, with y down.
#pragma once

#include <cmath>
#include <numbers>

namespace cinderpath {

/// In radians.
constexpr double wholeTurn = 2 * std::numbers::pi;
constexpr double oneDegree = wholeTurn / 360;

struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;

    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double scale) { return {a.x * scale, a.y * scale}; }
    friend constexpr Vec2 operator/(Vec2 a, double scale) { return {a.x / scale, a.y / scale}; }

    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

/// Positive when `b` points to the right of `a`, as seen on screen.
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// A quarter turn clockwise on screen.
constexpr Vec2 rightOf(Vec2 direction) {
    return {-direction.y, direction.x};
}

constexpr Vec2 lerp(Vec2 from, Vec2 to, double fraction) {
    return from + (to - from) * fraction;
}

inline double length(Vec2 vector) {
    return std::sqrt(dot(vector, vector));
}

inline double distance(Vec2 a, Vec2 b) {
    return length(b - a);
}

/// The unit vector along `vector`, or `fallback` if it has no length.
inline Vec2 directionOf(Vec2 vector, Vec2 fallback = {}) {
    const double size = length(vector);
    return size > 1e-12 ? vector / size : fallback;
}

/// Clockwise on screen.
inline Vec2 rotated(Vec2 vector, double radians) {
    return vector * std::cos(radians) + rightOf(vector) * std::sin(radians);
}

/// From the direction of `from` to that of `to`, the shorter way: in radians, clockwise on screen.
inline double turnBetween(Vec2 from, Vec2 to) {
    return std::atan2(cross(from, to), dot(from, to));
}

}  // namespace cinderpath
