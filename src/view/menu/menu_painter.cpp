#include "view/menu/menu_painter.h"

#include "core/translation.h"
#include "ui/hud/horde_news.h"
#include "ui/text/text_wrap.h"
#include "view/menu/widgets.h"
#include "view/palette.h"

namespace cinderpath {
namespace {

/// A number from 0 to 1 that looks random, and is the same for the same arguments.
double scatter(int index, double salt) {
    const double wide = std::sin(index * 12.9898 + salt * 78.233) * 43758.5453;
    return wide - std::floor(wide);
}

std::string headingOfVictory(const Kind* prize) {
    if (prize == nullptr) {
        return translated("The way is clear");
    }

    const FilledBlank name{"prize", translated(prize->name)};
    return prize->name.starts_with("The ") ? translated("{prize} is yours", {name})
                                           : translated("The {prize} is yours", {name});
}

/// Sizes in here are pixels at a scale of 1.
struct PagePainter {
    Easel& easel;
    const MenuPage& page;
    Box screen;
    double seconds;
    double scale = page.scale;

    /// On the middle line of the panel.
    Vec2 below(double top) const { return {page.panel.centre().x, page.panel.min.y + top * scale}; }

    Box around(Vec2 centre, double width, double height) const {
        return Box::around(centre, Vec2{width, height} * (scale / 2));
    }

    void dim(Colour colour, double opacity) const {
        easel.veil(screen.max, faded(colour, opacity));
    }

    void divider(Vec2 centre, double width, double opacity) const {
        easel.pictures.draw("divider", around(centre, width, width / 25),
                            {.tint = faded(palette::white, opacity)});
    }

    /// Sparks that rise through `area` and die.
    void embers(const Box& area, int count, double opacity) const {
        for (int index = 0; index < count; ++index) {
            const double rise = seconds * (0.05 + 0.09 * scatter(index, 1)) + scatter(index, 2);
            const double life = rise - std::floor(rise);
            const double sway = std::sin(seconds * (0.6 + scatter(index, 3)) + index) * 22 * life;
            const Vec2 at{std::lerp(area.min.x, area.max.x, scatter(index, 4 + std::floor(rise))) +
                              sway * scale,
                          std::lerp(area.max.y, area.min.y, life)};
            const double side = 4 + 7 * scatter(index, 5);
            const double flicker = 0.75 + 0.25 * std::sin(seconds * 9 + index * 2);
            easel.glow(around(at, side, side),
                       faded(mixed(palette::gold, {255, 70, 20}, life * 1.5),
                             opacity * flicker * eased(life, 0, 0.1) * (1 - life)));
        }
    }

    void title() const {
        // The left of the map sinks into the dark, for the name to stand on.
        const double solid = page.panel.centre().x;
        const double clear = page.panel.max.x + 170 * scale;
        easel.canvas.flush();
        easel.canvas.band({}, {0, screen.max.y}, faded(palette::ink, 0.92), {solid, 0},
                          {solid, screen.max.y}, faded(palette::ink, 0.74));
        easel.canvas.band({solid, 0}, {solid, screen.max.y}, faded(palette::ink, 0.74), {clear, 0},
                          {clear, screen.max.y}, faded(palette::ink, 0));
        easel.canvas.flush();

        const double breath = 0.3 + 0.04 * std::sin(seconds * 2.3) + 0.03 * std::sin(seconds * 7.1);
        embers({{}, {page.panel.max.x, screen.max.y}}, 46, 1);
        easel.glow(around(below(66), 340, 240), faded({255, 110, 30}, breath));
        easel.pictures.draw("emblem", around(below(60), 264, 132));
        easel.heading("CINDERPATH", below(166), 68 * scale, page.panel.size().x, 1);
        divider(below(212), 440, 1);
    }

