#include "ui/mode_facts.h"

#include <array>

#include <fmt/core.h>

namespace cinderpath {
namespace {

/// In the order of `Status`.
constexpr std::array<std::string_view, statusNames.size()> statusVerbs{"Burns", "Chills", "Stuns"};

struct Facts {
    std::vector<std::string> lines;

    void addIf(bool isSo, const std::string& fact) {
        if (isSo) {
            lines.push_back(fact);
        }
    }
};

std::string damageOf(const FireMode& mode) {
    const int pellets = mode.scatter.pellets;
    const std::string_view type = damageTypeNames.at(static_cast<std::size_t>(mode.damageType));
    return fmt::format("{}{:g} {}damage, every {:.3g} s",
                       pellets > 1 ? fmt::format("{} × ", pellets) : "", mode.damage,
                       mode.damageType == DamageType::Physical ? "" : fmt::format("{} ", type),
                       mode.interval > 0 ? mode.interval : secondsPerTick);
}

void addFlight(Facts& facts, const FireMode& mode) {
    facts.addIf(!mode.homing.isGuided,
                fmt::format("Reaches {:g} paces{}", mode.range,
                            mode.delivery == Delivery::Hitscan ? ", at once" : ""));
    facts.addIf(mode.homing.isGuided,
                fmt::format("You steer it for up to {:.3g} s, and may burst it", mode.lifespan));
    facts.addIf(mode.isLob(), "Thrown over low cover");
    facts.addIf(mode.homing.seeks(), "Seeks a foe that it can see");
    facts.addIf(mode.acceleration > 0, "Gathers speed");
    facts.addIf(mode.bounces == 1, "Rebounds once");
    facts.addIf(mode.bounces > 1, fmt::format("Rebounds {} times", mode.bounces));
    facts.addIf(mode.pierce > 0, fmt::format("Passes through {} {}", mode.pierce,
                                             mode.pierce == 1 ? "foe" : "foes"));
    facts.addIf(mode.fuse > 0,
                fmt::format("Sticks, and goes off after {:.3g} s", toSeconds(mode.fuse)));
    facts.addIf(mode.blastRadius > 0,
                fmt::format("Bursts {:g} paces round, and can hurt you", mode.blastRadius));
    if (const std::optional<BlastScale>& combo = mode.fragility.combo) {
        facts.lines.push_back(fmt::format("Hit it with your beam: {:g} damage, {:g} paces round",
                                          mode.damage * combo->damage,
                                          mode.blastRadius * combo->radius));
    }
    facts.addIf(mode.fragility.health > 0, "Can be shot down");
}

}  // namespace

std::vector<std::string> factsAbout(const FireMode& mode) {
    Facts facts{{damageOf(mode)}};
    facts.addIf(mode.mana > 0, fmt::format("Costs {:g} mana", mode.mana));
    if (mode.delivery == Delivery::Melee) {
        facts.addIf(mode.pierce > 0, fmt::format("Hits up to {} foes", mode.pierce + 1));
        facts.addIf(mode.blastRadius > 0,
                    fmt::format("Hits all within {:g} paces", mode.blastRadius));
    } else {
        addFlight(facts, mode);
    }

    for (std::size_t status = 0; status < statusVerbs.size(); ++status) {
        const Ticks time = mode.inflicts.at(status);
        facts.addIf(time > 0,
                    fmt::format("{} for {:.3g} s", statusVerbs.at(status), toSeconds(time)));
    }
    facts.addIf(mode.momentum > 0, "Knocks back");
    return facts.lines;
}

}  // namespace cinderpath
