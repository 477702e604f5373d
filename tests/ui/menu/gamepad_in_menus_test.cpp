/// Working the menus with a gamepad.

#include <gtest/gtest.h>

#include "ui/input/gamepad.h"
#include "ui/menu/menu.h"

namespace cinderpath {
namespace {

class PadInMenus : public testing::Test {
protected:
    PadInMenus() { menu.update(0, {1280, 720}, Quality::High); }

    MenuResponse press(std::string_view button) { return menu.handle(KeyChanged{button, true}); }
    void tilt(Vec2 to) { menu.handle(StickMoved{Stick::Left, to}); }

    Settings settings;
    Menu menu{std::vector<Place>(2), settings};
};

TEST_F(PadInMenus, ReachesTheOptionsAndStartsTheGameFromTheTitle) {
    menu.open(Page::Title);
    press(pad::down);
    tilt({0, 0.7});
    tilt({0.1, 1});
    press(pad::a);
    ASSERT_EQ(menu.page().page, Page::Options);

    press(pad::left);
    EXPECT_EQ(settings.masterVolume, Settings{}.masterVolume - 5);

    press(pad::b);
    tilt({});
    tilt({0, -1});
    const MenuResponse response = press(pad::a);
    EXPECT_EQ(response.request, Job::Enter);
    EXPECT_EQ(response.place, 1);
}

TEST_F(PadInMenus, WhatIsLeftOverFromAFightDoesNotAnswerAnEnding) {
    tilt({0, 1});
    menu.open(Page::Death);
    EXPECT_EQ(press(pad::a).request, std::nullopt);

    menu.update(2, {1280, 720}, Quality::High);
    tilt({0, 0.9});
    EXPECT_EQ(press(pad::a).request, Job::StartOver);
}

}  // namespace
}  // namespace cinderpath
