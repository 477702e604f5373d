#include "view/game_view.h"

#include <utility>

#include "ui/input/hero_orders.h"
#include "ui/panels/story_layout.h"
#include "ui/text/order_labels.h"
#include "view/debug/debug_overlay.h"
#include "view/hud/controls_list.h"
#include "view/hud/horde_signs.h"
#include "view/hud/lesson_card.h"
#include "view/hud/map_heading.h"
#include "view/hud/proclamation_signs.h"
#include "view/hud/tidings_signs.h"
#include "view/hud/tooltips.h"
#include "view/map/low_cover_outlines.h"
#include "view/signs/aim_signs.h"
#include "view/signs/combat_signs.h"
#include "view/signs/lock_signs.h"
#include "view/signs/pawn_signs.h"
#include "view/signs/quest_signs.h"
#include "view/signs/speech_bubbles.h"
#include "view/signs/tags.h"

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

std::optional<QuestId> followedIn(const Scene& scene, const FrameChoices& choices) {
    const Career* career = scene.simulation.career();
    if (choices.story != nullptr) {
        return choices.story->followed(scene);
    }
    return career == nullptr ? std::nullopt
                             : questToFollow({}, career->chronicle, storyIn(scene.simulation));
}

/// Whether a panel, of the story's or any other, lies on some of that.
bool isCovered(const Box& box, const Scene& scene, const FrameChoices& choices) {
    const std::optional<Box> panel =
        choices.story == nullptr ? std::nullopt : choices.story->boxIn(scene);
    return (panel && panel->overlaps(box)) ||
           std::ranges::any_of(choices.covered,
                               [&box](const Box& other) { return other.overlaps(box); });
}

}  // namespace

GameView::GameView(sf::RenderTarget& target, Easel& easel, const Terrain& terrain,
                   const MapArt& art, const Assets& assets, const GameView* before)
    : easel_(&easel),
      art_(&art),
      world_(target, art, assets, before != nullptr ? &before->world_ : nullptr),
      minimap_(terrain, art),
      portrait_(assets),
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
    parts_.horde.observe(simulation);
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

    // Any panel takes their room.
    const StoryPanels* story = choices.story;
    if (!choices.covered.empty() ||
        (story != nullptr && story->shown(scene) != StoryPanel::None && !story->isClosing())) {
        showsLargeMap_ = false;
        showsHelp_ = false;
    }
    drawInterface(frame, choices);
}

void GameView::drawPortrait(const Scene& scene, const KeyBindings& keys, const StoryPanels& story) {
    if (story.shown(scene) != StoryPanel::Conversation) {
        return;
    }

    const Meeting& meeting = scene.simulation.career()->chronicle.meeting.value();
    if (scene.world().identities.contains(meeting.with)) {
        portrait_.draw({.easel = *easel_, .scene = scene, .keys = keys}, meeting.with,
                       layOutConversation(meeting, scene).portrait);
    }
}

void GameView::drawWorld(const Scene& scene, Entity hovered, Quality quality, Vec2 offset) {
    Scene moved = scene;
    const double tile = scene.camera.pixelsPerTile;
    moved.camera.centre += onWholePixel(offset * tile) / tile;
    world_.draw(moved, hovered, quality);
    drawLowCover(easel_->canvas, moved.camera, bareCover_);
}

void GameView::drawOverPawns(const HudFrame& frame, std::span<const QuestPointer> pointers) const {
    const std::vector<Beacon> beacons = beaconsIn(frame.scene, parts_.speeches);
    drawLockSigns(frame);
    drawTags(frame, parts_.trails, beacons);
    drawBeacons(frame, beacons);
    drawWarinessMarks(frame, parts_.wariness.marksIn(frame.scene));
    if (frame.scene.simulation.career() != nullptr) {
        drawQuestMarks(frame, pointers, beacons);
    }
    parts_.gauges.draw(frame);
    parts_.words.draw(frame);

    // Its shade would dim the words of whoever the hero is talking to.
    parts_.targetBar.draw(frame, parts_.trails);
    drawBubbles(frame, parts_.speeches, beacons);
}

