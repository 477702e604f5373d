#include "view/easel/canvas.h"

#include <algorithm>
#include <array>
#include <utility>

#include "view/palette.h"
#include "view/sfml_types.h"

namespace cinderpath {
namespace {

/// Edges fade over a pixel, which costs a software renderer far less than multisampling does.
constexpr double halfFringe = 0.5;

int sidesFor(double radius) {
    return std::clamp(static_cast<int>(6 * std::sqrt(std::max(radius, 0.0))), 12, 96);
}

}  // namespace

Polygon circle(Vec2 centre, double radius) {
    Polygon corners(sidesFor(radius));
    for (std::size_t index = 0; index < corners.size(); ++index) {
        corners[index] = centre + rotated({radius, 0}, wholeTurn * static_cast<double>(index) /
                                                           static_cast<double>(corners.size()));
    }
    return corners;
}

void Canvas::convex(std::span<const Vec2> corners, Colour colour) {
    const std::size_t count = corners.size();
    const double winding = cross(corners[1] - corners[0], corners[2] - corners[1]) > 0 ? -1 : 1;
    const auto fringeAt = [&](std::size_t index) {
        const Vec2 corner = corners[index % count];
        const Vec2 in = directionOf(corner - corners[(index + count - 1) % count]);
        const Vec2 out = directionOf(corners[(index + 1) % count] - corner);
        return rightOf(in + out) * (winding * halfFringe / std::max(1 + dot(in, out), 0.5));
    };

    const Vec2 hub = corners[0] - fringeAt(0);
    for (std::size_t index = 0; index < count; ++index) {
        const Vec2 a = corners[index];
        const Vec2 b = corners[(index + 1) % count];
        const Vec2 fringeA = fringeAt(index);
        const Vec2 fringeB = fringeAt(index + 1);

        add(hub, colour);
        add(a - fringeA, colour);
        add(b - fringeB, colour);
        band(a - fringeA, b - fringeB, colour, a + fringeA, b + fringeB, faded(colour, 0));
    }
}

void Canvas::disc(Vec2 centre, double radius, Colour colour) {
    convex(circle(centre, radius), colour);
}

void Canvas::line(Vec2 from, Vec2 to, double width, Colour colour) {
    const Vec2 side = rightOf(directionOf(to - from)) * (std::max(width, 1.0) / 2);
    convex(std::array{from - side, to - side, to + side, from + side}, colour);
}

void Canvas::outline(std::span<const Vec2> corners, double width, Colour colour) {
    for (std::size_t index = 0; index < corners.size(); ++index) {
        line(corners[index], corners[(index + 1) % corners.size()], width, colour);
    }
}

void Canvas::box(const Box& area, Colour colour) {
    gradient(area, colour, colour);
}

void Canvas::frame(const Box& area, double width, Colour colour) {
    const Box inner = area.grown(-std::max(1.0, std::round(width)));
    box({area.min, {area.max.x, inner.min.y}}, colour);
    box({{area.min.x, inner.max.y}, area.max}, colour);
    box({{area.min.x, inner.min.y}, {inner.min.x, inner.max.y}}, colour);
    box({{inner.max.x, inner.min.y}, {area.max.x, inner.max.y}}, colour);
}

void Canvas::arc(Vec2 centre, double radius, Vec2 middle, double sweep, double width,
                 Colour colour) {
    const int steps = 1 + static_cast<int>(sidesFor(radius) * sweep / wholeTurn);
    const double inner = radius - width / 2 + halfFringe;
    const double outer = std::max(inner, radius + width / 2 - halfFringe);

    for (int step = 0; step < steps; ++step) {
        const Vec2 a = rotated(middle, sweep * (static_cast<double>(step) / steps - 0.5));
        const Vec2 b = rotated(middle, sweep * (static_cast<double>(step + 1) / steps - 0.5));
        const auto span = [&](double from, double to, Colour far) {
            band(centre + a * from, centre + b * from, colour, centre + a * to, centre + b * to,
                 far);
        };
        span(inner, inner - 2 * halfFringe, faded(colour, 0));
        span(inner, outer, colour);
        span(outer, outer + 2 * halfFringe, faded(colour, 0));
    }
}

void Canvas::ring(Vec2 centre, double radius, double width, Colour colour) {
    arc(centre, radius, {1, 0}, wholeTurn, width, colour);
}

void Canvas::gradient(const Box& area, Colour top, Colour bottom) {
    const Vec2 min = onWholePixel(area.min);
    const Vec2 max = onWholePixel(area.max);
    band(min, {max.x, min.y}, top, {min.x, max.y}, max, bottom);
}

Patch Canvas::patchFor(std::uint64_t key, const std::function<Bitmap()>& make) {
    if (const Patch* known = atlas_.find(key)) {
        return *known;
    }

    const Bitmap bitmap = make();
    if (!atlas_.add(key, bitmap)) {
        flush();
        atlas_.clear(target_->getSize().y);
        atlas_.add(key, bitmap);
    }
    const Patch* added = atlas_.find(key);
    return added == nullptr ? Patch{} : *added;
}

void Canvas::setSmoothing(bool isNeeded) {
    if (isNeeded != atlas_.texture().isSmooth()) {
        flush();
        atlas_.setSmooth(isNeeded);
    }
}

void Canvas::addTextured(Vec2 point, Vec2 texel, Colour premultipliedTint) {
    triangles_.emplace_back(toSfml(point), toSfml(premultipliedTint), toSfml(texel));
    texture_ = &atlas_.texture();
}

void Canvas::fillFrom(const sf::Texture& texture, std::span<const Vec2> corners,
                      const std::function<Vec2(Vec2)>& texelAt, Colour tint) {
    flush();
    for (std::size_t index = 2; index < corners.size(); ++index) {
        for (const Vec2 corner : {corners[0], corners[index - 1], corners[index]}) {
            addTextured(corner, texelAt(corner), premultiplied(tint));
        }
    }
    texture_ = &texture;
    flush();
}

void Canvas::flush() {
    const sf::Vector2f size(target_->getSize());
    target_->setView(sf::View({0, 0, size.x, size.y}));

    sf::RenderStates states(premultipliedBlend());
    states.texture = std::exchange(texture_, nullptr);
    target_->draw(triangles_.data(), triangles_.size(), sf::Triangles, states);
    triangles_.clear();
}

void Canvas::add(Vec2 point, Colour colour) {
    triangles_.emplace_back(toSfml(point), toSfml(premultiplied(colour)),
                            toSfml(Atlas::whiteTexel));
}

void Canvas::band(Vec2 a, Vec2 b, Colour near, Vec2 farA, Vec2 farB, Colour far) {
    add(a, near);
    add(b, near);
    add(farB, far);
    add(a, near);
    add(farB, far);
    add(farA, far);
}

}  // namespace cinderpath
