#include "view/hud/globes.h"

#include <numbers>

#include <fmt/core.h>

#include "ui/hud/hero_gauges.h"

namespace cinderpath {
namespace {

/// How much of the way to its level the liquid goes in a tick.
constexpr double liquidFlow = 0.25;

constexpr int globeColumns = 20;

struct Globe {
    Box glass;
    Box ornament;
    bool isMirrored = false;
    std::string_view liquid;
    std::string_view emblem;
    Colour light;
    std::string number;

    /// From 0 to 1: the liquid, what was there a moment ago, and how brightly it calls for notice.
    double level = 0;
    double trail = 0;
    double alarm = 0;
};

/// The part of the glass that is under a wave, and no more than `depth` under it, as triangles.
std::vector<Vec2> underWave(const Box& glass, double level, double phase, double depth) {
    const double radius = glass.size().x / 2;
    const auto spanAt = [&](int column) {
        const double angle = std::numbers::pi * column / globeColumns;
        const double across = -std::cos(angle);
        const double wave =
            0.035 * std::sin(across * 3.1 + phase) + 0.02 * std::sin(across * 5.3 - phase * 1.4);
        const double calm = std::min(1.0, 12 * level * (1 - level));
        const double half = std::sin(angle);
        const double surface = 1 - 2 * level + wave * calm;
        const auto at = [&](double down) {
            return glass.centre() + Vec2{across, std::clamp(down, -half, half)} * radius;
        };
        return std::pair(at(surface), at(surface + depth));
    };

    std::vector<Vec2> triangles;
    for (int column = 0; column < globeColumns; ++column) {
        const auto [top, bottom] = spanAt(column);
        const auto [nextTop, nextBottom] = spanAt(column + 1);
        triangles.insert(triangles.end(), {top, nextTop, nextBottom, top, nextBottom, bottom});
    }
    return triangles;
}

void drawLiquid(const HudFrame& frame, const Globe& globe) {
    constexpr double wholeDepth = 3;
    Pictures& pictures = frame.easel.pictures;
    const Box picture = globe.glass.grown(2 * frame.scale);
    const double phase = frame.secondsSince(0) * 2 + (globe.isMirrored ? 2 : 0);

    // A second wave behind the first gives the surface depth, and hides its hard edge.
    const double behind = std::max(globe.trail, globe.level > 0 ? globe.level + 0.025 : 0);
    const double gap = 2 * (behind - globe.level) + 0.15;
    pictures.drawWithin(globe.liquid, picture, underWave(globe.glass, behind, -phase * 0.8, gap),
                        {.tint = faded(palette::white, 0.55)});

    const std::vector<Vec2> body = underWave(globe.glass, globe.level, phase, wholeDepth);
    pictures.drawWithin(globe.liquid, picture, body);
    pictures.drawWithin("swirl", picture, body,
                        {.tint = faded(globe.light, 0.26), .turn = phase * 0.07, .isLight = true});

    if (globe.level > 0.01 && globe.level < 0.99) {
        for (std::size_t index = 0; index < body.size(); index += 6) {
            if (body[index] != body[index + 5] && body[index + 1] != body[index + 2] &&
                distance(lerp(body[index], body[index + 1], 0.5), globe.glass.centre()) <
                    globe.glass.size().x * 0.485) {
                frame.easel.canvas.line(body[index], body[index + 1], 1.4 * frame.scale,
                                        faded(globe.light, 0.85));
            }
        }
    }
}

void drawGlobe(const HudFrame& frame, const Globe& globe) {
    Easel& easel = frame.easel;
    const Vec2 centre = globe.glass.centre();
    if (globe.level < 0.999) {
        easel.canvas.disc(centre, globe.glass.size().x / 2, mixed(palette::ink, globe.light, 0.04));
    }

    drawLiquid(frame, globe);
    easel.pictures.draw("globe_frame", globe.ornament, {.isMirrored = globe.isMirrored});
    easel.glow(globe.glass.grown(26 * frame.scale), faded(globe.light, 0.5 * globe.alarm));
    easel.pictures.draw(globe.emblem, frame.around(centre - Vec2{0, 60} * frame.scale, 16, 16),
                        {.zoom = 1 + 0.5 * globe.alarm});
    easel.letters.write(globe.number, centre,
                        {.size = 19 * frame.scale,
                         .colour = palette::white,
                         .face = Face::Bold,
                         .room = globe.glass.size().x * 1.2});
}

/// A band of light inside the rim, which shortens from both ends toward the foot.
void drawShield(const HudFrame& frame) {
    const Scene& scene = frame.scene;
    const double share = shieldShareOf(scene.hero(), scene.world());
    if (share == 0) {
        return;
    }

    Easel& easel = frame.easel;
    const Vec2 centre = scene.hud.health.centre();
    const double radius = scene.hud.health.size().x / 2 - 4 * frame.scale;
    easel.canvas.arc(centre, radius, {0, 1}, share * wholeTurn, 8 * frame.scale,
                     faded(palette::ink, 0.55));
    easel.canvas.arc(centre, radius, {0, 1}, share * wholeTurn, 5 * frame.scale,
                     palette::shieldBlue);
    easel.canvas.arc(centre, radius, {0, 1}, share * wholeTurn, 2 * frame.scale, palette::white);
    easel.letters.write(
        fmt::format("+{:.0f}", std::ceil(scene.world().shields.at(scene.hero()).current)),
        centre + Vec2{0, 21} * frame.scale,
        {.size = 17 * frame.scale,
         .colour = palette::white,
         .face = Face::Bold,
         .foot = palette::shieldBlue});
}

/// From 0 to 1 and back, while the hero is near death.
double heartbeat(const HudFrame& frame) {
    const Health& health = frame.scene.world().healths.at(frame.scene.hero());
    const bool isLow = health.current > 0 && health.isLow();
    return isLow ? 0.35 + 0.65 * std::pow(std::sin(frame.secondsSince(0) * 3.6), 4) : 0;
}

}  // namespace

void Globes::observe(const Simulation& simulation) {
    const World& world = simulation.world();
    const Entity hero = simulation.state().focus;
    const auto follow = [](double& level, double current, double full) {
        level = std::lerp(level, full > 0 ? current / full : 0, liquidFlow);
    };

    follow(healthLevel_, world.healths.at(hero).current, world.healths.at(hero).full);
    const Mana* mana = world.manas.find(hero);
    follow(manaLevel_, mana == nullptr ? 0 : mana->current, mana == nullptr ? 0 : mana->full);

    for (const OrderEnded& ending : simulation.bus().messages<OrderEnded>()) {
        if (ending.entity == hero && ending.reason == Reason::NoMana) {
            lastLackOfMana_ = world.now;
        }
    }
}

void Globes::draw(const HudFrame& frame, const HealthTrails& trails) const {
    const Scene& scene = frame.scene;
    const Health& health = scene.world().healths.at(scene.hero());
    drawGlobe(frame, {.glass = scene.hud.health,
                      .ornament = scene.hud.healthFrame,
                      .liquid = "health_liquid",
                      .emblem = "heart",
                      .light = {255, 130, 90},
                      .number = figuresOfHealth(health),
                      .level = healthLevel_,
                      .trail = trails.shareOf(scene.hero(), frame),
                      .alarm = heartbeat(frame)});
    drawShield(frame);

    // Rounded down, so that a cost that it shows can be paid.
    const Mana* mana = scene.world().manas.find(scene.hero());
    drawGlobe(frame,
              {.glass = scene.hud.mana,
               .ornament = scene.hud.manaFrame,
               .isMirrored = true,
               .liquid = "mana_liquid",
               .emblem = "drop",
               .light = {130, 200, 255},
               .number = mana == nullptr ? ""
                                         : fmt::format("{:.0f} / {:.0f}", std::floor(mana->current),
                                                       std::floor(mana->full)),
               .level = manaLevel_,
               .alarm = 1 - eased(frame.secondsSince(lastLackOfMana_), 0.1, 0.6)});
}

void drawHurt(const HudFrame& frame) {
    const Health& health = frame.scene.world().healths.at(frame.scene.hero());
    const double blow =
        health.lastAttacker ? 1 - eased(frame.secondsSince(health.lastHurt), 0, 0.35) : 0;
    const double strength = std::max(0.2 * blow, 0.5 * heartbeat(frame));
    if (strength < 0.01) {
        return;
    }

    const Box screen{{}, frame.scene.camera.screenSize};
    const Polygon outer = screen.corners();
    const Polygon inner = screen.grown(-screen.size().y / 12).corners();
    const Colour red{190, 8, 12};
    frame.easel.canvas.flush();
    for (std::size_t side = 0; side < outer.size(); ++side) {
        const std::size_t next = (side + 1) % outer.size();
        frame.easel.canvas.band(outer[side], outer[next], faded(red, strength), inner[side],
                                inner[next], faded(red, 0));
    }
    frame.easel.canvas.flush();
}

}  // namespace cinderpath
