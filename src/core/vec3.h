/// Three floats, for art alone: a point (x east, y south, z up, in tiles) or a colour (red, green,
/// blue, where 1 is full). The simulation is flat and uses `Vec2`.
#pragma once

#include <cmath>

namespace cinderpath {

struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;

    friend constexpr bool operator==(Vec3, Vec3) = default;
};

constexpr Vec3 operator+(Vec3 a, Vec3 b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

constexpr Vec3 operator-(Vec3 a, Vec3 b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

/// Part by part, as when a light falls on a colour.
constexpr Vec3 operator*(Vec3 a, Vec3 b) {
    return {a.x * b.x, a.y * b.y, a.z * b.z};
}

constexpr Vec3 operator*(Vec3 a, float factor) {
    return {a.x * factor, a.y * factor, a.z * factor};
}

constexpr Vec3& operator+=(Vec3& a, Vec3 b) {
    return a = a + b;
}

constexpr float dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

constexpr Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline float length(Vec3 a) {
    return std::sqrt(dot(a, a));
}

/// Zero stays zero.
inline Vec3 unitOf(Vec3 a) {
    return a * (1 / (length(a) + 1e-12F));
}

}  // namespace cinderpath
