/// Finds the files that other files name, as the system that they were written on would.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cinderpath {

/// It lists a folder at most once, so keep it for one reading and no longer.
class FileFinder {
public:
    /// `path` if it is there. Else the one path that differs from it only as Windows and macOS
    /// allow: in letter case, or in how its accents are encoded. Else `path`.
    std::filesystem::path spelledAsOnDisk(const std::filesystem::path& path);

    /// What `written` means in a file in `folder`: with either slash, and spelled as on disk.
    std::filesystem::path resolve(const std::filesystem::path& folder, std::string_view written);

private:
    /// A folder's entries, under the spelling that is the same for all that could be confused.
    using Listing = std::map<std::string, std::vector<std::string>>;

    const Listing& listingOf(const std::filesystem::path& folder);

    /// The only entry of `folder` that `name` may mean.
    std::optional<std::string> findEntry(const std::filesystem::path& folder,
                                         const std::string& name);

    std::map<std::string, Listing> listings_;
};

/// `FileFinder::resolve`, for a single path.
std::filesystem::path resolvePath(const std::filesystem::path& folder, std::string_view written);

/// False if that cannot be told. Devices and pipes are not files: reading one might never end.
bool isRegularFile(const std::filesystem::path& path);

}  // namespace cinderpath
