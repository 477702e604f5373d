#include "live/file_watch.h"

#include <array>
#include <fstream>
#include <string_view>

#include <sys/stat.h>

namespace cinderpath {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr std::size_t digestOfNothing = 0;
constexpr std::size_t digestOfUnreadable = 1;
constexpr std::size_t digestOfEmpty = 2;

/// In bytes. A larger file is known by its stamp alone.
constexpr std::int64_t mostDigested = 32'000'000;

FileTime timeOf(const timespec& time) {
    return FileTime(std::chrono::duration_cast<FileTime::duration>(
        std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec)));
}

/// More than a tick of the clock that made the stamp. Some disks count in twos of seconds.
FileTime::duration grainOf(FileTime stamp) {
    return stamp.time_since_epoch() % 1s == 0s ? 2100ms : 50ms;
}

std::size_t digestOfFile(const fs::path& file) {
    std::ifstream stream(file, std::ios::binary);
    if (!stream) {
        return digestOfUnreadable;
    }

    std::size_t digest = digestOfEmpty;
    std::array<char, 16'384> block{};
    while (stream.read(block.data(), block.size()).gcount() > 0) {
        const std::string_view bytes(block.data(), static_cast<std::size_t>(stream.gcount()));
        digest = digest * 31 + std::hash<std::string_view>{}(bytes);
    }
    return digest;
}

std::size_t digestOfFolder(const fs::path& folder) {
    std::size_t digest = digestOfEmpty;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator();
         entry.increment(error)) {
        digest += fs::hash_value(entry->path().filename());
    }
    return error ? digestOfUnreadable : digest;
}

}  // namespace

void FileWatch::add(const fs::path& path, FileTime readAt) {
    const auto [found, isNew] = entries_.try_emplace(path);
    if (isNew) {
        Entry& entry = found->second;
        read(path, stampOf(path), entry);
        entry.acceptedDigest = entry.stamp.touchedAt > readAt ? digestOfNothing : entry.digest;
    }
}

void FileWatch::keepOnly(const std::set<fs::path>& paths) {
    std::erase_if(entries_, [&paths](const auto& entry) { return !paths.contains(entry.first); });
}

bool FileWatch::look() {
    bool isAnyTouched = false;
    for (auto& [path, entry] : entries_) {
        const Stamp stamp = stampOf(path);
        const bool isTouched = stamp != entry.stamp;
        const std::size_t before = entry.digest;
        if (isTouched || entry.isFresh) {
            read(path, stamp, entry);
        }
        isAnyTouched = isAnyTouched || isTouched || entry.digest != before;
    }
    return isAnyTouched;
}

std::vector<ChangedFile> FileWatch::changes() const {
    std::vector<ChangedFile> changed;
    for (const auto& [path, entry] : entries_) {
        if (entry.digest != entry.acceptedDigest) {
            changed.push_back({path, entry.stamp.size == 0, entry.savedAt});
        }
    }
    return changed;
}

void FileWatch::accept() {
    for (auto& [path, entry] : entries_) {
        entry.acceptedDigest = entry.digest;
    }
}

FileWatch::Stamp FileWatch::stampOf(const fs::path& path) {
    struct stat facts {};
    if (stat(path.c_str(), &facts) != 0) {
        return {};
    }
    return {true,          facts.st_dev,          facts.st_ino,
            facts.st_size, timeOf(facts.st_mtim), timeOf(facts.st_ctim)};
}

void FileWatch::read(const fs::path& path, const Stamp& stamp, Entry& entry) {
    const FileTime now = FileTime::clock::now();
    entry.stamp = stamp;
    entry.savedAt = stamp.exists ? stamp.touchedAt : now;
    entry.isFresh = stamp.exists && abs(now - stamp.touchedAt) < grainOf(stamp.touchedAt);

    // Opening anything else, such as a pipe, might never return.
    std::error_code notThere;
    if (!stamp.exists) {
        entry.digest = digestOfNothing;
    } else if (is_directory(path, notThere)) {
        entry.digest = digestOfFolder(path);
    } else if (is_regular_file(path, notThere) && stamp.size <= mostDigested) {
        entry.digest = digestOfFile(path);
    } else {
        entry.digest = static_cast<std::size_t>(stamp.touchedAt.time_since_epoch().count());
    }
}

}  // namespace cinderpath
