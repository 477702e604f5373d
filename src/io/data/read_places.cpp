#include "io/data/read_places.h"

#include <algorithm>

#include "io/file_paths.h"
#include "io/overlay/merged_file.h"
#include "io/overlay/overlay_files.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

/// A bare list has nowhere for "$schema", so it may be the member of an object.
JsonNode listIn(const JsonNode& root) {
    if (!root.isObject()) {
        return root;
    }
    root.allowOnly({"places"});
    return root["places"];
}

fs::path findMap(const JsonNode& name, std::span<const fs::path> folders) {
    for (const fs::path& folder : folders) {
        if (isRegularFile(folder / name.text())) {
            return folder / name.text();
        }
    }
    name.fail("there is no file " + (folders.front() / name.text()).string());
}

/// A map that is in the last of the folders, which is the game's, keeps its short name.
std::vector<Place> placesIn(const fs::path& file, std::span<const fs::path> mapFolders) {
    const JsonDocument document(file);
    const JsonNode list = listIn(document.root());

    std::vector<Place> places;
    for (const JsonNode& node : list.elements()) {
        node.allowOnly({"map", "name", "about", "on_title"});
        Place place{node["map"].text(), node["name"].text(), node.textOr("about", ""),
                    node.booleanOr("on_title", false)};
        if (const fs::path map = findMap(node["map"], mapFolders);
            map != mapFolders.back() / place.map) {
            place.map = fs::absolute(map).lexically_normal().string();
        }
        places.push_back(std::move(place));
    }

    if (places.empty()) {
        list.fail("expected at least one place");
    }
    return places;
}

}  // namespace

std::vector<Place> readPlaces(const fs::path& file, const fs::path& mapFolder, Overlays overlays) {
    std::vector<Place> places = placesIn(file, {&mapFolder, 1});
    for (const fs::path& overlay : overlays) {
        const std::optional<fs::path> ownFile = findFileInOverlay(overlay, "places.json");
        if (!ownFile) {
            continue;
        }

        std::vector<fs::path> folders = findInOverlay(overlay, "maps");
        folders.insert(folders.end(), {overlay, mapFolder});
        const std::vector<Place> own = placesIn(*ownFile, folders);
        std::erase_if(places, [&own](const Place& place) {
            return std::ranges::count(own, place.map, &Place::map) > 0;
        });
        places.insert(places.begin(), own.begin(), own.end());
    }
    return places;
}

}  // namespace cinderpath
