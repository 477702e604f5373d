#include "ui/menu/menu.h"

#include <algorithm>
#include <utility>

#include "core/translation.h"
#include "ui/menu/adjust_setting.h"

namespace cinderpath {
namespace {

/// An ending comes in the middle of a fight, whose last clicks must not dismiss it.
constexpr double deafSeconds = 1;

bool isEnding(Page page) {
    return page == Page::Death || page == Page::Victory;
}

MenuResponse sounding(InterfaceSound sound) {
    return {.sound = sound};
}

}  // namespace

Menu::Menu(std::vector<Place> places, Settings& settings)
    : places_(std::move(places)), settings_(&settings) {}

void Menu::open(Page page, std::optional<std::size_t> nextPlace) {
    close();
    push(page);
    nextPlace_ = nextPlace;
    secondsOpen_ = 0;
}

void Menu::close() {
    stack_.clear();
    pressed_.reset();
    isCapturing_ = false;
    news_.clear();
}

void Menu::push(Page page) {
    stack_.push_back({page, firstFocusOn(page), settings_->interfaceScale});
    pressed_.reset();
    news_.clear();
}

MenuResponse Menu::back() {
    if (const Page page = stack_.back().page; page == Page::Title || page == Page::Death) {
        return {};
    }

    stack_.pop_back();
    pressed_.reset();
    news_.clear();
    if (isOpen()) {
        stack_.back().interfaceScale = settings_->interfaceScale;
    }
    return sounding(InterfaceSound::Close);
}

void Menu::update(double seconds, Vec2 screenSize, Quality automaticQuality) {
    secondsOpen_ += seconds;
    screenSize_ = screenSize;
    automaticQuality_ = automaticQuality;
}

std::optional<Page> Menu::root() const {
    return isOpen() ? std::optional(stack_.front().page) : std::nullopt;
}

bool Menu::holdsTheGame() const {
    return root() == Page::Pause || root() == Page::Victory;
}

bool Menu::wants(std::string_view key) const {
    constexpr std::array ownKeys{keys::up,    keys::down, keys::left,
                                 keys::right, keys::tab,  keys::space};
    return isCapturing_ || (isOpen() && std::ranges::count(ownKeys, key) > 0);
}

MenuPage Menu::page() const {
    const Camera camera{.screenSize = screenSize_,
                        .interfaceZoom = stack_.back().interfaceScale / 100.0};
    return layOutPage(
        stack_.back().page,
        {places_, *settings_, game_, question_, automaticQuality_, nextPlace_, placeTurns_},
        camera);
}

std::string Menu::footnote() const {
    return news_.empty() ? page().items.at(focus()).help : news_;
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
        return sounding(InterfaceSound::Click);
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

    const bool isDeaf = isEnding(stack_.back().page) && secondsOpen_ < deafSeconds;
    return isDeaf || pressed_ ? MenuResponse{} : pressKey({.key = key, .isDown = true});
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

    // Space walks, so it is as likely as a click to be left over from play.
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
        return sounding(InterfaceSound::Close);
    }

    if (const std::optional<Action> other = settings_->keys.bind(action, key)) {
        news_ = translated("{key} was the key of “{action}”, which is now on {other}.",
                           {{"key", translated(key)},
                            {"action", translated(factsOf(*other).label)},
                            {"other", translated(settings_->keys.keyOf(*other))}});
    }
    return sounding(InterfaceSound::Click);
}

MenuResponse Menu::focusOn(std::size_t index) {
    if (std::exchange(stack_.back().focus, index) == index) {
        return {};
    }

    news_.clear();
    return sounding(InterfaceSound::Hover);
}

/// Changes a setting, or else goes to the item on that side.
MenuResponse Menu::stepSideways(int way) {
    const std::vector<MenuItem> items = page().items;
    const MenuItem& item = items[focus()];
    if (item.widget == Widget::Slider || item.widget == Widget::Chooser) {
        stepSetting(*settings_, item.job, way);
        return sounding(InterfaceSound::Click);
    }

    // Items that are level with each other are listed from left to right.
    for (auto index = static_cast<std::ptrdiff_t>(focus()) + way;
         index >= 0 && index < std::ssize(items); index += way) {
        if (items[index].box.min.y == item.box.min.y) {
            return focusOn(index);
        }
    }
    return {};
}

MenuResponse Menu::activate(const MenuItem& item) {
    switch (item.job) {
        case Job::Enter:
            return {item.job, item.index, InterfaceSound::Begin};
        case Job::NewGame:
            return chooseNewGame(item.index);
        case Job::Save:
            return chooseSave(item.index);
        case Job::Load:
            return chooseLoad(item.index);
        case Job::StartOver:
        case Job::ToTitle:
        case Job::Quit:
            return chooseToLeave(item);
        case Job::Agree:
            back();
            return ifAgreed_;
        case Job::Back:
            return back();
        case Job::MorePlaces:
            ++placeTurns_;
            return sounding(InterfaceSound::Click);
        case Job::ShowPlaces:
            return show(Page::Places);
        case Job::ShowNewGame:
            return show(Page::NewGame);
        case Job::ShowSave:
            return game_.canSave ? show(Page::Save)
                                 : refuse(translated("You cannot save just now."));
        case Job::ShowLoad:
            return show(Page::Load);
        case Job::ShowOptions:
            return show(Page::Options);
        case Job::ShowKeys:
            return show(Page::Keys);
        case Job::ResetKeys:
            settings_->keys = {};
            news_ = translated("Every key is as it was at first.");
            return sounding(InterfaceSound::Click);
        case Job::Bind:
            isCapturing_ = true;
            news_ = translated("Press a key or button for “{action}”, or Esc to leave it.",
                               {{"action", item.label}});
            return sounding(InterfaceSound::Click);
        default:
            return item.widget == Widget::Chooser ? stepSideways(1) : MenuResponse{};
    }
}

MenuResponse Menu::show(Page page) {
    push(page);
    return sounding(InterfaceSound::Open);
}

std::optional<std::size_t> Menu::itemAtPointer() const {
    if (!pointer_ || (isEnding(stack_.back().page) && secondsOpen_ < deafSeconds)) {
        return std::nullopt;
    }

    const std::vector<MenuItem> items = page().items;
    const auto found = std::ranges::find_if(
        items, [this](const MenuItem& item) { return item.box.contains(*pointer_); });
    return found == items.end() ? std::nullopt : std::optional<std::size_t>(found - items.begin());
}

}  // namespace cinderpath
