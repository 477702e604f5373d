#include "view/hud/lesson_card.h"

#include <algorithm>
#include <cmath>

namespace cinderpath {

Box drawLesson(const HudFrame& frame, const Lessons& lessons, double top) {
    const std::optional<Lesson> lesson = lessons.shown();
    if (!lesson) {
        return {};
    }

    const double age = toSeconds(lessons.age()) + frame.scene.tickShare * secondsPerTick;
    const double end = lessons.lastAge() ? toSeconds(*lessons.lastAge()) : age + 1;
    const double opacity = eased(age, 0, 0.3) - eased(age, end - 0.6, end);
    const LessonCard card = cardOf(*lesson, frame.keys, frame.usesPad, lessons.slot());

    // In a career it keeps to the tracker's width, since news is proclaimed beside it.
    Easel& easel = frame.easel;
    const double scale = frame.scale;
    const Box& above = frame.scene.hud.objective;
    const double width = frame.scene.simulation.career() == nullptr
                             ? 236 * scale
                             : std::min(236 * scale, above.size().x - 76 * scale);
    const TextStyle style{15 * scale, faded(palette::parchment, opacity), Align::Left};
    const double height = easel.heightOfParagraph(card.words, width, style.size);
    const Vec2 corner{above.min.x - 40 * scale * (1 - eased(age, -0.3, 0.3)), top};
    const Vec2 size{width + 76 * scale, std::max(66 * scale, 42 * scale + height)};

    // One that waits to be done keeps calling for attention.
    const double calm = isPractice(*lesson) ? 0.5 - 0.5 * std::cos(age * 3) : eased(age, 0.6, 2);
    const Colour rim =
        lessons.isPraised() ? Colour{140, 232, 154} : mixed(palette::gold, palette::bronze, calm);
    easel.plaque(onWholePixels({corner, corner + size}), scale, rim, 0.95 * opacity);
    easel.pictures.draw(lessons.isPraised() ? "tick" : "icons/" + std::string(card.icon),
                        onWholePixels(frame.around(corner + Vec2{33, 33} * scale, 42, 42)),
                        {.tint = faded(palette::white, opacity)});
    easel.letters.write(card.title, corner + Vec2{64, 19} * scale,
                        {17 * scale, faded(palette::gold, opacity), Align::Left, Face::Bold});
    easel.paragraph(card.words, corner + Vec2{64, 41} * scale, width, style);
    return {corner, corner + size};
}

}  // namespace cinderpath
