/// Finds one of the campaign's definitions by its id.
#pragma once

#include <string_view>
#include <vector>

#include "io/json/json_document.h"

namespace cinderpath {

/// `what` names them in the error: "skill", "area".
template <typename Definition>
std::size_t readIndexOfId(const JsonNode& node, std::string_view what,
                          const std::vector<Definition>& definitions) {
    std::vector<std::string_view> ids;
    ids.reserve(definitions.size());
    for (const Definition& definition : definitions) {
        ids.push_back(definition.id);
    }
    return node.choice(what, ids);
}

}  // namespace cinderpath
