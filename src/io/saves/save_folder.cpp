#include "io/saves/save_folder.h"

#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "core/input_error.h"
#include "io/text_file.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view latestEnding = ".json";
constexpr std::string_view backupEnding = ".backup.json";
constexpr std::string_view draftEnding = ".tmp";

void requireSuccess(bool hasSucceeded) {
    if (!hasSucceeded) {
        throw std::system_error(errno, std::generic_category());
    }
}

/// Everything here throws `std::system_error`.
class SyncedFile {
public:
    SyncedFile(const fs::path& path, int flags)
        : descriptor_(open(path.c_str(), flags | O_CLOEXEC, 0666)) {
        requireSuccess(descriptor_ >= 0);
    }
    SyncedFile(const SyncedFile&) = delete;
    SyncedFile& operator=(const SyncedFile&) = delete;
    ~SyncedFile() { close(descriptor_); }

    /// Until it is closed, where the file system has locks.
    void lock() const {
        while (flock(descriptor_, LOCK_EX) != 0 && errno == EINTR) {
        }
    }

    void append(std::string_view text) const {
        while (!text.empty()) {
            const ssize_t count = write(descriptor_, text.data(), text.size());
            requireSuccess(count >= 0 || errno == EINTR);
            text.remove_prefix(std::max<ssize_t>(count, 0));
        }
    }

    /// Some file systems cannot sync a folder.
    void sync() const { requireSuccess(fsync(descriptor_) == 0 || errno == EINVAL); }

private:
    int descriptor_;
};

SaveCopy copyIn(const fs::path& file) {
    if (std::error_code unknown; !fs::exists(file, unknown) && !unknown) {
        return {file, {.health = SaveHealth::Missing}};
    }

    try {
        return {file, judgeSave(readBinaryFile(file))};
    } catch (const InputError& error) {
        return {file, {.health = SaveHealth::Damaged, .cause = std::string(error.cause())}};
    }
}

}  // namespace

SlotCopies SaveFolder::look(std::string_view slot) const {
    SlotCopies copies{copyIn(fileOf(slot, latestEnding)), copyIn(fileOf(slot, backupEnding))};
    if (copies.latest.verdict.health == SaveHealth::Missing) {
        std::swap(copies.latest, copies.backup);
    }
    return copies;
}

void SaveFolder::write(std::string_view slot, std::string_view text) const {
    const fs::path latest = fileOf(slot, latestEnding);
    const fs::path draft = fileOf(slot, draftEnding);
    try {
        // Two games that save at once take turns.
        fs::create_directories(path_);
        const SyncedFile folder(path_, O_RDONLY | O_DIRECTORY);
        folder.lock();

        const SlotCopies copies = look(slot);
        if (copies.isOfNewerRelease()) {
            throw InputError(latest.string(), "",
                             "a later release has saved here, so it is left as it is");
        }

        try {
            const SyncedFile file(draft, O_WRONLY | O_CREAT | O_TRUNC);
            file.append(text);
            file.sync();
        } catch (const std::system_error&) {
            std::error_code ignored;
            fs::remove(draft, ignored);
            throw;
        }

        // A damaged one must not take the place of a good backup.
        if (copies.latest.file == latest && copies.latest.isSound()) {
            fs::rename(latest, fileOf(slot, backupEnding));
        }
        fs::rename(draft, latest);
        folder.sync();
    } catch (const std::system_error& error) {
        throw InputError(latest.string(), "", "cannot write it: " + error.code().message());
    }
}

void SaveFolder::setAside(std::string_view slot, std::string_view text,
                          std::string_view refuge) const {
    const SlotCopies copies = look(slot);
    const SaveCopy& held = copies.latest.isSound() ? copies.latest : copies.backup;
    if (held.isSound() && !copies.isOfNewerRelease() &&
        !judgeSave(text).summary.followsOn(held.verdict.summary)) {
        write(refuge, readBinaryFile(held.file));
    }
}

fs::path SaveFolder::fileOf(std::string_view slot, std::string_view ending) const {
    return path_ / std::string(slot).append(ending);
}

}  // namespace cinderpath
