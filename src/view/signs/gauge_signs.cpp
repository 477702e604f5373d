#include "view/signs/gauge_signs.h"

#include <array>

#include "core/translation.h"
#include "ui/input/window_event.h"
#include "ui/text/failure_notices.h"

namespace cinderpath {
namespace {

/// From the middle of the hero to a gauge, in tiles.
constexpr double asideOfHero = 1;

/// Below this share of its breath the hero is warned.
constexpr double lowBreath = 0.3;

constexpr Colour airColour{130, 220, 255};

/// A chevron that points up.
void drawPip(const HudFrame& frame, Vec2 at, double zoom, Colour colour, double opacity) {
    const double size = zoom * frame.scale;
    Canvas& canvas = frame.easel.canvas;
    for (const auto& [width, ink] : {std::pair{7.5, palette::ink}, {4.0, colour}}) {
        const Vec2 tip = at - Vec2{0, 3.5} * size;
        canvas.disc(tip, width / 2 * size, faded(ink, opacity));
        for (const double side : {-1, 1}) {
            const Vec2 end = at + Vec2{8 * side, 3.5} * size;
            canvas.line(tip, end, width * size, faded(ink, opacity));
            canvas.disc(end, width / 2 * size, faded(ink, opacity));
        }
    }
}

void drawBreath(const HudFrame& frame, double share) {
    const Scene& scene = frame.scene;
    const Vec2 at =
        scene.heroBox().centre() - Vec2{asideOfHero * scene.camera.pixelsPerTile + 6, 0};
    const double alarm = share < lowBreath ? std::pow(std::sin(frame.secondsSince(0) * 6), 2) : 0;
    const Colour colour =
        share < lowBreath ? mixed(palette::alarm, palette::white, alarm) : airColour;
    const double radius = (14 + 1.5 * alarm) * frame.scale;

    Canvas& canvas = frame.easel.canvas;
    canvas.disc(at, radius + 4 * frame.scale, faded(palette::ink, 0.8));
    canvas.ring(at, radius, 4 * frame.scale, faded(colour, 0.2));
    canvas.arc(at, radius, rotated({0, -1}, share * wholeTurn / 2), share * wholeTurn,
               4.5 * frame.scale, colour);
    for (const auto& [offset, size] :
         {std::pair{Vec2{-2, 3}, 4.0}, {Vec2{4, -2}, 2.6}, {Vec2{-1, -6}, 1.7}}) {
        canvas.ring(at + offset * frame.scale, size * frame.scale, 1.4 * frame.scale, colour);
    }
}

}  // namespace

void HeroGauges::observe(const Scene& scene) {
    const Ticks now = scene.world().now;
    if (const std::optional<KickGauge> gauge = kickGaugeOf(scene)) {
        kickedAt_ = gauge->left < kicks_.left && lastInAir_ == now - 1 ? now : kickedAt_;
        kicks_ = *gauge;
        lastInAir_ = now;
    }
    kicks_.isLit = kicks_.isLit && lastInAir_ == now;

    if (const std::string_view refusal = kickRefusal(scene.simulation); !refusal.empty()) {
        refusal_ = refusal;
        refusedAt_ = now;
    }
}

void HeroGauges::draw(const HudFrame& frame) const {
    if (!frame.scene.world().isPresent(frame.scene.hero())) {
        return;
    }

    drawKicks(frame);
    if (const std::optional<double> share = breathShareOf(frame.scene)) {
        drawBreath(frame, *share);
    }
}

void HeroGauges::drawKicks(const HudFrame& frame) const {
    const double opacity = 1 - eased(frame.secondsSince(lastInAir_), 0.2, 0.5);
    if (opacity <= 0) {
        return;
    }

    constexpr double pitch = 15;
    const Scene& scene = frame.scene;
    const Vec2 middle =
        scene.heroBox().centre() + Vec2{asideOfHero * scene.camera.pixelsPerTile, 0};
    if (kicks_.isLit) {
        frame.easel.glow(frame.around(middle, 90, 110), palette::gold);
    }

    for (int pip = 0; pip < kicks_.most; ++pip) {
        const Vec2 at = middle + Vec2{0, pitch * ((kicks_.most - 1) / 2.0 - pip)} * frame.scale;
        if (pip < kicks_.left) {
            drawPip(frame, at, kicks_.isLit ? 1.25 : 1,
                    kicks_.isLit ? Colour{255, 226, 110} : palette::parchment, opacity);
            continue;
        }

        const double spent = pip == kicks_.left ? eased(frame.secondsSince(kickedAt_), 0, 0.25) : 1;
        drawPip(frame, at, 1.5 - 0.7 * spent, mixed(palette::white, {74, 68, 72}, spent), opacity);
    }

    const double doubt = 1 - eased(frame.secondsSince(refusedAt_), 0.3, 0.6);
    frame.easel.letters.write(
        kicks_.isLit ? keyFor(Action::Dodge, frame.keys, frame.usesPad) : translated(refusal_),
        middle + Vec2{21, 0} * frame.scale,
        {14 * frame.scale, kicks_.isLit ? palette::gold : faded(palette::muted, doubt * opacity),
         Align::Left});
}

}  // namespace cinderpath
