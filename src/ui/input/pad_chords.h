/// A gamepad has too few buttons for a career. While the left bumper is held, the four face buttons
/// stand in for the keys of the skills, and the cross for those of the panels.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "ui/input/window_event.h"

namespace cinderpath {

class PadChords {
public:
    /// The key that it stands for, which for most is itself. The bumper alone keeps its own job,
    /// but does it as it comes up.
    std::optional<KeyChanged> translate(const KeyChanged& change, const KeyBindings& bindings);

    void release() { *this = {}; }

private:
    bool isBumperDown_ = false;
    bool hasChorded_ = false;

    /// The buttons that went down in a chord, which may outlast the bumper.
    std::map<std::string_view, Action> down_;
};

/// How a hint names an action's key or, with `usesPad`, its chord.
std::string keyOrChordFor(Action action, const KeyBindings& bindings, bool usesPad);

}  // namespace cinderpath
