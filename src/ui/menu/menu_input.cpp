/// The part of `Menu` that hears the pointer, the keys and a gamepad.

#include <algorithm>
#include <array>
#include <utility>

#include "core/translation.h"
#include "ui/menu/adjust_setting.h"
#include "ui/menu/menu.h"

namespace cinderpath {
namespace {

/// An ending comes in the middle of a fight, whose last clicks must not dismiss it.
constexpr double deafSeconds = 1;

bool isEnding(Page page) {
    return page == Page::Death || page == Page::Victory;
}

}  // namespace

bool Menu::wants(std::string_view key) const {
    constexpr std::array ownKeys{keys::up,    keys::down, keys::left,
                                 keys::right, keys::tab,  keys::space};
    return isCapturing_ || (isOpen() && std::ranges::count(ownKeys, key) > 0);
}

MenuResponse Menu::handle(const WindowEvent& event) {
    if (const auto* move = std::get_if<PointerMoved>(&event)) {
        return movePointer(move->pixel);
    }
    if (std::holds_alternative<FocusLost>(event)) {
        pressed_.reset();
    }

    if (const std::optional<std::string_view> key = padKeys_.keyFor(event); key && isOpen()) {
        return pressForPad(*key);
    }

    const auto* change = std::get_if<KeyChanged>(&event);
    if (change == nullptr || !isOpen()) {
        return {};
    }
    if (isCapturing_) {
        return change->isDown && !change->isRepeat ? capture(change->key) : MenuResponse{};
    }
    if (change->key == keys::leftClick) {
        return change->isDown ? pressButton() : releaseButton();
    }
    return change->isDown && !pressed_ ? pressKey(*change) : MenuResponse{};
}

MenuResponse Menu::movePointer(Vec2 pixel) {
    const bool hasMoved = std::exchange(pointer_, pixel) != pixel;
    if (!isOpen() || isCapturing_ || !hasMoved) {
        return {};
    }

    if (pressed_) {
        if (const MenuItem item = page().items.at(*pressed_); item.widget == Widget::Slider) {
            slideSetting(*settings_, item, pixel);
        }
        return {};
    }

    const std::optional<std::size_t> index = itemAtPointer();
    return index ? focusOn(*index) : MenuResponse{};
}

MenuResponse Menu::pressButton() {
    pressed_ = itemAtPointer();
    if (!pressed_) {
        return {};
    }

    focusOn(*pressed_);
    if (const MenuItem item = page().items.at(*pressed_); item.widget == Widget::Slider) {
        // A click on its name must not turn the sound off.
        if (item.control.grown(item.control.size().y / 2).contains(*pointer_)) {
            slideSetting(*settings_, item, *pointer_);
        } else {
            pressed_.reset();
        }
    }
    return {};
}

MenuResponse Menu::releaseButton() {
    const std::optional<std::size_t> pressed = std::exchange(pressed_, std::nullopt);
    if (!pressed) {
        return {};
    }

    const MenuItem item = page().items.at(*pressed);
    if (item.widget == Widget::Slider) {
        return {.sound = InterfaceSound::Click};
    }
    if (itemAtPointer() != pressed) {
        return {};
    }

    const bool isOnLeftArrow = item.widget == Widget::Chooser && item.control.contains(*pointer_) &&
                               pointer_->x < lerp(item.control.min, item.control.max, 0.3).x;
    return isOnLeftArrow ? stepSideways(-1) : activate(item);
}

/// A pad's buttons are the ones that fight, and none of them can be bound.
MenuResponse Menu::pressForPad(std::string_view key) {
    if (isCapturing_) {
        return capture(key == keys::escape ? key : "");
    }

    return isDeaf() || pressed_ ? MenuResponse{} : pressKey({.key = key, .isDown = true});
}

MenuResponse Menu::pressKey(const KeyChanged& change) {
    const std::vector<MenuItem> items = page().items;
    if (change.key == keys::down || change.key == keys::tab) {
        return focusOn((focus() + 1) % items.size());
    }
    if (change.key == keys::up) {
        return focusOn((focus() + items.size() - 1) % items.size());
    }
    if (change.key == keys::left || change.key == keys::right) {
        const bool isHeldChooser = change.isRepeat && items[focus()].widget == Widget::Chooser;
        return isHeldChooser ? MenuResponse{} : stepSideways(change.key == keys::left ? -1 : 1);
    }
    if (change.isRepeat) {
        return {};
    }

    // Space dodges, so it is as likely as a click to be left over from play.
    const bool hearsSpace = !isEnding(stack_.back().page);
    if (change.key == keys::enter || (change.key == keys::space && hearsSpace)) {
        return activate(items[focus()]);
    }
    return change.key == keys::escape ? back() : MenuResponse{};
}

MenuResponse Menu::capture(std::string_view key) {
    const auto action = static_cast<Action>(page().items.at(focus()).index);
    const bool isCancelled = key == keys::escape || key == keys::leftClick;
    if (!isCancelled && std::ranges::count(bindableKeys(), key) == 0) {
        return refuse(
            translated("That key cannot be used. Press another, or Esc to leave it as it is."));
    }

    isCapturing_ = false;
    news_.clear();
    if (isCancelled) {
        return {.sound = InterfaceSound::Close};
    }

    if (const std::optional<Action> other = settings_->keys.bind(action, key)) {
        news_ = translated("{key} was the key of “{action}”, which is now on {other}.",
                           {{"key", translated(key)},
                            {"action", translated(factsOf(*other).label)},
                            {"other", translated(settings_->keys.keyOf(*other))}});
    }
    return {.sound = InterfaceSound::Click};
}

std::optional<std::size_t> Menu::itemAtPointer() const {
    if (!pointer_ || isDeaf()) {
        return std::nullopt;
    }

    const std::vector<MenuItem> items = page().items;
    const auto found = std::ranges::find_if(
        items, [this](const MenuItem& item) { return item.box.contains(*pointer_); });
    return found == items.end() ? std::nullopt : std::optional<std::size_t>(found - items.begin());
}

/// Whether clicks and a pad's buttons are still taken to be left over from the fight.
bool Menu::isDeaf() const {
    return isEnding(stack_.back().page) && secondsOpen_ < deafSeconds;
}

}  // namespace cinderpath
