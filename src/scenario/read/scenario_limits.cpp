#include "scenario/read/scenario_limits.h"

#include <algorithm>

#include <fmt/core.h>

namespace cinderpath {
namespace {

/// Of entities, steps, walls, corners and all else.
constexpr std::size_t listLimit = 10'000;

/// Over all the cases of a file.
constexpr std::size_t caseBytesLimit = std::size_t{32} << 20U;
constexpr std::size_t caseCellsLimit = 20'000'000;

}  // namespace

void requireScenarioLimits(const JsonNode& root) {
    if (root.isArray()) {
        if (root.size() > listLimit) {
            root.fail(fmt::format("this list has more than {} entries", listLimit));
        }
        std::ranges::for_each(root.elements(), requireScenarioLimits);
    } else if (root.isObject()) {
        const auto members = root.members();
        if (members.size() > listLimit) {
            root.fail(fmt::format("this has more than {} keys", listLimit));
        }
        for (const auto& [key, member] : members) {
            requireScenarioLimits(member);
        }
    }
}

void requireRoomForFile(std::size_t bytes, const JsonNode& matrix) {
    if (bytes > caseBytesLimit) {
        matrix.fail(fmt::format("a file with a matrix is at most {} MB", caseBytesLimit >> 20U));
    }
}

void requireRoomForCases(const Matrix& matrix, const JsonNode& root, const Scenario& sample,
                         const JsonNode& culprit) {
    const std::size_t cases = matrix.combinations.size() *
                              std::max<std::size_t>(matrix.seeds.size(), 1) *
                              std::max<std::size_t>(matrix.turns.size(), 1);
    if (cases * printJson(root.value()).size() > caseBytesLimit) {
        culprit.fail(fmt::format("written out, its {} cases would take more than {} MB", cases,
                                 caseBytesLimit >> 20U));
    }

    const Vec2 size = sample.level.terrain.bounds.size();
    if (cases * static_cast<std::size_t>(size.x * size.y) > caseCellsLimit) {
        culprit.fail(fmt::format("the maps of its {} cases would have more than {} cells in all",
                                 cases, caseCellsLimit));
    }
}

}  // namespace cinderpath
