#include "view/panels/story_ending.h"

#include "core/translation.h"
#include "ui/story/quest_marks.h"
#include "ui/story/tally.h"
#include "ui/text/text_wrap.h"

namespace cinderpath {
namespace {

/// Sizes in here are pixels at a scale of 1.
struct EndingPainter {
    const HudFrame& frame;
    double seconds;

    /// How far the story has come, from 0 to 1: the glow goes from embers to dawn.
    double dawn;

    Easel& easel = frame.easel;
    double scale = frame.scale;
    Vec2 screen = frame.scene.camera.screenSize;

    /// From the middle of the screen.
    Vec2 at(double x, double y) const { return screen / 2 + Vec2{x, y} * scale; }

    void backdrop(double opacity, double clock) const {
        const Colour glow = mixed({120, 30, 10}, {150, 96, 52}, dawn);
        easel.canvas.flush();
        easel.canvas.gradient({{}, screen}, faded(mixed(palette::ink, {16, 22, 44}, dawn), opacity),
                              faded(mixed(palette::ink, glow, 0.9), opacity));
        easel.canvas.flush();

        const double height = std::min(screen.y * 0.3, screen.x / 6);
        easel.pictures.draw("ending_hills", {{0, screen.y - height}, screen},
                            {.tint = faded(palette::white, opacity)});
        embers(opacity, clock);
    }

    void embers(double opacity, double clock) const {
        constexpr int count = 60;
        const auto spread = [](double number) { return number - std::floor(number); };
        for (int index = 0; index < count; ++index) {
            const double life =
                spread(clock * (0.03 + 0.06 * spread(index * 0.377)) + index * 0.754);
            const double sway = std::sin(clock * 0.8 + index) * 26 * life * scale;
            const double side = 5 + 8 * spread(index * 0.291);
            easel.glow(
                frame.around({screen.x * spread(index * 0.618) + sway, screen.y * (1 - life)}, side,
                             side),
                faded(mixed(palette::gold, {255, 70, 20}, life * 1.5),
                      opacity * eased(life, 0, 0.1) * (1 - life)));
        }
    }

    void emblem(double y, double opacity, double clock) const {
        easel.glow(frame.around(at(0, y), 340, 240), faded({255, 110, 30}, 0.35 * opacity));
        easel.light("rays", frame.around(at(0, y), 320, 320), faded(palette::ember, 0.4 * opacity),
                    clock * 0.08);
        easel.pictures.draw("emblem", frame.around(at(0, y), 200, 100),
                            {.tint = faded(palette::white, opacity)});
    }

    /// The lines come one after another.
    void page(const std::string& words, double delay) const {
        const double width = std::min(720 * scale, screen.x - 80 * scale);
        double size = 25 * scale;
        std::vector<std::string> lines = wrapText(words, frame.scene.glyphs(), size, width);
        while (static_cast<double>(lines.size()) * size * 1.45 > 250 * scale && size > 12 * scale) {
            size -= scale;
            lines = wrapText(words, frame.scene.glyphs(), size, width);
        }

        Vec2 pen = at(0, -50);
        for (const std::string& line : lines) {
            easel.letters.write(
                line, pen, {size, faded(palette::parchment, eased(seconds, delay, delay + 0.8))});
            pen.y += size * 1.45;
            delay += 0.15;
        }
    }

    void tally() const {
        const Simulation& simulation = frame.scene.simulation;
        const double opacity = eased(seconds, 0, 0.7);
        easel.heading(translated(storyIn(simulation).name), at(0, -72), 50 * scale,
                      screen.x - 80 * scale, opacity);
        easel.pictures.draw("divider", frame.around(at(0, -36), 440, 18),
                            {.tint = faded(palette::white, opacity)});
        easel.letters.write(translated("The end. The roads are still yours to walk."), at(0, -10),
                            {19 * scale, faded(palette::parchment, opacity)});

        const std::vector<TallyLine> lines = tallyOf(simulation);
        for (std::size_t index = 0; index < lines.size(); ++index) {
            const auto place = static_cast<double>(index);
            const double shown = eased(seconds, 0.5 + 0.2 * place, 1 + 0.2 * place);
            const double x = 160 * (place - static_cast<double>(lines.size() - 1) / 2);
            card(lines[index], at(x, 92 + 12 * (1 - shown)), shown);
        }
    }

    void card(const TallyLine& line, Vec2 centre, double opacity) const {
        easel.plaque(onWholePixels(frame.around(centre, 146, 132)), scale, palette::bronze,
                     0.85 * opacity);
        easel.pictures.draw(line.picture, frame.around(centre - Vec2{0, 32} * scale, 44, 44),
                            {.tint = faded(palette::white, opacity)});
        easel.letters.write(line.figure, centre + Vec2{0, 14} * scale,
                            {.size = 30 * scale,
                             .colour = faded({255, 244, 208}, opacity),
                             .face = Face::Bold,
                             .foot = Colour{222, 150, 62}});
        easel.letters.write(line.name, centre + Vec2{0, 45} * scale,
                            {.size = 15 * scale,
                             .colour = faded(palette::parchment, opacity),
                             .room = 136 * scale});
    }

    void foot(std::size_t page, std::size_t pages) const {
        const double opacity = eased(seconds, EndingPages::leastPageSeconds, 1.6);
        for (std::size_t index = 0; index <= pages; ++index) {
            const double x = 20 * (static_cast<double>(index) - static_cast<double>(pages) / 2);
            easel.pictures.draw("gem", frame.around({at(x, 0).x, screen.y - 50 * scale}, 13, 13),
                                {.tint = faded(palette::white, index == page ? 1 : 0.3)});
        }
        easel.letters.write(frame.usesPad ? translated("Press A to go on")
                                          : translated("Click or press Enter to go on"),
                            {screen.x / 2, screen.y - 26 * scale},
                            {15 * scale, faded(palette::muted, opacity)});
    }
};

}  // namespace

void drawEnding(const HudFrame& frame, const StoryPanels& panels) {
    const std::vector<std::string>& pages = storyIn(frame.scene.simulation).ending;
    const double seconds = panels.ending().pageSeconds();
    const double clock = panels.ending().seconds();
    const double turned = static_cast<double>(panels.ending().page()) - 1 + eased(seconds, 0, 2);
    const EndingPainter paint{frame, seconds,
                              turned / std::max(1.0, static_cast<double>(pages.size()))};

    const double opacity = eased(clock, 0, 1.2);
    paint.backdrop(opacity, clock);
    paint.emblem(-160, opacity, clock);
    if (panels.ending().page() < pages.size()) {
        paint.page(translated(pages[panels.ending().page()]),
                   panels.ending().page() == 0 ? 0.8 : 0);
    } else {
        paint.tally();
    }
    paint.foot(panels.ending().page(), pages.size());
}

}  // namespace cinderpath
