/// What the readers of models, parts and clips share.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/look/model.h"
#include "core/spelling.h"
#include "io/json/light_forms.h"

namespace cinderpath {

/// The furthest from its origin that any number in a model may be, in tiles.
constexpr double modelReachLimit = 20;
constexpr double degreesLimit = 3600;

/// From `least` to `most` numbers, each from `low` to `high`. `form` shows them in an error.
std::vector<float> readNumbers(const JsonNode& node, std::string_view form, std::size_t least,
                               std::size_t most, double low, double high);

/// `[x, y, z]`, each within `limit` of zero.
Vec3 readVec3(const JsonNode& node, double limit = modelReachLimit);
Vec3 vec3Or(const JsonNode& node, std::string_view key, Vec3 fallback,
            double limit = modelReachLimit);

int readBoneName(const JsonNode& node, const Model& model);

/// "right_arm" for "left_arm", and nothing for a name that does not start with "left_".
std::optional<std::string> rightTwinOf(std::string_view name);

[[noreturn]] void failAsUnknown(const JsonNode& node, std::string_view what, std::string_view name,
                                const std::vector<std::string_view>& known);

/// The key and value in a map that `name` names, in any letter case. It fails at `node`, and calls
/// the entries `what`.
template <typename Map>
const Map::value_type& lookUpEntry(const Map& map, std::string_view what, std::string_view name,
                                   const JsonNode& node) {
    if (const auto found = map.find(name); found != map.end()) {
        return *found;
    }

    std::vector<std::string_view> known;
    known.reserve(map.size());
    for (const auto& entry : map) {
        known.push_back(entry.first);
    }
    if (!indexOfName(name, known)) {
        failAsUnknown(node, what, name, known);
    }
    return *map.find(spelledAsIn(name, known));
}

template <typename Map>
const Map::mapped_type& lookUp(const Map& map, std::string_view what, std::string_view name,
                               const JsonNode& node) {
    return lookUpEntry(map, what, name, node).second;
}

}  // namespace cinderpath
