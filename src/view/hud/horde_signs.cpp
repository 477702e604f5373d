#include "view/hud/horde_signs.h"

#include "content/horde.h"
#include "core/translation.h"

namespace cinderpath {
namespace {

/// In pixels at a scale of 1.
constexpr Vec2 hordeBoardSize{250, 116};
constexpr double hordeBoardMargin = 12;

constexpr double waveBannerSeconds = 3.2;

/// The clock turns red with this many seconds left.
constexpr double urgentSeconds = 3;

/// A shorter streak is not worth a word.
constexpr int leastStreak = 10;

void drawWaveClock(const HudFrame& frame, const HordeRun& run, const Box& bar) {
    const Horde& horde = *findHorde(run.id, frame.scene.simulation.catalog());
    const Ticks rest = run.wave == 0 ? horde.firstRest : horde.rest;
    const double whole = toSeconds(run.wave == 0 || run.clearedAt ? rest : horde.waveTime);
    const double left = std::clamp(-frame.secondsSince(run.nextWaveAt), 0.0, whole);
    const Colour colour = left < urgentSeconds ? palette::blood : Colour{150, 84, 34};

    Canvas& canvas = frame.easel.canvas;
    canvas.box(bar, palette::ink);
    const double share = whole > 0 ? left / whole : 0;
    canvas.gradient({bar.min, {std::lerp(bar.min.x, bar.max.x, share), bar.max.y}}, colour,
                    mixed(colour, palette::ink, 0.4));
    canvas.frame(bar, frame.scale, palette::trim);

    const FilledBlank seconds{"seconds", std::to_string(static_cast<int>(std::ceil(left)))};
    frame.easel.letters.write(
        run.wave == 0 ? translated("First wave in {seconds} s", {seconds})
                      : translated("Next wave in {seconds} s", {seconds}),
        bar.centre(), {.size = 14 * frame.scale, .colour = palette::white, .room = bar.size().x});
}

void drawWaveBanner(const HudFrame& frame, const WaveBanner& banner) {
    const double age = frame.secondsSince(banner.since);
    const double opacity =
        eased(age, 0, 0.2) - eased(age, waveBannerSeconds - 0.6, waveBannerSeconds);
    if (opacity <= 0) {
        return;
    }

    const double scale = frame.scale;
    const Vec2 screen = frame.scene.camera.screenSize;
    const Vec2 centre{screen.x / 2, std::max(screen.y * 0.2, 136 * scale)};
    Easel& easel = frame.easel;
    easel.shade(centre + Vec2{0, 18} * scale, Vec2{320, 76} * scale, opacity * 0.85);
    easel.letters.write(banner.heading, centre,
                        {.size = 48 * scale,
                         .colour = faded({255, 236, 190}, opacity),
                         .face = Face::Bold,
                         .foot = palette::ember,
                         .zoom = 1.3 - 0.3 * eased(age, -0.2, 0.3)});
    easel.pictures.draw("divider", frame.around(centre + Vec2{0, 31} * scale, 400, 16),
                        {.tint = faded(palette::white, opacity)});
    easel.letters.write(banner.words, centre + Vec2{0, 52} * scale,
                        {19 * scale, faded(palette::parchment, opacity)});
}

/// It stands for the numbers that a crowd has no room for.
void drawStreak(const HudFrame& frame, const KillStreak& streak) {
    const double age = frame.secondsSince(streak.grewAt);
    const double pause = toSeconds(HordeNews::streakPause);
    const double opacity = 1 - eased(age, pause - 0.5, pause);
    if (streak.kills < leastStreak || opacity <= 0) {
        return;
    }

    const double scale = frame.scale;
    const Vec2 at{frame.scene.hud.minimap.centre().x, frame.scene.camera.screenSize.y * 0.62};
    frame.easel.shade(at + Vec2{0, 10} * scale, Vec2{100, 56} * scale, opacity * 0.7);
    frame.easel.letters.write(wordsOfScore(streak.kills), at,
                              {.size = 42 * scale,
                               .colour = faded({255, 250, 200}, opacity),
                               .face = Face::Bold,
                               .foot = palette::ember,
                               .zoom = 1.25 - 0.25 * eased(age, 0, 0.16)});
    frame.easel.letters.write(translated("slain in a row"), at + Vec2{0, 30} * scale,
                              {16 * scale, faded(palette::parchment, opacity)});
}

}  // namespace

Vec2 drawHordeBoard(const HudFrame& frame, const HordeNews& news, std::int64_t scoreToBeat) {
    const HordeRun& run = frame.scene.simulation.state().horde.value();
    const double scale = frame.scale;
    const Box& area = frame.scene.hud.objective;
    const Vec2 size{std::min(hordeBoardSize.x * scale, area.size().x), hordeBoardSize.y * scale};
    const Box board = onWholePixels(Box{area.min, area.min + size});
    const Box inside = board.grown(-hordeBoardMargin * scale);
    frame.easel.plaque(board, scale, palette::bronze, 0.88);

    Lettering& letters = frame.easel.letters;
    const double top = inside.min.y + 10 * scale;
    letters.write(translated("Wave {number}", {{"number", std::to_string(std::max(1, run.wave))}}),
                  {inside.min.x, top}, {24 * scale, palette::gold, Align::Left, Face::Bold});
    if (run.left() > 0) {
        letters.write(translated("{count} left", {{"count", wordsOfScore(run.left())}}),
                      {inside.max.x, top}, {19 * scale, palette::alarm, Align::Right, Face::Bold});
    }
    if (frame.scene.world().isPresent(frame.scene.hero())) {
        drawWaveClock(
            frame, run,
            onWholePixels(Box{{inside.min.x, top + 17 * scale}, {inside.max.x, top + 36 * scale}}));
    }

    const double flash = 1 - eased(frame.secondsSince(news.streak().grewAt), 0, 0.3);
    const double middle = top + 55 * scale;
    letters.write(translated("Score"), {inside.min.x, middle},
                  {17 * scale, palette::parchment, Align::Left});
    letters.write(wordsOfScore(run.score), {inside.max.x, middle},
                  {24 * scale, mixed(palette::gold, palette::white, run.score > 0 ? flash : 0),
                   Align::Right, Face::Bold});

    const bool isBest = scoreToBeat > 0 && run.score > scoreToBeat;
    const Colour colour = isBest ? palette::gold : palette::muted;
    const double foot = middle + 22 * scale;
    letters.write(isBest ? translated("A new best!") : translated("Best"), {inside.min.x, foot},
                  {15 * scale, colour, Align::Left});
    letters.write(wordsOfScore(std::max(scoreToBeat, run.score)), {inside.max.x, foot},
                  {15 * scale, colour, Align::Right});
    return {board.min.x, board.max.y + 16 * scale};
}

void drawHordeNews(const HudFrame& frame, const HordeNews& news) {
    if (news.banner()) {
        drawWaveBanner(frame, *news.banner());
    }
    drawStreak(frame, news.streak());
}

}  // namespace cinderpath
