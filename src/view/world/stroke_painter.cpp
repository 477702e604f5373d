#include "view/world/stroke_painter.h"

#include <algorithm>

#include "effects/brushes.h"
#include "view/sfml_types.h"

namespace cinderpath {

StrokePainter::StrokePainter() {
    upload(paintBrushes(), brushes_);
    brushes_.setSmooth(true);
}

void StrokePainter::draw(Batch& batch, const Strokes& strokes) const {
    const sf::BlendMode blending = premultipliedBlend();
    for (const Stroke& stroke : strokes.all()) {
        Corners<Colour> tints;
        std::ranges::transform(stroke.paints, tints.begin(),
                               [](Paint paint) { return toColour(paint.light, paint.cover); });
        batch.use(brushes_, nullptr, blending);
        batch.add(stroke.corners, areaOfBrush(stroke.brush, stroke.variant), tints);
    }
}

}  // namespace cinderpath