/// What stands at the top left, and the arrow that keeps clear of it.
void GameView::drawGuidance(const HudFrame& frame, const FrameChoices& choices,
                            std::span<const QuestPointer> pointers) const {
    const Scene& scene = frame.scene;
    const Box& area = scene.hud.objective;
    const bool isInPlay = choices.input != nullptr;
    const bool hasCareer = scene.simulation.career() != nullptr;
    const Box column{area.min, {area.max.x, scene.camera.screenSize.y / 2}};
    if (hasCareer && (isCovered(column, scene, choices) || (showsLargeMap_ && isInPlay))) {
        return;
    }

    const bool isArena = scene.simulation.state().horde.has_value();
    Vec2 next;
    if (isArena) {
        next = drawHordeBoard(frame, parts_.horde, choices.scoreToBeat);
    } else {
        next = hasCareer ? drawTracker(frame, followedIn(scene, choices))
                         : drawObjective(frame, art_->objective, choices.isWon);
    }
    if (!isInPlay || showsHelp_ || showsLargeMap_) {
        drawKeys(frame, next, showsHelp_ && isInPlay);
        return;
    }

    drawKeys(frame, next, false);
    std::vector<Box> taken = choices.covered;
    taken.push_back({{}, {area.max.x, next.y}});
    if (choices.lessons != nullptr) {
        const double top =
            hasCareer || isArena ? next.y + 22 * frame.scale : area.max.y + 44 * frame.scale;
        taken.push_back(drawLesson(frame, *choices.lessons, top));
    }
    if (scene.world().isPresent(scene.hero())) {
        drawQuestArrow(frame, pointers, taken);
    }
}

void GameView::drawNews(const HudFrame& frame, const FrameChoices& choices) const {
    const Scene& scene = frame.scene;
    if (!showsLargeMap_) {
        drawGiftCards(frame, parts_.tidings);
    }

    const Vec2 screen = scene.camera.screenSize;
    const Box middle = frame.around({screen.x / 2, screen.y / 4}, 300, 60);
    if (!showsLargeMap_ && !showsHelp_ && !isCovered(middle, scene, choices)) {
        drawProclamation(frame, parts_.tidings.proclamations());
        drawHordeNews(frame, parts_.horde);
    }
    drawNarration(frame, parts_.tidings, std::min(parts_.notice.top(frame), topOfCalls(frame)));
    parts_.notice.draw(frame);
}

void GameView::drawInterface(const HudFrame& frame, const FrameChoices& choices) {
    const Scene& scene = frame.scene;
    const bool isInPlay = choices.input != nullptr;
    const bool hasCareer = scene.simulation.career() != nullptr;
    const std::optional<QuestId> followed = followedIn(scene, choices);
    const std::vector<QuestPointer> pointers =
        hasCareer ? questPointersIn(scene, followed) : std::vector<QuestPointer>{};

    drawHurt(frame);
    if (isInPlay) {
        parts_.marker.draw(frame);
        drawPendingOrders(frame, choices.input->pendingCommands());
        drawAim(frame, *choices.input);
        drawMapTitle(frame, showsTitle_ && !parts_.horde.banner() ? art_->title : "");
        drawQueueNumbers(frame, world_.queuedLegs());
        drawOverPawns(frame, pointers);
    }

    // On a small screen, a career's buttons would lie on its map and its list of controls.
    const auto drawFoot = [&] {
        parts_.actionBar.draw(frame);
        parts_.globes.draw(frame, parts_.trails);
    };
    if (hasCareer) {
        drawFoot();
    }

    const bool isMapLarge = showsLargeMap_ && isInPlay;
    if (!isMapLarge) {
        minimap_.drawSmall(frame, pointers);
    }
    drawGuidance(frame, choices, pointers);
    if (isMapLarge) {
        hasCareer ? minimap_.drawWithAct(frame, followed) : minimap_.drawLarge(frame);
    }
    if (!hasCareer) {
        drawFoot();
    }

    if (isInPlay) {
        drawNews(frame, choices);
        drawHeroSigns(frame);
        drawTooltip(frame);
        frame.usesPad ? drawHintOfPad(frame, choices) : drawHintOfClick(frame, choices);
    }
    if (hasCareer) {
        drawDeathVeil(frame, parts_.tidings.proclamations());
    }
}

}  // namespace cinderpath
