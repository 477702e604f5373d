#include "view/overview/map_overview.h"

#include <algorithm>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/System/Err.hpp>

#include "content/look/scenery.h"
#include "core/input_error.h"
#include "view/debug/debug_overlay.h"
#include "view/debug/debug_wiring.h"
#include "view/world/world_view.h"

namespace cinderpath {
namespace {

/// In pixels. No graphics card has textures as large as a map, and the world is made to be drawn
/// a screenful of tiles at a time.
int sideOfPieceAt(int pixelsPerTile) {
    constexpr int mostPixels = 1024;
    constexpr int mostTiles = 40;
    return std::min(mostPixels, mostTiles * pixelsPerTile);
}

/// A designer must see into every corner, and the pieces must match where they meet.
Mood inWorkingLight(Mood mood) {
    constexpr float leastLight = 1.1F;
    mood.ambient = {std::max(mood.ambient.x, leastLight), std::max(mood.ambient.y, leastLight),
                    std::max(mood.ambient.z, leastLight)};
    mood.cornerShade = 0;
    mood.cloudShade = {1, 1, 1};
    mood.heroGlow.reset();
    mood.motes = {};
    return mood;
}

void paste(const sf::Image& piece, int left, int top, Bitmap& picture) {
    const auto sideOfPiece = static_cast<int>(piece.getSize().x);
    for (int y = top; y < std::min(top + sideOfPiece, picture.height); ++y) {
        for (int x = left; x < std::min(left + sideOfPiece, picture.width); ++x) {
            const sf::Color pixel = piece.getPixel(x - left, y - top);
            picture.at(x, y) = {pixel.r, pixel.g, pixel.b};
        }
    }
}

}  // namespace

Bitmap drawOverview(const Simulation& simulation, const Level& level, MapArt art,
                    const Assets& assets, const OverviewChoices& choices) {
    Mood mood;
    if (art.scenery) {
        mood = inWorkingLight(*art.scenery->mood);
        Scenery lit = *art.scenery;
        lit.mood = &mood;
        art.scenery = std::make_shared<const Scenery>(std::move(lit));
    }

    // SFML warns of every nicety that a virtual display lacks.
    sf::err().rdbuf(nullptr);
    const int sideOfPiece = sideOfPieceAt(choices.pixelsPerTile);
    sf::RenderTexture target;
    if (!target.create(sideOfPiece, sideOfPiece)) {
        throw InputError("render", "", "this display cannot draw off the screen");
    }

    WorldView world(target, art, assets);
    Easel easel(target, assets);
    const OverviewMarks marks(level, choices.notes, choices.pixelsPerTile,
                              easel.letters.glyphWidths());

    const Box& bounds = level.terrain.bounds;
    const Vec2 size = onWholePixel(bounds.size() * choices.pixelsPerTile);
    Bitmap picture =
        Bitmap::clear(std::max(1, static_cast<int>(size.x)), std::max(1, static_cast<int>(size.y)));

    for (int top = 0; top < picture.height; top += sideOfPiece) {
        for (int left = 0; left < picture.width; left += sideOfPiece) {
            const Vec2 corner{1.0 * left, 1.0 * top};
            const Vec2 screen{1.0 * sideOfPiece, 1.0 * sideOfPiece};
            Scene scene(simulation, screen, easel.letters.glyphWidths());
            scene.camera = {screen, 1.0 * choices.pixelsPerTile,
                            bounds.min + (corner + screen / 2) / choices.pixelsPerTile};

            world.draw(scene, {}, Quality::High);
            if (choices.showsNavmesh) {
                drawNavmeshAndBodies(easel.canvas, scene, scene.hero());
            }
            drawWiring(easel, scene);
            marks.draw(easel, corner);
            easel.canvas.flush();

            target.display();
            paste(target.getTexture().copyToImage(), left, top, picture);
        }
    }
    return picture;
}

}  // namespace cinderpath
