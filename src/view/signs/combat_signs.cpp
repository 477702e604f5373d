#include "view/signs/combat_signs.h"

#include <algorithm>
#include <array>
#include <numbers>

#include <fmt/core.h>

#include "core/translation.h"

namespace cinderpath {
namespace {

void drawArrowhead(const HudFrame& frame, Vec2 base, Vec2 way, Colour colour, double size = 1) {
    const Vec2 aside = rightOf(way) * (9 * size * frame.scale);
    const std::array corners{base + way * (15 * size * frame.scale), base + aside, base - aside};
    frame.easel.canvas.outline(corners, 3 * frame.scale, palette::ink);
    frame.easel.canvas.convex(corners, colour);
}

double middleOfCall(const HudFrame& frame, int row) {
    return frame.scene.hud.topOfSlots() - (76 + 34 * row) * frame.scale;
}

bool isLockedOnHero(const Projectile& shot, const Scene& scene) {
    return shot.quarry == scene.hero() && !shot.lodging;
}

/// On a plaque over the action bar. Row 0 is the lowest.
void drawCall(const HudFrame& frame, const std::string& words, int row, Colour colour) {
    const HudLayout& hud = frame.scene.hud;
    const TextStyle style{.size = 17 * frame.scale, .colour = colour, .face = Face::Bold};
    const Vec2 at{hud.bar.centre().x, middleOfCall(frame, row)};
    const Vec2 half{frame.easel.letters.widthOf(words, style) / 2 + 14 * frame.scale,
                    14 * frame.scale};
    frame.easel.plaque(onWholePixels(Box::around(at, half)), frame.scale, colour, 0.9);
    frame.easel.letters.write(words, at, style);
}

/// False if no seeker is locked on the hero.
bool drawLocks(const HudFrame& frame) {
    const Scene& scene = frame.scene;
    const Vec2 hero = scene.heroBox().centre();
    const double beat = std::sin(frame.secondsSince(0) * 4 * std::numbers::pi);
    bool isLocked = false;
    for (const Projectile& shot : scene.simulation.state().combat.projectiles) {
        if (isLockedOnHero(shot, scene)) {
            const Vec2 at = scene.camera.toScreen(scene.pictureOf(shot));
            const Vec2 way = directionOf(at - hero, {0, -1});

            // In white, since a fight is full of red.
            drawArrowhead(frame, hero + way * ((62 + 4 * beat) * frame.scale), way, palette::white,
                          1.7);
            isLocked = true;
        }
    }
    return isLocked;
}

/// At the edge of the screen, when the camera has left the hero behind.
void drawAbsentHero(const HudFrame& frame, bool isInDanger) {
    const Scene& scene = frame.scene;
    const Vec2 hero = scene.heroBox().centre();
    if (Box{{}, scene.camera.screenSize}.contains(hero)) {
        return;
    }

    const double margin = 52 * frame.scale;
    const Box room{{margin, margin},
                   {scene.camera.screenSize.x - margin, scene.hud.foot().min.y - margin / 2}};
    const Vec2 at = room.nearestPointTo(hero);
    const Vec2 way = directionOf(hero - at);
    const Colour colour = isInDanger ? palette::danger : palette::gold;
    frame.easel.canvas.disc(at, 23 * frame.scale, palette::ink);
    frame.easel.canvas.ring(at, 23 * frame.scale, 3 * frame.scale, colour);
    frame.easel.letters.write(translated("You"), at,
                              {.size = 15 * frame.scale, .colour = colour, .face = Face::Bold});
    drawArrowhead(frame, at + way * (27 * frame.scale), way, colour);
}

/// The hero's, since an icon alone could be taken for scenery.
void nameStatuses(const HudFrame& frame, Vec2 at) {
    // Each status is one bit of the index, in the order of `Status`.
    constexpr auto sentences = std::to_array<std::string_view>(
        {"", translatable("You are burning"), translatable("You are chilled"),
         translatable("You are burning and chilled"), translatable("You are stunned"),
         translatable("You are burning and stunned"), translatable("You are chilled and stunned"),
         translatable("You are burning, chilled and stunned")});
    static_assert(sentences.size() == std::size_t{1} << statusNames.size());

    std::size_t index = 0;
    for (std::size_t status = 0; status < statusNames.size(); ++status) {
        if (frame.scene.world().suffers(frame.scene.hero(), static_cast<Status>(status))) {
            index |= std::size_t{1} << status;
        }
    }
    frame.easel.letters.write(translated(sentences.at(index)), at,
                              {16 * frame.scale, palette::white, Align::Left});
}

bool isHunted(const Scene& scene) {
    const State& state = scene.simulation.state();
    return std::ranges::any_of(state.orders, [&](const auto& row) {
        return row.component.kind == OrderKind::Attack && row.component.target == scene.hero();
    });
}

}  // namespace

void drawStatuses(const HudFrame& frame, Entity pawn, Vec2 at) {
    const Afflictions* afflictions = frame.scene.world().afflictions.find(pawn);
    for (std::size_t status = 0; afflictions != nullptr && status < statusNames.size(); ++status) {
        if (const std::optional<Ticks> until = afflictions->until.at(status)) {
            const Box box = onWholePixels(frame.around(at, 30, 30));
            frame.easel.plaque(box.grown(2 * frame.scale), frame.scale, palette::bronze);
            frame.easel.pictures.draw(fmt::format("icons/{}", statusNames.at(status)), box);
            frame.easel.letters.write(
                fmt::format("{:.0f}", std::max(1.0, std::ceil(-frame.secondsSince(*until)))),
                box.max - Vec2{5, 6} * frame.scale,
                {.size = 14 * frame.scale, .colour = palette::white, .face = Face::Bold});
            at.x += 38 * frame.scale;
        }
    }
}

double topOfCalls(const HudFrame& frame) {
    const Scene& scene = frame.scene;
    const CombatState& combat = scene.simulation.state().combat;
    if (combat.shotGuidedBy(scene.hero()) != nullptr) {
        return middleOfCall(frame, 2);
    }

    const bool isLocked = std::ranges::any_of(
        combat.projectiles, [&](const Projectile& shot) { return isLockedOnHero(shot, scene); });
    return isLocked ? middleOfCall(frame, 1) : scene.hud.topOfSlots();
}

void drawHeroSigns(const HudFrame& frame) {
    const Scene& scene = frame.scene;
    if (!scene.world().isPresent(scene.hero())) {
        return;
    }

    const Vec2 statuses{scene.hud.health.min.x + 16 * frame.scale,
                        scene.hud.healthFrame.min.y - 18 * frame.scale};
    drawStatuses(frame, scene.hero(), statuses);
    nameStatuses(frame, statuses + Vec2{-17, -30} * frame.scale);
    const bool isLocked = drawLocks(frame);
    const bool isInDanger = isLocked || isHunted(scene);
    drawAbsentHero(frame, isInDanger);

    const Projectile* guided = scene.simulation.state().combat.shotGuidedBy(scene.hero());
    if (guided != nullptr && !frame.isReplay) {
        drawCall(
            frame,
            translated(frame.usesPad ? "Steer with a stick  ·  RT bursts it  ·  {seconds} s"
                                     : "Steer with the pointer  ·  Click to burst  ·  {seconds} s",
                       {{"seconds", fmt::format("{:.0f}", std::ceil(guided->secondsLeft))}}),
            0, palette::gold);
    }
    if (isLocked || (guided != nullptr && isInDanger)) {
        drawCall(frame,
                 translated(isLocked ? "Seeker locked on: shoot it or take cover"
                                     : "You are under attack"),
                 guided != nullptr ? 1 : 0, palette::alarm);
    }
}

}  // namespace cinderpath
