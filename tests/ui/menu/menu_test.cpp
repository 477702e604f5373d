#include "ui/menu/menu.h"

#include <span>

#include <gmock/gmock.h>

#include "ui/menu/menus.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;

TEST_F(Menus, TheTitleEntersAPlaceByKeyOrClickAndCannotBeDismissed) {
    open(Page::Title);
    const MenuResponse byKey = press({keys::escape, keys::down, keys::enter});
    EXPECT_EQ(byKey.request, Job::Enter);
    EXPECT_EQ(byKey.place, 1);
    EXPECT_EQ(menu.footnote(), "Below.");

    const MenuResponse byClick = click("Play: Camp");
    EXPECT_EQ(byClick.request, Job::Enter);
    EXPECT_EQ(byClick.place, 0);
    EXPECT_EQ(press({keys::up, keys::space}).request, Job::Quit);
}

TEST_F(Menus, TheTitleTurnsThroughMorePlacesThanItHasRoomFor) {
    std::vector<Place> places;
    for (const char* name : {"A", "B", "C", "D", "E"}) {
        places.push_back({"map.tmj", name});
    }
    menu = Menu(places, settings);
    open(Page::Title);
    const Vec2 more = item("More places (1/2)").box.centre();
    EXPECT_EQ(menu.page().items.size(), 6);
    EXPECT_EQ(click("Play: A").place, 0);

    EXPECT_EQ(click(more).request, std::nullopt);
    EXPECT_EQ(focused(), "More places (2/2)");
    EXPECT_EQ(click("Play: E").place, 4);

    click(more);
    EXPECT_EQ(click("Play: B").place, 1);
}

TEST_F(Menus, EscapeGoesBackOnePageToWhereTheFocusWasAndThenResumes) {
    open(Page::Pause);
    click("Options");
    click("Keys");
    EXPECT_EQ(menu.page().page, Page::Keys);
    EXPECT_TRUE(menu.holdsTheGame());

    press({keys::escape, keys::escape});
    EXPECT_EQ(focused(), "Options");
    press({keys::escape});
    EXPECT_FALSE(menu.isOpen());
    EXPECT_FALSE(menu.holdsTheGame());
}

TEST_F(Menus, AButtonNeedsThePressAndTheReleaseOnItself) {
    open(Page::Pause);
    EXPECT_EQ(drag(item("Quit").box.centre(), item("Start over").box.centre()).request,
              std::nullopt);
    EXPECT_EQ(menu.handle(KeyChanged{keys::leftClick, false}).request, std::nullopt);
    EXPECT_EQ(click("Quit").request, Job::Quit);
}

TEST_F(Menus, AHeldKeyMovesTheFocusButWorksNothingTwice) {
    open(Page::Pause);
    menu.handle(KeyChanged{keys::escape, true, true});
    menu.handle(KeyChanged{keys::enter, true, true});
    ASSERT_TRUE(menu.isOpen());

    EXPECT_EQ(menu.handle(KeyChanged{keys::down, true, true}).sound, InterfaceSound::Hover);
    EXPECT_EQ(focused(), "Options");
}

TEST_F(Menus, ASliderFollowsADragOffItsRowAndStopsAtItsEnds) {
    open(Page::Options);
    const Box track = item("Music").control;
    click(lerp(track.min, track.max, 0.26));
    EXPECT_EQ(settings.musicVolume, 25);

    drag(track.centre(), {5000, 0});
    EXPECT_EQ(settings.musicVolume, 100);
    press({keys::right, keys::left});
    EXPECT_EQ(settings.musicVolume, 95);

    click(item("Music").box.min + Vec2{40, 20});
    EXPECT_EQ(settings, (Settings{.musicVolume = 95}));
}

TEST_F(Menus, AChooserGoesRoundBothWays) {
    open(Page::Options);
    EXPECT_EQ(item("Quality").value, "Auto (Medium)");

    const Box arrows = item("Quality").control;
    click({arrows.min.x + 10, arrows.centre().y});
    EXPECT_EQ(settings.quality, Quality::High);
    press({keys::right, keys::enter});
    EXPECT_EQ(settings.quality, Quality::Low);
}

