#include "view/effects.h"

#include <array>

#include <fmt/core.h>

#include "view/palette.h"

namespace cinderpath {
namespace {

using Effect = Effects::Effect;
using Sort = Effects::Sort;

/// In the order of `Sort`.
constexpr std::array<Ticks, 5> lifetimes{10, 12, 16, 50, 360};

constexpr double sparkRadius = 0.25;

Ticks lifetimeOf(const Effect& effect) {
    return lifetimes.at(static_cast<std::size_t>(effect.sort));
}

void drawSpeech(Canvas& canvas, const Scene& scene, const Effect& effect, double opacity) {
    if (!scene.world().isPresent(effect.speaker)) {
        return;
    }

    const double size = 15 * scene.camera.interfaceScale();
    const Vec2 halfSize{canvas.widthOf(effect.text, {size}) / 2 + size, size};
    const Vec2 head = scene.camera.toScreen(scene.positionOf(effect.speaker) - Vec2{0, 0.5});
    const Box bubble = Box::around(head - Vec2{0, size * 1.5}, halfSize);

    canvas.convex(std::array{head, head + Vec2{-0.4, -0.5} * size, head + Vec2{0.4, -0.5} * size},
                  faded(palette::trim, opacity));
    canvas.box(bubble, faded(palette::panel, opacity));
    canvas.frame(bubble, 1, faded(palette::trim, opacity));
    canvas.text(effect.text, bubble.centre(), {size, faded(palette::parchment, opacity)});
}

/// `share` is how much of its life is over.
void drawEffect(Canvas& canvas, const Scene& scene, const Effect& effect, double share) {
    const double tile = scene.camera.pixelsPerTile;
    const Vec2 from = scene.camera.toScreen(effect.from);
    const Vec2 to = scene.camera.toScreen(effect.to);
    const Colour fading = faded(effect.colour, 1 - share);

    switch (effect.sort) {
        case Sort::Swing:
            canvas.arc(from, distance(from, to) - tile * 0.22, directionOf(to - from),
                       effect.size * 0.85, tile * 0.4, faded(fading, 0.3));
            canvas.arc(from, distance(from, to), directionOf(to - from), effect.size, tile * 0.08,
                       fading);
            break;
        case Sort::Beam:
            canvas.line(from, to, tile * 0.2 * (1 - share), faded(fading, 0.5));
            canvas.line(from, to, tile * 0.06, mixed(fading, palette::white, 0.6));
            break;
        case Sort::Burst:
            canvas.glow(to, effect.size * tile, fading);
            canvas.ring(to, effect.size * tile * std::sqrt(share), tile * 0.06, fading);
            break;
        case Sort::Number:
            canvas.text(
                effect.text, to - Vec2{0, 0.8 + share * 0.7} * tile,
                {18 * scene.camera.interfaceScale(), faded(effect.colour, 3 * (1 - share))});
            break;
        case Sort::Speech:
            drawSpeech(canvas, scene, effect, 12 * (1 - share));
            break;
    }
}

}  // namespace

void Effects::observe(const Simulation& simulation) {
    for (Effect& effect : effects_) {
        ++effect.age;
    }
    std::erase_if(effects_, [](const Effect& effect) { return effect.age >= lifetimeOf(effect); });

    observeBlows(simulation);
    observeWords(simulation);
}

void Effects::observeBlows(const Simulation& simulation) {
    for (const Fired& blow : simulation.bus().messages<Fired>()) {
        if (const FireMode& mode = fireModeOf(simulation.catalog(), blow.mode);
            mode.delivery == Delivery::Melee) {
            const Vec2 edge = blow.muzzle + blow.direction * mode.range;
            effects_.push_back({Sort::Swing, simulation.world().positionOf(blow.entity), edge,
                                mode.arc, mode.colour});
        }
    }

    for (const Detonated& end : simulation.bus().messages<Detonated>()) {
        const FireMode& mode = fireModeOf(simulation.catalog(), end.mode);
        if (mode.delivery == Delivery::Hitscan) {
            effects_.push_back({Sort::Beam, end.from, end.at, 0, mode.colour});
        }
        if (mode.blastRadius > 0 || end.result != DetonationResult::Air) {
            effects_.push_back({Sort::Burst, end.at, end.at,
                                std::max(mode.blastRadius, sparkRadius), mode.colour});
        }
    }

    for (const Bounced& bounce : simulation.bus().messages<Bounced>()) {
        effects_.push_back({Sort::Burst, bounce.at, bounce.at, sparkRadius, palette::parchment});
    }
}

void Effects::observeWords(const Simulation& simulation) {
    const World& world = simulation.world();
    const auto addNumber = [&](Entity entity, double change, Colour colour) {
        const Vec2 at = world.positionOf(entity);
        effects_.push_back({Sort::Number, at, at, 0, colour, fmt::format("{:+.0f}", change)});
    };

    for (const Damaged& hit : simulation.bus().messages<Damaged>()) {
        addNumber(hit.entity, -std::ceil(hit.amount),
                  hit.entity == simulation.state().focus ? palette::alarm : palette::white);
    }
    for (const ItemUsed& use : simulation.bus().messages<ItemUsed>()) {
        if (use.healed > 0) {
            addNumber(use.entity, std::ceil(use.healed), palette::healing);
        }
    }

    for (const Interacted& talk : simulation.bus().messages<Interacted>()) {
        if (const Kind& kind = simulation.catalog()[world.kindOf(talk.target)]; kind.pawn) {
            std::erase_if(effects_,
                          [](const Effect& effect) { return effect.sort == Sort::Speech; });
            effects_.push_back({.sort = Sort::Speech,
                                .text = kind.says.empty() ? "…" : kind.says,
                                .speaker = talk.target});
        }
    }
}

void Effects::draw(Canvas& canvas, const Scene& scene) const {
    for (const Effect& effect : effects_) {
        const double age = static_cast<double>(effect.age) + scene.tickShare;
        drawEffect(canvas, scene, effect, age / static_cast<double>(lifetimeOf(effect)));
    }
}

}  // namespace cinderpath
