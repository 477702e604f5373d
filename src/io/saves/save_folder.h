/// The files of a player's saves. Each slot has its latest save and the good one before that.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "io/saves/save_seal.h"

namespace cinderpath {

struct SaveCopy {
    std::filesystem::path file;
    SaveVerdict verdict;

    bool isSound() const { return verdict.health == SaveHealth::Sound; }
};

struct SlotCopies {
    SaveCopy latest;
    SaveCopy backup;

    /// A later release has written one of them, so this one must leave both alone.
    bool isOfNewerRelease() const {
        return latest.verdict.health == SaveHealth::Newer ||
               backup.verdict.health == SaveHealth::Newer;
    }
};

class SaveFolder {
public:
    /// It need not be there yet.
    explicit SaveFolder(std::filesystem::path path) : path_(std::move(path)) {}

    /// A file that cannot be read counts as damaged. If a crash came between the two renames of a
    /// write, the backup is all there is, and is given as the latest.
    SlotCopies look(std::string_view slot) const;

    /// It is on the disk when this returns. Whenever the process or the machine stops, and whatever
    /// is thrown, the slot has either this save or the good one before it. Throws `InputError`, as
    /// it does for a slot of a newer release.
    void write(std::string_view slot, std::string_view text) const;

    /// Copies the latest good save of `slot` to `refuge`, unless `text` follows on from it. Throws
    /// as `write` does.
    void setAside(std::string_view slot, std::string_view text, std::string_view refuge) const;

private:
    std::filesystem::path fileOf(std::string_view slot, std::string_view ending) const;

    std::filesystem::path path_;
};

}  // namespace cinderpath
