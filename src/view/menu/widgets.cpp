#include "view/menu/widgets.h"

#include "core/translation.h"
#include "view/palette.h"

namespace cinderpath {
namespace {

/// In pixels at a scale of 1.
constexpr double slotLabelWidth = 150;

struct WidgetPainter {
    Easel& easel;
    const MenuItem& item;
    double scale;
    bool hasFocus;
    double opacity;

    void chevron(Vec2 at, bool pointsLeft) const {
        easel.pictures.draw("chevron", Box::around(at, Vec2{9, 9} * scale),
                            {.tint = faded(palette::white, opacity), .isMirrored = pointsLeft});
    }

    Colour ink() const { return faded(hasFocus ? palette::white : Colour{222, 210, 188}, opacity); }

    void button() const {
        const Vec2 centre = item.box.centre();
        easel.pictures.draw(hasFocus ? "button_lit" : "button", item.box,
                            {.tint = faded(palette::white, opacity)});
        const TextStyle style{.size = 20 * scale,
                              .colour = ink(),
                              .spacing = 0.03,
                              .room = item.box.size().x - 92 * scale};
        easel.letters.write(item.label, centre, easel.letters.shrunkToFit(item.label, style));
        if (hasFocus) {
            const Vec2 reach{item.box.size().x / 2 - 38 * scale, 0};
            chevron(centre - reach, false);
            chevron(centre + reach, true);
        }
    }

    void row() const {
        const Box& box = item.box;
        const Vec2 lowerLeft{box.min.x, box.max.y};
        if (hasFocus) {
            easel.lightRow(box);
            chevron({box.min.x + 12 * scale, box.centre().y}, false);
        }
        easel.canvas.box({lowerLeft, box.max + Vec2{0, scale}}, faded(palette::trim, 0.25));

        const Vec2 at{box.min.x + 26 * scale, box.centre().y};
        const double end =
            item.widget == Widget::Slot ? box.min.x + slotLabelWidth * scale : item.control.min.x;
        easel.letters.write(item.label, at,
                            {.size = (item.widget == Widget::Binding ? 17 : 18) * scale,
                             .colour = ink(),
                             .align = Align::Left,
                             .room = end - at.x - 4 * scale});
    }

    Colour inkOfSlot() const {
        if (item.slotState == SlotState::Sound) {
            return palette::gold;
        }
        return item.slotState == SlotState::Empty ? palette::muted : palette::alarm;
    }

    void slot() const {
        const Vec2 left{item.box.min.x + slotLabelWidth * scale, item.box.centre().y};
        const Vec2 right{item.box.max.x - 14 * scale, left.y};
        const Vec2 apart{0, item.detail.empty() ? 0 : 10 * scale};
        const double room = right.x - left.x - (item.aside.empty() ? 0 : 190 * scale);
        const Colour quiet = hasFocus ? palette::parchment : Colour{176, 166, 150};

        easel.letters.write(
            item.value, left - apart,
            {.size = 19 * scale, .colour = inkOfSlot(), .align = Align::Left, .room = room});
        easel.letters.write(
            item.detail, left + apart * 1.15,
            {.size = 15 * scale, .colour = quiet, .align = Align::Left, .room = room});
        easel.letters.write(item.aside, right - apart, {16 * scale, ink(), Align::Right});
        easel.letters.write(item.asideDetail, right + apart * 1.15,
                            {15 * scale, quiet, Align::Right});
    }

    void slider() const {
        const Box track =
            Box::around(item.control.centre(), {item.control.size().x / 2, 3 * scale});
        const Vec2 knob{std::lerp(track.min.x, track.max.x, item.share), track.centre().y};
        easel.canvas.box(track.grown(scale), palette::trim);
        easel.canvas.box(track, palette::ink);
        easel.canvas.gradient({track.min, {knob.x, track.max.y}}, palette::gold, {190, 84, 20});
        easel.pictures.draw("gem", Box::around(knob, Vec2{12, 12} * scale));
        easel.letters.write(item.value, {item.box.max.x - 14 * scale, knob.y},
                            {18 * scale, palette::gold, Align::Right});
    }

    void chooser() const {
        const Vec2 centre = item.control.centre();
        const Vec2 reach{item.control.size().x / 2 - 16 * scale, 0};
        easel.plaque(item.control, scale, hasFocus ? palette::bronze : faded(palette::trim, 0.6));
        chevron(centre - reach, true);
        chevron(centre + reach, false);
        easel.letters.write(item.value, centre, {18 * scale, palette::gold});
    }

    void binding(bool isCapturing) const {
        easel.plaque(item.control, isCapturing ? 2 * scale : scale,
                     hasFocus ? palette::gold : faded(palette::trim, 0.6));
        easel.letters.write(isCapturing ? translated("Press a key…") : item.value,
                            item.control.centre(),
                            {.size = 16 * scale,
                             .colour = isCapturing ? palette::white : palette::gold,
                             .room = item.control.size().x});
    }
};

}  // namespace

void drawWidget(Easel& easel, const MenuItem& item, double scale, Attention attention,
                double opacity) {
    const WidgetPainter paint{easel, item, scale, attention != Attention::None, opacity};
    if (item.widget == Widget::Button) {
        paint.button();
        return;
    }

    paint.row();
    if (item.widget == Widget::Slider) {
        paint.slider();
    } else if (item.widget == Widget::Chooser) {
        paint.chooser();
    } else if (item.widget == Widget::Slot) {
        paint.slot();
    } else {
        paint.binding(attention == Attention::Capture);
    }
}

}  // namespace cinderpath
