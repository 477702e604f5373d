/// The folder in which every sitting is recorded, and where the recording stays if the game
/// crashes.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>

namespace cinderpath {

/// The recordings of older crashes are deleted.
constexpr std::size_t crashesKept = 10;

/// A running game's place in the folder. Beside its recording is a mark that it holds a lock on.
/// The system lets go of that however the game ends, so a mark with no lock means a crash.
class CrashClaim {
public:
    /// `name` must be unique, and sort after earlier ones. Throws `InputError`.
    CrashClaim(const std::filesystem::path& folder, const std::string& name);
    CrashClaim(const CrashClaim&) = delete;
    CrashClaim& operator=(const CrashClaim&) = delete;

    /// It leaves what a crash would, unless `withdraw` has been called.
    ~CrashClaim();

    const std::filesystem::path& recording() const { return recording_; }

    void deleteRecording() const;

    /// Leaves nothing, since nothing went wrong.
    void withdraw() const;

private:
    std::filesystem::path recording_;
    int mark_ = -1;
};

/// The recording of the latest crash since this was last asked, if there was one and anything had
/// been played. It also deletes the old ones. The folder need not exist.
std::optional<std::filesystem::path> takeNewCrash(const std::filesystem::path& folder);

}  // namespace cinderpath
