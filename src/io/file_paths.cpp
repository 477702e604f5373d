#include "io/file_paths.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <string>

#include <glib.h>

namespace cinderpath {
namespace {

/// The same for two names that Windows or macOS takes for one.
std::string folded(const std::string& name) {
    if (g_utf8_validate(name.c_str(), -1, nullptr) == FALSE) {
        return name;
    }

    using Owned = std::unique_ptr<gchar, decltype(&g_free)>;
    const Owned caseless(g_utf8_casefold(name.c_str(), -1), g_free);
    const Owned composed(g_utf8_normalize(caseless.get(), -1, G_NORMALIZE_NFC), g_free);
    return composed.get();
}

bool isThere(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

/// The only entry of `folder` that `name` may mean.
std::optional<std::filesystem::path> findEntry(const std::filesystem::path& folder,
                                               const std::filesystem::path& name) {
    if (isThere(folder / name)) {
        return name;
    }

    const std::string wanted = folded(name.string());
    std::optional<std::filesystem::path> found;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder.empty() ? "." : folder, error), end;
         entry != end; entry.increment(error)) {
        if (folded(entry->path().filename().string()) != wanted) {
            continue;
        }
        if (found) {
            return std::nullopt;
        }
        found = entry->path().filename();
    }
    return found;
}

}  // namespace

std::filesystem::path spelledAsOnDisk(const std::filesystem::path& path) {
    if (isThere(path)) {
        return path;
    }

    std::filesystem::path found;
    for (const std::filesystem::path& name : path) {
        const std::optional<std::filesystem::path> entry = findEntry(found, name);
        if (!entry) {
            return path;
        }
        found /= *entry;
    }
    return found;
}

std::filesystem::path resolvePath(const std::filesystem::path& folder, std::string_view written) {
    std::string path(written);
    std::ranges::replace(path, '\\', '/');
    return spelledAsOnDisk((folder / path).lexically_normal());
}

}  // namespace cinderpath
