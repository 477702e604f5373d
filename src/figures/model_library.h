/// The game's models, each turned into triangles when it is first drawn.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "art/bitmap.h"
#include "content/look/assets.h"
#include "figures/body_parts.h"
#include "figures/rasteriser.h"

namespace cinderpath {

class ModelLibrary {
public:
    /// The assets must outlive it.
    explicit ModelLibrary(const Assets& assets) : models_(&assets.models) {}

    /// Shares the meshes that `before` has made of models that are the same in both, so that
    /// `meshOf` gives one pointer in both. Call it first. Either may then outlive the other.
    void inherit(const ModelLibrary& before);

    bool has(std::string_view name) const { return models_->contains(name); }

    /// Standing ready, with nothing in hand. A facing of {0, 1} is towards the viewer.
    /// The bitmap has no pixels if there is no such model.
    Bitmap still(std::string_view name, Vec2 facing, int pixelsPerTile);

    /// Null if there is no such model. It lasts as long as the library.
    const Mesh* meshOf(std::string_view name);

    /// Those parts of one of its figures, with the weapon if they have the hand that holds it. It
    /// has no body if the model has none of them.
    Figure partsOf(const Figure& whole, BodyParts parts);

    Bitmap draw(const Figure& figure, const Pose& pose, float pixelsPerTile) {
        return rasteriser_.draw(figure, pose, pixelsPerTile);
    }

private:
    /// It has a copy of its own to point into, and so outlives the assets that it came from.
    struct Tessellation {
        explicit Tessellation(const Model& source) : model(source), mesh(tessellate(model)) {}

        Model model;
        Mesh mesh;
    };

    const Models* models_;
    std::map<std::string, std::shared_ptr<const Tessellation>, std::less<>> meshes_;
    std::map<std::pair<const Mesh*, unsigned long>, Mesh> pieces_;
    Rasteriser rasteriser_;
};

}  // namespace cinderpath
