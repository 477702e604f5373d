#include "view/hud/target_bar.h"

#include <array>

#include <fmt/core.h>

#include "content/campaign/campaign.h"
#include "core/translation.h"
#include "ui/hud/boss_fight.h"
#include "ui/hud/hero_gauges.h"
#include "ui/input/picking.h"
#include "ui/text/order_labels.h"
#include "view/hud/boss_bar.h"
#include "view/signs/combat_signs.h"

namespace cinderpath {
namespace {

constexpr double lingerSeconds = 1.5;

/// After this long without a hit, the next begins a fresh score.
constexpr Ticks scoreTicks = 4 * ticksPerSecond;

constexpr Colour eliteColour{255, 214, 90};

/// By the type of damage: a weakness, a resistance and an immunity.
constexpr std::array<std::array<std::string_view, 3>, damageTypeNames.size()> resistanceWords{{
    {translatable("Weak to physical"), translatable("Resists physical"),
     translatable("Immune to physical")},
    {translatable("Weak to fire"), translatable("Resists fire"), translatable("Immune to fire")},
    {translatable("Weak to frost"), translatable("Resists frost"), translatable("Immune to frost")},
    {translatable("Weak to shock"), translatable("Resists shock"), translatable("Immune to shock")},
}};

/// In place of health, which means nothing for what never breaks.
bool showsScore(const Kind& kind) {
    return kind.prop && !kind.prop->isBreakable;
}

std::string joined(const std::string& first, const std::string& second) {
    return first.empty() ? second : first + "  ·  " + second;
}

std::string natureOf(const Kind& kind, const PropPart& prop) {
    if (prop.explosion) {
        return translated("Explodes");
    }
    if (!prop.isBreakable) {
        return kind.fixture == Fixture::None ? translated("Never breaks")
                                             : translated("Each hit throws it the other way");
    }
    return prop.isLoose ? translated("Loose") : translated("Breakable");
}

std::string resistancesOf(const PawnPart& pawn) {
    std::string words;
    for (std::size_t type = 0; type < damageTypeNames.size(); ++type) {
        if (const double share = pawn.resistances.shares.at(type); share != 0) {
            const std::size_t resists = share >= 1 ? 2 : 1;
            words = joined(words, translated(resistanceWords.at(type).at(share < 0 ? 0 : resists)));
        }
    }
    return words;
}

std::string rankOfEnemy(const Might* might) {
    if (might == nullptr) {
        return translated("Enemy");
    }
    const FilledBlank level{"level", std::to_string(might->level)};
    return might->traits.empty() ? translated("Level {level}", {level})
                                 : translated("Level {level} elite", {level});
}

/// What a hero who sneaks must know of its ears. Empty if they are the plainest, or it hunts.
std::string hearingOf(Entity pawn, Wariness wariness, const Scene& scene) {
    const std::optional<Hearing>& ears = scene.kindOf(pawn).pawn->hearing;
    if (!ears || wariness == Wariness::Hunting) {
        return "";
    }
    if (ears->has(WayToHear::AdjacentZone)) {
        return translated("Hears the next room");
    }
    if (ears->has(WayToHear::SameZone)) {
        return translated("Hears the whole room");
    }
    if (ears->has(WayToHear::Muffled)) {
        return translated("Hears through walls");
    }
    return ears->has(WayToHear::AroundCorner) ? translated("Hears round corners") : "";
}

std::string sideOf(Entity pawn, const Scene& scene) {
    constexpr std::array<std::string_view, warinessNames.size()> words{
        translatable("Asleep"), translatable("Unaware"), translatable("Suspicious"),
        translatable("Hunting")};
    if (!isEnemy(pawn, scene)) {
        if (scene.kindOf(pawn).isMount()) {
            return translated("Vehicle");
        }
        return isFriend(pawn, scene) ? translated("Friend") : translated("Falling");
    }

    const Alertness* alertness = scene.world().alertness.find(pawn);
    std::string rank = rankOfEnemy(scene.world().mights.find(pawn));
    if (alertness == nullptr) {
        return rank;
    }

    const std::string side =
        joined(rank, translated(words.at(static_cast<std::size_t>(alertness->wariness))));
    const std::string hearing = hearingOf(pawn, alertness->wariness, scene);
    return hearing.empty() ? side : joined(side, hearing);
}

std::string standingOf(Entity pawn, const Scene& scene) {
    const Pawn* living = scene.world().pawns.find(pawn);
    if (const Kind& kind = scene.kindOf(pawn); kind.prop) {
        return living == nullptr ? translated("Broken") : natureOf(kind, *kind.prop);
    }
    if (living == nullptr) {
        return translated("Slain");
    }

    const std::string side = sideOf(pawn, scene);
    const Order* order = scene.simulation.state().orders.find(scene.hero());
    if (order != nullptr && order->kind == OrderKind::Follow && order->target == pawn) {
        return joined(side, translated("Following"));
    }
    return living->weapon
               ? joined(side, translated(scene.simulation.catalog()[*living->weapon].name))
               : side;
}

/// A line for each, from `at` down.
void drawTraits(const HudFrame& frame, std::span<const TraitId> traits, Vec2 at) {
    Easel& easel = frame.easel;
    const double room = frame.scene.camera.screenSize.x - 2 * frame.scene.hud.objective.max.x;
    const TextStyle nameStyle{14 * frame.scale, eliteColour, Align::Left, Face::Bold};
    for (const TraitId id : traits) {
        const Trait& trait = frame.scene.simulation.catalog().campaign->growth[id];
        const std::string name = translated(trait.name);
        const std::string meaning = translated(trait.description);
        const double indent = easel.letters.widthOf(name, nameStyle) + 8 * frame.scale;
        const TextStyle style{.size = 14 * frame.scale,
                              .colour = palette::parchment,
                              .align = Align::Left,
                              .room = room - indent};

        const double half = (indent + easel.letters.widthOf(meaning, style)) / 2;
        easel.shade(at, {half * 1.4, 18 * frame.scale}, 0.75);
        easel.letters.write(name, at - Vec2{half, 0}, nameStyle);
        easel.letters.write(meaning, at + Vec2{indent - half, 0}, style);
        at.y += 17 * frame.scale;
    }
}

}  // namespace

void TargetBar::observe(const Simulation& simulation) {
    const Ticks now = simulation.world().now;
    for (const Damaged& hit : simulation.bus().messages<Damaged>()) {
        if (hit.source != simulation.state().focus || hit.entity == hit.source) {
            continue;
        }

        if (now - lastHitAt_ > scoreTicks) {
            scores_.clear();
        }
        const Kind& kind = simulation.catalog()[simulation.world().kindOf(hit.entity)];
        if (showsScore(kind)) {
            scores_[hit.entity].damage += hit.amount;
            scores_[hit.entity].hits += hit.cause == DamageCause::Burning ? 0 : 1;
        }

        // A barrel that is caught in a blast does not take the bar from a foe.
        if (lastHitAt_ != now || !kind.prop) {
            lastHit_ = hit.entity;
        }
        lastHitAt_ = now;
    }
}

Entity TargetBar::shownIn(const HudFrame& frame) const {
    const Scene& scene = frame.scene;
    const Order* order = scene.simulation.state().orders.find(scene.hero());
    const Entity ordered = order == nullptr ? Entity{} : order->target;
    const Entity hit = frame.secondsSince(lastHitAt_) < lingerSeconds ? lastHit_ : Entity{};

    for (const Entity pawn : {frame.hovered, ordered, hit}) {
        if (scene.world().entities.exists(pawn) && scene.world().healths.contains(pawn) &&
            !scene.kindOf(pawn).item && !isSign(pawn, scene)) {
            return pawn;
        }
    }
    return {};
}

void TargetBar::draw(const HudFrame& frame, const HealthTrails& trails) const {
    const Scene& scene = frame.scene;
    if (!scene.world().isPresent(scene.hero())) {
        return;
    }

    // A boss keeps the place, and the bars over other heads tell of the rest.
    if (const Entity boss = bossFoughtIn(scene)) {
        drawBossBar(frame, boss, trails);
        return;
    }

    const Entity pawn = shownIn(frame);
    if (!pawn) {
        return;
    }

    Easel& easel = frame.easel;
    const Vec2 centre = scene.hud.target.centre();
    easel.shade(centre - Vec2{0, 4} * frame.scale, Vec2{230, 66} * frame.scale, 0.85);
    drawHealth(frame, pawn, trails);
    easel.heading(scene.nameOf(pawn), centre - Vec2{0, 27} * frame.scale, 24 * frame.scale,
                  scene.hud.target.size().x, 1);

    TextStyle style{
        .size = 14 * frame.scale, .colour = palette::parchment, .room = scene.hud.target.size().x};
    easel.letters.write(standingOf(pawn, scene), centre + Vec2{0, 23} * frame.scale, style);
    style.colour = palette::gold;
    const std::string resistances = resistancesOf(*scene.kindOf(pawn).pawn);
    easel.letters.write(resistances, centre + Vec2{0, 40} * frame.scale, style);
    if (const Might* might = scene.world().mights.find(pawn)) {
        drawTraits(frame, might->traits,
                   centre + Vec2{0, resistances.empty() ? 40.0 : 57.0} * frame.scale);
    }
    drawStatuses(frame, pawn, {scene.hud.target.max.x + 18 * frame.scale, centre.y});
}

void TargetBar::drawHealth(const HudFrame& frame, Entity pawn, const HealthTrails& trails) const {
    const Scene& scene = frame.scene;
    const Kind& kind = scene.kindOf(pawn);
    const Box bar = frame.around(scene.hud.target.centre(), 300, 16);
    std::string figures;
    if (showsScore(kind)) {
        const Score score = scores_.contains(pawn) ? scores_.at(pawn) : Score{};
        frame.easel.canvas.box(bar, palette::ink);
        const FilledBlank damage{"damage", fmt::format("{:.0f}", std::round(score.damage))};
        figures = score.hits == 1 ? translated("{damage} damage in 1 hit", {damage})
                                  : translated("{damage} damage in {hits} hits",
                                               {damage, {"hits", std::to_string(score.hits)}});
        if (score.hits == 0 || kind.fixture != Fixture::None) {
            figures = translated(promptOf(pawn, scene));
        }
    } else {
        const Health& health = scene.world().healths.at(pawn);
        const Colour living = isFriend(pawn, scene) ? Colour{58, 150, 84} : Colour{186, 18, 22};
        trails.drawBar(frame, pawn, bar,
                       kind.prop || kind.isMount() ? Colour{150, 98, 40} : living);
        figures = figuresOfHealth(health);
        if (shieldShareOf(pawn, scene.world()) > 0) {
            const double shield = std::ceil(scene.world().shields.at(pawn).current);
            figures +=
                "  " + translated("+ {amount} shield", {{"amount", fmt::format("{:.0f}", shield)}});
        }
    }

    frame.easel.pictures.draw("target_frame", scene.hud.target);
    frame.easel.letters.write(
        figures, bar.centre(),
        {.size = 14 * frame.scale, .colour = palette::white, .face = Face::Bold});
}

}  // namespace cinderpath
