#include "check/repeats.h"

#include <algorithm>
#include <array>
#include <map>
#include <span>

#include <fmt/core.h>

namespace cinderpath {
namespace {

/// With more than this of one warning, the first speaks for all.
constexpr std::size_t mostRepeats = 3;
constexpr std::size_t mostIdsListed = 8;

/// Each of these is about its own place, whatever its words.
constexpr auto codesOfPlaces =
    std::to_array<std::string_view>({"moved", "outside", "over_pit", "narrow_gap", "too_wide",
                                     "never_triggered", "no_key", "leaky_door"});

bool canRepeat(const Finding& finding) {
    return finding.severity == Severity::Warning &&
           std::ranges::count(codesOfPlaces, finding.code) == 0;
}

std::string describeRepeats(std::span<const MapSite* const> others) {
    std::string ids;
    for (const MapSite* site : others.first(std::min(others.size(), mostIdsListed))) {
        if (site->objectId.value_or(0) != 0) {
            ids += fmt::format("{}{}", ids.empty() ? ": objects " : ", ", *site->objectId);
        }
    }
    const bool isCut = !ids.empty() && others.size() > mostIdsListed;
    return fmt::format(" (and {} more like it{}{})", others.size(), ids, isCut ? ", ..." : "");
}

}  // namespace

std::vector<Finding> withRepeatsGrouped(const std::vector<Finding>& findings) {
    std::map<std::pair<std::string_view, std::string_view>, std::vector<const MapSite*>> groups;
    for (const Finding& finding : findings) {
        if (canRepeat(finding)) {
            groups[{finding.code, finding.cause}].push_back(&finding.site);
        }
    }

    std::vector<Finding> grouped;
    for (const Finding& finding : findings) {
        const std::span<const MapSite* const> group = groups[{finding.code, finding.cause}];
        if (!canRepeat(finding) || group.size() <= mostRepeats) {
            grouped.push_back(finding);
        } else if (group.front() == &finding.site) {
            grouped.emplace_back(finding).cause += describeRepeats(group.subspan(1));
        }
    }
    return grouped;
}

}  // namespace cinderpath
