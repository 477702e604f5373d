#include "view/panels/skills_painter.h"

#include <algorithm>
#include <string>

#include "core/translation.h"
#include "progress/career.h"
#include "ui/input/pad_chords.h"
#include "view/hud/career_bar.h"
#include "view/panels/item_marks.h"

namespace cinderpath {
namespace {

void drawRanks(const PanelBrush& brush, Vec2 centre, int rank, int ranks) {
    const double pitch = std::min(11.0, 90.0 / ranks) * brush.scale;
    for (int pip = 0; pip < ranks; ++pip) {
        const Vec2 at = centre + Vec2{(pip - (ranks - 1) / 2.0) * pitch, 0};
        if (pip < rank) {
            brush.easel.pictures.draw("gem", brush.around(at, 12));
        } else {
            brush.easel.canvas.ring(at, 2.6 * brush.scale, brush.scale, palette::trim);
        }
    }
}

void drawSkill(const PanelBrush& brush, const PanelSpot& spot) {
    const auto id = static_cast<SkillId>(spot.index);
    const Skill& skill = brush.growth()[id];
    const int rank = rankOf(id, brush.character());
    const Reason objection = objectionToLearning(id, brush.character(), brush.growth());
    const bool isLocked = brush.character().level < skill.level;
    const Colour unlearned = isLocked ? Colour{62, 60, 68} : Colour{150, 146, 150};

    brush.easel.pictures.draw("slot", spot.box);
    brush.easel.pictures.draw(iconOfSkill(brush.frame, id),
                              spot.box.grown(-std::round(3 * brush.scale)),
                              {.tint = rank > 0 ? palette::white : unlearned});
    if (brush.frame.isPointedAt(spot.box)) {
        brush.rim(spot.box, palette::gold);
    }
    if (objection == Reason::None) {
        brush.plusButton(brush.around({spot.box.max.x, spot.box.min.y + 7 * brush.scale}, 22),
                         true);
    }

    const Vec2 foot{spot.box.centre().x, spot.box.max.y};
    brush.write(translated(skill.name), foot + Vec2{0, 9} * brush.scale, 14,
                rank > 0 ? palette::parchment : palette::muted, Align::Centre, 106);
    if (isLocked) {
        brush.write(translated("Level {level}", {{"level", std::to_string(skill.level)}}),
                    spot.box.centre(), 14, palette::parchment, Align::Centre, 50, Face::Bold);
    }
    drawRanks(brush, foot + Vec2{0, 24} * brush.scale, rank, skill.ranks);
}

/// Its name, over a column that holds its skills.
void drawSkillLine(const PanelBrush& brush, const PanelSpot& spot) {
    const SkillLine& line = brush.growth().lines.at(spot.index);
    brush.well({spot.box.min, {spot.box.max.x, brush.panel.at(0, 467).y}});
    brush.easel.canvas.gradient(spot.box, faded(palette::bronze, 0.3),
                                faded(palette::bronze, 0.06));

    const std::string attribute(statNames.at(static_cast<std::size_t>(line.attribute)));
    brush.easel.pictures.draw(
        "icons/" + attribute,
        brush.around({spot.box.min.x + 14 * brush.scale, spot.box.centre().y}, 20));
    brush.write(translated(line.name), spot.box.centre(), 17, palette::gold, Align::Centre, 62);
}

void drawBarSlot(const PanelBrush& brush, const PanelSpot& spot) {
    brush.easel.pictures.draw("slot", spot.box);
    if (const std::optional<SkillId> skill = brush.character().bar.at(spot.index)) {
        brush.easel.pictures.draw(iconOfSkill(brush.frame, *skill),
                                  spot.box.grown(-std::round(3 * brush.scale)));
    }

    if (brush.lifted != nullptr && std::holds_alternative<SkillId>(brush.lifted->what) &&
        (brush.lifted->hasMoved || !brush.lifted->isHeld)) {
        brush.rim(spot.box, gainColour);
    }
    if (brush.frame.isPointedAt(spot.box)) {
        brush.rim(spot.box, palette::gold);
    }
    brush.easel.shade(spot.box.min + Vec2{9, 10} * brush.scale, Vec2{13, 13} * brush.scale, 0.9);
    brush.write(keyOrChordFor(actionOfSlot(spot.index), brush.frame.keys, brush.frame.usesPad),
                spot.box.min + Vec2{5, 10} * brush.scale, 14, palette::white, Align::Left, 38,
                Face::Bold);
}

}  // namespace

void drawSkillsPanel(const PanelBrush& brush) {
    brush.backing(translated("Skills"));
    brush.pointsToSpend(brush.character().skillPoints, brush.panel.at(panelSize.x / 2, 72),
                        Align::Centre);

    for (const PanelSpot& spot : brush.layout.spots) {
        if (spot.job == SpotJob::Line) {
            drawSkillLine(brush, spot);
        } else if (spot.job == SpotJob::Skill) {
            drawSkill(brush, spot);
        } else if (spot.job == SpotJob::SkillSlot && !spot.isOnBar) {
            drawBarSlot(brush, spot);
        } else if (spot.job == SpotJob::CloseLeft) {
            brush.closeButton(spot.box);
        }
    }

    brush.hint(translated("{button} to learn. Drag a skill to the bar.",
                          {{"button", translated(brush.frame.usesPad ? "A" : "Click")}}));
}

}  // namespace cinderpath
