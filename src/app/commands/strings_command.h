/// `cinderpath strings`: holds a strings file to the texts that the game has, or mends it.
#pragma once

#include <optional>
#include <string>

namespace cinderpath {

struct StringsOptions {
    /// A translator's. With none, the last of `--data`, or else the game's own data.
    std::optional<std::string> folder;

    bool writes = false;
    bool writesPseudoLanguage = false;
};

/// Returns the exit status, or throws an `InputError`.
int stringsCommand(const StringsOptions& options);

}  // namespace cinderpath
