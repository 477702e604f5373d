#include "view/signs/floating_words.h"

#include <array>

#include <fmt/core.h>

#include "core/translation.h"
#include "ui/signs/free_box.h"

namespace cinderpath {
namespace {

constexpr double numberSeconds = 0.95;

/// One of a horde gets no number while this many are up.
constexpr std::size_t mostNumbersInHorde = 7;

/// A blow that takes this share of its victim's full health is written large.
constexpr double heavyShare = 0.4;

/// Where a number would rather be, from the top of its pawn, in tiles.
constexpr Vec2 usualPlace{0.1, -0.9};

/// In pixels at a scale of 1.
constexpr double noteSize = 13;

/// In the order of `DamageType`.
constexpr std::array<Colour, damageTypeNames.size()> typeColours{
    {{240, 232, 214}, {255, 128, 32}, {96, 208, 255}, {190, 140, 255}}};

constexpr std::array<std::string_view, damageTypeNames.size()> typeNotes{
    "", translatable("fire"), translatable("frost"), translatable("shock")};

/// In tiles.
constexpr double strayDistance = 3.5;

constexpr Colour healingTop{220, 255, 210};
constexpr Colour healingFoot{90, 220, 110};

std::string noteOn(const HitSum& tally) {
    std::string note = translated(typeNotes.at(static_cast<std::size_t>(tally.type)));
    if (tally.isAbsorbed) {
        note = translated("absorbed");
    } else if (tally.isBurning) {
        note = translated("burning");
    }

    for (const std::string_view more :
         {tally.note, tally.isCritical ? translatable("critical") : ""}) {
        if (tally.amount > 0 && !more.empty()) {
            note += (note.empty() ? "" : ", ") + translated(more);
        }
    }
    return note;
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

    const auto showHealing = [&](Entity pawn, double amount) {
        if (amount > 0) {
            add({fmt::format("+{:.0f}", std::ceil(amount)), 26, healingTop, healingFoot}, pawn,
                scene);
        }
    };
    for (const ItemUsed& use : bus.messages<ItemUsed>()) {
        showHealing(use.entity, use.healed);
    }
    for (const Healed& cure : bus.messages<Healed>()) {
        showHealing(cure.entity, cure.amount);
    }

    for (const Damaged& hit : bus.messages<Damaged>()) {
        if (hit.isSneakAttack) {
            announce(translated("Sneak attack!"), palette::gold, hit.entity, scene);
        }
    }
    for (const ShieldBroke& loss : bus.messages<ShieldBroke>()) {
        announce(translated("Shield broken"), palette::shieldBlue, loss.entity, scene);
    }

    int gold = 0;
    for (const GoldGained& gain : bus.messages<GoldGained>()) {
        gold += gain.amount;
    }
    if (gold > 0) {
        announce(translated("+{amount} gold", {{"amount", std::to_string(gold)}}), {255, 196, 40},
                 scene.hero(), scene);
    }
}

/// Once, however many pellets or victims there are.
void FloatingWords::announce(const std::string& words, Colour colour, Entity pawn,
                             const Scene& scene) {
    if (std::ranges::none_of(numbers_, [&](const Number& other) {
            return other.text == words && other.since == scene.world().now;
        })) {
        add({words, 19, mixed(colour, palette::white, 0.6), colour}, pawn, scene);
    }
}

void FloatingWords::show(const HitSum& tally, const Scene& scene) {
    const auto type = static_cast<std::size_t>(tally.type);
    const std::string amount = fmt::format("{:.0f}", std::max(1.0, std::round(tally.amount)));
    Number number{amount, 26, mixed(typeColours.at(type), palette::white, 0.65),
                  typeColours.at(type)};
    if (tally.amount <= 0) {
        number = {translated("Immune"), 20, palette::white, palette::muted};
    } else if (tally.isAbsorbed) {
        number = {"(" + amount + ")", 22, palette::white, palette::shieldBlue};
    } else if (tally.victim == scene.hero()) {
        number = {"−" + amount, 26, {255, 170, 150}, {255, 60, 48}};
    } else if (tally.isCritical) {
        number = {amount + "!", 42, {255, 250, 200}, {255, 120, 16}};
    } else if (tally.amount >= heavyShare * scene.world().healths.at(tally.victim).full &&
               !scene.kindOf(tally.victim).prop) {
        number.size = 36;
        number.foot = tally.type == DamageType::Physical ? Colour{255, 206, 50} : number.foot;
    }

    const bool isOfHorde = scene.world().hordeMembers.contains(tally.victim);
    number.tally = tally.id;
    number.note = isOfHorde ? "" : noteOn(tally);
    if (tally.isBurning || isOfHorde) {
        number.size = 19;
    }

    const auto shown = std::ranges::find(numbers_, tally.id, &Number::tally);
    if (shown == numbers_.end()) {
        if (!isOfHorde || numbers_.size() < mostNumbersInHorde) {
            add(number, tally.victim, scene);
        }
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
}

}  // namespace cinderpath
