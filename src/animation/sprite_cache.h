/// The sprites that have been drawn lately, by figure and pose, and what drawing them has cost.
#pragma once

#include <list>
#include <map>
#include <memory>

#include "figures/model_library.h"
#include "ui/figure_shapes.h"

namespace cinderpath {

struct Sprite {
    Bitmap bitmap;
    Silhouette silhouette;
    double texelsPerTile = 0;

    /// In tiles on screen from the ground point: the weapon's tip, and how far up the picture goes.
    Vec2 tip;
    double height = 0;

    /// Likewise for the middle of each part, in the order of `BodyPart`.
    std::array<Vec2, bodyPartNames.size()> parts;

    /// An estimate, from its triangles and pixels, of the microseconds that it took to draw.
    int cost = 0;
};

using SharedSprite = std::shared_ptr<const Sprite>;

struct SpriteKey {
    Figure figure;
    Pose pose;
    int texelsPerTile = 0;

    friend auto operator<=>(const SpriteKey&, const SpriteKey&) = default;
};

class SpriteCache {
public:
    /// The library must outlive it. Beyond `pixelLimit`, what was used longest ago is dropped.
    SpriteCache(ModelLibrary& library, std::size_t pixelLimit)
        : library_(&library), pixelLimit_(pixelLimit) {}

    /// Null if it would have to be drawn.
    SharedSprite find(const SpriteKey& key);

    /// For a key that `find` does not know.
    SharedSprite draw(const SpriteKey& key);

private:
    struct Entry {
        SpriteKey key;
        SharedSprite sprite;
    };

    ModelLibrary* library_;
    std::size_t pixelLimit_;
    std::size_t pixels_ = 0;

    /// The most lately used is first.
    std::list<Entry> entries_;
    std::map<SpriteKey, std::list<Entry>::iterator> places_;
};

}  // namespace cinderpath
