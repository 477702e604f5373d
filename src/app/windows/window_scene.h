/// The scene that a window shows, whether it is played in or only watched.
#pragma once

#include "content/options/settings.h"
#include "ui/scene.h"
#include "view/easel/easel.h"

namespace cinderpath {

inline Scene sceneIn(const sf::RenderTarget& target, const Easel& easel, const Settings& settings,
                     const Simulation& simulation, double tickShare, const FigureShapes& shapes) {
    const Vec2 size{1.0 * target.getSize().x, 1.0 * target.getSize().y};
    return {simulation, size,    easel.letters.glyphWidths(),
            tickShare,  &shapes, settings.interfaceScale / 100.0};
}

}  // namespace cinderpath
