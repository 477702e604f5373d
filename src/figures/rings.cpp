#include "figures/rings.h"

#include <algorithm>

#include "art/blend.h"
#include "art/noise.h"
#include "figures/transform.h"

namespace cinderpath {
namespace {

/// How far a limb's ends bulge beyond its spine, in radii.
constexpr float endBulge = 0.7F;

float shareOf(std::size_t index, std::size_t count) {
    return static_cast<float>(index) / static_cast<float>(count);
}

float signedPower(float value, float exponent) {
    return exponent == 1 ? value : std::copysign(std::pow(std::abs(value), exponent), value);
}

struct RingMaker {
    const Part& part;
    int seed;
    Rings rings{.sides = part.sides};

    void close(Vec3 point) { rings.points.insert(rings.points.end(), rings.sides, point); }

    void ellipse(const Transform& frame, float radiusX, float radiusY, float ragged = 0) {
        const int ring = rings.count();
        const float exponent = 1 - part.square;
        const float start = part.square > 0 ? halfTurn / static_cast<float>(rings.sides) : 0;
        for (int side = 0; side < rings.sides; ++side) {
            const float angle = start + 2 * halfTurn * shareOf(side, rings.sides);
            const float swell = 1 + (side % 2 == 1 ? part.folds : -part.folds) +
                                part.rough * (chanceAt(ring, side, seed) - 0.5F);
            rings.points.push_back(
                frame.apply({signedPower(std::cos(angle), exponent) * radiusX * swell,
                             signedPower(std::sin(angle), exponent) * radiusY * swell,
                             ragged * chanceAt(side, seed)}));
        }
    }

    void ball() {
        const int bands = std::max(2, part.sides / 2);
        const float exponent = 1 - part.square;

        close({0, 0, -part.halfSize.z});
        for (int band = 1; band < bands; ++band) {
            const float angle = halfTurn * shareOf(band, bands);
            const float width = signedPower(std::sin(angle), exponent);
            const float height = 2 * band == bands ? 0 : -signedPower(std::cos(angle), exponent);
            ellipse(translation({0, 0, height * part.halfSize.z}), part.halfSize.x * width,
                    part.halfSize.y * width);
        }
        close({0, 0, part.halfSize.z});
    }

    void chamferedRectangle(float x, float y, float z, float corner) {
        const int ring = rings.count();
        int side = 0;
        for (const Vec3 point :
             {Vec3{x, y - corner, z}, Vec3{x - corner, y, z}, Vec3{corner - x, y, z},
              Vec3{-x, y - corner, z}, Vec3{-x, corner - y, z}, Vec3{corner - x, -y, z},
              Vec3{x - corner, -y, z}, Vec3{x, corner - y, z}}) {
            rings.points.push_back(point +
                                   jitterAt(ring * 8 + side++, seed) * (part.rough * part.bevel));
        }
    }

    void box() {
        const auto [x, y, z] = part.halfSize;
        const float bevel = std::min({part.bevel, x / 2, y / 2, z / 2});

        rings.sides = 8;
        close({0, 0, -z});
        chamferedRectangle(x - bevel, y - bevel, -z, bevel / 2);
        chamferedRectangle(x, y, bevel - z, bevel);
        chamferedRectangle(x, y, z - bevel, bevel);
        chamferedRectangle(x - bevel, y - bevel, z, bevel / 2);
        close({0, 0, z});
    }

    template <typename Value>
    static Value along(const std::vector<Value>& values, float share) {
        const float place = saturate(share) * static_cast<float>(values.size() - 1);
        const auto before = static_cast<std::size_t>(place);
        return blend(values[before], values[std::min(before + 1, values.size() - 1)],
                     place - static_cast<float>(before));
    }

    void limb() {
        const std::size_t gaps = std::max(part.points.size(), part.radii.size()) - 1;
        const float nearby = 0.5F / static_cast<float>(gaps);

        // Each ring starts from the one before, so that a curved limb does not wring itself.
        Transform frame;
        for (std::size_t ring = 0; ring <= gaps; ++ring) {
            const float share = shareOf(ring, gaps);
            const float radius = along(part.radii, share);
            const Vec3 heading =
                along(part.points, share + nearby) - along(part.points, share - nearby);
            frame = frameAlong(along(part.points, share), heading, frame.y);
            if (ring == 0) {
                close(frame.apply({0, 0, -radius * endBulge}));
            }
            ellipse(frame, radius, radius);
        }
        close(frame.apply({0, 0, part.radii.back() * endBulge}));
    }

    void loft() {
        const LoftRow& first = part.rows.front();
        const LoftRow& last = part.rows.back();
        const LoftRow* hem = first.centre.z <= last.centre.z ? &first : &last;
        const auto capOf = [&](const LoftRow& row) {
            return row.centre + Vec3{0, 0, &row == hem ? part.ragged : 0};
        };

        close(capOf(first));
        for (const LoftRow& row : part.rows) {
            ellipse(translation(row.centre), row.radiusX, row.radiusY,
                    &row == hem ? part.ragged : 0);
        }
        close(capOf(last));
    }

    void plate() {
        Vec3 middle;
        for (const Vec3 point : part.points) {
            middle += point * shareOf(1, part.points.size());
        }
        const auto outline = [&](float inset, float y) {
            for (const Vec3 point : part.points) {
                const float inward = std::min(inset, length(middle - point));
                rings.points.push_back(point + unitOf(middle - point) * inward + Vec3{0, y, 0});
            }
        };

        const float half = part.halfSize.y;
        rings.sides = static_cast<int>(part.points.size());
        close(middle - Vec3{0, half, 0});
        outline(part.bevel, -half);
        outline(0, 0);
        outline(part.bevel, half);
        close(middle + Vec3{0, half, 0});
    }
};

}  // namespace

Rings ringsOf(const Part& part, int seed) {
    RingMaker maker{part, seed};
    switch (part.solid) {
        case Solid::Ball:
            maker.ball();
            break;
        case Solid::Box:
            maker.box();
            break;
        case Solid::Limb:
            maker.limb();
            break;
        case Solid::Loft:
            maker.loft();
            break;
        case Solid::Plate:
            maker.plate();
            break;
    }
    return std::move(maker.rings);
}

}  // namespace cinderpath