    void panel(std::string_view heading) const {
        dim(palette::ink, 0.55 * eased(seconds, -0.1, 0.15));
        easel.pictures.drawPanel("panel", page.panel, 40 * scale);
        easel.heading(heading, below(46), 34 * scale, page.panel.size().x, 1);
        divider(below(76), 320, 1);
    }

    void death() const {
        const double opacity = eased(seconds, 0.3, 1.3);
        dim({30, 2, 6}, 0.62 * eased(seconds, 0, 1.4));
        easel.shade(below(120), Vec2{420, 100} * scale, opacity * 0.8);
        easel.letters.write(translated("YOU HAVE FALLEN"), below(110),
                            {.size = 58 * scale,
                             .colour = faded({255, 120, 96}, opacity),
                             .face = Face::Title,
                             .foot = Colour{168, 20, 24},
                             .spacing = 0.08,
                             .zoom = 1.12 - 0.12 * eased(seconds, -1, 2)});
        divider(below(156), 440, opacity);
    }

    void score(const HordeRun& run, std::int64_t toBeat) const {
        const double opacity = eased(seconds, 0.6, 1.3);
        const double counted = static_cast<double>(run.score) * eased(seconds, 0.6, 1.8);
        easel.shade(below(280), Vec2{380, 150} * scale, opacity * 0.9);
        easel.letters.write(translated("Score"), below(200),
                            {20 * scale, faded(palette::parchment, opacity)});
        easel.letters.write(wordsOfScore(std::llround(counted)), below(250),
                            {.size = 64 * scale,
                             .colour = faded({255, 240, 200}, opacity),
                             .face = Face::Bold,
                             .foot = palette::ember});
        easel.letters.write(
            translated("Wave {number}, with {count} slain",
                       {{"number", std::to_string(run.wave)}, {"count", wordsOfScore(run.kills)}}),
            below(310), {22 * scale, faded(palette::parchment, opacity)});

        const FilledBlank best{"score", wordsOfScore(toBeat)};
        std::string verdict = translated("Your best is {score}", {best});
        if (run.score > toBeat) {
            verdict = toBeat > 0 ? translated("A new best! The last was {score}", {best})
                                 : translated("A new best!");
        }
        easel.letters.write(verdict, below(350),
                            {22 * scale, faded(run.score > toBeat ? palette::gold : palette::muted,
                                               eased(seconds, 1.2, 1.8))});
    }

    void victory(const Kind* prize, const std::string& objective) const {
        const double bloom = eased(seconds, 0, 0.7);
        const double words = eased(seconds, 0.4, 1);
        dim(palette::ink, 0.78 * bloom);

        // The prize rises from the hero's hands, in the middle of the screen.
        const Vec2 at = lerp(screen.centre(), below(140), bloom);
        easel.glow(around(at, 440 * bloom, 440 * bloom), faded({255, 100, 24}, 0.55));
        easel.light("rays", around(at, 460 * bloom, 460 * bloom), faded(palette::ember, 0.6),
                    seconds * 0.12);
        easel.light("rays", around(at, 320 * bloom, 320 * bloom), faded(palette::gold, 0.55),
                    -seconds * 0.19);
        embers(around(below(160), 560, 460), 40, bloom);
        easel.pictures.draw(prize != nullptr ? easel.iconOf(*prize->item) : "emblem",
                            around(at, prize != nullptr ? 150 : 300, 150),
                            {.zoom = 0.2 + 0.8 * bloom + 0.015 * std::sin(seconds * 3)});

        easel.heading(headingOfVictory(prize), below(278), 48 * scale, page.panel.size().x, words);
        divider(below(318), 440, words);
        easel.paragraph(prize != nullptr ? translated(prize->says)
                                         : translated("Done: {objective}",
                                                      {{"objective", translated(objective)}}),
                        below(348), 520 * scale, {20 * scale, faded(palette::parchment, words)});
    }

