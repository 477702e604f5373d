/// Reads a file of settings or named entries, of which a designer writes only what differs.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "io/json/json_document.h"
#include "io/overlay/overlays.h"

namespace cinderpath {

/// The overlay's own `part`, such as "rules.json". Throws `InputError` if it has two.
std::optional<std::filesystem::path> findFileInOverlay(const std::filesystem::path& overlay,
                                                       const std::filesystem::path& part);

/// Visits the game's file, and then the whole as it stands after each overlay that has `part`.
/// Objects are merged by key, at every depth, and any other value replaces the old one. So a fault
/// is found in the file that brings it, even where that only makes an older value impossible.
void forEachMerge(const std::filesystem::path& gameFile, const std::filesystem::path& part,
                  Overlays overlays, const std::function<void(const JsonNode&)>& visit);

/// What `read` makes of the last of those.
template <typename Read>
auto readMerged(const std::filesystem::path& gameFile, const std::filesystem::path& part,
                Overlays overlays, Read read) {
    std::optional<std::invoke_result_t<Read, const JsonNode&>> result;
    forEachMerge(gameFile, part, overlays, [&](const JsonNode& root) { result = read(root); });
    return std::move(*result);
}

}  // namespace cinderpath
