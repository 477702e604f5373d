#include "live/save_watch.h"

#include <algorithm>

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

// In seconds.
constexpr double betweenLooks = 0.06;

/// How long files must lie still. One that is gone or empty is most likely about to be written.
constexpr double settling = 0.02;
constexpr double settlingOfGap = 0.12;

/// A file that never lies still does not hold up the rest for longer.
constexpr double longestSpell = 1;

}  // namespace

bool Saves::hasAnyOf(std::span<const fs::path> paths) const {
    return std::ranges::find_first_of(files, paths, {}, &ChangedFile::path) != files.end();
}

SaveWatch::SaveWatch(std::vector<fs::path> contentFolders, std::vector<fs::path> outputs,
                     FileTime readAt)
    : roots_(std::move(contentFolders)), outputs_(std::move(outputs)) {
    listContent(readAt);
    if (!files_.changes().empty()) {
        stir();
    }
}

void SaveWatch::watchSources(const std::map<fs::path, FileTime>& sources) {
    const std::size_t changedBefore = files_.changes().size();
    std::set<fs::path> wanted;
    for (const auto& [file, readAt] : sources) {
        if (!isOutput(file)) {
            wanted.insert(file);
            files_.add(file, readAt);
        }
    }

    if (files_.changes().size() > changedBefore) {
        stir();
    }

    for (const auto& [file, sort] : content_) {
        wanted.insert(file);
    }
    files_.keepOnly(wanted);
}

std::optional<Saves> SaveWatch::update(double seconds) {
    sinceLook_ += seconds;
    if (!isStirred() && sinceLook_ < betweenLooks) {
        return std::nullopt;
    }

    sinceLook_ = 0;
    quietFor_ += seconds;
    if (isStirred()) {
        *stirredFor_ += seconds;
    }
    if (look()) {
        stir();
    }
    if (!isStirred()) {
        return std::nullopt;
    }

    Saves saved = saves();
    const bool hasGap = std::ranges::any_of(saved.files, &ChangedFile::isGoneOrEmpty);
    if (quietFor_ < (hasGap ? settlingOfGap : settling) && *stirredFor_ < longestSpell) {
        return std::nullopt;
    }
    stirredFor_.reset();
    return saved;
}

void SaveWatch::stir() {
    quietFor_ = 0;
    stirredFor_ = stirredFor_.value_or(0);
}

void SaveWatch::listContent(FileTime readAt) {
    // What is put in a folder between its listing and its watching makes it count as changed.
    const FileTime listedAt = FileTime::clock::now() - std::chrono::milliseconds(10);
    const ContentFiles found = contentFilesUnder(roots_);
    folders_.accept();
    folders_.keepOnly(found.folders);
    for (const fs::path& folder : found.folders) {
        folders_.add(folder, listedAt);
    }

    for (const auto& [file, sort] : found.files) {
        if (!content_.contains(file) && !isOutput(file)) {
            content_.emplace(file, sort);
            files_.add(file, readAt);
        }
    }
}

bool SaveWatch::look() {
    const std::size_t known = content_.size();
    folders_.look();
    if (!folders_.changes().empty()) {
        listContent({});  // whatever is new has never been read
    }
    return files_.look() || content_.size() > known;
}

Saves SaveWatch::saves() const {
    Saves saved{.files = files_.changes()};
    for (const ChangedFile& file : saved.files) {
        if (const auto found = content_.find(file.path); found != content_.end()) {
            saved.sorts.insert(found->second);
        }
    }
    return saved;
}

bool SaveWatch::isOutput(const fs::path& file) const {
    return std::ranges::any_of(outputs_, [&file](const fs::path& output) {
        std::error_code unknown;
        return file.filename() == output.filename() &&
               weakly_canonical(absolute(file, unknown), unknown) ==
                   weakly_canonical(absolute(output, unknown), unknown);
    });
}

}  // namespace cinderpath
