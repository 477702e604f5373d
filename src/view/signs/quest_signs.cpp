#include "view/signs/quest_signs.h"

#include "core/translation.h"
#include "ui/hud/boss_fight.h"
#include "ui/input/picking.h"
#include "ui/story/conversation_offers.h"
#include "view/signs/pawn_signs.h"

namespace cinderpath {
namespace {

// In pixels at a scale of 1.
constexpr double trackerIndent = 23;
constexpr double trackerTaskSize = 16;
constexpr double questSignSide = 38;

constexpr Colour sideQuestTint{190, 200, 215, 200};

void drawQuestSign(const HudFrame& frame, std::string_view picture, Vec2 foot, Colour tint) {
    const double bob = 3 + 3 * std::sin(frame.secondsSince(0) * 3.2);
    const Vec2 centre = foot - Vec2{0, questSignSide / 2 + bob} * frame.scale;
    frame.easel.glow(frame.around(centre, 70, 70), faded(palette::ember, 0.4 * tint.alpha / 255));
    frame.easel.pictures.draw(picture, frame.around(centre, questSignSide, questSignSide),
                              {.tint = tint});
}

void drawMarkOf(const HudFrame& frame, const QuestPointer& pointer,
                std::span<const Beacon> beacons) {
    const Scene& scene = frame.scene;
    const Colour tint = pointer.isFollowed ? palette::white : sideQuestTint;
    if (!pointer.thing) {
        const Vec2 ground = scene.camera.toScreen(pointer.at);
        const double wave = std::fmod(frame.secondsSince(0) * 0.7, 1);
        frame.easel.canvas.ring(ground, (6 + 24 * wave) * frame.scale, 2 * frame.scale,
                                faded(palette::gold, 0.8 * (1 - wave)));
        drawQuestSign(frame, "quest_mark", ground - Vec2{0, 6} * frame.scale, tint);
    } else if (isFriend(pointer.thing, scene)) {
        const bool speaks = hasConversation(pointer.thing, scene);
        drawQuestSign(frame, speaks ? "quest_answer" : "quest_mark",
                      aboveSignsOf(frame, pointer.thing, beacons), speaks ? palette::white : tint);
    } else {
        // An item has its label there, and a monster its bar and its wariness.
        const double lift = scene.kindOf(pointer.thing).item ? 30 : 4;
        drawQuestSign(frame, "quest_mark",
                      scene.topOf(pointer.thing) -
                          Vec2{0, isEnemy(pointer.thing, scene) ? 44 : lift} * frame.scale,
                      tint);
    }
}

}  // namespace

Vec2 drawTracker(const HudFrame& frame, std::optional<QuestId> followed) {
    const Simulation& simulation = frame.scene.simulation;
    const std::vector<QuestProgress>& quests = simulation.career()->chronicle.quests;
    const auto progress = std::ranges::find(quests, followed, &QuestProgress::quest);
    const Box& area = frame.scene.hud.objective;
    const double scale = frame.scale;
    Easel& easel = frame.easel;
    Vec2 at = area.min + Vec2{0, 8} * scale;
    if (progress == quests.end()) {
        easel.shade(at + Vec2{120, 0} * scale, Vec2{220, 24} * scale, 0.72);
        return at;
    }

    const Story& story = storyIn(simulation);
    const QuestStage& stage = *presentStageOf(*progress, story);
    const double width = area.size().x - trackerIndent * scale;
    easel.shade(at + Vec2{115, 24} * scale, Vec2{250, 84} * scale, 0.8);
    easel.pictures.draw("markers/quest", frame.around(at + Vec2{8, 0} * scale, 19, 19));

    at.x += trackerIndent * scale;
    easel.letters.write(translated(story[progress->quest].name), at,
                        {.size = 18 * scale,
                         .colour = palette::gold,
                         .align = Align::Left,
                         .face = Face::Bold,
                         .room = width});
    at.y += 22 * scale;
    at.y += easel.paragraph(translated(stage.task), at, width,
                            {trackerTaskSize * scale, palette::parchment, Align::Left});
    if (areaShownIn(simulation) != stage.mark.area) {
        easel.letters.write(
            translated("Go to: {area}",
                       {{"area", translated(story.areas.at(stage.mark.area).name)}}),
            at,
            {.size = 14 * scale, .colour = palette::manaBlue, .align = Align::Left, .room = width});
        at.y += 19 * scale;
    }
    return {area.min.x, at.y + 4 * scale};
}

void drawQuestMarks(const HudFrame& frame, std::span<const QuestPointer> pointers,
                    std::span<const Beacon> beacons) {
    const Scene& scene = frame.scene;
    const std::optional<Meeting>& meeting = scene.simulation.career()->chronicle.meeting;
    const Box view = scene.camera.visibleWorld().grown(3);
    if (meeting || bossFoughtIn(scene)) {
        return;
    }

    for (const QuestPointer& pointer : pointers) {
        if (view.contains(pointer.at)) {
            drawMarkOf(frame, pointer, beacons);
        }
    }
    for (const Entity giver : questGiversIn(scene)) {
        if (view.contains(scene.positionOf(giver)) &&
            std::ranges::count(pointers, giver, &QuestPointer::thing) == 0) {
            drawQuestSign(frame, "quest_offer", aboveSignsOf(frame, giver, beacons),
                          palette::white);
        }
    }
}

void drawQuestArrow(const HudFrame& frame, std::span<const QuestPointer> pointers,
                    std::span<const Box> taken) {
    const Scene& scene = frame.scene;
    if (pointers.empty() || !pointers.back().isFollowed) {
        return;
    }

    const Vec2 goal = scene.camera.toScreen(pointers.back().at);
    const std::optional<Vec2> at = placeOfArrow(goal, scene, taken);
    if (!at) {
        return;
    }

    const Vec2 way = directionOf(goal - scene.camera.screenSize / 2, {0, -1});
    const Vec2 centre = *at + way * ((2 + 3 * std::sin(frame.secondsSince(0) * 4)) * frame.scale);
    frame.easel.shade(centre, Vec2{44, 44} * frame.scale, 0.6);
    frame.easel.pictures.draw("quest_arrow", frame.around(centre, 60, 60),
                              {.turn = std::atan2(way.y, way.x)});
    frame.easel.pictures.draw("markers/quest", frame.around(centre, 28, 28));
}

}  // namespace cinderpath
