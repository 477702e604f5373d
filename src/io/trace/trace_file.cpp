#include "io/trace/trace_file.h"

#include "io/text_file.h"

namespace cinderpath {

TraceFile::TraceFile(std::filesystem::path file) : file_(std::move(file)) {
    refuseToReplaceHandiwork(file_);
    stream_ = openForWriting(file_);
}

void TraceFile::write(std::span<const Event> events) {
    for (const Event& event : events) {
        stream_ << printJson(event) << '\n';
    }
    flushOrFail(stream_, file_);
}

}  // namespace cinderpath
