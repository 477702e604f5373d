#include "view/signs/pawn_signs.h"

#include <algorithm>

#include "view/signs/tags.h"

namespace cinderpath {
namespace {

// In pixels at a scale of 1.
constexpr double markSize = 26;
constexpr double barRoom = 15;
constexpr double nameRoom = 15;

/// In seconds after a monster begins to hunt: its mark then shrinks, to keep out of the fight.
constexpr double alarmSeconds = 1.5;

constexpr Colour doubtColour{255, 204, 64};

/// Clockwise from the top.
void drawDial(const HudFrame& frame, Vec2 centre, double radius, double share, Colour colour) {
    Canvas& canvas = frame.easel.canvas;
    canvas.disc(centre, radius + 2.5 * frame.scale, faded(palette::ink, 0.8));
    canvas.ring(centre, radius, 2.5 * frame.scale, faded(colour, 0.22));
    canvas.arc(centre, radius, rotated({0, -1}, share * wholeTurn / 2), share * wholeTurn,
               3 * frame.scale, colour);
}

void drawSleep(const HudFrame& frame, const WarinessMark& mark, Vec2 centre) {
    if (mark.fill > 0.02) {
        drawDial(frame, centre, markSize / 2 * frame.scale, mark.fill, doubtColour);
    }

    const double breath = std::sin(frame.secondsSince(0) * 2.2 + mark.monster.index);
    frame.easel.pictures.draw(
        "icons/asleep",
        frame.around(centre - Vec2{0, mark.fill > 0.02 ? 0 : 2 * breath} * frame.scale, markSize,
                     markSize),
        {.zoom = mark.fill > 0.02 ? 0.72 : 1 + 0.06 * breath});
}

void drawWarinessMark(const HudFrame& frame, const WarinessMark& mark) {
    const double age = frame.secondsSince(mark.since.value_or(longAgo));
    const double leap = 1 + 0.7 * (1 - eased(age, 0, 0.22));
    const double room = hasSmallBar(mark.monster, frame.scene) ? barRoom : 2;
    const Vec2 foot = frame.scene.topOf(mark.monster) - Vec2{0, room} * frame.scale;
    const Vec2 centre = foot - Vec2{0, markSize / 2 + 3} * frame.scale;

    if (mark.wariness == Wariness::Asleep) {
        drawSleep(frame, mark, centre);
    } else if (mark.wariness == Wariness::Suspicious) {
        const Colour colour = mixed(doubtColour, palette::danger, eased(mark.fill, 0.6, 1.1));
        drawDial(frame, centre, markSize / 2 * frame.scale, mark.fill, colour);
        frame.easel.pictures.draw("icons/suspicious", frame.around(centre, markSize, markSize),
                                  {.zoom = 0.74 * leap});
    } else {
        const double zoom = leap * (1.35 - 0.4 * eased(age, alarmSeconds, alarmSeconds + 0.4));
        frame.easel.pictures.draw(
            "icons/hunting",
            frame.around(foot - Vec2{0, markSize / 2 * zoom + 1} * frame.scale, markSize, markSize),
            {.zoom = zoom});
    }
}

Vec2 footOf(const HudFrame& frame, const Beacon& beacon) {
    const double bar = hasSmallBar(beacon.ally, frame.scene) ? 1 : beacon.detail;
    return frame.scene.topOf(beacon.ally) -
           Vec2{0, 3 + barRoom * bar + nameRoom * beacon.detail} * frame.scale;
}

/// A follower often stands just south of the hero, which puts its beacon on the hero's figure.
double opacityAt(Vec2 pixel, const HudFrame& frame) {
    constexpr double faintest = 0.25;
    constexpr double clearance = 36;

    const Scene& scene = frame.scene;
    const Vec2 feet = scene.camera.toScreen(scene.positionOf(scene.hero()));
    const Vec2 nearest = nearestPointOnSegment(pixel, feet, scene.topOf(scene.hero()));
    return std::clamp(distance(pixel, nearest) / (clearance * frame.scale), faintest, 1.0);
}

void drawBeacon(const HudFrame& frame, const Beacon& beacon) {
    Easel& easel = frame.easel;
    const Vec2 foot = footOf(frame, beacon);
    const double opacity = opacityAt(foot, frame);
    easel.letters.write(frame.scene.nameOf(beacon.ally), foot + Vec2{0, 8} * frame.scale,
                        {13 * frame.scale, faded(palette::parchment, beacon.detail * opacity)});

    // One drawing is stretched to every size, since each new size would be drawn afresh.
    constexpr double drawnSize = Beacon::largestSize;
    const Vec2 centre = foot - Vec2{0, beacon.size / 2} * frame.scale;
    const PictureStyle style{.tint = faded(Colour{}, opacity), .zoom = beacon.size / drawnSize};
    if (beacon.sharesWeapon) {
        easel.pictures.draw("beacon_arms", frame.around(centre, 1.7 * drawnSize, 1.7 * drawnSize),
                            style);
    }

    const std::string picture = "beacons/" + std::string(beacon.team);
    easel.pictures.draw(easel.pictures.has(picture) ? picture : "beacon",
                        frame.around(centre, drawnSize, drawnSize), style);
}

}  // namespace

void drawWarinessMarks(const HudFrame& frame, std::span<const WarinessMark> marks) {
    for (const WarinessMark& mark : marks) {
        drawWarinessMark(frame, mark);
    }
}

void drawBeacons(const HudFrame& frame, std::span<const Beacon> beacons) {
    for (const Beacon& beacon : beacons) {
        drawBeacon(frame, beacon);
    }
}

Vec2 aboveSignsOf(const HudFrame& frame, Entity pawn, std::span<const Beacon> beacons) {
    const auto beacon = std::ranges::find(beacons, pawn, &Beacon::ally);
    if (beacon != beacons.end()) {
        return footOf(frame, *beacon) - Vec2{0, beacon->size + 3} * frame.scale;
    }
    return frame.scene.topOf(pawn) -
           Vec2{0, hasSmallBar(pawn, frame.scene) ? barRoom : 6} * frame.scale;
}

}  // namespace cinderpath
