/// Whether the hero of a map that is played by itself has a career, and how that begins.
#pragma once

#include <optional>

#include "app/commands/play_command.h"
#include "content/career_start.h"
#include "content/catalog.h"
#include "content/level.h"

namespace cinderpath {

/// At the map's level, on the usual difficulty. Nothing for a map that is not meant for a career.
std::optional<CareerStart> usualCareerOn(const Level& level, const Catalog& catalog);

/// `--level` and `--difficulty` change that, and give a career on any map. Throws `InputError`.
std::optional<CareerStart> chosenCareer(const PlayOptions& options, const Level& level,
                                        const Catalog& catalog);

}  // namespace cinderpath
