#include "view/figures/sprite_atlas.h"

#include <algorithm>
#include <stdexcept>

namespace cinderpath {
namespace {

/// In texels. A sprite is never larger than this.
constexpr int pageSide = 2048;

}  // namespace

void SpriteAtlas::beginFrame(bool isSmooth) {
    // Copying in what is in view costs little, so a full atlas just starts again.
    if (pageInUse_ > 0) {
        places_.clear();
        pageInUse_ = 0;
        next_ = {};
        shelfBottom_ = 0;
    }

    isSmooth_ = isSmooth;
    for (sf::Texture& texture : pages_) {
        texture.setSmooth(isSmooth);
    }
}

SpriteAtlas::Place SpriteAtlas::placeOf(const SharedSprite& sprite) {
    const auto [entry, isNew] = places_.try_emplace(sprite);
    if (!isNew) {
        return entry->second;
    }

    const Bitmap& bitmap = sprite->bitmap;
    static_assert(DepthBuffer::reachLimit + 2 * DepthBuffer::margin <= pageSide);
    if (next_.x + bitmap.width > pageSide) {
        next_ = {0, shelfBottom_};
    }
    if (next_.y + bitmap.height > pageSide) {
        ++pageInUse_;
        next_ = {};
        shelfBottom_ = 0;
    }

    static_assert(sizeof(Colour) == 4);
    page().update(&bitmap.pixels.front().red, bitmap.width, bitmap.height, next_.x, next_.y);
    entry->second = {&page(), {next_, {bitmap.width, bitmap.height}}};

    next_.x += bitmap.width;
    shelfBottom_ = std::max(shelfBottom_, next_.y + bitmap.height);
    return entry->second;
}

sf::Texture& SpriteAtlas::page() {
    if (pageInUse_ == pages_.size()) {
        if (!pages_.emplace_back().create(pageSide, pageSide)) {
            throw std::runtime_error("the graphics driver has no room for the figures' sprites");
        }
        pages_.back().setSmooth(isSmooth_);
    }
    return pages_[pageInUse_];
}

}  // namespace cinderpath
