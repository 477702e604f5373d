#include "scenario/read/read_gesture.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/spelling.h"
#include "io/json/json_forms.h"
#include "io/plain_text.h"
#include "scenario/read/read_names.h"
#include "ui/input/gamepad.h"
#include "ui/input/window_event.h"

namespace cinderpath {
namespace {

const PawnPart& heroOf(const JsonNode& step, const Scenario& scenario) {
    const std::vector<Placement>& placements = scenario.level.placements;
    const auto hero = std::ranges::find(placements, heroId, &Placement::name);
    if (hero == placements.end() || !scenario.catalog[hero->kind].pawn) {
        step.fail("the pointer and the keys command the pawn named 'hero', and there is none");
    }
    return *scenario.catalog[hero->kind].pawn;
}

Vec2 readPixel(const JsonNode& node) {
    const Vec2 pixel = readPoint(node);
    if (!Box{{}, scriptedScreenSize}.contains(pixel)) {
        node.fail(fmt::format("this is off the screen, which is {} by {} pixels",
                              scriptedScreenSize.x, scriptedScreenSize.y));
    }
    return pixel;
}

PointerGoal readPointerGoal(const JsonNode& node, const PawnPart& hero, const Scenario& scenario) {
    using enum PointerGoal::Form;
    if (node.isText()) {
        return {.form = Thing, .name = readSpelledName(node, scenario)};
    }
    if (!node.isObject()) {
        return {.form = Ground, .point = readPoint(node)};
    }

    node.allowOnly({"label", "slot", "pixel"});
    if (node.members().size() != 1) {
        node.fail("this has exactly one of 'label', 'slot' and 'pixel'");
    }
    if (const std::optional<JsonNode> label = node.find("label")) {
        if (!readKindOfName(*label, scenario).item) {
            label->fail(fmt::format("'{}' is not an item, so it has no label", label->text()));
        }
        return {.form = Label, .name = readSpelledName(*label, scenario)};
    }
    if (const std::optional<JsonNode> slot = node.find("slot")) {
        return {.form = Slot, .slot = readSlot(*slot, hero)};
    }
    return {.form = Pixel, .point = readPixel(node["pixel"])};
}

/// A guess at the nearest spelling would mislead, since most keys' names are one letter apart.
std::string adviceOnKey(std::string_view written, std::span<const std::string_view> names) {
    const auto keyLike = [names](std::string_view text) {
        const auto found = std::ranges::find(names, bareLettersOf(text), bareLettersOf);
        return found == names.end() ? std::string_view() : *found;
    };
    if (const std::string_view meant = keyLike(written); !meant.empty()) {
        return fmt::format("did you mean '{}'?", meant);
    }

    if (const std::size_t plus = written.find('+'); plus != std::string_view::npos) {
        const std::string_view held = keyLike(written.substr(0, plus));
        if (!held.empty()) {
            return fmt::format(
                R"(a step has one key, so put a step with "hold": "{0}" before this one, and one with "release": "{0}" after it)",
                held);
        }
    }
    return fmt::format("expected one of: {}", fmt::join(names, ", "));
}

std::string readKey(const JsonNode& node) {
    const KeyBindings bindings;
    std::vector<std::string_view> names{keys::leftClick, keys::wheelUp, keys::wheelDown};
    const auto commandsHero = [&](std::string_view key) {
        return inputFor({.key = key, .isDown = true}, bindings).has_value();
    };
    std::ranges::copy_if(bindableKeys(), std::back_inserter(names), commandsHero);
    std::ranges::copy_if(pad::buttons, std::back_inserter(names), commandsHero);

    if (!indexOfName(node.text(), names)) {
        node.fail(fmt::format("'{}' is not a key that commands the hero; {}", node.text(),
                              adviceOnKey(node.text(), names)));
    }
    return std::string(spelledAsIn(node.text(), names));
}

}  // namespace

Gesture readGesture(const JsonNode& node, const Scenario& scenario) {
    const PawnPart& hero = heroOf(node, scenario);

    Gesture gesture;
    if (const std::optional<JsonNode> pointer = node.find("pointer")) {
        gesture.pointer = readPointerGoal(*pointer, hero, scenario);
    }

    for (const auto& [key, stick] :
         {std::pair{"left_stick", Stick::Left}, {"right_stick", Stick::Right}}) {
        if (const std::optional<JsonNode> tilt = node.find(key)) {
            gesture.sticks.push_back({stick, readDirection(*tilt)});
        }
    }

    using enum KeyStroke::Motion;
    for (const KeyStroke::Motion motion : {Press, Hold, Release}) {
        if (const auto key = node.find(gestureKeys.at(static_cast<std::size_t>(motion)))) {
            if (gesture.stroke) {
                key->fail("a step has at most one of 'press', 'hold' and 'release'");
            }
            gesture.stroke = KeyStroke{motion, readKey(*key)};
        }
    }
    return gesture;
}

Vec2 readDirection(const JsonNode& node) {
    const Vec2 direction = readPoint(node);
    if (!Box{{-1, -1}, {1, 1}}.contains(direction)) {
        node.fail("this is a direction and not a place, so x and y are each from -1 to 1");
    }
    return direction;
}

std::size_t readSlot(const JsonNode& node, const PawnPart& pawn) {
    if (pawn.bagSlots == 0) {
        node.fail("this pawn has no bag");
    }
    return static_cast<std::size_t>(node.integer(1, pawn.bagSlots) - 1);
}

}  // namespace cinderpath
