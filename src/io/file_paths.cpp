#include "io/file_paths.h"

#include <algorithm>
#include <memory>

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

}  // namespace

std::filesystem::path FileFinder::spelledAsOnDisk(const std::filesystem::path& path) {
    if (isThere(path)) {
        return path;
    }

    std::filesystem::path found;
    for (const std::filesystem::path& name : path) {
        const std::optional<std::string> entry = findEntry(found, name.string());
        if (!entry) {
            return path;
        }
        found /= *entry;
    }
    return found;
}

std::filesystem::path FileFinder::resolve(const std::filesystem::path& folder,
                                          std::string_view written) {
    std::string path(written);
    std::ranges::replace(path, '\\', '/');
    return spelledAsOnDisk((folder / path).lexically_normal());
}

const FileFinder::Listing& FileFinder::listingOf(const std::filesystem::path& folder) {
    const auto [known, isNew] = listings_.try_emplace(folder.string());
    if (isNew) {
        std::error_code error;
        for (std::filesystem::directory_iterator entry(folder.empty() ? "." : folder, error), end;
             entry != end; entry.increment(error)) {
            const std::string name = entry->path().filename().string();
            known->second[folded(name)].push_back(name);
        }
    }
    return known->second;
}

std::optional<std::string> FileFinder::findEntry(const std::filesystem::path& folder,
                                                 const std::string& name) {
    const Listing& listing = listingOf(folder);
    if (const auto alike = listing.find(folded(name));
        alike != listing.end() && alike->second.size() == 1) {
        return alike->second.front();
    }

    // One of several that are alike, or what no listing shows, such as "..".
    return isThere(folder / name) ? std::optional(name) : std::nullopt;
}

std::filesystem::path resolvePath(const std::filesystem::path& folder, std::string_view written) {
    return FileFinder().resolve(folder, written);
}

bool isRegularFile(const std::filesystem::path& path) {
    std::error_code unknown;
    return std::filesystem::is_regular_file(path, unknown);
}

}  // namespace cinderpath
