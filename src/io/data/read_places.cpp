#include "io/data/read_places.h"

#include <fmt/core.h>

#include "io/json/json_document.h"

namespace cinderpath {
namespace {

/// As many as the title screen has room for.
constexpr std::size_t placeLimit = 4;

}  // namespace

std::vector<Place> readPlaces(const std::filesystem::path& file,
                              const std::filesystem::path& mapFolder) {
    const JsonDocument document(file);
    std::vector<Place> places;
    for (const JsonNode& node : document.root().elements()) {
        node.allowOnly({"map", "name", "about"});
        places.push_back({node["map"].text(), node["name"].text(), node.textOr("about", "")});

        std::error_code ignored;
        if (const auto map = mapFolder / places.back().map; !is_regular_file(map, ignored)) {
            node["map"].fail("there is no file " + map.string());
        }
    }

    if (places.empty() || places.size() > placeLimit) {
        document.root().fail(fmt::format("expected from 1 to {} places", placeLimit));
    }
    return places;
}

}  // namespace cinderpath
