/// A line on standard error that is written over as work goes on. It shows only on a terminal.
#pragma once

#include <cstddef>
#include <string_view>

namespace cinderpath {

class ProgressLine {
public:
    explicit ProgressLine(bool isWanted);
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { clear(); }

    /// `subject` is shortened to fit, since a line that wraps cannot be written over.
    void show(std::string_view tally, std::string_view subject);

    /// Call it before printing anything else.
    void clear();

private:
    bool isEnabled_;
    bool isShown_ = false;
};

}  // namespace cinderpath
