/// Finds which files hold something other than they did, however they were saved. It asks the
/// system about each path in turn, which no rename, link or kind of disk can mislead.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <set>
#include <vector>

namespace cinderpath {

/// By the clock that stamps files.
using FileTime = std::chrono::system_clock::time_point;

struct ChangedFile {
    std::filesystem::path path;

    /// As a file is for a moment while some editors save it.
    bool isGoneOrEmpty = false;

    /// For one that has gone, when that was noticed.
    FileTime savedAt;
};

/// A path need not exist. What a folder holds is the names in it.
class FileWatch {
public:
    /// Unless it is watched already. It counts as changed if it has been saved since it was read.
    void add(const std::filesystem::path& path, FileTime readAt);

    /// Stops watching the rest.
    void keepOnly(const std::set<std::filesystem::path>& paths);

    /// True if any has been touched since the last look, even to no effect.
    bool look();

    /// As of the last look, those that are not as they were when they were added or accepted.
    std::vector<ChangedFile> changes() const;
    void accept();

private:
    struct Stamp {
        bool exists = false;
        std::uint64_t device = 0;
        std::uint64_t node = 0;
        std::int64_t size = 0;
        FileTime writtenAt;

        /// No program can set this back, as it can the other.
        FileTime touchedAt;

        friend bool operator==(const Stamp&, const Stamp&) = default;
    };

    struct Entry {
        Stamp stamp;
        std::size_t digest = 0;
        std::size_t acceptedDigest = 0;
        FileTime savedAt;

        /// It was read so soon after a save that another could leave the same stamp.
        bool isFresh = false;
    };

    static Stamp stampOf(const std::filesystem::path& path);
    static void read(const std::filesystem::path& path, const Stamp& stamp, Entry& entry);

    std::map<std::filesystem::path, Entry> entries_;
};

}  // namespace cinderpath
