#include "view/debug/debug_marks.h"

#include <algorithm>

namespace cinderpath {
namespace {

/// In pixels at a scale of 1.
constexpr double debugNoteTextSize = 13;

}  // namespace

Vec2 sizeOfDebugNote(const Easel& easel, std::span<const std::string> lines, double scale) {
    const TextStyle style{debugNoteTextSize * scale};
    Vec2 size{0, debugNotePitch * scale * static_cast<double>(lines.size()) + 4 * scale};
    for (const std::string& line : lines) {
        size.x = std::max(size.x, easel.letters.widthOf(line, style) + 10 * scale);
    }
    return size;
}

void writeDebugNote(Easel& easel, std::span<const std::string> lines, const Box& box, double scale,
                    Colour first, Colour rest) {
    const double pitch = debugNotePitch * scale;
    TextStyle style{debugNoteTextSize * scale, first};
    Vec2 at{box.centre().x, box.min.y + 2 * scale + pitch / 2};
    for (const std::string& line : lines) {
        easel.letters.write(line, at, style);
        at.y += pitch;
        style.colour = rest;
    }
}

}  // namespace cinderpath
