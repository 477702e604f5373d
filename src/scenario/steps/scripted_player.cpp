#include "scenario/steps/scripted_player.h"

#include <algorithm>

#include <fmt/core.h>

#include "ui/input/window_event.h"

namespace cinderpath {
namespace {

/// There is no font to measure, so every letter is this share of the text's size.
constexpr double letterWidth = 0.5;

bool hasHero(const Playthrough& playthrough) {
    const State& state = playthrough.simulation().state();
    return state.world.entities.exists(state.focus);
}

Scene sceneOf(const Playthrough& playthrough) {
    GlyphWidths glyphs;
    glyphs.ascii.fill(letterWidth);
    return {playthrough.simulation(), scriptedScreenSize, glyphs};
}

/// Nothing for a thing that is not there, or a label that is not shown.
std::optional<Vec2> pixelOf(const PointerGoal& goal, Entity thing, const Scene& scene) {
    using enum PointerGoal::Form;
    if (goal.form == Pixel) {
        return goal.point;
    }
    if (goal.form == Slot) {
        return scene.hud.slots.at(goal.slot).centre();
    }
    if (goal.form == Ground) {
        return scene.camera.toScreen(goal.point);
    }
    if (!thing || !scene.world().isPresent(thing)) {
        return std::nullopt;
    }

    if (goal.form == Label) {
        const auto label = std::ranges::find(scene.labels(), thing, &ItemLabel::item);
        return label == scene.labels().end() ? std::nullopt : std::optional(label->box.centre());
    }
    return scene.camera.toScreen(scene.kindOf(thing).isDoor() ? scene.leafOf(thing).centre()
                                                              : scene.positionOf(thing));
}

}  // namespace

std::optional<std::string> ScriptedPlayer::perform(const Gesture& gesture,
                                                   const Playthrough& playthrough) {
    if (!hasHero(playthrough)) {
        return "the hero had been removed";
    }
    hasPlayed_ = true;

    if (gesture.pointer) {
        if (std::optional<std::string> hindrance = pointAt(*gesture.pointer, playthrough)) {
            return hindrance;
        }
    }
    for (const StickMoved& move : gesture.sticks) {
        input_.handle(move, input_.framed(sceneOf(playthrough)));
    }
    return gesture.stroke ? strike(*gesture.stroke, input_.framed(sceneOf(playthrough)))
                          : std::nullopt;
}

std::vector<Command> ScriptedPlayer::takeCommands(const Playthrough& playthrough) {
    if (!hasPlayed_ || !hasHero(playthrough)) {
        return {};
    }
    return input_.takeCommands(input_.framed(sceneOf(playthrough)));
}

void ScriptedPlayer::letGo(const Playthrough& playthrough) {
    input_.handle(FocusLost{}, sceneOf(playthrough));
    takeCommands(playthrough);
}

std::optional<std::string> ScriptedPlayer::pointAt(const PointerGoal& goal,
                                                   const Playthrough& playthrough) {
    using enum PointerGoal::Form;
    const Scene scene = input_.framed(sceneOf(playthrough));
    const std::optional<Vec2> pixel = pixelOf(goal, playthrough.entityNamed(goal.name), scene);
    if (!pixel) {
        return goal.form == Label ? fmt::format("no label of '{}' was on the screen", goal.name)
                                  : fmt::format("'{}' was not there to point at", goal.name);
    }

    const bool isOnScreen = Box{{}, scriptedScreenSize}.contains(*pixel);
    const bool isInWorld = goal.form == Ground || goal.form == Thing;
    if (!isOnScreen || (isInWorld && scene.hud.takesClickAt(*pixel))) {
        return fmt::format("what it points at was {}, at pixel [{:.0f}, {:.0f}]",
                           isOnScreen ? "behind the panel" : "off the screen", pixel->x, pixel->y);
    }

    input_.handle(PointerMoved{*pixel}, scene);
    return std::nullopt;
}

std::optional<std::string> ScriptedPlayer::strike(const KeyStroke& stroke, const Scene& scene) {
    using enum KeyStroke::Motion;
    if (held_.contains(stroke.key) != (stroke.motion == Release)) {
        return fmt::format("'{}' was {}", stroke.key,
                           stroke.motion == Release ? "not held" : "held already");
    }
    if (!input_.pointer() && (stroke.key == keys::leftClick || stroke.key == keys::rightClick)) {
        return "no step had put the pointer anywhere";
    }

    if (stroke.motion != Release) {
        held_.insert(stroke.key);
        send(stroke.key, true, scene);
    }
    if (stroke.motion != Hold) {
        held_.erase(stroke.key);
        send(stroke.key, false, scene);
    }
    return std::nullopt;
}

void ScriptedPlayer::send(const std::string& key, bool isDown, const Scene& scene) {
    if (const auto event = inputFor({.key = key, .isDown = isDown}, bindings_)) {
        input_.handle(*event, scene);
    }
}

}  // namespace cinderpath
