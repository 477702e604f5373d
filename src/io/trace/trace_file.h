/// Events written as JSON Lines.
#pragma once

#include <filesystem>
#include <fstream>
#include <span>

#include "io/trace/tracer.h"

namespace cinderpath {

/// Throws `InputError` if the file cannot be made or written.
class TraceFile {
public:
    explicit TraceFile(std::filesystem::path file);

    /// Flushes too, so that another program can follow the trace as it grows.
    void write(std::span<const Event> events);

private:
    std::filesystem::path file_;
    std::ofstream stream_;
};

}  // namespace cinderpath
