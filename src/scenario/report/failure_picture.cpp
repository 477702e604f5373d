#include "scenario/report/failure_picture.h"

#include "io/plain_text.h"
#include "scenario/report/draw_action.h"
#include "scenario/report/draw_ground.h"
#include "scenario/report/draw_labels.h"
#include "scenario/report/picture_inks.h"

namespace cinderpath {
namespace {

// In pixels.
constexpr double pageWidth = 1000;
constexpr double pageMargin = 20;
constexpr double textWidth = pageWidth - 2 * pageMargin;
constexpr double tallestMap = 640;
constexpr double sectionGap = 12;
constexpr Vec2 roomForRulers{34, 20};

/// Writes from `top` down, and returns the y below the last line.
double writeParagraph(SvgCanvas& canvas, double top, const std::string& text, const SvgType& type) {
    const auto room = static_cast<std::size_t>(textWidth / type.pitch());
    for (const std::string& line : brokenIntoLines(room, text)) {
        canvas.text({pageMargin, top + type.size}, line, type);
        top += type.lineHeight();
    }
    return top;
}

double writeHeading(SvgCanvas& canvas, const FailureScene& scene, const Scenario& scenario) {
    const Failure& failure = scene.failure();
    const SvgType quiet{.size = 12, .colour = inks::quietColour};

    double y = writeParagraph(canvas, pageMargin, scenario.name(), {.size = 15, .isBold = true});
    y = writeParagraph(canvas, y, scenario.about, quiet);
    y = writeParagraph(canvas, y, failure.place, quiet) + sectionGap / 2;
    y = writeParagraph(canvas, y, "expected " + failure.expected, {});
    y = writeParagraph(canvas, y, "but " + failure.instead,
                       {.colour = inks::alarmColour, .isBold = true});
    return writeParagraph(canvas, y, scene.describeMoment(), {});
}

double drawMap(SvgCanvas& canvas, double top, const FailureScene& scene, const Terrain& terrain) {
    const Vec2 corner = Vec2{pageMargin, top} + roomForRulers;
    const MapWindow window =
        windowOn(scene, {corner, {pageWidth - pageMargin, corner.y + tallestMap}});
    const Box frame = window.onPage(window.tiles);

    PictureLegend legend;
    canvas.beginWindow(frame);
    drawGround(scene, terrain, window, canvas, legend);
    drawAction(scene, window, canvas, legend);
    canvas.endWindow();

    drawRulers(window, canvas);
    drawLabels(scene, window, canvas);
    return legend.draw(canvas, {pageMargin, frame.max.y + sectionGap}, textWidth);
}

double writeMessages(SvgCanvas& canvas, double top, const std::vector<std::string>& messages) {
    top = writeParagraph(canvas, top, messages.empty() ? "No messages" : "Last messages",
                         {.isBold = true});
    for (const std::string& message : messages) {
        top = writeParagraph(canvas, top, message, {.size = 12});
    }
    return top;
}

}  // namespace

std::string pictureOf(const FailureScene& scene, const Scenario& scenario) {
    SvgCanvas canvas;
    double y = writeHeading(canvas, scene, scenario);
    y = drawMap(canvas, y + sectionGap, scene, scene.terrain());
    y = writeMessages(canvas, y + sectionGap, scene.lastMessages());
    return canvas.finish({pageWidth, std::ceil(y + pageMargin)});
}

}  // namespace cinderpath
