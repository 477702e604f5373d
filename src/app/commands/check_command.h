/// `cinderpath check`: what is wrong with maps, before anyone plays them.
#pragma once

#include <string>
#include <vector>

namespace cinderpath {

struct CheckOptions {
    std::vector<std::string> maps;
    bool json = false;
};

/// Returns the exit status. Throws an `InputError` only for the game's own data.
int checkCommand(const CheckOptions& options);

}  // namespace cinderpath
