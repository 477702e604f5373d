#include "view/game_view.h"

#include <utility>

#include "ui/hero_orders.h"
#include "ui/wording.h"
#include "view/debug_overlay.h"
#include "view/hud/combat_signs.h"
#include "view/hud/lock_signs.h"
#include "view/hud/pawn_signs.h"
#include "view/hud/speech_bubbles.h"
#include "view/hud/tidings_signs.h"

namespace cinderpath {
namespace {

/// Labels and the target bar name the rest.
void drawHintOfClick(const HudFrame& frame, const FrameChoices& choices) {
    const std::optional<GiveOrder> order = choices.input->orderFor(Control::Primary, frame.scene);
    if (frame.hovered && order &&
        (order->order == OrderKind::Interact || order->order == OrderKind::Follow)) {
        drawHint(frame, labelFor(*order, frame.scene, choices.level, choices.places));
    }
}

/// Beside the thing, since there is no cursor.
void drawHintOfPad(const HudFrame& frame, const FrameChoices& choices) {
    const Scene& scene = frame.scene;
    if (!frame.hovered) {
        return;
    }

    if (const GiveOrder order = plainOrderOn(frame.hovered, scene);
        order.order != OrderKind::Attack) {
        HudFrame beside = frame;
        beside.pointer = scene.camera.toScreen(scene.positionOf(frame.hovered));
        drawHint(beside, "(A) " + labelFor(order, scene, choices.level, choices.places));
    }
}

}  // namespace

GameView::GameView(sf::RenderTarget& target, Easel& easel, const Terrain& terrain,
                   const MapArt& art, const Assets& assets, const GameView* before)
    : easel_(&easel),
      art_(&art),
      world_(target, art, assets, before != nullptr ? &before->world_ : nullptr),
      minimap_(terrain, art),
      bareCover_(art.scenery ? std::vector<Polygon>{} : terrain.lowCover) {}

void GameView::takeOverFrom(const GameView& before, bool isSameSimulation) {
    minimap_.uncoverAs(before.minimap_);
    if (isSameSimulation) {
        parts_ = before.parts_;
    }

    showsTitle_ = isSameSimulation && before.showsTitle_;
    showsDebug_ = before.showsDebug_;
    showsHelp_ = before.showsHelp_;
    showsLargeMap_ = before.showsLargeMap_;
}

void GameView::observe(const Scene& scene) {
    const Simulation& simulation = scene.simulation;
    world_.observe(simulation);
    minimap_.observe(simulation);

    parts_.trails.observe(simulation);
    parts_.globes.observe(simulation);
    parts_.actionBar.observe(simulation);
    parts_.targetBar.observe(simulation);
    parts_.marker.observe(simulation);
    parts_.words.observe(scene);
    parts_.speeches.observe(scene);
    parts_.wariness.observe(simulation);
    parts_.gauges.observe(scene);
    parts_.notice.observe(simulation);
    parts_.tidings.observe(simulation);
}

void GameView::forget() {
    minimap_.forget();
    resume();
}

void GameView::resume() {
    world_.forget();
    parts_ = {};
    showsTitle_ = true;
    showsLargeMap_ = false;
}

void GameView::toggle(Action action) {
    showsDebug_ = showsDebug_ != (action == Action::Debug);

    // There is no room for both.
    if (action == Action::Help || action == Action::Map) {
        showsHelp_ = action == Action::Help && !showsHelp_;
        showsLargeMap_ = action == Action::Map && !showsLargeMap_;
    }
}

bool GameView::closeLargeMap() {
    return std::exchange(showsLargeMap_, false);
}

void GameView::draw(const Scene& scene, const FrameChoices& choices) {
    const PlayerInput* input = choices.input;
    const HudFrame frame{.easel = *easel_,
                         .scene = scene,
                         .keys = choices.settings.keys,
                         .pointer = input == nullptr ? std::nullopt : input->focus(scene),
                         .hovered = input == nullptr ? Entity{} : input->hovered(scene),
                         .usesPad = input != nullptr && input->usesPad(),
                         .isReplay = choices.isReplay};

    // Only the picture of the world shakes. Labels and clicks keep the steady camera.
    const Vec2 shake = world_.shake(scene.tickShare) * (choices.settings.shake / 100.0);
    drawWorld(scene, frame.hovered, choices.quality, shake);
    if (showsDebug_) {
        drawDebugOverlay(*easel_, scene, choices.level.terrain);
    }
    drawInterface(frame, choices);
}

void GameView::drawWorld(const Scene& scene, Entity hovered, Quality quality, Vec2 offset) {
    Scene moved = scene;
    const double tile = scene.camera.pixelsPerTile;
    moved.camera.centre += onWholePixel(offset * tile) / tile;
    world_.draw(moved, hovered, quality);
    drawLowCover(easel_->canvas, moved.camera, bareCover_);
}

void GameView::drawOverPawns(const HudFrame& frame) const {
    const std::vector<Beacon> beacons = beaconsIn(frame.scene, parts_.speeches);
    drawLockSigns(frame);
    drawTags(frame, parts_.trails, beacons);
    drawBeacons(frame, beacons);
    drawWarinessMarks(frame, parts_.wariness.marksIn(frame.scene));
    parts_.gauges.draw(frame);
    parts_.words.draw(frame);

    // Its shade would dim the words of whoever the hero is talking to.
    parts_.targetBar.draw(frame, parts_.trails);
    drawBubbles(frame, parts_.speeches, beacons);
}

void GameView::drawInterface(const HudFrame& frame, const FrameChoices& choices) {
    const bool isInPlay = choices.input != nullptr;
    drawHurt(frame);
    if (isInPlay) {
        parts_.marker.draw(frame);
        drawPendingOrders(frame, choices.input->pendingCommands());
        drawAim(frame, *choices.input);
        drawBanner(frame, showsTitle_ ? art_->title : "");
        drawQueueNumbers(frame, world_.queuedLegs());
        drawOverPawns(frame);
    }

    drawObjective(frame, art_->objective, choices.isWon, showsHelp_ && isInPlay);
    if (choices.lessons != nullptr && isInPlay && !showsHelp_ && !showsLargeMap_) {
        drawLesson(frame, *choices.lessons);
    }
    if (showsLargeMap_ && isInPlay) {
        minimap_.drawLarge(frame);
    } else {
        minimap_.drawSmall(frame);
    }
    parts_.actionBar.draw(frame);
    parts_.globes.draw(frame, parts_.trails);

    if (isInPlay) {
        if (!showsLargeMap_) {
            drawGiftCards(frame, parts_.tidings);
        }
        drawNarration(frame, parts_.tidings, parts_.notice.top(frame));
        parts_.notice.draw(frame);
        drawHeroSigns(frame);
        drawTooltip(frame);
        frame.usesPad ? drawHintOfPad(frame, choices) : drawHintOfClick(frame, choices);
    }
}

}  // namespace cinderpath
