#include "view/key_names.h"

#include <algorithm>
#include <string>

#include "content/options/key_bindings.h"

namespace cinderpath {
namespace {

using Keyboard = sf::Keyboard;

// clang-format off
constexpr auto singleKeys = std::to_array<std::pair<Keyboard::Key, std::string_view>>({
    {Keyboard::Escape, keys::escape}, {Keyboard::Enter, keys::enter},
    {Keyboard::Space, keys::space},   {Keyboard::Tab, keys::tab},
    {Keyboard::Up, keys::up},         {Keyboard::Down, keys::down},
    {Keyboard::Left, keys::left},     {Keyboard::Right, keys::right},
    {Keyboard::LShift, "Shift"},      {Keyboard::RShift, "Shift"},
    {Keyboard::LControl, "Ctrl"},     {Keyboard::RControl, "Ctrl"},
    {Keyboard::LAlt, "Alt"},          {Keyboard::RAlt, "Alt"},
    {Keyboard::LBracket, "["},        {Keyboard::RBracket, "]"},
    {Keyboard::Semicolon, ";"},       {Keyboard::Comma, ","},
    {Keyboard::Period, "."},          {Keyboard::Quote, "'"},
    {Keyboard::Slash, "/"},           {Keyboard::Backslash, "\\"},
    {Keyboard::Tilde, "`"},           {Keyboard::Equal, "="},
    {Keyboard::Hyphen, "-"},          {Keyboard::Backspace, "Backspace"},
    {Keyboard::Insert, "Insert"},     {Keyboard::Delete, "Delete"},
    {Keyboard::Home, "Home"},         {Keyboard::End, "End"},
    {Keyboard::PageUp, "Page up"},    {Keyboard::PageDown, "Page down"},
    {Keyboard::Add, "Pad +"},         {Keyboard::Subtract, "Pad -"},
    {Keyboard::Multiply, "Pad *"},    {Keyboard::Divide, "Pad /"},
});
// clang-format on

/// For the letters, digits and function keys, which come in runs.
std::string nameInRun(Keyboard::Key key) {
    if (key >= Keyboard::A && key <= Keyboard::Z) {
        return {static_cast<char>('A' + key - Keyboard::A)};
    }
    if (key >= Keyboard::Num0 && key <= Keyboard::Num9) {
        return std::to_string(key - Keyboard::Num0);
    }
    if (key >= Keyboard::Numpad0 && key <= Keyboard::Numpad9) {
        return std::to_string(key - Keyboard::Numpad0).insert(0, "Pad ");
    }
    return key >= Keyboard::F1 ? std::to_string(key - Keyboard::F1 + 1).insert(0, 1, 'F') : "";
}

}  // namespace

std::string_view nameOf(Keyboard::Key key) {
    for (const auto& [code, name] : singleKeys) {
        if (code == key) {
            return name;
        }
    }

    const std::span<const std::string_view> names = bindableKeys();
    const auto found = std::ranges::find(names, nameInRun(key));
    return found == names.end() ? "" : *found;
}

std::string_view nameOf(sf::Mouse::Button button) {
    constexpr std::array<std::string_view, sf::Mouse::ButtonCount> names{
        keys::leftClick, keys::rightClick, "Middle click", "Mouse 4", "Mouse 5"};
    return names.at(button);
}

}  // namespace cinderpath
