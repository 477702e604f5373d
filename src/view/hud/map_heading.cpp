#include "view/hud/map_heading.h"

#include <algorithm>

#include "core/translation.h"

namespace cinderpath {
namespace {

constexpr double mapTitleSeconds = 3.6;

}  // namespace

void drawMapTitle(const HudFrame& frame, const std::string& title) {
    const double age = frame.secondsSince(frame.scene.world().enteredAt);
    const double opacity =
        eased(age, 0.2, 0.8) - eased(age, mapTitleSeconds - 0.8, mapTitleSeconds);

    // It would cover a fight.
    const State& state = frame.scene.simulation.state();
    const bool hasFought = state.world.healths.at(state.focus).lastAttacker ||
                           state.combat.attackers.contains(state.focus);
    if (opacity <= 0 || title.empty() || hasFought) {
        return;
    }

    const Vec2 screen = frame.scene.camera.screenSize;
    const Vec2 centre{screen.x / 2, std::max(screen.y * 0.2, 124 * frame.scale)};
    frame.easel.shade(centre + Vec2{0, 6} * frame.scale, Vec2{300, 62} * frame.scale,
                      opacity * 0.8);
    frame.easel.heading(translated(title), centre, 48 * frame.scale, 520 * frame.scale, opacity);
    frame.easel.pictures.draw(
        "divider", frame.around(centre + Vec2{0, 36} * frame.scale, 400, 16),
        {.tint = faded(palette::white, opacity), .zoom = 0.6 + 0.4 * eased(age, -0.8, 1.6)});
}

Vec2 drawObjective(const HudFrame& frame, const std::string& objective, bool isDone) {
    const Box& area = frame.scene.hud.objective;
    const double scale = frame.scale;
    Vec2 at = area.min + Vec2{0, 8} * scale;
    frame.easel.shade(at + Vec2{95, objective.empty() ? 0.0 : 10.0} * scale,
                      Vec2{190, objective.empty() ? 24.0 : 44.0} * scale, 0.72);

    if (!objective.empty()) {
        const Box bullet = frame.around(at + Vec2{7, 0} * scale, 17, 17);
        frame.easel.pictures.draw(isDone ? "tick" : "gem", bullet);
        at.y += 3 * scale +
                frame.easel.paragraph(
                    translated(objective), at + Vec2{21, 0} * scale, area.size().x - 21 * scale,
                    {17 * scale, isDone ? palette::muted : palette::parchment, Align::Left});
    }
    return at;
}

}  // namespace cinderpath
