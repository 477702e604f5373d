/// Holds the `model` keys of `data/` to the models that there are. Reading the data cannot do it,
/// because the simulation runs without any.
#pragma once

#include <filesystem>

#include "content/model.h"

namespace cinderpath {

/// Throws `InputError`.
void checkModelNames(const std::filesystem::path& dataFolder, const Models& models);

}  // namespace cinderpath
