#include "view/panels/story_log.h"

#include "core/translation.h"
#include "ui/panels/story_layout.h"
#include "ui/story/quest_marks.h"
#include "ui/text/text_wrap.h"
#include "view/panels/story_frame.h"

namespace cinderpath {
namespace {

// In pixels at a scale of 1.
constexpr double taskSize = 16;
constexpr double taskIndent = 26;
constexpr double taskGap = 5;

std::string standingOfQuest(const QuestProgress& progress, const Story& story) {
    if (presentStageOf(progress, story) == nullptr) {
        return translated("Done");
    }
    return story[progress.quest].isMain ? translated("Main quest") : translated("Side quest");
}

void drawLogRow(const HudFrame& frame, const LogRow& row, bool isFollowed) {
    const Story& story = storyIn(frame.scene.simulation);
    const bool isDone = presentStageOf(row.progress, story) == nullptr;
    const double scale = frame.scale;
    const Box& box = row.box;
    Easel& easel = frame.easel;
    easel.canvas.box({{box.min.x, box.max.y}, box.max + Vec2{0, scale}}, faded(palette::trim, 0.3));

    const std::string_view underWay = isFollowed ? "markers/quest" : "markers/side_quest";
    const Vec2 bullet{box.min.x + 18 * scale, box.centre().y};
    easel.pictures.draw(isDone ? "tick" : underWay, frame.around(bullet, 20, 20));

    const bool isTall = box.size().y >= 40 * scale;
    const Colour usual = isDone ? palette::muted : palette::parchment;
    TextStyle style{.size = 17 * scale,
                    .colour = frame.isPointedAt(box) ? palette::white : usual,
                    .align = Align::Left,
                    .room = box.size().x - 42 * scale};
    easel.letters.write(translated(story[row.progress.quest].name),
                        bullet + Vec2{20, isTall ? -8.0 : 0.0} * scale, style);
    if (isTall) {
        style.size = 13 * scale;
        style.colour = palette::muted;
        easel.letters.write(standingOfQuest(row.progress, story), bullet + Vec2{20, 11} * scale,
                            style);
    }
}

/// The oldest are left out if there is no room for them.
void drawTasks(const HudFrame& frame, const QuestProgress& progress, const Box& room) {
    const Story& story = storyIn(frame.scene.simulation);
    const std::vector<QuestStage>& stages = story[progress.quest].stages;
    const double scale = frame.scale;
    const double width = room.size().x - taskIndent * scale;
    const auto heightOf = [&](std::size_t stage) {
        const auto lines =
            wrapText(translated(stages[stage].task), frame.scene.glyphs(), taskSize * scale, width);
        return (static_cast<double>(lines.size()) * taskSize * linePitch + taskGap) * scale;
    };

    const std::size_t end = std::min(progress.stage + 1, stages.size());
    std::size_t first = end;
    for (double left = room.size().y; first > 0 && (first == end || heightOf(first - 1) <= left);) {
        left -= heightOf(--first);
    }

    Vec2 at = room.min + Vec2{taskIndent, 10} * scale;
    for (std::size_t stage = first; stage < end; ++stage) {
        const bool isDone = stage < progress.stage;
        frame.easel.pictures.draw(isDone ? "tick" : "gem",
                                  frame.around(at - Vec2{17, 0} * scale, 17, 17));
        frame.easel.paragraph(
            translated(stages[stage].task), at, width,
            {taskSize * scale, isDone ? palette::muted : palette::gold, Align::Left});
        at.y += heightOf(stage);
    }
}

void drawLogPage(const HudFrame& frame, const QuestProgress& progress, const Box& page) {
    const Quest& quest = storyIn(frame.scene.simulation)[progress.quest];
    const double scale = frame.scale;
    Easel& easel = frame.easel;
    easel.heading(translated(quest.name), {page.centre().x, page.min.y + 14 * scale}, 26 * scale,
                  page.size().x, 1);

    double y = page.min.y + 46 * scale;
    y += easel.paragraph(translated(quest.description), {page.min.x, y}, page.size().x,
                         {16 * scale, palette::parchment, Align::Left});
    easel.pictures.draw("divider", frame.around({page.centre().x, y + 2 * scale}, 300, 12));
    drawTasks(frame, progress, {{page.min.x, y + 14 * scale}, page.max});
}

void drawLogFoot(const HudFrame& frame, const LogLayout& layout, const QuestStage& stage,
                 bool isFollowed) {
    const Box& button = layout.button;
    const double scale = frame.scale;
    Easel& easel = frame.easel;
    const std::string area =
        translated(storyIn(frame.scene.simulation).areas[stage.mark.area].name);
    easel.letters.write(translated("Where: {area}", {{"area", area}}),
                        {layout.page.min.x, button.centre().y},
                        {.size = 15 * scale,
                         .colour = palette::manaBlue,
                         .align = Align::Left,
                         .room = button.min.x - layout.page.min.x});
    if (isFollowed) {
        easel.letters.write(translated("You are following this quest."),
                            {button.max.x, button.centre().y},
                            {.size = 15 * scale,
                             .colour = palette::muted,
                             .align = Align::Right,
                             .room = button.size().x});
        return;
    }

    easel.pictures.draw(frame.isPointedAt(button) ? "button_lit" : "button", button);
    easel.letters.write(
        frame.usesPad ? translated("(A) Follow this quest") : translated("Follow this quest"),
        button.centre(),
        {.size = 17 * scale, .colour = palette::parchment, .room = button.size().x - 50 * scale});
}

}  // namespace

void drawQuestLog(const HudFrame& frame, const StoryPanels& panels) {
    const LogLayout layout = layOutLog(frame.scene);
    const std::optional<QuestId> followed = panels.followed(frame.scene);
    const double scale = frame.scale;
    drawStoryFrame(frame, layout.panel, translated("Quests"));
    frame.easel.pictures.draw(
        "divider",
        frame.around({layout.panel.centre().x, layout.panel.min.y + 59 * scale}, 320, 13));
    if (panels.focus() >= layout.rows.size()) {
        frame.easel.letters.write(translated("Nobody has asked anything of you yet."),
                                  layout.panel.centre(), {18 * scale, palette::muted});
        return;
    }

    const LogRow& chosen = layout.rows[panels.focus()];
    frame.easel.lightRow(chosen.box);
    for (const LogRow& row : layout.rows) {
        drawLogRow(frame, row, row.progress.quest == followed);
    }

    const Vec2 rule = layout.page.min - Vec2{16, 0} * scale;
    frame.easel.canvas.box({rule, {rule.x + scale, layout.button.max.y}},
                           faded(palette::trim, 0.5));
    drawLogPage(frame, chosen.progress, layout.page);
    if (const QuestStage* stage =
            presentStageOf(chosen.progress, storyIn(frame.scene.simulation))) {
        drawLogFoot(frame, layout, *stage, chosen.progress.quest == followed);
    }
}

}  // namespace cinderpath
