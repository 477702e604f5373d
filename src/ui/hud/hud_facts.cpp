#include "ui/hud/hud_facts.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/translation.h"
#include "ui/hud/hero_gauges.h"
#include "ui/hud/key_hint.h"
#include "ui/hud/mode_facts.h"
#include "ui/input/hero_orders.h"
#include "ui/input/picking.h"
#include "ui/panels/comparison.h"
#include "ui/signs/locks.h"
#include "ui/story/callings.h"

namespace cinderpath {
namespace {

FilledBlank amountOf(double value) {
    return {"amount", fmt::format("{:g}", value)};
}

Tooltip tooltipOfItem(const Kind& kind, const Catalog& catalog, const KeyBindings& bindings) {
    const ItemPart& item = kind.item.value();
    Tooltip tooltip{.title = translated(kind.name)};
    if (!item.description.empty()) {
        tooltip.facts.push_back(translated(item.description));
    }

    std::string_view hint = translatable("{key} to drop.");
    if (item.isKey) {
        tooltip.facts.push_back(
            translated("Carry it, and click a door that shows it. It is never used up."));
    }
    if (item.weapon) {
        for (const FireMode& mode : catalog[*item.weapon].modes) {
            tooltip.facts.push_back(translated(
                "{attack}: {fact}",
                {{"attack", translated(mode.name)}, {"fact", factsAbout(mode).front()}}));
        }
        hint = translatable("Click to wield. {key} to drop.");
    } else if (item.heals > 0) {
        tooltip.facts.push_back(translated("Restores {amount} health", {amountOf(item.heals)}));
        hint = translatable("Click to use. {key} to drop.");
    }
    if (item.shield > 0) {
        tooltip.facts.push_back(
            translated("Raises a shield that takes {amount} damage", {amountOf(item.shield)}));
        hint = translatable("Click to use. {key} to drop.");
    }
    tooltip.hint = translated(hint, {{"key", legibleKey(bindings.keyOf(Action::SecondAttack))}});
    return tooltip;
}

Tooltip tooltipOfRam(const Scene& scene) {
    const Kind& vehicle = scene.kindOf(scene.world().rides.at(scene.hero()).vehicle);
    return {
        translated("Ram"),
        {translated("{amount} damage at full speed", {amountOf(vehicle.pawn->mount->ramDamage)})},
        translated("Click an enemy, or steer into it."),
        scene.hud.attacks[0]};
}

Tooltip tooltipOfMove(std::size_t index, const Scene& scene, const KeyBindings& bindings) {
    const MoveSlot move = moveSlotsOf(scene).at(index);
    return {move.name,
            {move.about},
            translated("{key} or a click.", {{"key", legibleKey(bindings.keyOf(move.action))}}),
            scene.hud.moves.at(index)};
}

Tooltip tooltipOfHealth(const Scene& scene) {
    Tooltip tooltip{translated("Health"),
                    {translated("When it is gone, you fall.")},
                    "",
                    scene.hud.healthFrame};
    if (shieldShareOf(scene.hero(), scene.world()) > 0) {
        const double shield = std::ceil(scene.world().shields.at(scene.hero()).current);
        tooltip.facts.push_back(
            translated("Your shield takes the next {amount} damage.", {amountOf(shield)}));
    }
    return tooltip;
}

Tooltip tooltipOfMana(const Scene& scene) {
    const double rate = scene.kindOf(scene.hero()).pawn->manaRegeneration +
                        scene.world().statOf(scene.hero(), Stat::ManaRegeneration);
    return {
        translated("Mana"),
        {translated("Pays for strong attacks. {amount} returns each second.", {amountOf(rate)})},
        "",
        scene.hud.manaFrame};
}

std::optional<Tooltip> tooltipOfAttack(std::size_t index, const Scene& scene,
                                       const KeyBindings& bindings) {
    const std::optional<AttackStatus> attack = statusOfAttack(index, scene, 0);
    if (!attack) {
        return index == 0 && isOnRam(scene) ? std::optional(tooltipOfRam(scene)) : std::nullopt;
    }

    const std::string_view key =
        index == 0 ? keys::leftClick : bindings.keyOf(Action::SecondAttack);
    const Might* might = scene.world().mights.find(scene.hero());
    const FireMode mode = might != nullptr ? asWielded(*attack->mode, might->stats) : *attack->mode;
    return Tooltip{translated(mode.name), factsAbout(mode),
                   translated("{key} to use.", {{"key", legibleKey(key)}}),
                   scene.hud.attacks.at(index)};
}

std::string_view cursorForUsing(Entity target, const Scene& scene) {
    if (keyWantedBy(target, scene.simulation) != nullptr) {
        return canUnlock(target, scene.simulation) ? "unlock" : "locked";
    }

    const Kind& kind = scene.kindOf(target);
    if (kind.hasLid || kind.fixture == Fixture::Stash) {
        return "take";
    }
    if (kind.fixture == Fixture::Waystone) {
        return "travel";
    }
    if (kind.isPassage()) {
        return kind.fixture == Fixture::Ladder ? "climb" : "travel";
    }
    if (kind.pawn) {
        return kind.isMount() ? "ride" : "talk";
    }
    return "use";
}

/// Empty for what is no part of a career.
std::string_view markerInCareer(Entity entity, const Scene& scene) {
    switch (scene.kindOf(entity).fixture) {
        case Fixture::Waystone:
            return "waystone";
        case Fixture::Stash:
            return "stash";
        case Fixture::Checkpoint:
            return "checkpoint";
        default:
            return isTrader(entity, scene) ? "vendor" : "";
    }
}

std::string_view markerOf(Entity entity, const Scene& scene) {
    if (const std::string_view marker = markerInCareer(entity, scene); !marker.empty()) {
        return marker;
    }

    const Kind& kind = scene.kindOf(entity);
    if (kind.item) {
        const std::string_view usual = kind.item->isKey ? "key" : "item";
        return kind.item->isGoal ? "goal" : usual;
    }
    if (kind.isMount() || kind.isPassage()) {
        return kind.isMount() ? "vehicle" : "passage";
    }
    if (kind.pawn && !kind.prop) {
        return isEnemy(entity, scene) ? "enemy" : "friend";
    }
    if (kind.isDoor()) {
        return keyWantedBy(entity, scene.simulation) != nullptr ? "locked" : "door";
    }
    return kind.hasLid ? "box" : "lever";
}

}  // namespace

std::string_view cursorFor(const PlayerInput& input, const Scene& scene) {
    const std::optional<GiveOrder> order = input.orderFor(Control::Primary, scene);
    if (!order || scene.simulation.state().combat.shotGuidedBy(scene.hero()) != nullptr) {
        return "point";
    }

    // A held button walks on over whatever the cursor passes.
    if (takesTarget(order->order) && !input.hovered(scene)) {
        return "walk";
    }

    switch (order->order) {
        case OrderKind::MoveTo:
            return "walk";
        case OrderKind::PickUp:
            return "take";
        case OrderKind::Follow:
            return "follow";
        case OrderKind::Interact:
            return cursorForUsing(order->target, scene);
        default:
            return "attack";
    }
}

std::string_view usualIconOf(const FireMode& mode) {
    if (mode.delivery == Delivery::Projectile) {
        return mode.blastRadius > 0 ? "fire_orb" : "arrow";
    }
    return mode.delivery == Delivery::Melee ? "slash" : "lightning";
}

std::string_view usualIconOf(const ItemPart& item) {
    if (item.weapon) {
        return "sword";
    }
    if (item.isKey) {
        return "iron_key";
    }
    return item.heals > 0 ? "potion" : "pouch";
}

std::optional<AttackStatus> statusOfAttack(std::size_t index, const Scene& scene,
                                           Ticks lastInterval) {
    const Pawn* hero = scene.world().pawns.find(scene.hero());
    if (hero == nullptr || !hero->weapon) {
        return std::nullopt;
    }

    const std::vector<FireMode>& modes = scene.simulation.catalog()[*hero->weapon].modes;
    const FireMode& mode = modes.at(std::min(index, modes.size() - 1));
    AttackStatus status{.mode = &mode,
                        .isAffordable = scene.world().canPay(scene.hero(), mode.mana)};

    const Attacker* attacker = scene.simulation.state().combat.attackers.find(scene.hero());
    if (attacker != nullptr && lastInterval > 0) {
        const double left =
            attacker->readyAt - static_cast<double>(scene.world().now) - scene.tickShare;
        status.wait = std::clamp(left / static_cast<double>(lastInterval), 0.0, 1.0);
    }
    return status;
}

std::optional<Tooltip> tooltipAt(Vec2 pixel, const Scene& scene, const KeyBindings& bindings) {
    const HudLayout& hud = scene.hud;
    const Catalog& catalog = scene.simulation.catalog();

    // A career's belt has the tooltips of its panels.
    const auto slot = scene.simulation.career() == nullptr ? hud.slotAt(pixel) : std::nullopt;
    if (const auto item = slot ? scene.world().bags.at(scene.hero()).itemIn(*slot) : std::nullopt) {
        Tooltip tooltip = tooltipOfItem(catalog[*item], catalog, bindings);
        tooltip.subject = hud.slots[*slot];
        return tooltip;
    }

    for (std::size_t index = 0; index < hud.attacks.size(); ++index) {
        if (hud.attacks.at(index).contains(pixel)) {
            return tooltipOfAttack(index, scene, bindings);
        }
    }

    if (const std::optional<std::size_t> move = hud.moveAt(pixel)) {
        return tooltipOfMove(*move, scene, bindings);
    }
    if (hud.health.contains(pixel)) {
        return tooltipOfHealth(scene);
    }
    if (hud.mana.contains(pixel)) {
        return tooltipOfMana(scene);
    }
    return std::nullopt;
}

std::vector<ChartMarker> markersOn(const Chart& chart, const Scene& scene) {
    const World& world = scene.world();
    const Vec2 hero = world.positionOf(scene.hero());

    std::vector<ChartMarker> markers;
    for (const auto& [entity, footprint] : world.footprints) {
        // A horde is drawn as specks.
        const bool isClutter =
            world.hordeMembers.contains(entity) || isSign(entity, scene) ||
            (isProp(entity, scene) && scene.kindOf(entity).fixture == Fixture::None);
        if (!isPickable(entity, scene) || isClutter) {
            continue;
        }

        // Sight ends at the face of a shut door, short of its middle.
        const std::array<Vec2, 4> faces{{{footprint.halfSize.x, 0},
                                         {-footprint.halfSize.x, 0},
                                         {0, footprint.halfSize.y},
                                         {0, -footprint.halfSize.y}}};
        const Vec2 at = footprint.at;
        const bool isFound =
            std::ranges::any_of(faces, [&](Vec2 face) { return chart.isUncovered(at + face); });
        const bool isWatched =
            world.isPresent(scene.hero()) && distance(at, hero) < Chart::sightRange;
        const bool staysPut = !world.pawns.contains(entity) || isProp(entity, scene) ||
                              scene.kindOf(entity).isMount() || isTrader(entity, scene);
        if (isFound && (isWatched || staysPut)) {
            markers.push_back({markerOf(entity, scene), scene.positionOf(entity)});
        }
    }
    return markers;
}

}  // namespace cinderpath
