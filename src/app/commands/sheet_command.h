/// `cinderpath sheet`: a model's facings and clips as one picture.
#pragma once

#include <optional>
#include <string>

namespace cinderpath {

struct SheetOptions {
    std::string model;
    std::string output;
    std::optional<std::string> weapon;
    std::optional<std::string> clip;
    double scale = 1;
};

/// Returns the exit status, or throws an `InputError`.
int sheetCommand(const SheetOptions& options);

}  // namespace cinderpath
