#include "view/hud/floating_words.h"

#include <array>
#include <utility>

#include <fmt/core.h>

#include "ui/elbow_room.h"
#include "ui/picking.h"
#include "ui/text_wrap.h"

namespace cinderpath {
namespace {

constexpr double numberSeconds = 0.95;

/// A blow that takes this share of its victim's full health is written large.
constexpr double heavyShare = 0.4;

/// Where a number would rather be, from the top of its pawn, in tiles.
constexpr Vec2 usualPlace{0.1, -0.9};

/// In pixels at a scale of 1.
constexpr double noteSize = 13;

/// In the order of `DamageType`.
constexpr std::array<Colour, damageTypeNames.size()> typeColours{
    {{240, 232, 214}, {255, 128, 32}, {96, 208, 255}, {190, 140, 255}}};

// In tiles.
constexpr double strayDistance = 3.5;
constexpr double readingDistance = 2.6;

constexpr double speechWidth = 280;

double secondsToRead(const std::string& speech) {
    return 3 + static_cast<double>(speech.size()) / 16;
}

}  // namespace

void FloatingWords::observe(const Scene& scene) {
    const World& world = scene.world();
    const MessageBus& bus = scene.simulation.bus();
    std::erase_if(numbers_, [&world](const Number& number) {
        return toSeconds(world.now - number.grewAt) > numberSeconds;
    });

    for (const HitSum& tally : tallies_.observe(scene.simulation)) {
        show(tally, scene);
    }

    for (const ItemUsed& use : bus.messages<ItemUsed>()) {
        if (use.healed > 0) {
            const std::string amount = fmt::format("+{:.0f}", std::ceil(use.healed));
            add({amount, 26, {220, 255, 210}, {90, 220, 110}}, use.entity, scene);
        }
    }

    for (const Interacted& talk : bus.messages<Interacted>()) {
        if (scene.kindOf(talk.target).pawn) {
            say(talk.target, scene);
        }
    }
    readSigns(scene);
}

void FloatingWords::say(Entity speaker, const Scene& scene) {
    const Kind& kind = scene.kindOf(speaker);
    speaker_ = speaker;
    speech_ = isSign(speaker, scene)
                  ? kind.name + ". " + kind.says
                  : kind.name + ": “" + (kind.says.empty() ? "…" : kind.says) + "”";
    spokenAt_ = scene.world().now;
}

/// A sign is read on coming near it, and put away on leaving or on the first shot.
void FloatingWords::readSigns(const Scene& scene) {
    const World& world = scene.world();
    const Vec2 hero = scene.positionOf(scene.hero());
    Entity nearest;
    double least = readingDistance;
    for (const auto& [entity, pawn] : world.pawns) {
        if (const double away = distance(hero, world.positionOf(entity));
            away < least && isSign(entity, scene)) {
            nearest = entity;
            least = away;
        }
    }

    const bool hasFired =
        std::ranges::any_of(scene.simulation.bus().messages<Fired>(),
                            [&](const Fired& blow) { return blow.entity == scene.hero(); });
    if (speaker_ == sign_ && (nearest != sign_ || hasFired)) {
        speaker_ = {};
    }
    if (std::exchange(sign_, nearest) != nearest && nearest) {
        say(nearest, scene);
    }
}

void FloatingWords::show(const HitSum& tally, const Scene& scene) {
    const auto type = static_cast<std::size_t>(tally.type);
    const std::string amount = fmt::format("{:.0f}", std::max(1.0, std::round(tally.amount)));
    Number number{amount, 26, mixed(typeColours.at(type), palette::white, 0.65),
                  typeColours.at(type)};
    if (tally.amount <= 0) {
        number = {"Immune", 20, palette::white, palette::muted};
    } else if (tally.victim == scene.hero()) {
        number = {"−" + amount, 26, {255, 170, 150}, {255, 60, 48}};
    } else if (tally.amount >= heavyShare * scene.world().healths.at(tally.victim).full &&
               !scene.kindOf(tally.victim).prop) {
        number.size = 36;
        number.foot = tally.type == DamageType::Physical ? Colour{255, 206, 50} : number.foot;
    }

    number.tally = tally.id;
    number.note = tally.type == DamageType::Physical ? "" : damageTypeNames.at(type);
    if (tally.isBurning) {
        number.note = "burning";
        number.size = 19;
    }
    if (tally.amount > 0 && !tally.note.empty()) {
        number.note += fmt::format("{}{}", number.note.empty() ? "" : ", ", tally.note);
    }

    const auto shown = std::ranges::find(numbers_, tally.id, &Number::tally);
    if (shown == numbers_.end()) {
        add(number, tally.victim, scene);
        return;
    }

    number.from = shown->from;
    number.to = shown->to;
    number.since = shown->since;
    number.grewAt = tally.lastAt;
    numbers_.erase(shown);

    // It stays put, unless it has outgrown its room or its victim has run on.
    number.room = roomOf(number, scene);
    const auto isInWay = [&number](const Number& other) {
        return other.room.overlaps(number.room);
    };
    if (distance(scene.camera.toWorld(scene.topOf(tally.victim)), number.to) > strayDistance ||
        std::ranges::any_of(numbers_, isInWay)) {
        place(number, tally.victim, scene);
    }
    numbers_.push_back(number);
}

void FloatingWords::add(Number number, Entity pawn, const Scene& scene) {
    place(number, pawn, scene);
    number.since = scene.world().now;
    number.grewAt = number.since;
    numbers_.push_back(number);
}

void FloatingWords::place(Number& number, Entity pawn, const Scene& scene) const {
    std::vector<Box> taken;
    std::ranges::transform(numbers_, std::back_inserter(taken), &Number::room);

    number.to = scene.camera.toWorld(scene.topOf(pawn)) + usualPlace;
    const Box wanted = roomOf(number, scene);
    number.room = freeBoxNear(wanted.centre(), wanted.size(), taken);
    number.to += number.room.centre() - wanted.centre();
    number.from = number.to + Vec2{0, 0.25};
}

/// Letters are taken to be of one width, which is a little more than most are.
Box FloatingWords::roomOf(const Number& number, const Scene& scene) {
    const double tiles = scene.camera.interfaceScale() / scene.camera.pixelsPerTile;
    const double width = std::max(0.72 * number.size * static_cast<double>(number.text.size()),
                                  0.62 * noteSize * static_cast<double>(number.note.size()));
    const Vec2 half{width / 2 + 3, number.size / 2};
    return {number.to - half * tiles,
            number.to + (half + Vec2{0, number.note.empty() ? 0 : noteSize}) * tiles};
}

void FloatingWords::draw(const HudFrame& frame) const {
    for (const Number& number : numbers_) {
        const double age = frame.secondsSince(number.grewAt);
        const double flown = frame.secondsSince(number.since) / numberSeconds;
        const double flight = 1 - std::pow(1 - std::min(1.0, flown), 4);
        const double opacity = 1 - eased(age, numberSeconds - 0.3, numberSeconds);
        const double leap = number.grewAt == number.since ? 0.6 : 0.2;
        const Vec2 at = lerp(number.from, number.to, flight);
        frame.easel.letters.write(number.text, frame.scene.camera.toScreen(at),
                                  {.size = number.size * frame.scale,
                                   .colour = faded(number.top, opacity),
                                   .face = Face::Bold,
                                   .foot = number.foot,
                                   .zoom = 1 + leap * (1 - eased(age, 0, 0.14))});
        frame.easel.letters.write(
            number.note,
            frame.scene.camera.toScreen(at) + Vec2{0, number.size / 2 + 4} * frame.scale,
            {.size = noteSize * frame.scale,
             .colour = faded(number.top, opacity),
             .face = Face::Bold});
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
