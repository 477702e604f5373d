/// A line of keys, each followed by what it does.
#pragma once

#include <span>

#include "ui/hud/key_hint.h"
#include "view/easel/easel.h"

namespace cinderpath {

/// On one line that starts at `at`.
void drawKeyHints(Easel& easel, std::span<const KeyHint> hints, Vec2 at, double scale);
double widthOfKeyHints(const Easel& easel, std::span<const KeyHint> hints, double scale);

}  // namespace cinderpath
