/// What the parts of F3 share: the colours of its legend, and boxes of small print.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "view/easel/easel.h"

namespace cinderpath {

struct DebugInk {
    std::string_view meaning;
    Colour colour;
};

/// In pixels, with its margins.
Vec2 sizeOfDebugNote(const Easel& easel, std::span<const std::string> lines, double scale);

/// From one line of a note to the next, in pixels at a scale of 1.
constexpr double debugNotePitch = 15;

/// In a box of that size, whose backing has been drawn. The first line has a colour of its own.
void writeDebugNote(Easel& easel, std::span<const std::string> lines, const Box& box, double scale,
                    Colour first, Colour rest);

}  // namespace cinderpath
