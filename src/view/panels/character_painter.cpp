#include "view/panels/character_painter.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <string>

#include "core/translation.h"
#include "progress/career.h"
#include "ui/input/pad_chords.h"
#include "ui/panels/character_facts.h"
#include "ui/panels/comparison.h"
#include "ui/panels/stat_words.h"
#include "view/hud/career_bar.h"

namespace cinderpath {
namespace {

void drawLevel(const PanelBrush& brush, const Box& bar) {
    const Character& character = brush.character();
    const PanelFrame& panel = brush.panel;
    const std::string level = std::to_string(character.level);
    brush.easel.pictures.draw("level_badge", panel.boxAt({26, 64}, {60, 60}));
    brush.write(level, panel.at(56, 93), 27, palette::white, Align::Centre, 44, Face::Bold);

    brush.write(translated("Level {level}", {{"level", level}}), panel.at(94, 82), 20,
                palette::gold, Align::Left, 130);
    brush.write(translated(brush.growth().difficulties.at(character.difficulty).name),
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
    const std::vector<std::string> gifts = wordsFor(brush.growth().attributes.at(row.index));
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

}  // namespace

void drawCharacterPanel(const PanelBrush& brush) {
    const int points = brush.character().attributePoints;
    const Stats stats = statsOfHero(brush.scene);
    brush.backing(translated("Character"));
    brush.pointsToSpend(points, brush.panel.at(366, 139), Align::Right);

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

}  // namespace cinderpath
