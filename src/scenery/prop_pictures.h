/// The picture of each prop. Props that look alike share one.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <utility>

#include "art/bitmap.h"
#include "content/look/scenery.h"

namespace cinderpath {

class ModelLibrary;

/// No prop's picture reaches further from its origin, in tiles.
constexpr double propReachAside = 3;
constexpr double propReachUp = 6;

class PropPictures {
public:
    /// The library must outlive it. `density` is in pixels a tile.
    PropPictures(ModelLibrary& models, int density) : models_(&models), density_(density) {}

    /// Shares those of `before` whose meshes the two libraries share. It has the same density.
    void inherit(const PropPictures& before);

    /// Empty if its model is missing. It lasts as long as this does.
    const Bitmap& of(const Prop& prop) { return *sharedOf(prop); }
    const std::shared_ptr<const Bitmap>& sharedOf(const Prop& prop);

    /// Makes every picture that litter of this style may have.
    void prepare(const PropStyle& style);

private:
    const std::shared_ptr<const Bitmap>& of(const std::string& model, int facing);

    ModelLibrary* models_;
    int density_;

    /// By model and facing.
    std::map<std::pair<std::string, int>, std::shared_ptr<const Bitmap>> pictures_;
};

}  // namespace cinderpath
