#include "view/hud/floating_words.h"

#include <array>

#include <fmt/core.h>

#include "ui/text_wrap.h"

namespace cinderpath {
namespace {

constexpr double numberSeconds = 0.95;

/// A blow that takes this share of its victim's full health is written large.
constexpr double heavyShare = 0.4;

/// Where a number may fly to from the top of its pawn, in tiles. It takes the first that is as far
/// as `elbowRoom` from where every other is going, or else the least crowded.
constexpr std::array<Vec2, 8> landings{{{0.2, -1},
                                        {-0.8, -0.8},
                                        {1.1, -0.7},
                                        {-0.3, -1.7},
                                        {0.8, -1.6},
                                        {-1.4, -1.5},
                                        {1.8, -1.3},
                                        {-1.7, -0.4}}};
constexpr double elbowRoom = 0.85;

constexpr double speechWidth = 280;

double secondsToRead(const std::string& speech) {
    return 3 + static_cast<double>(speech.size()) / 16;
}

}  // namespace

void FloatingWords::observe(const Scene& scene) {
    const World& world = scene.world();
    const MessageBus& bus = scene.simulation.bus();
    std::erase_if(numbers_, [&world](const Number& number) {
        return toSeconds(world.now - number.since) > numberSeconds;
    });

    for (const Damaged& hit : bus.messages<Damaged>()) {
        const std::string amount = fmt::format("{:.0f}", std::ceil(hit.amount));
        Number number{amount, 26, palette::white, {240, 232, 214}};
        if (hit.entity == scene.hero()) {
            number = {"−" + amount, 26, {255, 170, 150}, {255, 60, 48}};
        } else if (hit.amount >= heavyShare * world.healths.at(hit.entity).full) {
            number = {amount, 36, {255, 255, 225}, {255, 206, 50}};
        }
        add(number, hit.entity, scene);
    }

    for (const ItemUsed& use : bus.messages<ItemUsed>()) {
        if (use.healed > 0) {
            const std::string amount = fmt::format("+{:.0f}", std::ceil(use.healed));
            add({amount, 26, {220, 255, 210}, {90, 220, 110}}, use.entity, scene);
        }
    }

    for (const Interacted& talk : bus.messages<Interacted>()) {
        if (const Kind& kind = scene.kindOf(talk.target); kind.pawn) {
            speaker_ = talk.target;
            speech_ = kind.name + ": “" + (kind.says.empty() ? "…" : kind.says) + "”";
            spokenAt_ = world.now;
        }
    }
}

void FloatingWords::add(Number number, Entity pawn, const Scene& scene) {
    const Vec2 top = scene.camera.toWorld(scene.topOf(pawn));
    const auto roomAt = [&](Vec2 landing) {
        double room = elbowRoom;
        for (const Number& other : numbers_) {
            room = std::min(room, distance(other.to, top + landing));
        }
        return room;
    };

    number.to = top + std::ranges::max(landings, {}, roomAt);
    number.from = lerp(top, number.to, 0.45);
    number.since = scene.world().now;
    numbers_.push_back(number);
}

void FloatingWords::draw(const HudFrame& frame) const {
    for (const Number& number : numbers_) {
        const double age = frame.secondsSince(number.since);
        const double flight = 1 - std::pow(1 - std::min(1.0, age / numberSeconds), 4);
        const Vec2 at = lerp(number.from, number.to, flight);
        frame.easel.letters.write(
            number.text, frame.scene.camera.toScreen(at),
            {.size = number.size * frame.scale,
             .colour = faded(number.top, 1 - eased(age, numberSeconds - 0.3, numberSeconds)),
             .face = Face::Bold,
             .foot = number.foot,
             .zoom = 1.6 - 0.6 * eased(age, 0, 0.14)});
    }
    drawSpeech(frame);
}

void FloatingWords::drawSpeech(const HudFrame& frame) const {
    const Scene& scene = frame.scene;
    const double age = frame.secondsSince(spokenAt_);
    const double end = secondsToRead(speech_);
    const double opacity = eased(age, 0, 0.12) - eased(age, end - 0.4, end);
    const Box screen{{}, scene.camera.screenSize};
    if (opacity <= 0 || !scene.world().isPresent(speaker_) ||
        !screen.contains(scene.topOf(speaker_))) {
        return;
    }

    Easel& easel = frame.easel;
    const double scale = frame.scale;
    const TextStyle style{16 * scale, faded(palette::parchment, opacity)};
    const std::vector<std::string> lines =
        wrapText(speech_, easel.letters.glyphWidths(), style.size, speechWidth * scale);
    Vec2 size;
    for (const std::string& line : lines) {
        size = {std::max(size.x, easel.letters.widthOf(line, style)),
                size.y + style.size * linePitch};
    }

    const Vec2 half = size / 2 + Vec2{13, 8} * scale;
    const Vec2 tip = scene.topOf(speaker_) - Vec2{0, 6} * scale;
    const Vec2 wanted = tip - Vec2{0, half.y + 10 * scale};
    const Vec2 centre = onWholePixel(
        {std::max(half.x, std::min(wanted.x, screen.max.x - half.x)), std::max(half.y, wanted.y)});
    const double foot = centre.y + half.y - scale;
    if (tip.y > foot + scale) {
        easel.canvas.convex(
            std::array{tip, Vec2{tip.x - 7 * scale, foot}, Vec2{tip.x + 7 * scale, foot}},
            faded(palette::bronze, opacity));
    }
    easel.plaque(Box::around(centre, half), scale, palette::bronze, opacity);
    easel.paragraph(speech_, centre - Vec2{0, (size.y - style.size * linePitch) / 2},
                    speechWidth * scale, style);
}

}  // namespace cinderpath
