#include "ui/menu/menu.h"

#include <algorithm>
#include <utility>

#include "core/translation.h"
#include "ui/menu/adjust_setting.h"

namespace cinderpath {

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
    return {.sound = InterfaceSound::Close};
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

MenuPage Menu::page() const {
    const Camera camera{.screenSize = screenSize_,
                        .interfaceZoom = stack_.back().interfaceScale / 100.0};
    return layOutPage(
        stack_.back().page,
        {places_, *settings_, game_, question_, automaticQuality_, nextPlace_, placeTurns_},
        camera);
}

void Menu::tell(std::string news) {
    news_ = std::move(news);
}

MenuResponse Menu::refuse(std::string why) {
    tell(std::move(why));
    return {.sound = InterfaceSound::Refusal};
}

std::string Menu::footnote() const {
    return news_.empty() ? page().items.at(focus()).help : news_;
}

MenuResponse Menu::focusOn(std::size_t index) {
    if (std::exchange(stack_.back().focus, index) == index) {
        return {};
    }

    news_.clear();
    return {.sound = InterfaceSound::Hover};
}

/// Changes a setting, or else goes to the item on that side.
MenuResponse Menu::stepSideways(int way) {
    const std::vector<MenuItem> items = page().items;
    const MenuItem& item = items[focus()];
    if (item.widget == Widget::Slider || item.widget == Widget::Chooser) {
        stepSetting(*settings_, item.job, way);
        return {.sound = InterfaceSound::Click};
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
            return {.sound = InterfaceSound::Click};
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
            return {.sound = InterfaceSound::Click};
        case Job::Bind:
            isCapturing_ = true;
            news_ = translated("Press a key or button for “{action}”, or Esc to leave it.",
                               {{"action", item.label}});
            return {.sound = InterfaceSound::Click};
        default:
            return item.widget == Widget::Chooser ? stepSideways(1) : MenuResponse{};
    }
}

MenuResponse Menu::show(Page page) {
    push(page);
    return {.sound = InterfaceSound::Open};
}

}  // namespace cinderpath
