/// Puts the sprites of pawns, corpses, items and fixtures into the world, and lights them.
#pragma once

#include "effects/signs/figure_signs.h"
#include "effects/signs/wound_marks.h"
#include "view/figures/figure_sprites.h"
#include "view/world/world_frame.h"

namespace cinderpath {

struct ShownFigure {
    Entity entity;
    FigureSprite sprite;

    /// Where the sprite's origin goes.
    Vec2 at;

    Wash wash;
    std::vector<WoundMark> wounds;

    /// How far the picture reaches above that, in tiles.
    double height() const { return sprite.origin.y / sprite.texelsPerTile; }
};

void drawFigure(const WorldFrame& frame, const ShownFigure& figure, bool isHovered,
                float opacity = 1);

void drawPart(const WorldFrame& frame, const ShownPart& shown);
void drawMissile(const WorldFrame& frame, const ShownMissile& shown);

}  // namespace cinderpath
