#include "view/menu/widgets.h"

#include "view/palette.h"

namespace cinderpath {
namespace {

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
        easel.letters.write(item.label, centre,
                            {.size = 20 * scale,
                             .colour = ink(),
                             .spacing = 0.03,
                             .room = item.box.size().x - 92 * scale});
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
            easel.canvas.band(box.min, lowerLeft, {150, 56, 18, 190}, {box.max.x, box.min.y},
                              box.max, {150, 56, 18, 30});
            chevron({box.min.x + 12 * scale, box.centre().y}, false);
        }
        easel.canvas.box({lowerLeft, box.max + Vec2{0, scale}}, faded(palette::trim, 0.25));
        easel.letters.write(item.label, {box.min.x + 26 * scale, box.centre().y},
                            {18 * scale, ink(), Align::Left});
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
        easel.letters.write(isCapturing ? "Press a key…" : item.value, item.control.centre(),
                            {17 * scale, isCapturing ? palette::white : palette::gold});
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
    } else {
        paint.binding(attention == Attention::Capture);
    }
}

}  // namespace cinderpath
