/// Draws the brush strokes of which effects are made.
#pragma once

#include "effects/strokes.h"
#include "view/world/batch.h"

namespace cinderpath {

class StrokePainter {
public:
    StrokePainter();

    void draw(Batch& batch, const Strokes& strokes) const;

private:
    sf::Texture brushes_;
};

}  // namespace cinderpath
