#include "animation/sprite_cache.h"

#include <algorithm>

#include "content/look/projection.h"

namespace cinderpath {
namespace {

constexpr int silhouetteSquaresPerTile = 12;
constexpr int halfOpaque = 128;

/// How many of each take a microsecond.
constexpr std::size_t trianglesPerCost = 12;
constexpr std::size_t pixelsPerCost = 15;

void measure(Sprite& sprite) {
    const Bitmap& bitmap = sprite.bitmap;
    const int side = std::max(1, static_cast<int>(sprite.texelsPerTile) / silhouetteSquaresPerTile);

    Silhouette& shape = sprite.silhouette;
    shape.corner = Vec2{-1.0 * bitmap.originX, -1.0 * bitmap.originY} / sprite.texelsPerTile;
    shape.pitch = side / sprite.texelsPerTile;
    shape.columns = bitmap.width / side + 1;
    shape.covered.resize(static_cast<std::size_t>(shape.columns) * (bitmap.height / side + 1));

    int top = bitmap.originY;
    for (int y = 0; y < bitmap.height; ++y) {
        for (int x = 0; x < bitmap.width; ++x) {
            if (bitmap.at(x, y).alpha >= halfOpaque) {
                shape.covered[y / side * shape.columns + x / side] = true;
                top = std::min(top, y);
            }
        }
    }
    sprite.height = (bitmap.originY - top) / sprite.texelsPerTile;
}

int costOf(const Figure& figure, const Bitmap& bitmap) {
    const std::size_t triangles = figure.body->triangles.size() +
                                  (figure.weapon != nullptr ? figure.weapon->triangles.size() : 0);
    return static_cast<int>(triangles / trianglesPerCost + bitmap.pixels.size() / pixelsPerCost);
}

}  // namespace

SharedSprite SpriteCache::find(const SpriteKey& key) {
    const auto place = places_.find(key);
    if (place == places_.end()) {
        return nullptr;
    }

    entries_.splice(entries_.begin(), entries_, place->second);
    return place->second->sprite;
}

SharedSprite SpriteCache::draw(const SpriteKey& key) {
    const auto sprite = std::make_shared<Sprite>();
    sprite->bitmap = library_->draw(key.figure, key.pose, static_cast<float>(key.texelsPerTile));
    sprite->texelsPerTile = key.texelsPerTile;
    sprite->cost = costOf(key.figure, sprite->bitmap);
    measure(*sprite);

    const Vec3 tip = placeOfTip(key.figure, key.pose);
    sprite->tip = raised({tip.x, tip.y}, tip.z);
    std::ranges::transform(placesOfParts(key.figure, key.pose), sprite->parts.begin(),
                           [](Vec3 place) {
                               return raised({place.x, place.y}, place.z);
                           });

    entries_.push_front({key, sprite});
    places_[key] = entries_.begin();
    pixels_ += sprite->bitmap.pixels.size();
    while (pixels_ > pixelLimit_) {
        pixels_ -= entries_.back().sprite->bitmap.pixels.size();
        places_.erase(entries_.back().key);
        entries_.pop_back();
    }
    return sprite;
}

}  // namespace cinderpath
