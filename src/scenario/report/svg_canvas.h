/// An SVG drawing, in pixels. Text that is put on it stays text, whatever it holds.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "core/geometry.h"

namespace cinderpath {

/// How a shape is painted. Colours are as CSS has them.
struct SvgInk {
    /// The shape's `class`, for whoever styles or searches the file.
    const char* role = "";

    const char* fill = "none";
    const char* stroke = "none";
    double width = 1;

    /// Lengths of dash and gap, or empty for a solid line.
    const char* dashes = "";
};

/// A fill of pink with darker stripes.
constexpr const char* stripedFill = "url(#stripes)";

struct SvgType {
    double size = 13;
    const char* colour = "#1c2128";
    bool isBold = false;

    /// The face has a fixed pitch, so text is measured with no font at hand.
    double pitch() const { return size * 0.61; }
    double lineHeight() const { return size * 1.4; }
};

class SvgCanvas {
public:
    SvgCanvas();
    SvgCanvas(const SvgCanvas&) = delete;
    SvgCanvas& operator=(const SvgCanvas&) = delete;
    ~SvgCanvas();

    /// What is drawn from here to `endWindow` is cut off at the box. There may be one window.
    void beginWindow(const Box& box);
    void endWindow();

    void line(std::span<const Vec2> points, const SvgInk& ink);
    void line(Vec2 from, Vec2 to, const SvgInk& ink);

    /// One shape, filled by the even-odd rule.
    void area(std::span<const Polygon> outlines, const SvgInk& ink);

    void box(const Box& box, const SvgInk& ink);
    void disc(Vec2 centre, double radius, const SvgInk& ink);

    /// `at` is the left end of the baseline.
    void text(Vec2 at, std::string_view text, const SvgType& type);

    /// The whole file, on white.
    std::string finish(Vec2 size);

private:
    struct Parts;

    std::unique_ptr<Parts> parts_;
};

}  // namespace cinderpath
