/// Records all that is played: in the file that was asked for, or else in case of a crash.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/game/crash_notice.h"
#include "io/recording/crash_folder.h"
#include "io/recording/recording_file.h"
#include "playthrough/recording/recorder.h"

namespace cinderpath {

/// `cinderpath/crashes` under `XDG_STATE_HOME`, or else `~/.local/state`. Nothing with no home.
std::optional<std::filesystem::path> crashesFolder();

class RecordingKeeper {
public:
    /// A fault of the `chosen` file throws `InputError`, now or as it is written. A fault of the
    /// `crashes` folder is printed, and play goes on unrecorded. With neither, nothing is recorded.
    RecordingKeeper(const std::optional<std::string>& chosen,
                    const std::optional<std::filesystem::path>& crashes);
    RecordingKeeper(const RecordingKeeper&) = delete;
    RecordingKeeper& operator=(const RecordingKeeper&) = delete;

    /// The recording of an earlier sitting that crashed, which the player has not been told of.
    const std::optional<std::filesystem::path>& earlierCrash() const { return earlierCrash_; }

    /// Before each take that owes nothing to those before it. Only a chosen file keeps those.
    void beginAfresh(const Catalog& catalog);

    /// Null if nothing is being recorded.
    Recorder* recorder() { return recorder_ ? &*recorder_ : nullptr; }

    /// The sitting has ended with no fault of the game's.
    void finish();

    /// For any other end: where the recording is, and how to replay it. Empty if there is none.
    const std::string& whereabouts() const { return whereabouts_; }

private:
    void writeInCaseOfCrash(const std::string& lines);
    void announce(const std::filesystem::path& file);
    void forgetFile();
    void giveUp(const std::string& fault);

    bool isChosen_;
    std::optional<std::filesystem::path> earlierCrash_;
    std::optional<CrashClaim> claim_;
    std::optional<RecordingFile> file_;
    std::optional<Recorder> recorder_;

    /// A recorder's first line waits here for its second, so a file is made only if there is play.
    std::string header_;

    std::string whereabouts_;
    std::optional<CrashNotice> notice_;
};

}  // namespace cinderpath
