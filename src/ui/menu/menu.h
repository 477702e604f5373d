/// The menus as the pointer, the keys and a gamepad work them. They change the settings, and ask
/// the game for the rest.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/sound/interface_sound.h"
#include "ui/input/gamepad.h"
#include "ui/input/window_event.h"
#include "ui/menu/menu_page.h"

namespace cinderpath {

struct MenuResponse {
    /// One of those that the game must do, and for `Enter` an index into the places.
    std::optional<Job> request;
    std::size_t place = 0;

    std::optional<InterfaceSound> sound;

    /// The difficulty of a new game, or the slot to save in or load from.
    std::size_t choice = 0;
};

class Menu {
public:
    /// The settings must outlive it. It starts closed.
    Menu(std::vector<Place> places, Settings& settings);

    /// In place of whatever is open. A victory, or a pause after one, offers to go on to
    /// `nextPlace`.
    void open(Page page, std::optional<std::size_t> nextPlace = std::nullopt);
    void close();

    /// Before it is opened, and whenever a save has changed what that says.
    void setGame(MenuGame game) { game_ = std::move(game); }

    /// Call it once a frame, before the rest.
    void update(double seconds, Vec2 screenSize, Quality automaticQuality);

    MenuResponse handle(const WindowEvent& event);

    bool isOpen() const { return !stack_.empty(); }

    /// The page that the others were opened from.
    std::optional<Page> root() const;

    /// Whether the simulation must wait. It runs on behind the title and a death.
    bool holdsTheGame() const;

    /// Whether the key would be a new binding or work the menu, and so has no other meaning now.
    bool wants(std::string_view key) const;

    // The rest are for an open menu.
    MenuPage page() const;
    std::size_t focus() const { return stack_.back().focus; }
    double secondsOpen() const { return secondsOpen_; }

    /// As if the player had picked that slot to load, which may ask a question or be refused.
    MenuResponse chooseLoad(std::size_t slot);

    /// Shown in place of the help, until the focus moves.
    void tell(std::string news);

    /// The item with the focus is waiting for its new key.
    bool isCapturing() const { return isCapturing_; }

    /// What has just happened, or else the help of the item with the focus.
    std::string footnote() const;

private:
    struct OpenPage {
        Page page{};
        std::size_t focus = 0;

        /// As it was when the page opened, so that its arrows stay under the pointer.
        int interfaceScale = 100;
    };

    void push(Page page);
    MenuResponse back();
    MenuResponse focusOn(std::size_t index);
    MenuResponse stepSideways(int way);
    MenuResponse activate(const MenuItem& item);
    MenuResponse show(Page page);
    MenuResponse refuse(std::string why);

    // In menu_input.cpp.
    MenuResponse movePointer(Vec2 pixel);
    MenuResponse pressButton();
    MenuResponse releaseButton();
    MenuResponse pressForPad(std::string_view key);
    MenuResponse pressKey(const KeyChanged& change);
    MenuResponse capture(std::string_view key);
    std::optional<std::size_t> itemAtPointer() const;
    bool isDeaf() const;

    // In menu_saves.cpp.
    MenuResponse ask(MenuQuestion question, MenuResponse ifAgreed, bool isHarmless = false);
    bool wouldLosePlay() const;
    std::size_t firstFocusOn(Page page) const;
    MenuResponse chooseNewGame(std::size_t difficulty);
    MenuResponse chooseSave(std::size_t slot);
    MenuResponse chooseToLeave(const MenuItem& item);

    std::vector<Place> places_;
    Settings* settings_;
    MenuGame game_;
    Vec2 screenSize_;
    Quality automaticQuality_ = Quality::High;

    std::vector<OpenPage> stack_;
    std::optional<std::size_t> nextPlace_;
    std::size_t placeTurns_ = 0;
    double secondsOpen_ = 0;
    std::optional<Vec2> pointer_;

    /// The item on which the left button went down, while it is down.
    std::optional<std::size_t> pressed_;

    /// The last that was asked.
    MenuQuestion question_;
    MenuResponse ifAgreed_;

    PadMenuKeys padKeys_;
    bool isCapturing_ = false;
    std::string news_;
};

}  // namespace cinderpath
