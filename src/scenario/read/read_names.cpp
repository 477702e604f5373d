/// The part of reading a stage that says what a name refers to.
#include <algorithm>

#include "core/input_error.h"
#include "scenario/read/read_portals.h"
#include "scenario/read/read_stage.h"

namespace cinderpath {
namespace {

const Placement* findPlacement(std::string_view name, const Level& level) {
    const auto found = std::ranges::find(level.placements, name, &Placement::name);
    return found == level.placements.end() ? nullptr : &*found;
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

/// The item, if the text is "ITEM" or "ITEM.NUMBER".
std::optional<KindId> kindOfDrop(std::string_view text, const Catalog& catalog) {
    const std::size_t dot = std::min(text.find('.'), text.size());
    const std::optional<KindId> item = catalog.findKind(text.substr(0, dot));
    const bool isDrop =
        item && catalog[*item].item && (dot == text.size() || isCopyNumber(text.substr(dot + 1)));
    return isDrop ? item : std::nullopt;
}

/// Of what is named after a placed thing: its drop "ghoul.health_potion", its next spawning
/// "ghoul.2", or the drop of that.
std::optional<KindId> kindOfOffspring(std::string_view name, const Level& level,
                                      const Catalog& catalog) {
    for (const Placement& parent : level.placements) {
        if (!name.starts_with(parent.name + ".")) {
            continue;
        }

        std::string_view rest = name.substr(parent.name.size() + 1);
        const std::size_t dot = rest.find('.');
        if (isCopyNumber(rest.substr(0, dot)) && isSpawnedAgain(parent.name, level)) {
            if (dot == std::string_view::npos) {
                return parent.kind;
            }
            rest.remove_prefix(dot + 1);
        }
        if (const std::optional<KindId> item = kindOfDrop(rest, catalog);
            item && catalog[parent.kind].pawn) {
            return item;
        }
    }
    return std::nullopt;
}

/// What a name means: a thing that is placed, or one that will be dropped or spawned again.
struct NameMeaning {
    const Placement* placement = nullptr;
    KindId kind{};
};

std::optional<NameMeaning> meaningIn(const Level& level, std::string_view name,
                                     const Scenario& scenario) {
    if (const Placement* placement = findPlacement(name, level)) {
        return NameMeaning{placement, placement->kind};
    }
    const std::optional<KindId> drop = kindOfOffspring(name, level, scenario.catalog);
    return drop ? std::optional(NameMeaning{.kind = *drop}) : std::nullopt;
}

/// The maps beyond its portals are read only for a name that the scenario's own level lacks.
NameMeaning readMeaning(const JsonNode& node, const Scenario& scenario) {
    if (const auto meaning = meaningIn(scenario.level, node.text(), scenario)) {
        return *meaning;
    }

    std::vector<const Level*> levels = levelsBeyond(scenario);
    levels.insert(levels.begin(), &scenario.level);
    std::vector<std::string_view> names;
    for (const Level* level : levels) {
        if (const auto meaning = meaningIn(*level, node.text(), scenario)) {
            return *meaning;
        }
        for (const Placement& each : level->placements) {
            names.emplace_back(each.name);
        }
    }
    node.fail(describeUnknown("name", node.text(), names));
}

}  // namespace

const Placement* readName(const JsonNode& node, const Scenario& scenario) {
    return readMeaning(node, scenario).placement;
}

const Kind& readKindOfName(const JsonNode& node, const Scenario& scenario) {
    return scenario.catalog[readMeaning(node, scenario).kind];
}

}  // namespace cinderpath
