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

/// The item, if the name is "DROPPER.ITEM" or "DROPPER.ITEM.NUMBER".
std::optional<KindId> kindOfDrop(std::string_view name, const Level& level,
                                 const Scenario& scenario) {
    for (const Placement& dropper : level.placements) {
        if (!scenario.catalog[dropper.kind].pawn || !name.starts_with(dropper.name + ".")) {
            continue;
        }

        const std::string_view rest = name.substr(dropper.name.size() + 1);
        const std::size_t dot = std::min(rest.find('.'), rest.size());
        const std::optional<KindId> item = scenario.catalog.findKind(rest.substr(0, dot));
        if (item && scenario.catalog[*item].item &&
            (dot == rest.size() || isCopyNumber(rest.substr(dot + 1)))) {
            return item;
        }
    }
    return std::nullopt;
}

/// What a name means: a thing that is placed, or one that will be dropped.
struct NameMeaning {
    const Placement* placement = nullptr;
    KindId kind{};
};

std::optional<NameMeaning> meaningIn(const Level& level, std::string_view name,
                                     const Scenario& scenario) {
    if (const Placement* placement = findPlacement(name, level)) {
        return NameMeaning{placement, placement->kind};
    }
    const std::optional<KindId> drop = kindOfDrop(name, level, scenario);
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
