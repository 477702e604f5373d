#include "view/hud/boss_bar.h"

#include "core/translation.h"
#include "view/signs/combat_signs.h"

namespace cinderpath {
namespace {

// In pixels at a scale of 1.
constexpr double widestBossBar = 720;
constexpr double endRoom = 40;

void drawBossFrame(const HudFrame& frame, const Box& bar) {
    Easel& easel = frame.easel;
    const double scale = frame.scale;
    easel.canvas.gradient({bar.min, {bar.max.x, bar.centre().y}}, faded(palette::white, 0.22),
                          faded(palette::white, 0));
    easel.canvas.frame(bar.grown(std::round(4 * scale)), 4 * scale, palette::ink);
    easel.canvas.frame(bar.grown(std::round(3 * scale)), 2 * scale, {206, 160, 84});

    const Vec2 reach{bar.size().x / 2 + 14 * scale, 0};
    easel.pictures.draw("boss_end", frame.around(bar.centre() - reach, 56, 56));
    easel.pictures.draw("boss_end", frame.around(bar.centre() + reach, 56, 56),
                        {.isMirrored = true});
}

void drawPhases(const HudFrame& frame, const Box& bar, std::span<const Phase> phases,
                std::size_t begun) {
    for (std::size_t index = 0; index < phases.size(); ++index) {
        if (phases[index].below >= 1) {
            continue;
        }

        const double x = std::round(std::lerp(bar.min.x, bar.max.x, phases[index].below));
        const Colour tint = index < begun ? Colour{110, 104, 104} : palette::white;
        frame.easel.canvas.box({{x - frame.scale, bar.min.y}, {x + frame.scale, bar.max.y}},
                               index < begun ? palette::trim : palette::gold);
        frame.easel.pictures.draw("gem", frame.around({x, bar.max.y + 3 * frame.scale}, 17, 17),
                                  {.tint = tint});
    }
}

}  // namespace

void drawBossBar(const HudFrame& frame, Entity boss, const HealthTrails& trails) {
    const Scene& scene = frame.scene;
    const double scale = frame.scale;
    const Vec2 centre = scene.hud.target.centre() + Vec2{0, 2} * scale;
    const double half =
        std::min(widestBossBar * scale / 2, centre.x - scene.hud.objective.max.x - endRoom * scale);
    const Box bar = onWholePixels(Box::around(centre, {half, 10 * scale}));

    Easel& easel = frame.easel;
    easel.shade(centre - Vec2{0, 8} * scale, {half * 1.4, 66 * scale}, 0.85);
    trails.drawBar(frame, boss, bar, {214, 44, 16});
    drawBossFrame(frame, bar);

    const Might* might = scene.world().mights.find(boss);
    drawPhases(frame, bar, scene.kindOf(boss).pawn->phases, might == nullptr ? 0 : might->phase);
    easel.heading(scene.nameOf(boss), centre - Vec2{0, 29} * scale, 28 * scale, bar.size().x, 1);

    const Health& health = scene.world().healths.at(boss);
    const TextStyle style{14 * scale, palette::white, Align::Right, Face::Bold};
    easel.letters.write(figuresOfHealth(health), {bar.max.x - 12 * scale, bar.centre().y}, style);
    if (might != nullptr) {
        easel.letters.write(translated("Level {level}", {{"level", std::to_string(might->level)}}),
                            {bar.min.x + 12 * scale, bar.centre().y},
                            {14 * scale, palette::white, Align::Left, Face::Bold});
    }
    drawStatuses(frame, boss, {bar.min.x + 22 * scale, bar.max.y + 20 * scale});
}

}  // namespace cinderpath