    /// Gives the opacity of the page's buttons.
    double backdrop(const MenuNews& news) const {
        switch (page.page) {
            case Page::Title:
                title();
                return 1;
            case Page::Death:
                death();
                if (news.run != nullptr) {
                    score(*news.run, news.scoreToBeat);
                }
                return eased(seconds, 0.8, 1.3);
            case Page::Victory:
                victory(news.prize, news.objective);
                return eased(seconds, 0.8, 1.3);
            default:
                panel(page.heading);
                return 1;
        }
    }

    /// Centred on the height of `box`.
    void note(const std::string& words, const Box& box, const TextStyle& style) const {
        const auto lines =
            std::ssize(wrapText(words, easel.letters.glyphWidths(), style.size, box.size().x));
        const double lift = static_cast<double>(lines - 1) * style.size * linePitch / 2;
        easel.paragraph(words, box.centre() - Vec2{0, lift}, box.size().x, style);
    }

    void alert(const std::string& trouble) const {
        const Box strip{{}, {screen.max.x, 44 * scale}};
        easel.plaque(strip, scale, palette::alarm);
        note(trouble, strip.grown(-12 * scale), {15 * scale, palette::alarm});
    }
};

}  // namespace

void drawMenu(Easel& easel, const Menu& menu, Vec2 screenSize, const MenuNews& news) {
    const MenuPage page = menu.page();
    const PagePainter paint{easel, page, {{}, screenSize}, menu.secondsOpen()};
    const double opacity = paint.backdrop(news);

    const Attention attention = menu.isCapturing() ? Attention::Capture : Attention::Focus;
    for (std::size_t index = 0; index < page.items.size(); ++index) {
        drawWidget(easel, page.items[index], page.scale,
                   index == menu.focus() ? attention : Attention::None, opacity);
    }

    paint.note(menu.footnote(), page.footnote,
               page.page == Page::Question
                   ? TextStyle{19 * page.scale, palette::parchment}
                   : TextStyle{16 * page.scale, faded({196, 186, 170}, opacity)});
    if (!news.trouble.empty()) {
        paint.alert(news.trouble);
    }
}

void drawSaveSign(Easel& easel, const SaveSign& sign, Vec2 screenSize, double scale) {
    const bool isBrief = !sign.isTrouble && !sign.isLong;
    const double seconds = isBrief ? 2.5 : 9;
    const double opacity = 1 - eased(sign.age, seconds - 0.5, seconds);
    if (sign.words.empty() || opacity <= 0) {
        return;
    }

    const TextStyle style{17 * scale,
                          faded(sign.isTrouble ? palette::alarm : palette::parchment, opacity)};
    const GlyphWidths& widths = easel.letters.glyphWidths();
    const double room = std::min(720 * scale, screenSize.x - 40 * scale);
    const std::vector<std::string> lines = wrapText(sign.words, widths, style.size, room);
    const Vec2 size{lines.size() > 1 ? room : widths.widthOf(sign.words, style.size),
                    static_cast<double>(lines.size()) * style.size * linePitch};

    // One that comes in the middle of a fight keeps clear of the target's bar.
    const Vec2 top = isBrief ? screenSize - Vec2{size.x / 2 + 28 * scale, size.y + 80 * scale}
                             : Vec2{screenSize.x / 2, 14 * scale};
    easel.canvas.flush();
    easel.plaque(
        Box{top - Vec2{size.x / 2 + 8 * scale, 0}, top + Vec2{size.x / 2 + 8 * scale, size.y}}
            .grown(6 * scale),
        scale, sign.isTrouble ? palette::alarm : palette::bronze, opacity);
    easel.paragraph(sign.words, top + Vec2{0, style.size * linePitch / 2}, room, style);
}

void drawCurtain(Easel& easel, Vec2 screenSize, double opacity, std::string_view name) {
    if (opacity <= 0) {
        return;
    }

    easel.veil(screenSize, faded(palette::ink, opacity));
    easel.heading(name, screenSize / 2, 48 * Camera::scaleFor(screenSize, 1), screenSize.x,
                  opacity);
}

}  // namespace cinderpath
