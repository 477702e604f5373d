#include "content/options/key_bindings.h"

#include <algorithm>
#include <cassert>

#include "core/translation.h"

namespace cinderpath {
namespace {

// clang-format off
constexpr auto keyNames = std::to_array<std::string_view>({
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    translatable("Pad 0"), translatable("Pad 1"), translatable("Pad 2"),
    translatable("Pad 3"), translatable("Pad 4"), translatable("Pad 5"),
    translatable("Pad 6"), translatable("Pad 7"), translatable("Pad 8"),
    translatable("Pad 9"), translatable("Pad +"), translatable("Pad -"),
    translatable("Pad *"), translatable("Pad /"),
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "[", "]", ";", ",", ".", "'", "/", "\\", "`", "=", "-",
    translatable("Shift"), translatable("Ctrl"), translatable("Alt"),
    translatable("Space"), translatable("Tab"), translatable("Backspace"),
    translatable("Insert"), translatable("Delete"), translatable("Home"),
    translatable("End"), translatable("Page up"), translatable("Page down"),
    translatable("Up"), translatable("Down"), translatable("Left"),
    translatable("Right"), translatable("Right click"), translatable("Middle click"),
    translatable("Mouse 4"), translatable("Mouse 5"),
});
// clang-format on

/// In the order of `Action`.
constexpr std::array<ActionFacts, actionCount> actions{{
    {"second_attack", translatable("Second attack"), keys::rightClick},
    {"stand", translatable("Stand and attack"), "Shift"},
    {"follow", translatable("Follow"), "Ctrl"},
    {"walk", translatable("Walk only"), "F"},
    {"stop", translatable("Stop"), "X"},
    {"queue", translatable("Queue an order"), "C"},
    {"steer_up", translatable("Steer up"), "W"},
    {"steer_left", translatable("Steer left"), "A"},
    {"steer_down", translatable("Steer down"), "S"},
    {"steer_right", translatable("Steer right"), "D"},
    {"dodge", translatable("Dodge, kick, get off"), keys::space},
    {"crouch", translatable("Crouch or dive"), "Q"},
    {"slow_walk", translatable("Walk slowly"), "Z"},
    {"next_weapon", translatable("Next weapon"), "E"},
    {"last_weapon", translatable("Last weapon"), "R"},
    {"map", translatable("Large map"), keys::tab},
    {"help", translatable("List of controls"), "F1"},
    {"debug", translatable("Paths and senses"), "F3"},
    {"full_screen", translatable("Full screen"), "F11"},
    {"pause", translatable("Pause"), "P"},
    {"one_tick", translatable("Run one tick"), "."},
    {"slower", translatable("Slower"), "["},
    {"faster", translatable("Faster"), "]"},
    {"inventory", translatable("Bag and gear"), "I"},
    {"character", translatable("Character"), "H"},
    {"skills", translatable("Skills"), "K"},
    {"quests", translatable("Quests"), "J"},
    {"quick_save", translatable("Quick save"), "F5"},
    {"quick_load", translatable("Quick load"), "F9"},
    {"bag_1", translatable("Bar slot 1"), "1"},
    {"bag_2", translatable("Bar slot 2"), "2"},
    {"bag_3", translatable("Bar slot 3"), "3"},
    {"bag_4", translatable("Bar slot 4"), "4"},
    {"bag_5", translatable("Bar slot 5"), "5"},
    {"bag_6", translatable("Bar slot 6"), "6"},
    {"bag_7", translatable("Bar slot 7"), "7"},
    {"bag_8", translatable("Bar slot 8"), "8"},
    {"bag_9", translatable("Bar slot 9"), "9"},
    {"bag_10", translatable("Bar slot 10"), "0"},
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
