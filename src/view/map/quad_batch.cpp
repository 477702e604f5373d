#include "view/map/quad_batch.h"

#include <algorithm>
#include <array>

#include "view/sfml_types.h"

namespace cinderpath {
namespace {

/// In texture pixels. Rounding at a tile's edge would otherwise pick up its neighbour in the sheet.
constexpr double sourceInset = 0.02;

/// A picture of a whole large map would otherwise be held in memory at once.
constexpr std::size_t mostVertices = 60'000;

// The clearing: how much is left of a roof at its middle, and how far it reaches in tiles.
constexpr double clearingOpacity = 0.25;
constexpr double clearingInnerRadius = 1.25;
constexpr double clearingOuterRadius = 3;

/// Opacity is set at corners, so quads near the clearing are cut to this size, in tiles.
constexpr double longestFadedSide = 0.51;

Box boxAround(const Quad& quad) {
    const Vec2 size{std::abs(quad.across.x) + std::abs(quad.down.x),
                    std::abs(quad.across.y) + std::abs(quad.down.y)};
    return Box::around(quad.at({0.5, 0.5}), size / 2);
}

std::array<Quad, 2> halvesOf(const Quad& quad, bool sideBySide) {
    const Quad first{quad.corner, sideBySide ? quad.across / 2 : quad.across,
                     sideBySide ? quad.down : quad.down / 2};
    return {first, Quad{first.at(sideBySide ? Vec2{1, 0} : Vec2{0, 1}), first.across, first.down}};
}

}  // namespace

Box shownBy(const sf::RenderTarget& target) {
    const sf::FloatRect shown =
        target.getView().getInverseTransform().transformRect({-1, -1, 2, 2});
    return {{shown.left, shown.top}, {shown.left + shown.width, shown.top + shown.height}};
}

QuadBatch::QuadBatch(sf::RenderTarget& target, std::optional<Vec2> clearing,
                     const sf::Shader* shader)
    : target_(&target), shown_(shownBy(target)), clearing_(clearing), shader_(shader) {}

void QuadBatch::add(const Quad& quad, const sf::Texture& texture, const Box& source,
                    sf::Color tint) {
    if (boxAround(quad).overlaps(shown_)) {
        const Box inner = source.grown(-sourceInset);
        use(&texture);
        append(quad, {inner.min, {inner.size().x, 0}, {0, inner.size().y}}, tint);
    }
}

void QuadBatch::addPlain(const Quad& quad, sf::Color colour) {
    if (boxAround(quad).overlaps(shown_)) {
        use(nullptr);
        append(quad, {}, colour);
    }
}

void QuadBatch::flush() {
    sf::RenderStates states(texture_);
    states.shader = texture_ == nullptr ? nullptr : shader_;
    target_->draw(vertices_.data(), vertices_.size(), sf::Triangles, states);
    vertices_.clear();
}

void QuadBatch::use(const sf::Texture* texture) {
    if (texture != texture_ || vertices_.size() > mostVertices) {
        flush();
        texture_ = texture;
    }
}

void QuadBatch::append(const Quad& quad, const Quad& source, sf::Color tint) {
    const bool fades = clearing_ && boxAround(quad).grown(clearingOuterRadius).contains(*clearing_);
    if (fades && std::max(length(quad.across), length(quad.down)) > longestFadedSide) {
        const bool sideBySide = length(quad.across) > length(quad.down);
        const std::array<Quad, 2> halves = halvesOf(quad, sideBySide);
        const std::array<Quad, 2> sources = halvesOf(source, sideBySide);
        append(halves[0], sources[0], tint);
        append(halves[1], sources[1], tint);
        return;
    }

    constexpr std::array<Vec2, 6> triangles{{{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}}};
    for (const Vec2 share : triangles) {
        const Vec2 point = quad.at(share);
        vertices_.emplace_back(toSfml(point), fades ? fadedAt(point, tint) : tint,
                               toSfml(source.at(share)));
    }
}

sf::Color QuadBatch::fadedAt(Vec2 point, sf::Color tint) const {
    const double outward = (distance(point, *clearing_) - clearingInnerRadius) /
                           (clearingOuterRadius - clearingInnerRadius);
    const double opacity = std::lerp(clearingOpacity, 1.0, std::clamp(outward, 0.0, 1.0));
    tint.a = static_cast<sf::Uint8>(tint.a * opacity);
    return tint;
}

}  // namespace cinderpath
