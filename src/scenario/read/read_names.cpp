#include "scenario/read/read_names.h"

#include <algorithm>

#include "core/input_error.h"
#include "core/spelling.h"
#include "scenario/read/read_portals.h"

namespace cinderpath {
namespace {

/// Of that very spelling, or else the only one in another letter case.
const Placement* findPlacement(std::string_view name, const Level& level) {
    const std::vector<Placement>& all = level.placements;
    auto found = std::ranges::find(all, name, &Placement::name);
    const auto isAlike = [name](const Placement& each) { return isSameName(each.name, name); };
    if (found == all.end() && std::ranges::count_if(all, isAlike) == 1) {
        found = std::ranges::find_if(all, isAlike);
    }
    return found == all.end() ? nullptr : &*found;
}

/// The first drop of a name has no number, and the next is 2.
bool isCopyNumber(std::string_view text) {
    return !text.empty() && text != "1" && text.front() != '0' &&
           text.find_first_not_of("0123456789") == std::string_view::npos;
}

bool isSpawnedAgain(const std::string& name, const Level& level) {
    return std::ranges::any_of(level.triggers, [&name](const Trigger& trigger) {
        return trigger.repeats && std::ranges::count(trigger.spawns, name) > 0;
    });
}

/// What a name means: a thing that is placed, or one that will be dropped or spawned again.
struct NameMeaning {
    const Placement* placement = nullptr;
    KindId kind{};
    std::string spelling;
};

/// If the text is "ITEM" or "ITEM.NUMBER". `stem` is the name up to there.
std::optional<NameMeaning> findDrop(const std::string& stem, std::string_view text,
                                    const Catalog& catalog) {
    const std::size_t dot = std::min(text.find('.'), text.size());
    const std::optional<KindId> item = catalog.findKind(text.substr(0, dot));
    if (!item || !catalog[*item].item ||
        (dot < text.size() && !isCopyNumber(text.substr(dot + 1)))) {
        return std::nullopt;
    }
    return NameMeaning{.kind = *item,
                       .spelling = stem + catalog[*item].id + std::string(text.substr(dot))};
}

/// What is named after a placed thing: its drop "ghoul.health_potion", its next spawning
/// "ghoul.2", or the drop of that.
std::optional<NameMeaning> findOffspring(std::string_view name, const Level& level,
                                         const Catalog& catalog) {
    for (const Placement& parent : level.placements) {
        std::string stem = parent.name + ".";
        if (!isSameName(name.substr(0, stem.size()), stem) ||
            findPlacement(name.substr(0, parent.name.size()), level) != &parent) {
            continue;
        }

        std::string_view rest = name.substr(stem.size());
        const std::size_t dot = rest.find('.');
        if (isCopyNumber(rest.substr(0, dot)) && isSpawnedAgain(parent.name, level)) {
            if (dot == std::string_view::npos) {
                return NameMeaning{.kind = parent.kind, .spelling = stem.append(rest)};
            }
            stem += rest.substr(0, dot + 1);
            rest.remove_prefix(dot + 1);
        }
        if (std::optional<NameMeaning> drop = findDrop(stem, rest, catalog);
            drop && catalog[parent.kind].pawn) {
            return drop;
        }
    }
    return std::nullopt;
}

std::optional<NameMeaning> meaningIn(const Level& level, std::string_view name,
                                     const Scenario& scenario) {
    if (const Placement* placement = findPlacement(name, level)) {
        return NameMeaning{placement, placement->kind, placement->name};
    }
    return findOffspring(name, level, scenario.catalog);
}

/// The maps beyond its portals are read only for a name that the scenario's own level lacks. The
/// very spelling on any map comes before another letter case.
NameMeaning readMeaning(const JsonNode& node, const Scenario& scenario) {
    std::optional<NameMeaning> alike = meaningIn(scenario.level, node.text(), scenario);
    if (alike && alike->spelling == node.text()) {
        return *alike;
    }

    std::vector<const Level*> levels = levelsBeyond(scenario);
    levels.insert(levels.begin(), &scenario.level);
    std::vector<std::string_view> names;
    for (const Level* level : levels) {
        const std::optional<NameMeaning> meaning = meaningIn(*level, node.text(), scenario);
        if (meaning && meaning->spelling == node.text()) {
            return *meaning;
        }
        alike = alike ? alike : meaning;
        for (const Placement& each : level->placements) {
            names.emplace_back(each.name);
        }
    }

    if (!alike) {
        node.fail(describeUnknown("name", node.text(), names));
    }
    return *alike;
}

}  // namespace

const Placement* readName(const JsonNode& node, const Scenario& scenario) {
    return readMeaning(node, scenario).placement;
}

std::string readSpelledName(const JsonNode& node, const Scenario& scenario) {
    return readMeaning(node, scenario).spelling;
}

const Kind& readKindOfName(const JsonNode& node, const Scenario& scenario) {
    return scenario.catalog[readMeaning(node, scenario).kind];
}

}  // namespace cinderpath
