/// Where the parts of the story's panels are, in pixels. Their words are translated already.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "progress/story/chronicle.h"
#include "ui/scene.h"

namespace cinderpath {

/// In the middle of the screen, over the foot of the interface. It is `wanted` pixels at a scale of
/// 1, or as near as fits.
Box middlePanelOf(Vec2 wanted, const Scene& scene);

/// The button in a panel's corner.
Box closerOf(const Box& panel, const Scene& scene);

struct AnswerRow {
    Box box;
    std::vector<std::string> lines;
};

/// At the left, so that the hero and the speaker can still be seen.
struct ConversationLayout {
    // In pixels at a scale of 1.
    static constexpr double speechSize = 18;
    static constexpr double answerSize = 17;
    static constexpr double linePitch = 22;
    static constexpr double answerIndent = 34;

    /// Less than the interface's, if that is the only way for it to fit.
    double scale = 1;

    Box panel;
    Box portrait;
    Box speech;
    std::vector<std::string> lines;

    /// With no choices there is one, which takes leave.
    std::vector<AnswerRow> answers;
};

ConversationLayout layOutConversation(const Meeting& meeting, const Scene& scene);

struct LogRow {
    QuestProgress progress;
    Box box;
};

struct LogLayout {
    Box panel;

    /// Those under way come first, and of them the main ones.
    std::vector<LogRow> rows;

    /// For the chosen quest, and under it the button that follows it.
    Box page;
    Box button;
};

LogLayout layOutLog(const Scene& scene);

struct MapLayout {
    Box panel;

    /// The map that the hero is in, and what its markers mean.
    Box map;
    Box legend;

    /// The chart of the act.
    Box sheet;
};

MapLayout layOutLargeMap(const Scene& scene);

/// It has only a panel and a sheet.
MapLayout layOutWaystones(const Scene& scene);

}  // namespace cinderpath
