/// `cinderpath new`: begins a designer's folder, or a map alone.
#pragma once

#include <string>

namespace cinderpath {

struct NewOptions {
    /// A folder, or a map.
    std::string path;
};

/// Returns the exit status, or throws an `InputError`.
int newCommand(const NewOptions& options);

}  // namespace cinderpath
