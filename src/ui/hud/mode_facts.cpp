#include "ui/hud/mode_facts.h"

#include <array>

#include <fmt/core.h>

#include "core/translation.h"

namespace cinderpath {
namespace {

/// In the order of `Status`.
constexpr std::array<std::string_view, statusNames.size()> statusFacts{
    translatable("Burns for {seconds} s"), translatable("Chills for {seconds} s"),
    translatable("Stuns for {seconds} s")};

/// In the order of `DamageType`.
constexpr std::array<std::string_view, damageTypeNames.size()> damageFacts{
    translatable("{amount} damage, every {seconds} s"),
    translatable("{amount} fire damage, every {seconds} s"),
    translatable("{amount} frost damage, every {seconds} s"),
    translatable("{amount} shock damage, every {seconds} s")};

struct Facts {
    std::vector<std::string> lines;

    void addIf(bool isSo, const std::string& fact) {
        if (isSo) {
            lines.push_back(fact);
        }
    }
};

FilledBlank figure(std::string_view blank, double value) {
    return {blank, fmt::format("{:g}", value)};
}

FilledBlank duration(double seconds) {
    return {"seconds", fmt::format("{:.3g}", seconds)};
}

std::string damageOf(const FireMode& mode) {
    const int pellets = mode.scatter.pellets;
    const std::string times = pellets > 1 ? fmt::format("{} × ", pellets) : "";
    return translated(damageFacts.at(static_cast<std::size_t>(mode.damageType)),
                      {{"amount", fmt::format("{}{:g}", times, mode.damage)},
                       duration(mode.interval > 0 ? mode.interval : secondsPerTick)});
}

void addFlight(Facts& facts, const FireMode& mode) {
    facts.addIf(!mode.homing.isGuided,
                translated(mode.delivery == Delivery::Hitscan ? "Reaches {range} paces, at once"
                                                              : "Reaches {range} paces",
                           {figure("range", mode.range)}));
    facts.addIf(mode.homing.isGuided,
                translated("You steer it for up to {seconds} s, and may burst it",
                           {duration(mode.lifespan)}));
    facts.addIf(mode.isLob(), translated("Thrown over low cover"));
    facts.addIf(mode.homing.seeks(), translated("Seeks a foe that it can see"));
    facts.addIf(mode.acceleration > 0, translated("Gathers speed"));
    facts.addIf(mode.bounces == 1, translated("Rebounds once"));
    facts.addIf(mode.bounces > 1,
                translated("Rebounds {count} times", {figure("count", mode.bounces)}));
    facts.addIf(mode.pierce == 1, translated("Passes through 1 foe"));
    facts.addIf(mode.pierce > 1,
                translated("Passes through {count} foes", {figure("count", mode.pierce)}));
    facts.addIf(mode.fuse > 0, translated("Sticks, and goes off after {seconds} s",
                                          {duration(toSeconds(mode.fuse))}));
    facts.addIf(mode.blastRadius > 0, translated("Bursts {radius} paces round, and can hurt you",
                                                 {figure("radius", mode.blastRadius)}));
    if (const std::optional<BlastScale>& combo = mode.fragility.combo) {
        facts.lines.push_back(
            translated("Hit it with your beam: {amount} damage, {radius} paces round",
                       {figure("amount", mode.damage * combo->damage),
                        figure("radius", mode.blastRadius * combo->radius)}));
    }
    facts.addIf(mode.fragility.health > 0, translated("Can be shot down"));
}

}  // namespace

std::string factOfStatus(Status status, const std::string& seconds) {
    return translated(statusFacts.at(static_cast<std::size_t>(status)), {{"seconds", seconds}});
}

std::vector<std::string> factsAbout(const FireMode& mode) {
    Facts facts{{damageOf(mode)}};
    facts.addIf(mode.mana > 0, translated("Costs {amount} mana", {figure("amount", mode.mana)}));
    if (mode.delivery == Delivery::Melee) {
        facts.addIf(mode.pierce > 0,
                    translated("Hits up to {count} foes", {figure("count", mode.pierce + 1)}));
        facts.addIf(mode.blastRadius > 0, translated("Hits all within {radius} paces",
                                                     {figure("radius", mode.blastRadius)}));
    } else {
        addFlight(facts, mode);
    }

    for (std::size_t status = 0; status < statusFacts.size(); ++status) {
        const Ticks time = mode.inflicts.at(status);
        facts.addIf(time > 0,
                    factOfStatus(static_cast<Status>(status), duration(toSeconds(time)).second));
    }
    facts.addIf(mode.momentum > 0, translated("Knocks back"));
    return facts.lines;
}

}  // namespace cinderpath
