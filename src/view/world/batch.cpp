#include "view/world/batch.h"

#include "view/sfml_types.h"

namespace cinderpath {

Corners<Vec2> cornersOf(const Box& box) {
    return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

void upload(const Bitmap& bitmap, sf::Texture& texture) {
    const sf::Vector2u size(sf::Vector2i(bitmap.width, bitmap.height));
    if (texture.getSize() == size || texture.create(size.x, size.y)) {
        texture.update(&bitmap.pixels.front().red);
    }
}

void Batch::use(const sf::Texture& texture, const sf::Shader* shader, const sf::BlendMode& blend) {
    if (&texture != states_.texture || shader != states_.shader || blend != states_.blendMode) {
        flush();
        states_ = {blend, sf::Transform::Identity, &texture, shader};
    }
}

void Batch::add(const Corners<Vec2>& places, const Box& source, const Corners<Colour>& tints) {
    const Corners<Vec2> sources = cornersOf(source);
    for (const std::size_t corner : {0, 1, 2, 0, 2, 3}) {
        vertices_.emplace_back(toSfml(places[corner]), toSfml(tints[corner]),
                               toSfml(sources[corner]));
    }
}

void Batch::flush() {
    target_->draw(vertices_.data(), vertices_.size(), sf::Triangles, states_);
    vertices_.clear();
}

}  // namespace cinderpath
