#include "view/panels/character_painter.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <string>

#include "core/translation.h"
#include "progress/career.h"
#include "ui/panels/character_facts.h"
#include "ui/panels/comparison.h"
#include "ui/panels/pad_chords.h"
#include "ui/panels/stat_words.h"
#include "view/hud/career_bar.h"
#include "view/panels/item_marks.h"

namespace cinderpath {
namespace {

const Character& characterOf(const PanelBrush& brush) {
    return brush.scene.simulation.career()->character;
}

const Growth& growthOf(const PanelBrush& brush) {
    return brush.scene.simulation.catalog().campaign->growth;
}

void drawPoints(const PanelBrush& brush, int points, Vec2 at, Align align) {
    if (points > 0) {
        brush.write(translated("Points to spend: {count}", {{"count", std::to_string(points)}}), at,
                    16, mixed(palette::ember, palette::white, 0.25 + 0.4 * brush.frame.pulse()),
                    align, 220, Face::Bold);
    } else {
        brush.write(translated("Each level brings more points"), at, 13, palette::muted, align,
                    220);
    }
}

void drawLevel(const PanelBrush& brush, const Box& bar) {
    const Character& character = characterOf(brush);
    const PanelFrame& panel = brush.panel;
    const std::string level = std::to_string(character.level);
    brush.easel.pictures.draw("level_badge", panel.boxAt({26, 64}, {60, 60}));
    brush.write(level, panel.at(56, 93), 27, palette::white, Align::Centre, 44, Face::Bold);

    brush.write(translated("Level {level}", {{"level", level}}), panel.at(94, 82), 20,
                palette::gold, Align::Left, 130);
    brush.write(translated(growthOf(brush).difficulties.at(character.difficulty).name),
                panel.at(366, 84), 14, palette::muted, Align::Right, 130);
    drawExperienceBar(brush.frame, bar);
    brush.write(experienceInWords(brush.scene), bar.centre(), 13, palette::white, Align::Centre,
                260);
}

void drawAttribute(const PanelBrush& brush, const PanelSpot& row, const Stats& stats) {
    const auto attribute = static_cast<Stat>(row.index);
    const auto at = [&](double x, double y) { return row.box.min + Vec2{x, y} * brush.scale; };
    brush.well(row.box);
    brush.easel.pictures.draw("icons/" + std::string(statNames.at(row.index)),
                              brush.around(at(25, 24.5), 40));
    brush.write(nameOfAttribute(attribute), at(52, 12), 17, palette::gold, Align::Left, 190);
    brush.write(figureOf(stats[attribute]), at(290, 25), 23, palette::white, Align::Right, 40,
                Face::Bold);

    const double name = brush.easel.letters.widthOf(nameOfAttribute(attribute), {.size = 17});
    brush.write(translated("each point gives"), at(60 + name, 13), 12, faded(palette::muted, 0.8),
                Align::Left, std::max(0.0, 200 - name));

    // Two go on one line, and more are shared between two.
    const std::vector<std::string> gifts = wordsFor(growthOf(brush).attributes.at(row.index));
    std::array<std::string, 2> lines;
    for (std::size_t gift = 0; gift < gifts.size(); ++gift) {
        std::string& line = lines.at(gifts.size() > 2 && gift >= (gifts.size() + 1) / 2 ? 1 : 0);
        line += (line.empty() ? "" : ", ") + gifts[gift];
    }
    brush.write(lines[0], at(52, lines[1].empty() ? 33 : 28), 12.5, palette::manaBlue, Align::Left,
                214);
    brush.write(lines[1], at(52, 40.5), 12.5, palette::manaBlue, Align::Left, 214);
}

void drawTotals(const PanelBrush& brush, const Box& box) {
    constexpr double width = 156;
    const std::vector<HeroTotal> totals = totalsOfHero(brush.scene);
    const std::size_t rows = (totals.size() + 1) / 2;
    brush.well(box);
    for (std::size_t index = 0; index < totals.size(); ++index) {
        const Vec2 offset{index < rows ? 8 : width + 20,
                          14 + 17.5 * static_cast<double>(index % rows)};
        brush.figureRow(totals[index].name, totals[index].value, box.min + offset * brush.scale,
                        width, 14);
    }
}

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
    const Skill& skill = growthOf(brush)[id];
    const int rank = rankOf(id, characterOf(brush));
    const Reason objection = objectionToLearning(id, characterOf(brush), growthOf(brush));
    const bool isLocked = characterOf(brush).level < skill.level;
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
void drawLine(const PanelBrush& brush, const PanelSpot& spot) {
    const SkillLine& line = growthOf(brush).lines.at(spot.index);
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
    if (const std::optional<SkillId> skill = characterOf(brush).bar.at(spot.index)) {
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

void drawCharacterPanel(const PanelBrush& brush) {
    const int points = characterOf(brush).attributePoints;
    const Stats stats = statsOfHero(brush.scene);
    brush.backing(translated("Character"));
    drawPoints(brush, points, brush.panel.at(366, 139), Align::Right);

    for (const PanelSpot& spot : std::views::reverse(brush.layout.spots)) {
        if (spot.job == SpotJob::Experience && !spot.isOnBar) {
            drawLevel(brush, spot.box);
        } else if (spot.job == SpotJob::Attribute) {
            drawAttribute(brush, spot, stats);
        } else if (spot.job == SpotJob::Raise) {
            brush.plusButton(spot.box, points > 0);
        } else if (spot.job == SpotJob::Totals) {
            drawTotals(brush, spot.box);
        } else if (spot.job == SpotJob::CloseLeft) {
            brush.closeButton(spot.box);
        }
    }
}

void drawSkillsPanel(const PanelBrush& brush) {
    brush.backing(translated("Skills"));
    drawPoints(brush, characterOf(brush).skillPoints, brush.panel.at(panelSize.x / 2, 72),
               Align::Centre);

    for (const PanelSpot& spot : brush.layout.spots) {
        if (spot.job == SpotJob::Line) {
            drawLine(brush, spot);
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
