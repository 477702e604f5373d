#include "view/panels/story_painter.h"

#include "core/translation.h"
#include "ui/panels/story_layout.h"
#include "ui/story/quest_marks.h"
#include "view/panels/story_chart.h"
#include "view/panels/story_ending.h"
#include "view/panels/story_frame.h"
#include "view/panels/story_log.h"

namespace cinderpath {
namespace {

void writeLines(const HudFrame& frame, const std::vector<std::string>& lines, Vec2 at, double pitch,
                const TextStyle& style) {
    for (const std::string& line : lines) {
        frame.easel.letters.write(line, at, style);
        at.y += pitch;
    }
}

void drawAnswers(const HudFrame& frame, const ConversationLayout& layout, std::size_t focus) {
    const double scale = layout.scale;
    for (std::size_t index = 0; index < layout.answers.size(); ++index) {
        const auto& [box, lines] = layout.answers[index];
        const bool hasFocus = index == focus;
        if (hasFocus) {
            frame.easel.lightRow(box);
        }

        const Vec2 first = box.min + Vec2{16, 16} * scale;
        frame.easel.plaque(onWholePixels(Box::around(first, Vec2{10, 10} * scale)), scale,
                           hasFocus ? palette::gold : palette::trim);
        if (!frame.usesPad || hasFocus) {
            frame.easel.letters.write(frame.usesPad ? "A" : std::to_string(index + 1), first,
                                      {14 * scale, palette::gold, Align::Centre, Face::Bold});
        }
        writeLines(frame, lines, {box.min.x + ConversationLayout::answerIndent * scale, first.y},
                   ConversationLayout::linePitch * scale,
                   {ConversationLayout::answerSize * scale,
                    hasFocus ? palette::white : palette::gold, Align::Left});
    }
}

void drawConversation(const HudFrame& frame, const StoryPanels& panels) {
    const Meeting& meeting = frame.scene.simulation.career()->chronicle.meeting.value();
    const ConversationLayout layout = layOutConversation(meeting, frame.scene);
    const double scale = layout.scale;
    Easel& easel = frame.easel;
    drawStoryFrame(frame, layout.panel, "");

    const double left = layout.portrait.max.x + 10 * scale;
    const double room = layout.speech.max.x - left;
    const Vec2 name{left + room / 2, layout.portrait.centre().y + 2 * scale};
    if (frame.scene.world().identities.contains(meeting.with)) {
        easel.heading(frame.scene.nameOf(meeting.with), name, 30 * scale, room, 1);
    }
    easel.pictures.draw("divider", Box::around(name + Vec2{0, 25} * scale, Vec2{125, 5} * scale));

    const double pitch = ConversationLayout::linePitch * scale;
    writeLines(frame, layout.lines, layout.speech.min + Vec2{0, pitch / 2}, pitch,
               {ConversationLayout::speechSize * scale, palette::parchment, Align::Left});

    const Vec2 rule{layout.speech.min.x, layout.speech.max.y + 12 * scale};
    easel.canvas.box({rule, {layout.speech.max.x, rule.y + scale}}, faded(palette::trim, 0.6));
    drawAnswers(frame, layout, panels.focus());
}

void drawWaystones(const HudFrame& frame, const StoryPanels& panels) {
    const MapLayout layout = layOutWaystones(frame.scene);
    const ActChart chart = layOutActChart(layout.sheet, frame.scene, panels.followed(frame.scene));
    drawStoryFrame(frame, layout.panel, translated("Waystone"));
    drawActChart(frame, chart, panels.focus());

    const auto isOpen = [](const ChartedArea& area) { return area.hasWaystone && !area.isHere; };
    const Vec2 foot{layout.panel.centre().x, layout.sheet.max.y + 19 * frame.scale};
    TextStyle style{
        .size = 16 * frame.scale, .colour = palette::muted, .room = layout.sheet.size().x};
    if (panels.focus() >= chart.areas.size() || std::ranges::none_of(chart.areas, isOpen)) {
        frame.easel.letters.write(
            translated("Find another waystone, and you can travel between them."), foot, style);
        return;
    }

    const ChartedArea& area = chart.areas[panels.focus()];
    std::string words =
        area.isHere ? translated("You are here.") : translated("You have found no waystone there.");
    if (isOpen(area)) {
        const std::string name = translated(storyIn(frame.scene.simulation).areas[area.area].name);
        words = frame.usesPad ? translated("A travels to: {area}", {{"area", name}})
                              : translated("A click or Enter travels to: {area}", {{"area", name}});
        style.colour = palette::gold;
    }
    frame.easel.letters.write(words, foot, style);
}

}  // namespace

void drawStoryPanels(const HudFrame& frame, const StoryPanels& panels) {
    switch (panels.shown(frame.scene)) {
        case StoryPanel::Conversation:
            drawConversation(frame, panels);
            break;
        case StoryPanel::Waystones:
            drawWaystones(frame, panels);
            break;
        case StoryPanel::Log:
            drawQuestLog(frame, panels);
            break;
        case StoryPanel::Ending:
            drawEnding(frame, panels);
            break;
        case StoryPanel::None:
            break;
    }
}

}  // namespace cinderpath
