/// Watches all that the game was read from, and says what was saved once the saving is over.
#pragma once

#include <optional>

#include "live/content_files.h"
#include "live/file_watch.h"

namespace cinderpath {

/// All that is not as it was when it was last accepted.
struct Saves {
    std::vector<ChangedFile> files;

    /// Of those that are data or assets.
    std::set<ContentSort> sorts;

    bool has(ContentSort sort) const { return sorts.contains(sort); }
    bool hasAnyOf(std::span<const std::filesystem::path> paths) const;
};

class SaveWatch {
public:
    /// The folders were read at `readAt`. `outputs` are files that the game itself writes.
    SaveWatch(std::vector<std::filesystem::path> contentFolders,
              std::vector<std::filesystem::path> outputs, FileTime readAt);

    /// In place of the last: the files that maps are made from, each with when it was read.
    void watchSources(const std::map<std::filesystem::path, FileTime>& sources);

    /// Call it once a frame. It answers once after each spell of saving, which may have changed
    /// nothing.
    std::optional<Saves> update(double seconds);

    /// Has it answer once more, though nothing is saved.
    void stir();

    bool isStirred() const { return stirredFor_.has_value(); }

    /// The last answer is now in the game.
    void accept() { files_.accept(); }

private:
    void listContent(FileTime readAt);
    bool look();
    Saves saves() const;
    bool isOutput(const std::filesystem::path& file) const;

    std::vector<std::filesystem::path> roots_;
    std::vector<std::filesystem::path> outputs_;

    /// With those that have gone.
    std::map<std::filesystem::path, ContentSort> content_;

    FileWatch files_;
    FileWatch folders_;

    // In seconds.
    double sinceLook_ = 0;
    double quietFor_ = 0;
    std::optional<double> stirredFor_;
};

}  // namespace cinderpath
