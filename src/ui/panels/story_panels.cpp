#include "ui/panels/story_panels.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "ui/panels/story_layout.h"
#include "ui/story/act_chart.h"
#include "ui/story/quest_marks.h"

namespace cinderpath {
namespace {

const Chronicle& chronicleIn(const Scene& scene) {
    return scene.simulation.career()->chronicle;
}

template <typename Row>
std::optional<std::size_t> rowAt(Vec2 pixel, const std::vector<Row>& rows) {
    const auto found =
        std::ranges::find_if(rows, [pixel](const Row& row) { return row.box.contains(pixel); });
    return found == rows.end() ? std::nullopt : std::optional<std::size_t>(found - rows.begin());
}

std::vector<std::size_t> countingTo(std::size_t count) {
    std::vector<std::size_t> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

bool wantsTheRoom(std::optional<Action> action) {
    return action == Action::Map || action == Action::Help || action == Action::Inventory ||
           action == Action::Character || action == Action::Skills;
}

bool isDigit(std::string_view key) {
    return key.size() == 1 && key.front() >= '1' && key.front() <= '9';
}

}  // namespace

StoryPanel StoryPanels::shown(const Scene& scene) const {
    if (scene.simulation.career() == nullptr) {
        return StoryPanel::None;
    }
    if (ending_.isShown()) {
        return StoryPanel::Ending;
    }
    if (isLogOpen_) {
        return StoryPanel::Log;
    }

    const std::optional<Meeting>& meeting = chronicleIn(scene).meeting;
    if (meeting && meeting->business == Business::Talk) {
        return StoryPanel::Conversation;
    }
    return meeting && meeting->business == Business::Waystone ? StoryPanel::Waystones
                                                              : StoryPanel::None;
}

std::optional<Box> StoryPanels::boxIn(const Scene& scene) const {
    switch (shown(scene)) {
        case StoryPanel::Conversation:
            return layOutConversation(chronicleIn(scene).meeting.value(), scene).panel;
        case StoryPanel::Waystones:
            return layOutWaystones(scene).panel;
        case StoryPanel::Log:
            return layOutLog(scene).panel;
        case StoryPanel::Ending:
            return Box{{}, scene.camera.screenSize};
        case StoryPanel::None:
            break;
    }
    return std::nullopt;
}

bool StoryPanels::covers(Vec2 pixel, const Scene& scene) const {
    const std::optional<Box> box = boxIn(scene);
    return box && box->contains(pixel);
}

std::optional<QuestId> StoryPanels::followed(const Scene& scene) const {
    return scene.simulation.career() == nullptr
               ? std::nullopt
               : questToFollow(chosen_, chronicleIn(scene), storyIn(scene.simulation));
}

std::vector<Command> StoryPanels::takeCommands() {
    return std::exchange(commands_, {});
}

void StoryPanels::observe(const Scene& scene) {
    if (scene.simulation.career() == nullptr) {
        return;
    }

    hasDecided_ = false;
    const MessageBus& bus = scene.simulation.bus();
    const std::optional<Meeting>& meeting = chronicleIn(scene).meeting;
    const Entity before = std::exchange(met_, meeting ? meeting->with : Entity{});
    if (meeting && (met_ != before || !bus.messages<Addressed>().empty())) {
        isLogOpen_ = false;
        const std::vector<std::size_t> choices = choicesIn(scene);
        focus_ = choices.empty() ? areaShownIn(scene.simulation).value_or(0) : choices.front();
    }

    if (!scene.world().isPresent(scene.hero())) {
        isLogOpen_ = false;
    }
    if (ending_.observe(scene.simulation)) {
        isLogOpen_ = false;
    }
}

void StoryPanels::close(const Scene& scene) {
    const StoryPanel panel = shown(scene);
    isLogOpen_ = false;
    if (panel == StoryPanel::Conversation || panel == StoryPanel::Waystones) {
        decide(TakeLeave{}, scene);
    }
}

void StoryPanels::openLog(const Scene& scene) {
    if (chronicleIn(scene).meeting) {
        decide(TakeLeave{}, scene);
    }

    isLogOpen_ = true;
    focus_ = 0;
    const std::vector<LogRow> rows = layOutLog(scene).rows;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        focus_ = rows[index].progress.quest == followed(scene) ? index : focus_;
    }
}

bool StoryPanels::handle(const WindowEvent& event, const KeyBindings& keys, const Scene& scene) {
    const std::optional<std::string_view> padKey = padKeys_.keyFor(event);
    const StoryPanel panel = shown(scene);
    if (const auto* move = std::get_if<PointerMoved>(&event)) {
        // A row of the log waits for a click, since the way to its button lies over the others.
        pointer_ = move->pixel;
        focus_ = panel == StoryPanel::Log ? focus_ : choiceAt(pointer_, scene).value_or(focus_);
        return false;
    }

    const auto* change = std::get_if<KeyChanged>(&event);
    if (panel != StoryPanel::None && padKey) {
        return handleKey(*padKey, false, scene);
    }
    if (std::holds_alternative<StickMoved>(event)) {
        return panel != StoryPanel::None;
    }
    if (change == nullptr || !change->isDown || scene.simulation.career() == nullptr) {
        return false;
    }

    const std::optional<Action> action = actionFor(change->key, keys);
    if (action == Action::Quests && panel != StoryPanel::Ending) {
        if (!change->isRepeat) {
            panel == StoryPanel::Log ? close(scene) : openLog(scene);
        }
        return true;
    }
    if (panel == StoryPanel::None) {
        return false;
    }
    if (wantsTheRoom(action)) {
        close(scene);
    }
    return handleKey(change->key, change->isRepeat, scene);
}

bool StoryPanels::handleKey(std::string_view key, bool isRepeat, const Scene& scene) {
    const StoryPanel panel = shown(scene);
    if (panel == StoryPanel::Ending) {
        if (!isRepeat && (key == keys::enter || key == keys::space || key == keys::escape ||
                          key == keys::leftClick)) {
            ending_.turnPage(storyIn(scene.simulation));
        }
        return true;
    }

    if (key == keys::up || key == keys::left || key == keys::down || key == keys::right) {
        moveFocus(key == keys::down || key == keys::right, scene);
        return true;
    }
    if (key == keys::leftClick) {
        return handleClick(scene);
    }

    const bool isAnswer = panel == StoryPanel::Conversation && isDigit(key);
    if (!isAnswer && key != keys::enter && key != keys::escape) {
        const bool isOfMouse =
            key == keys::rightClick || key == keys::wheelUp || key == keys::wheelDown;
        return isOfMouse && covers(pointer_, scene);
    }
    if (isRepeat) {
        return true;
    }

    if (key == keys::escape) {
        close(scene);
    } else if (!isAnswer) {
        choose(scene);
    } else if (const auto answer = static_cast<std::size_t>(key.front() - '1');
               answer < choicesIn(scene).size()) {
        focus_ = answer;
        choose(scene);
    }
    return true;
}

bool StoryPanels::handleClick(const Scene& scene) {
    const std::optional<Box> box = boxIn(scene);
    if (!box || !box->contains(pointer_)) {
        return false;
    }

    const bool isLog = shown(scene) == StoryPanel::Log;
    if (closerOf(*box, scene).contains(pointer_)) {
        close(scene);
    } else if (const std::optional<std::size_t> choice = choiceAt(pointer_, scene)) {
        if (std::exchange(focus_, *choice) == *choice || !isLog) {
            choose(scene);
        }
    } else if (isLog && layOutLog(scene).button.contains(pointer_)) {
        choose(scene);
    }
    return true;
}

std::vector<std::size_t> StoryPanels::choicesIn(const Scene& scene) const {
    const Chronicle& chronicle = chronicleIn(scene);
    if (shown(scene) == StoryPanel::Log) {
        return countingTo(chronicle.quests.size());
    }
    if (shown(scene) == StoryPanel::Conversation) {
        return countingTo(std::max<std::size_t>(1, chronicle.meeting.value().choices.size()));
    }

    std::vector<std::size_t> areas = chronicle.waystones;
    std::erase(areas, areaShownIn(scene.simulation));
    std::ranges::sort(areas);
    return areas;
}

std::optional<std::size_t> StoryPanels::choiceAt(Vec2 pixel, const Scene& scene) const {
    switch (shown(scene)) {
        case StoryPanel::Conversation:
            return rowAt(pixel,
                         layOutConversation(chronicleIn(scene).meeting.value(), scene).answers);
        case StoryPanel::Log:
            return rowAt(pixel, layOutLog(scene).rows);
        case StoryPanel::Waystones:
            return layOutActChart(layOutWaystones(scene).sheet, scene, {}).areaAt(pixel);
        default:
            return std::nullopt;
    }
}

void StoryPanels::moveFocus(bool isOnward, const Scene& scene) {
    std::vector<std::size_t> choices = choicesIn(scene);
    if (!isOnward) {
        std::ranges::reverse(choices);
    }

    const auto next = std::ranges::find_if(choices, [this, isOnward](std::size_t choice) {
        return isOnward ? choice > focus_ : choice < focus_;
    });
    if (!choices.empty()) {
        focus_ = next == choices.end() ? choices.front() : *next;
    }
}

void StoryPanels::choose(const Scene& scene) {
    const std::vector<std::size_t> choices = choicesIn(scene);
    if (std::ranges::count(choices, focus_) == 0) {
        return;
    }

    if (shown(scene) == StoryPanel::Log) {
        const QuestProgress progress = layOutLog(scene).rows.at(focus_).progress;
        if (presentStageOf(progress, storyIn(scene.simulation)) != nullptr) {
            chosen_ = progress.quest;
        }
    } else if (shown(scene) == StoryPanel::Waystones) {
        decide(UseWaystone{focus_}, scene);
    } else if (chronicleIn(scene).meeting.value().choices.empty()) {
        decide(TakeLeave{}, scene);
    } else {
        decide(Reply{focus_}, scene);
    }
}

void StoryPanels::decide(const Decision& decision, const Scene& scene) {
    if (!std::exchange(hasDecided_, true)) {
        commands_.emplace_back(Decide{scene.hero(), decision});
    }
}

}  // namespace cinderpath