TEST_F(Menus, ThePageKeepsItsSizeUntilItIsLeftSoTheArrowsStayUnderThePointer) {
    settings.interfaceScale = 80;
    open(Page::Pause);
    const double before = menu.page().scale;
    click("Options");

    const Vec2 arrow = item("Interface scale").control.max - Vec2{10, 10};
    click(arrow);
    click(arrow);
    EXPECT_EQ(settings.interfaceScale, 100);
    EXPECT_EQ(menu.page().scale, before);

    click("Back");
    EXPECT_GT(menu.page().scale, before);
}

TEST_F(Menus, TheWallKickKeepsItsAngleUntilThePlayerChoosesOtherwise) {
    open(Page::Options);
    EXPECT_EQ(item("Wall kick").value, "Keeps the angle");

    click("Wall kick");
    EXPECT_EQ(settings.kickStyle, KickStyle::Normal);
    EXPECT_EQ(item("Wall kick").value, "Straight out");
}

TEST_F(Menus, AKeyThatIsTakenIsSwappedAndThePlayerIsTold) {
    open(Page::Keys);
    click("Stop");
    EXPECT_TRUE(menu.wants("F11"));
    press({keys::space});

    EXPECT_EQ(item("Stop").value, "Space");
    EXPECT_EQ(item("Dodge, kick, get off").value, "X");
    EXPECT_THAT(menu.footnote(), HasSubstr("“Dodge, kick, get off”, which is now on X"));
    EXPECT_FALSE(menu.wants("F11"));

    click("Reset keys");
    EXPECT_EQ(settings.keys, KeyBindings{});
}

TEST_F(Menus, AKeyThatCannotBeBoundIsRefusedAndEscapeCancels) {
    open(Page::Keys);
    EXPECT_EQ(press({keys::right, keys::enter, keys::enter}).sound, InterfaceSound::Refusal);
    EXPECT_EQ(press({""}).sound, InterfaceSound::Refusal);
    press({keys::escape});

    EXPECT_FALSE(menu.isCapturing());
    EXPECT_EQ(focused(), factsOf(static_cast<Action>((actionCount + 2) / 3)).label);
    EXPECT_EQ(settings.keys, KeyBindings{});
}

TEST_F(Menus, AnEndingIgnoresTheLastClicksOfTheFight) {
    open(Page::Death);
    EXPECT_FALSE(menu.holdsTheGame());
    EXPECT_EQ(click("Return to title").request, std::nullopt);
    EXPECT_EQ(press({keys::escape, keys::space}).request, std::nullopt);

    wait(2);
    EXPECT_EQ(click("Try again").request, Job::StartOver);
}

TEST_F(Menus, AVictoryOffersTheNextPlaceIfThereIsOne) {
    open(Page::Victory, 1);
    EXPECT_EQ(focused(), "Next: Crypt");
    EXPECT_EQ(press({keys::enter}).place, 1);

    open(Page::Victory);
    press({keys::enter});
    EXPECT_FALSE(menu.isOpen());
}

TEST_F(Menus, APauseAfterAVictoryOffersTheNextPlaceToo) {
    open(Page::Pause, 1);
    const MenuResponse response = click("Next: Crypt");

    EXPECT_EQ(response.request, Job::Enter);
    EXPECT_EQ(response.place, 1);
}

TEST_F(Menus, EveryKeyHasARowThatIsTallEnoughAndLeftGoesOneColumnAtATime) {
    open(Page::Keys);
    const MenuPage page = menu.page();
    for (const MenuItem& row : std::span(page.items).first(actionCount)) {
        EXPECT_GE(row.box.size().y, 24 * page.scale);
        EXPECT_LE(row.box.max.y, page.footnote.min.y);
    }

    press({keys::right, keys::right, keys::left});
    EXPECT_EQ(menu.focus(), (actionCount + 2) / 3);
}

}  // namespace
}  // namespace cinderpath
