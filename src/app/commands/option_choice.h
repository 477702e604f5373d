/// An option of the command line whose value is one of a few names.
#pragma once

#include <algorithm>
#include <vector>

#include "core/input_error.h"

namespace cinderpath {

/// The index of `name` among `names`. Throws an `InputError` that names `--option`.
inline std::size_t choiceOfOption(const std::string& option, std::string_view name,
                                  std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        throw InputError("--" + option, "", describeUnknown(option, name, names));
    }
    return static_cast<std::size_t>(found - names.begin());
}

/// Likewise among the ids of `definitions`.
template <typename Definition>
std::size_t definitionOfOption(const std::string& option, std::string_view id,
                               const std::vector<Definition>& definitions) {
    std::vector<std::string_view> ids(definitions.size());
    std::ranges::transform(definitions, ids.begin(), &Definition::id);
    return choiceOfOption(option, id, ids);
}

}  // namespace cinderpath
