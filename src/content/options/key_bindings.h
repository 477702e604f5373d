/// Which key or mouse button does what. A key is known by its name, as the player reads it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace cinderpath {

/// The keys that have a meaning of their own, or in menus.
namespace keys {

constexpr std::string_view leftClick = "Left click";
constexpr std::string_view rightClick = "Right click";
constexpr std::string_view wheelUp = "Wheel up";
constexpr std::string_view wheelDown = "Wheel down";
constexpr std::string_view escape = "Esc";
constexpr std::string_view enter = "Enter";
constexpr std::string_view space = "Space";
constexpr std::string_view tab = "Tab";
constexpr std::string_view up = "Up";
constexpr std::string_view down = "Down";
constexpr std::string_view left = "Left";
constexpr std::string_view right = "Right";

}  // namespace keys

/// All but the left button, Esc and Enter, without which a player could be locked out of the game.
std::span<const std::string_view> bindableKeys();

enum class Action : std::uint8_t {
    SecondAttack,
    Stand,
    Follow,
    Walk,
    Stop,
    Queue,
    SteerUp,
    SteerLeft,
    SteerDown,
    SteerRight,
    Dodge,
    Crouch,
    SlowWalk,
    NextWeapon,
    LastWeapon,
    Map,
    Help,
    Debug,
    FullScreen,
    Pause,
    OneTick,
    Slower,
    Faster,
    Inventory,
    Character,
    Skills,
    Quests,
    QuickSave,
    QuickLoad,
    FirstSlot,  ///< the bag's other slots follow it
};

constexpr std::size_t slotsWithKeys = 10;
constexpr std::size_t actionCount = static_cast<std::size_t>(Action::FirstSlot) + slotsWithKeys;

constexpr Action actionOfSlot(std::size_t slot) {
    return static_cast<Action>(static_cast<std::size_t>(Action::FirstSlot) + slot);
}

struct ActionFacts {
    /// Its name in the settings file.
    std::string_view id;

    std::string_view label;
    std::string_view defaultKey;
};

const ActionFacts& factsOf(Action action);

/// Every action has a key, and no two have the same.
class KeyBindings {
public:
    KeyBindings();

    friend bool operator==(const KeyBindings&, const KeyBindings&) = default;

    std::string_view keyOf(Action action) const;
    std::optional<Action> actionOf(std::string_view key) const;

    /// `key` must be bindable. If another action has it, the two swap, and that one is returned.
    std::optional<Action> bind(Action action, std::string_view key);

private:
    std::array<std::string_view, actionCount> keys_;
};

}  // namespace cinderpath
