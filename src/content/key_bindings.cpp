#include "content/key_bindings.h"

#include <algorithm>
#include <cassert>

namespace cinderpath {
namespace {

// clang-format off
constexpr auto keyNames = std::to_array<std::string_view>({
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    "Pad 0", "Pad 1", "Pad 2", "Pad 3", "Pad 4", "Pad 5", "Pad 6", "Pad 7", "Pad 8", "Pad 9",
    "Pad +", "Pad -", "Pad *", "Pad /",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "[", "]", ";", ",", ".", "'", "/", "\\", "`", "=", "-",
    "Shift", "Ctrl", "Alt", "Space", "Tab", "Backspace",
    "Insert", "Delete", "Home", "End", "Page up", "Page down", "Up", "Down", "Left", "Right",
    "Right click", "Middle click", "Mouse 4", "Mouse 5",
});
// clang-format on

/// In the order of `Action`.
constexpr std::array<ActionFacts, actionCount> actions{{
    {"second_attack", "Second attack", keys::rightClick},
    {"stand", "Stand and attack", "Shift"},
    {"follow", "Follow", "Ctrl"},
    {"walk", "Walk only", "F"},
    {"stop", "Stop", "X"},
    {"queue", "Queue an order", "C"},
    {"steer_up", "Steer up", "W"},
    {"steer_left", "Steer left", "A"},
    {"steer_down", "Steer down", "S"},
    {"steer_right", "Steer right", "D"},
    {"dodge", "Dodge, kick, get off", keys::space},
    {"crouch", "Crouch or dive", "Q"},
    {"slow_walk", "Walk slowly", "Z"},
    {"next_weapon", "Next weapon", "E"},
    {"last_weapon", "Last weapon", "R"},
    {"map", "Large map", keys::tab},
    {"help", "List of controls", "F1"},
    {"debug", "Paths and senses", "F3"},
    {"full_screen", "Full screen", "F11"},
    {"pause", "Pause", "P"},
    {"one_tick", "Run one tick", "."},
    {"slower", "Slower", "["},
    {"faster", "Faster", "]"},
    {"inventory", "Bag and gear", "I"},
    {"character", "Character", "H"},
    {"skills", "Skills", "K"},
    {"quests", "Quests", "J"},
    {"quick_save", "Quick save", "F5"},
    {"quick_load", "Quick load", "F9"},
    {"bag_1", "Bag slot 1", "1"},
    {"bag_2", "Bag slot 2", "2"},
    {"bag_3", "Bag slot 3", "3"},
    {"bag_4", "Bag slot 4", "4"},
    {"bag_5", "Bag slot 5", "5"},
    {"bag_6", "Bag slot 6", "6"},
    {"bag_7", "Bag slot 7", "7"},
    {"bag_8", "Bag slot 8", "8"},
    {"bag_9", "Bag slot 9", "9"},
    {"bag_10", "Bag slot 10", "0"},
}};

}  // namespace

std::span<const std::string_view> bindableKeys() {
    return keyNames;
}

const ActionFacts& factsOf(Action action) {
    return actions.at(static_cast<std::size_t>(action));
}

KeyBindings::KeyBindings() {
    std::ranges::transform(actions, keys_.begin(), &ActionFacts::defaultKey);
}

std::string_view KeyBindings::keyOf(Action action) const {
    return keys_.at(static_cast<std::size_t>(action));
}

std::optional<Action> KeyBindings::actionOf(std::string_view key) const {
    const auto* found = std::ranges::find(keys_, key);
    return found == keys_.end() ? std::nullopt
                                : std::optional(static_cast<Action>(found - keys_.begin()));
}

std::optional<Action> KeyBindings::bind(Action action, std::string_view key) {
    const std::optional<Action> holder = actionOf(key);
    if (holder == action) {
        return std::nullopt;
    }
    if (holder) {
        keys_.at(static_cast<std::size_t>(*holder)) = keyOf(action);
    }

    // The table's copy of the name outlives the caller's.
    const auto* name = std::ranges::find(keyNames, key);
    assert(name != keyNames.end() && "the key is not bindable");
    keys_.at(static_cast<std::size_t>(action)) = *name;
    return holder;
}

}  // namespace cinderpath
