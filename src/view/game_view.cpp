#include "view/game_view.h"

#include "ui/wording.h"
#include "view/debug_overlay.h"
#include "view/hud/tags.h"
#include "view/palette.h"

namespace cinderpath {
namespace {

constexpr Ticks failureTicks = 3 * ticksPerSecond;
constexpr Ticks newsTicks = 5 * ticksPerSecond;

}  // namespace

GameView::GameView(sf::RenderTarget& target, const MapArt& art, const Assets& assets)
    : canvas_(target), world_(target, art, assets) {}

void GameView::observe(const Simulation& simulation) {
    world_.observe(simulation);
    words_.observe(simulation);

    notice_.ticksLeft = std::max<Ticks>(0, notice_.ticksLeft - 1);
    if (const std::optional<std::string> failure = failureNotice(simulation)) {
        notice_ = {*failure, palette::alarm, failureTicks};
    } else if (const std::optional<std::string> news = newsNotice(simulation)) {
        notice_ = {*news, palette::gold, newsTicks};
    }
}

void GameView::forget() {
    world_.forget();
    words_ = {};
    notice_ = {};
}

void GameView::draw(const Scene& scene, const PlayerInput& input) {
    const Entity hovered = input.hovered(scene);
    world_.draw(scene, hovered, Quality::High);
    drawWalkMarker(scene);

    if (showsDebug_) {
        drawDebugOverlay(canvas_, scene);
    }
    drawTags(canvas_, scene, hovered);
    words_.draw(canvas_, scene);
    drawHelp(canvas_, scene.camera, showsHelp_);
    drawHud(canvas_, scene, input, notice_);
    canvas_.flush();
}

void GameView::drawWalkMarker(const Scene& scene) {
    const Order* order = scene.simulation.state().orders.find(scene.hero());
    if (order == nullptr || order->kind != OrderKind::MoveTo) {
        return;
    }

    const Vec2 at = scene.camera.toScreen(order->point);
    const double tile = scene.camera.pixelsPerTile;
    canvas_.ring(at, tile * 0.2, tile * 0.09, faded(palette::ink, 0.6));
    canvas_.ring(at, tile * 0.2, tile * 0.045, palette::gold);
    canvas_.disc(at, tile * 0.05, palette::gold);
}

}  // namespace cinderpath
