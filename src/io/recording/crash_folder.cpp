#include "io/recording/crash_folder.h"

#include <cerrno>
#include <cstring>
#include <vector>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "core/input_error.h"
#include "io/overlay/overlay_files.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view recordingEnding = ".recording";
constexpr std::string_view markEnding = ".running";

fs::path markBeside(fs::path recording) {
    return recording.replace_extension(markEnding);
}

bool isHeldByAGame(const fs::path& mark) {
    const int file = open(mark.c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return false;
    }

    const bool isHeld = flock(file, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(file);
    return isHeld;
}

/// Oldest first.
std::vector<fs::path> filesEndingIn(std::string_view ending, const fs::path& folder) {
    std::vector<fs::path> files = entriesOf(folder);
    std::erase_if(files, [ending](const fs::path& file) { return file.extension() != ending; });
    return files;
}

void deleteOldCrashes(const fs::path& folder) {
    std::vector<fs::path> crashes = filesEndingIn(recordingEnding, folder);
    std::erase_if(crashes, [](const fs::path& file) { return isHeldByAGame(markBeside(file)); });

    std::error_code leftForNextTime;
    for (std::size_t index = 0; index + crashesKept < crashes.size(); ++index) {
        remove(crashes[index], leftForNextTime);
    }
}

}  // namespace

CrashClaim::CrashClaim(const fs::path& folder, const std::string& name)
    : recording_(folder / (name + std::string(recordingEnding))) {
    std::error_code reportedWhenOpened;
    create_directories(folder, reportedWhenOpened);

    mark_ = open(markBeside(recording_).c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (mark_ < 0) {
        throw InputError(folder.string(), "",
                         std::string("cannot write in it: ") + std::strerror(errno));
    }
    flock(mark_, LOCK_EX);
}

CrashClaim::~CrashClaim() {
    close(mark_);
}

void CrashClaim::deleteRecording() const {
    std::error_code notThere;
    remove(recording_, notThere);
}

void CrashClaim::withdraw() const {
    deleteRecording();
    std::error_code notThere;
    remove(markBeside(recording_), notThere);
}

std::optional<fs::path> takeNewCrash(const fs::path& folder) {
    std::optional<fs::path> latest;
    for (fs::path file : filesEndingIn(markEnding, folder)) {
        std::error_code notThere;
        if (!isHeldByAGame(file) && remove(file, notThere) &&
            exists(file.replace_extension(recordingEnding), notThere)) {
            latest = file;
        }
    }

    deleteOldCrashes(folder);
    return latest;
}

}  // namespace cinderpath
