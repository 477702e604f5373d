/// What the program exits with. Standard output carries results alone, so scripts can use both.
#pragma once

namespace cinderpath {

constexpr int exitSuccess = 0;

/// The command did its work, and found a failure, a difference or no way.
constexpr int exitAnswerIsNo = 1;

/// It could not do its work.
constexpr int exitBadInput = 2;

}  // namespace cinderpath
