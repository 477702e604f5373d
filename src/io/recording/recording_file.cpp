#include "io/recording/recording_file.h"

#include "core/input_error.h"
#include "io/text_file.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

bool holdsSomethingElse(const fs::path& file) {
    std::error_code notThere;
    if (!fs::is_regular_file(file, notThere) || fs::file_size(file, notThere) == 0) {
        return false;
    }

    std::string start(recordingSignature.size(), '\0');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    return start != recordingSignature;
}

}  // namespace

MapAddress addressOf(const fs::path& map, const fs::path& gameMaps) {
    // A pipe has no place on the disk, and neither has a file in a folder that has been deleted.
    std::error_code hasNoPlace;
    const fs::path inGame = fs::relative(map, gameMaps, hasNoPlace);
    if (!inGame.empty() && *inGame.begin() != "..") {
        return {.path = inGame.generic_string(), .isInGame = true};
    }

    const fs::path folder = weakly_canonical(absolute(map, hasNoPlace).parent_path(), hasNoPlace);
    return {.path = folder.empty() ? map : folder / map.filename()};
}

RecordingFile::RecordingFile(fs::path file) : file_(std::move(file)) {
    if (holdsSomethingElse(file_)) {
        throw InputError(file_.string(), "",
                         "this is not a recording, and would be overwritten; choose another name");
    }
    stream_ = openForWriting(file_);
}

void RecordingFile::write(const std::string& lines) {
    stream_ << lines;
    flushOrFail(stream_, file_);
}

}  // namespace cinderpath
