#include "ui/panels/story_layout.h"

#include <algorithm>

#include "core/translation.h"
#include "ui/story/quest_marks.h"
#include "ui/text/text_wrap.h"

namespace cinderpath {
namespace {

// In pixels at a scale of 1.
constexpr double storyMargin = 12;
constexpr double padding = 26;
constexpr double roomyHeight = 420;
constexpr double portraitSide = 92;

/// On a low screen it takes in the ornaments of the globes, but never their glass.
Box roomForPanels(const Scene& scene) {
    const double scale = scene.camera.interfaceScale();
    const double margin = storyMargin * scale;
    const double foot = scene.hud.foot().min.y;
    return {{margin, margin},
            {scene.camera.screenSize.x - margin,
             foot > roomyHeight * scale ? foot - 4 * scale : scene.hud.health.min.y}};
}

/// `width` is at a scale of 1.
ConversationLayout conversationAt(Vec2 corner, double width, double scale, const Meeting& meeting,
                                  const GlyphWidths& glyphs) {
    using Layout = ConversationLayout;
    const double left = corner.x + padding * scale;
    const double right = corner.x + (width - padding) * scale;
    const auto heightOf = [scale](const std::vector<std::string>& lines) {
        return static_cast<double>(lines.size()) * Layout::linePitch * scale;
    };

    Layout layout{.scale = scale};
    const Vec2 face{left, corner.y + 20 * scale};
    layout.portrait = onWholePixels({face, face + Vec2{portraitSide, portraitSide} * scale});
    layout.lines =
        wrapText(translated(meeting.speech), glyphs, Layout::speechSize * scale, right - left);
    const double top = layout.portrait.max.y + 10 * scale;
    layout.speech = {{left, top}, {right, top + heightOf(layout.lines)}};

    const std::vector<std::string> farewell{std::string(translatable("Farewell."))};
    double y = layout.speech.max.y + 22 * scale;
    for (const std::string& choice : meeting.choices.empty() ? farewell : meeting.choices) {
        std::vector<std::string> lines =
            wrapText(translated(choice), glyphs, Layout::answerSize * scale,
                     right - left - (Layout::answerIndent + 4) * scale);
        const double foot = y + heightOf(lines) + 10 * scale;
        layout.answers.push_back({{{left, y}, {right, foot}}, std::move(lines)});
        y = foot;
    }

    layout.panel = onWholePixels({corner, {corner.x + width * scale, y + 24 * scale}});
    return layout;
}

}  // namespace

Box middlePanelOf(Vec2 wanted, const Scene& scene) {
    const Box room = roomForPanels(scene);
    const Vec2 size = wanted * scene.camera.interfaceScale();
    return onWholePixels(Box::around(
        room.centre(), Vec2{std::min(size.x, room.size().x), std::min(size.y, room.size().y)} / 2));
}

Box closerOf(const Box& panel, const Scene& scene) {
    const double scale = scene.camera.interfaceScale();
    return Box::around({panel.max.x - 38 * scale, panel.min.y + 36 * scale}, Vec2{13, 13} * scale);
}

ConversationLayout layOutConversation(const Meeting& meeting, const Scene& scene) {
    constexpr double usualWidth = 420;
    constexpr int mostTries = 12;
    const Box room = roomForPanels(scene);

    // Each try is a little wider and has smaller letters.
    double width = usualWidth;
    double scale = scene.camera.interfaceScale();
    ConversationLayout layout = conversationAt(room.min, width, scale, meeting, scene.glyphs());
    for (int tries = 1; tries < mostTries && layout.panel.max.y > room.max.y; ++tries) {
        scale = scene.camera.interfaceScale() * (1 - 0.04 * tries);
        width = std::min(usualWidth + 50 * tries, room.size().x / scale);
        layout = conversationAt(room.min, width, scale, meeting, scene.glyphs());
    }

    const double spare = std::max(0.0, room.max.y - layout.panel.max.y);
    const Vec2 corner = room.min + Vec2{0, std::min(spare, 120 * scale)};
    return conversationAt(onWholePixel(corner), width, scale, meeting, scene.glyphs());
}

LogLayout layOutLog(const Scene& scene) {
    const Story& story = storyIn(scene.simulation);
    std::vector<QuestProgress> quests = scene.simulation.career()->chronicle.quests;
    std::ranges::stable_sort(quests, {}, [&story](const QuestProgress& each) {
        return std::pair(presentStageOf(each, story) == nullptr, !story[each.quest].isMain);
    });

    const double scale = scene.camera.interfaceScale();
    LogLayout layout{.panel = middlePanelOf({840, 500}, scene)};
    const Box inside{layout.panel.min + Vec2{padding, 72} * scale,
                     layout.panel.max - Vec2{padding, 22} * scale};
    const double divide = inside.min.x + 260 * scale;
    const double pitch =
        std::min(50 * scale, inside.size().y / std::max(1.0, static_cast<double>(quests.size())));

    double y = inside.min.y;
    layout.rows.reserve(quests.size());
    for (const QuestProgress& progress : quests) {
        layout.rows.push_back({progress, {{inside.min.x, y}, {divide, y + pitch}}});
        y += pitch;
    }

    layout.button = onWholePixels({inside.max - Vec2{250, 38} * scale, inside.max});
    layout.page = {{divide + 28 * scale, inside.min.y}, {inside.max.x, layout.button.min.y}};
    return layout;
}

MapLayout layOutLargeMap(const Scene& scene) {
    const double scale = scene.camera.interfaceScale();
    const Box panel = middlePanelOf({1200, 640}, scene);
    const Box inside{panel.min + Vec2{22, 56} * scale, panel.max - Vec2{22, 22} * scale};
    const double divide = std::lerp(inside.min.x, inside.max.x, 0.58);
    const double foot = inside.max.y - 56 * scale;
    return {.panel = panel,
            .map = {inside.min, {divide - 10 * scale, foot - 4 * scale}},
            .legend = {{inside.min.x, foot}, {divide - 10 * scale, inside.max.y}},
            .sheet = onWholePixels({{divide, inside.min.y}, inside.max})};
}

MapLayout layOutWaystones(const Scene& scene) {
    const double scale = scene.camera.interfaceScale();
    const Box panel = middlePanelOf({720, 540}, scene);
    return {.panel = panel,
            .sheet = onWholePixels(
                {panel.min + Vec2{22, 58} * scale, panel.max - Vec2{22, 48} * scale})};
}

}  // namespace cinderpath
