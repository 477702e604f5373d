#include "io/data/kinds/read_career_keys.h"

#include <fmt/core.h>

#include "io/campaign/stats_form.h"
#include "io/data/kinds/read_weapon.h"
#include "io/json/json_forms.h"
#include "world/might.h"

namespace cinderpath {
namespace {

constexpr double experienceLimit = 1'000'000;
constexpr double kindTreasureLimit = 1000;
constexpr double shieldLimit = 1'000'000'000;

std::vector<PhaseSkill> readPhaseSkills(const JsonNode& node, const Catalog& catalog) {
    if (node.size() > skillSlotCount) {
        node.fail(fmt::format("a phase has at most {} skills", skillSlotCount));
    }

    std::vector<PhaseSkill> skills;
    for (const JsonNode& skill : node.elements()) {
        skill.allowOnly({"weapon", "cooldown"});
        skills.push_back({.weapon = readSkillWeapon(skill["weapon"], catalog),
                          .cooldown = readTicks(skill["cooldown"])});
    }
    return skills;
}

Phase readPhase(const JsonNode& node, const Catalog& catalog) {
    node.allowOnly({"below", "weapon", "skills", "stats", "shield", "says", "signal"});

    Phase phase{.below = node.numberOr("below", 1, 0, 1),
                .stats = readStatsOrNone(node, "stats"),
                .shield = node.numberOr("shield", 0, 0, shieldLimit),
                .says = node.textOr("says", ""),
                .signal = node.textOr("signal", "")};
    if (const std::optional<JsonNode> weapon = node.find("weapon")) {
        phase.weapon = readWeaponId(*weapon, catalog);
    }
    if (const std::optional<JsonNode> skills = node.find("skills")) {
        phase.skills = readPhaseSkills(*skills, catalog);
    }
    return phase;
}

}  // namespace

WeaponId readSkillWeapon(const JsonNode& node, const Catalog& catalog) {
    const WeaponId weapon = readWeaponId(node, catalog);
    const FireMode& mode = catalog[weapon].modes.front();
    if (mode.delivery != Delivery::Melee && mode.blastRadius > 0 && !mode.flourish.isSafe) {
        node.fail(R"(a skill must not hurt its user, so give this weapon's blast "safe": true)");
    }
    return weapon;
}

void readCareerKeys(const JsonNode& node, const Catalog& catalog, PawnPart& pawn) {
    pawn.bounty = {.experience = node.numberOr("experience", 0, 0, experienceLimit),
                   .treasure = node.numberOr("treasure", 0, 0, kindTreasureLimit)};

    for (const JsonNode& entry : node.elementsUnder("phases")) {
        Phase phase = readPhase(entry, catalog);
        if (!pawn.phases.empty() && phase.below >= pawn.phases.back().below) {
            entry.fail("a phase begins 'below' less health than the one before it");
        }
        pawn.phases.push_back(std::move(phase));
    }
}

}  // namespace cinderpath
