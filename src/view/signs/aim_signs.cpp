#include "view/signs/aim_signs.h"

#include <algorithm>

#include "effects/signs/ray_fan.h"

namespace cinderpath {
namespace {

void drawBrackets(const HudFrame& frame, Vec2 centre, double radius, Colour colour) {
    for (const Vec2 corner : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}}) {
        frame.easel.canvas.arc(centre, radius, directionOf(corner), 0.9, 5 * frame.scale,
                               faded(palette::ink, 0.6));
        frame.easel.canvas.arc(centre, radius, directionOf(corner), 0.8, 2.5 * frame.scale, colour);
    }
}

void drawLanding(const HudFrame& frame, const Landing& landing) {
    const Scene& scene = frame.scene;
    const FireMode& mode = *landing.mode;
    Canvas& canvas = frame.easel.canvas;
    const Colour colour =
        landing.isTooNear ? palette::danger : mixed(mode.colour, palette::white, 0.5);
    const Vec2 centre = scene.camera.toScreen(landing.at);

    // Dashed at the blast's full reach, and unbroken where a wall cuts it short.
    const double radius = std::max(mode.blastRadius, mode.radius);
    const RayFan blast = RayFan::ofBlast(landing.at, radius, scene.simulation.state().space);
    for (int piece = 0; piece < blast.pieces(); ++piece) {
        if (const bool isOpen = blast.isOpen(piece, radius); !isOpen || piece % 6 < 4) {
            const Vec2 from = scene.camera.toScreen(blast.endOf(piece));
            const Vec2 to = scene.camera.toScreen(blast.endOf(piece + 1));
            canvas.line(from, to, 5 * frame.scale, faded(palette::ink, 0.4));
            canvas.line(from, to, 2.5 * frame.scale, faded(colour, isOpen ? 1 : 0.7));
        }
    }
    canvas.ring(centre, 7 * frame.scale, 2 * frame.scale, colour);

    constexpr std::size_t ticksPerDot = 4;
    for (std::size_t tick = ticksPerDot; tick + 1 < landing.flight.size(); tick += ticksPerDot) {
        const Vec2 at = scene.camera.toScreen(landing.flight[tick]);
        canvas.disc(at, 3.2 * frame.scale, faded(palette::ink, 0.5));
        canvas.disc(at, 2.2 * frame.scale, colour);
    }
}

}  // namespace

void drawAim(const HudFrame& frame, const PlayerInput& input) {
    const Scene& scene = frame.scene;
    if (const std::optional<Landing> landing = input.landing(scene)) {
        drawLanding(frame, *landing);
    }
    if (const Projectile* shot = input.hoveredShot(scene)) {
        drawBrackets(frame, scene.camera.toScreen(scene.pictureOf(*shot)),
                     0.6 * scene.camera.pixelsPerTile, palette::gold);
    }
}

}  // namespace cinderpath
