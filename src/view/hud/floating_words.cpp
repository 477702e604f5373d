#include "view/hud/floating_words.h"

#include <array>

#include <fmt/core.h>

#include "view/palette.h"

namespace cinderpath {
namespace {

using Effect = FloatingWords::Effect;
using Sort = FloatingWords::Sort;

/// In the order of `Sort`.
constexpr std::array<Ticks, 2> lifetimes{50, 360};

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
    const Vec2 to = scene.camera.toScreen(effect.to);

    switch (effect.sort) {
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

void FloatingWords::observe(const Simulation& simulation) {
    for (Effect& effect : effects_) {
        ++effect.age;
    }
    std::erase_if(effects_, [](const Effect& effect) { return effect.age >= lifetimeOf(effect); });

    observeWords(simulation);
}

void FloatingWords::observeWords(const Simulation& simulation) {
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

void FloatingWords::draw(Canvas& canvas, const Scene& scene) const {
    for (const Effect& effect : effects_) {
        const double age = static_cast<double>(effect.age) + scene.tickShare;
        drawEffect(canvas, scene, effect, age / static_cast<double>(lifetimeOf(effect)));
    }
}

}  // namespace cinderpath
