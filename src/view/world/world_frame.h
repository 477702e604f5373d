/// What every part of the world's picture needs in one frame.
#pragma once

#include <vector>

#include "content/options/quality.h"
#include "scenery/light/lighting.h"
#include "ui/scene.h"
#include "view/world/batch.h"
#include "view/world/shaders.h"
#include "view/world/stroke_painter.h"

namespace cinderpath {

struct WorldFrame {
    const Scene& scene;
    Quality quality = Quality::High;
    double seconds = 0;

    Batch& batch;
    const Shaders& shaders;
    const StrokePainter& strokes;

    // Both are null for a map with tiles of its own, which is fully lit.
    const Scenery* scenery = nullptr;
    const Lighting* lighting = nullptr;

    Box view = scene.camera.visibleWorld();

    Vec3 lightAt(Vec2 point) const {
        return lighting == nullptr ? Vec3{1, 1, 1} : lighting->onFloorAt(point);
    }

    /// Pictures are drawn at whole pixels, so that they stay sharp.
    Vec2 snapped(Vec2 point) const {
        const double scale = scene.camera.pixelsPerTile;
        return onWholePixel(point * scale) / scale;
    }
};

}  // namespace cinderpath
