/// Smooth-edged shapes and small pictures, in pixels. They are batched, since a software renderer
/// pays dearly for each call that draws.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include <SFML/Graphics/RenderTarget.hpp>

#include "content/look/colour.h"
#include "ui/camera.h"
#include "view/easel/atlas.h"

namespace cinderpath {

/// With enough sides to look round.
Polygon circle(Vec2 centre, double radius);

class Canvas {
public:
    explicit Canvas(sf::RenderTarget& target) : target_(&target) {}

    void convex(std::span<const Vec2> corners, Colour colour);
    void disc(Vec2 centre, double radius, Colour colour);
    void line(Vec2 from, Vec2 to, double width, Colour colour);
    void outline(std::span<const Vec2> corners, double width, Colour colour);

    /// On whole pixels, with hard edges.
    void box(const Box& area, Colour colour);
    void frame(const Box& area, double width, Colour colour);
    void gradient(const Box& area, Colour top, Colour bottom);

    /// The quad between the edge from `a` to `b` and the one from `farA` to `farB`.
    void band(Vec2 a, Vec2 b, Colour near, Vec2 farA, Vec2 farB, Colour far);

    /// `sweep` radians of a ring, centred on the unit vector `middle`.
    void arc(Vec2 centre, double radius, Vec2 middle, double sweep, double width, Colour colour);
    void ring(Vec2 centre, double radius, double width, Colour colour);

    /// Where the picture of that key is kept, which `make` draws if it is not. The answer holds
    /// only until the next call.
    Patch patchFor(std::uint64_t key, const std::function<Bitmap()>& make);

    /// False once the atlas has filled up and dropped it.
    bool hasPatch(std::uint64_t key) const { return atlas_.find(key) != nullptr; }

    /// Call it before adding a picture. One that lies texel on pixel needs no smoothing, and fills
    /// in half the time without.
    void setSmoothing(bool isNeeded);

    /// One corner of a triangle that shows part of a patch.
    void addTextured(Vec2 point, Vec2 texel, Colour premultipliedTint);

    /// A convex shape that shows part of another texture, whose colours are premultiplied.
    void fillFrom(const sf::Texture& texture, std::span<const Vec2> corners,
                  const std::function<Vec2(Vec2)>& texelAt, Colour tint);

    /// Call it before drawing to the target in any other way. A batch of shapes alone is cheaper to
    /// fill, so call it round very large ones too.
    void flush();

private:
    void add(Vec2 point, Colour colour);

    sf::RenderTarget* target_;
    Atlas atlas_;
    std::vector<sf::Vertex> triangles_;

    /// What the batch needs, or null.
    const sf::Texture* texture_ = nullptr;
};

}  // namespace cinderpath
