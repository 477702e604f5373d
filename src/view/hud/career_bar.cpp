#include "view/hud/career_bar.h"

#include <array>
#include <cmath>

#include "core/translation.h"
#include "progress/career.h"
#include "ui/input/pad_chords.h"
#include "ui/input/skill_keys.h"
#include "ui/panels/spot_cards.h"
#include "view/hud/slot_marks.h"

namespace cinderpath {
namespace {

/// In the order of `panelActions`.
constexpr auto buttonPictures = std::to_array<std::string_view>(
    {"icons/great_helm", "icons/skill_book", "icons/pouch", "icons/quest_scroll"});

/// The first of them beckons while there is a point to learn a skill with.
void drawEmptySkill(const HudFrame& frame, std::size_t index, const Box& slot) {
    const Character& character = frame.scene.simulation.career()->character;
    const auto* firstEmpty = std::ranges::find(character.bar, std::optional<SkillId>());
    const bool beckons = character.skillPoints > 0 && firstEmpty == &character.bar.at(index);
    if (beckons) {
        frame.easel.glow(slot.grown(6 * frame.scale),
                         faded(palette::ember, 0.25 + 0.35 * frame.pulse()));
    }
    frame.easel.pictures.draw("plus", frame.around(slot.centre(), 22, 22),
                              {.tint = beckons ? palette::white : Colour{80, 84, 100}});
}

void drawReadySkill(const HudFrame& frame, const ReadySkill& skill, const Box& slot) {
    const Scene& scene = frame.scene;
    const FireMode& mode = fireModeOfSkill(skill, scene);
    const bool isAffordable = scene.world().canPay(scene.hero(), mode.mana);
    const Box face = faceOfSlot(frame, slot);
    frame.easel.pictures.draw(frame.easel.iconOf(mode), face,
                              {.tint = isAffordable ? palette::white : Colour{70, 76, 110}});

    const double left = -frame.secondsSince(skill.readyAt);
    if (left > 0 && skill.cooldown > 0) {
        drawWait(frame, face, std::min(1.0, left / toSeconds(skill.cooldown)));
    } else if (skill.readyAt > 0) {
        frame.easel.glow(slot.grown(10 * frame.scale),
                         faded(palette::white, 0.7 * (1 - eased(-left, 0, 0.3))));
    }

    if (left > 1) {
        frame.easel.letters.write(
            std::to_string(std::lround(std::ceil(left))), face.centre() + Vec2{0, 2} * frame.scale,
            {.size = 20 * frame.scale, .colour = palette::white, .face = Face::Bold});
    } else if (mode.mana > 0) {
        drawCost(frame, slot, mode.mana, isAffordable);
    }
}

void drawPanelButton(const HudFrame& frame, std::size_t index, const Box& button) {
    Easel& easel = frame.easel;
    const Action action = panelActions.at(index);
    const int points = pointsWaitingIn(action, frame.scene);
    if (points > 0) {
        frame.easel.glow(button.grown(18 * frame.scale),
                         faded(palette::ember, 0.5 + 0.5 * frame.pulse()));
    }

    easel.pictures.draw("slot", button);
    easel.pictures.draw(buttonPictures.at(index), faceOfSlot(frame, button));

    // A pad's chord needs the room up to the very rim.
    drawKey(frame, {button.min, button.max + Vec2{3 * frame.scale, 0}},
            keyOrChordFor(action, frame.keys, frame.usesPad));
    if (points > 0) {
        const Vec2 corner{button.max.x - 7 * frame.scale, button.min.y + 2 * frame.scale};
        lightSlotRim(frame, button, faded(palette::gold, 0.4 + 0.6 * frame.pulse()));
        easel.pictures.draw("level_badge", frame.around(corner, 23, 23));
        easel.letters.write(
            std::to_string(points), corner,
            {.size = 13 * frame.scale, .colour = palette::white, .face = Face::Bold});
    }
}

}  // namespace

void drawCareerBar(const HudFrame& frame) {
    const Scene& scene = frame.scene;
    const HudLayout& hud = scene.hud;
    drawExperienceBar(frame, hud.experience);

    const std::string level = std::to_string(scene.simulation.career()->character.level);
    frame.easel.letters.write(
        translated("Level {level}", {{"level", level}}),
        {hud.experience.max.x - 105 * frame.scale, hud.experience.max.y + 7.5 * frame.scale},
        {.size = 13 * frame.scale, .colour = palette::gold, .room = 200 * frame.scale});

    for (std::size_t index = 0; index < hud.skills.size(); ++index) {
        const Box& slot = hud.skills[index];
        frame.easel.pictures.draw("slot", slot);
        if (const ReadySkill* skill = skillIn(index, scene)) {
            drawReadySkill(frame, *skill, slot);
        } else {
            drawEmptySkill(frame, index, slot);
        }

        // At its head, since the cost is at its foot.
        frame.easel.shade(slot.min + Vec2{9, 10} * frame.scale, Vec2{13, 13} * frame.scale, 0.9);
        frame.easel.letters.write(keyOrChordFor(actionOfSlot(index), frame.keys, frame.usesPad),
                                  slot.min + Vec2{5, 10} * frame.scale,
                                  {.size = 14 * frame.scale,
                                   .colour = palette::white,
                                   .align = Align::Left,
                                   .face = Face::Bold,
                                   .room = slot.size().x - 6 * frame.scale});
    }

    for (std::size_t index = 0; index < hud.panelButtons.size(); ++index) {
        drawPanelButton(frame, index, hud.panelButtons[index]);
    }
}

void drawExperienceBar(const HudFrame& frame, const Box& bar) {
    constexpr int tenths = 10;
    const Simulation& simulation = frame.scene.simulation;
    const double share =
        shareOfLevel(simulation.career()->character, simulation.catalog().campaign->growth);
    const double rim = std::max(1.0, std::round(frame.scale));
    const Box track = bar.grown(-rim);
    Canvas& canvas = frame.easel.canvas;
    canvas.box(bar, palette::trim);
    canvas.box(track, palette::ink);
    canvas.gradient({track.min, {std::lerp(track.min.x, track.max.x, share), track.max.y}},
                    {236, 170, 70}, {140, 62, 16});

    for (int tenth = 1; tenth < tenths; ++tenth) {
        const double x = std::round(std::lerp(track.min.x, track.max.x, 1.0 * tenth / tenths));
        canvas.box({{x, track.min.y}, {x + rim, track.max.y}}, faded(palette::trim, 0.45));
    }
}

std::string iconOfSkill(const HudFrame& frame, SkillId skill) {
    const Catalog& catalog = frame.scene.simulation.catalog();
    return frame.easel.iconOf(catalog[catalog.campaign->growth[skill].weapon].modes.front());
}

}  // namespace cinderpath
