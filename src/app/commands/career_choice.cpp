#include "app/commands/career_choice.h"

#include <algorithm>

#include <fmt/core.h>

#include "app/commands/option_choice.h"
#include "content/campaign/campaign.h"
#include "core/input_error.h"

namespace cinderpath {
namespace {

CareerStart usualStart(const Level& level, const Growth& growth) {
    return {.difficulty = growth.usualDifficulty,
            .level = std::clamp(level.areaLevel, 1, growth.topLevel())};
}

}  // namespace

std::optional<CareerStart> usualCareerOn(const Level& level, const Catalog& catalog) {
    if (level.areaLevel <= 0 || !catalog.campaign) {
        return std::nullopt;
    }
    return usualStart(level, catalog.campaign->growth);
}

std::optional<CareerStart> chosenCareer(const PlayOptions& options, const Level& level,
                                        const Catalog& catalog) {
    if (!options.level && !options.difficulty) {
        return usualCareerOn(level, catalog);
    }
    if (!catalog.campaign) {
        throw InputError(options.level ? "--level" : "--difficulty", "",
                         "the data has no campaign, so the hero can have no career");
    }

    const Growth& growth = catalog.campaign->growth;
    CareerStart start = usualStart(level, growth);
    start.level = options.level.value_or(start.level);
    if (start.level < 1 || start.level > growth.topLevel()) {
        throw InputError("--level", "",
                         fmt::format("expected a number from 1 to {}, found {}", growth.topLevel(),
                                     start.level));
    }
    if (options.difficulty) {
        start.difficulty =
            definitionOfOption("difficulty", *options.difficulty, growth.difficulties);
    }
    return start;
}

}  // namespace cinderpath
