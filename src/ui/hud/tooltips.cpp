#include "ui/hud/tooltips.h"

#include <cmath>

#include <fmt/core.h>

#include "core/translation.h"
#include "ui/hud/attack_status.h"
#include "ui/hud/hero_gauges.h"
#include "ui/hud/key_hint.h"
#include "ui/hud/mode_facts.h"
#include "ui/input/hero_orders.h"
#include "ui/panels/comparison.h"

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

}  // namespace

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

}  // namespace cinderpath
