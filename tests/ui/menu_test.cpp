#include "ui/menu/menu.h"

#include <gmock/gmock.h>

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Menus : public testing::Test {
protected:
    void open(Page page, std::optional<std::size_t> nextPlace = std::nullopt) {
        menu.open(page, nextPlace);
        wait(0);
    }

    void wait(double seconds) { menu.update(seconds, {1920, 1080}, Quality::Medium); }

    /// The response to the last.
    MenuResponse press(std::initializer_list<std::string_view> keys) {
        MenuResponse response;
        for (const std::string_view key : keys) {
            response = menu.handle(KeyChanged{key, true});
            menu.handle(KeyChanged{key, false});
        }
        return response;
    }

    MenuResponse drag(Vec2 from, Vec2 to) {
        menu.handle(PointerMoved{from});
        menu.handle(KeyChanged{keys::leftClick, true});
        menu.handle(PointerMoved{to});
        return menu.handle(KeyChanged{keys::leftClick, false});
    }

    MenuResponse click(Vec2 pixel) { return drag(pixel, pixel); }
    MenuResponse click(std::string_view label) { return click(item(label).box.centre()); }

    MenuItem item(std::string_view label) const {
        const std::vector<MenuItem> items = menu.page().items;
        return items.at(std::ranges::find(items, label, &MenuItem::label) - items.begin());
    }

    std::string focused() const { return menu.page().items.at(menu.focus()).label; }

    Settings settings;
    Menu menu{{{"a.tmj", "Camp", "By the fire."}, {"b.tmj", "Crypt", "Below."}}, settings};
};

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

/// The camp is an area of the act, and the crypt is not.
class SaveMenus : public Menus {
protected:
    void openWithGame(Page page) {
        menu.setGame(game);
        open(page);
    }

    std::vector<std::string> labels() const {
        std::vector<std::string> all;
        std::ranges::transform(menu.page().items, std::back_inserter(all), &MenuItem::label);
        return all;
    }

    void fill(std::size_t slot, SlotState state, bool hasBackup = false) {
        game.slots.at(slot) = {state, card, hasBackup ? std::optional(card) : std::nullopt};
        game.latestSlot = slot;
    }

    SaveCard card{
        "The Fen", "Hard", 7, 3725, {.tm_min = 5, .tm_hour = 9, .tm_mday = 2, .tm_year = 127}};
    MenuGame game{.difficulties = {{"Easy"}, {"Usual"}, {"Hard"}},
                  .usualDifficulty = 1,
                  .placesOfAct = {0},
                  .slots = std::vector<SlotCard>(saveSlotCount),
                  .hasCareer = true,
                  .isStory = true,
                  .canSave = true,
                  .hasUnsavedPlay = true};
};

TEST_F(SaveMenus, TwoPressesBeginANewGameOnTheUsualDifficulty) {
    openWithGame(Page::Title);
    EXPECT_THAT(labels(), ElementsAre("New game", "Other places", "Options", "Quit"));

    const MenuResponse response = press({keys::enter, keys::enter});
    EXPECT_EQ(response.request, Job::NewGame);
    EXPECT_EQ(response.choice, 1);
}

TEST_F(SaveMenus, TheOtherPlacesLeaveOutThoseOfTheAct) {
    openWithGame(Page::Title);
    click("Other places");

    EXPECT_THAT(labels(), ElementsAre("Play: Crypt", "Back"));
    EXPECT_EQ(click("Play: Crypt").place, 1);
}

TEST_F(SaveMenus, ContinueLoadsTheLatestAndANewGameAsksBeforeItWouldReplaceThat) {
    fill(autosaveSlot, SlotState::Sound);
    openWithGame(Page::Title);
    EXPECT_EQ(menu.footnote(), "The Fen, level 7, 2027-01-02 09:05");
    EXPECT_EQ(press({keys::enter}).request, Job::Load);

    click("New game");
    EXPECT_EQ(click("Hard").request, std::nullopt);
    EXPECT_EQ(click("Begin").choice, 2);
}

TEST_F(SaveMenus, ANewGameAsksEvenIfTheAutosaveIsDamagedOrAnotherSlotIsNewer) {
    fill(autosaveSlot, SlotState::Damaged, true);
    fill(quickSaveSlot, SlotState::Sound);
    openWithGame(Page::Title);

    click("New game");
    EXPECT_EQ(click("Hard").request, std::nullopt);
}

TEST_F(SaveMenus, ASlotShowsItsGameAndAsksBeforeItIsOverwritten) {
    fill(firstNumberedSlot, SlotState::Sound);
    openWithGame(Page::Pause);
    click("Save");
    const MenuItem row = item("Slot 1");
    EXPECT_THAT((std::array{row.value, row.detail, row.aside, row.asideDetail}),
                ElementsAre("The Fen", "Level 7, Hard", "2027-01-02 09:05", "1 h 2 min played"));
    EXPECT_EQ(press({keys::enter}).choice, firstNumberedSlot + 1);

    EXPECT_EQ(click("Slot 1").request, std::nullopt);
    EXPECT_EQ(press({keys::enter}).request, std::nullopt);
    click("Slot 1");
    const MenuResponse response = click("Overwrite");
    EXPECT_EQ(response.request, Job::Save);
    EXPECT_EQ(response.choice, firstNumberedSlot);
    EXPECT_EQ(menu.page().page, Page::Save);
}

TEST_F(SaveMenus, LoadingOrLeavingAsksOnlyIfPlayWouldBeLost) {
    fill(quickSaveSlot, SlotState::Sound);
    openWithGame(Page::Pause);
    EXPECT_EQ(click("Quit").request, std::nullopt);
    EXPECT_EQ(click("Quit").request, Job::Quit);

    game.savesOnLeaving = true;
    openWithGame(Page::Pause);
    EXPECT_EQ(click("Return to title").request, Job::ToTitle);
    click("Load");
    EXPECT_EQ(click("Quick save").request, std::nullopt);
    EXPECT_THAT(menu.footnote(), HasSubstr("will be lost"));

    game.hasUnsavedPlay = false;
    openWithGame(Page::Pause);
    click("Load");
    EXPECT_EQ(click("Quick save").request, Job::Load);
}

TEST_F(SaveMenus, ADamagedSaveOffersItsBackupAndANewerOneIsRefusedBothWays) {
    fill(firstNumberedSlot, SlotState::Newer);
    fill(quickSaveSlot, SlotState::Damaged);
    fill(autosaveSlot, SlotState::Damaged, true);
    openWithGame(Page::Title);
    click("Continue");
    EXPECT_EQ(menu.page().heading, "This save is damaged");
    EXPECT_EQ(press({keys::enter}).request, Job::LoadBackup);

    for (const char* page : {"Save", "Load"}) {
        openWithGame(Page::Pause);
        click(page);
        EXPECT_EQ(click("Slot 1").sound, InterfaceSound::Refusal);
        EXPECT_THAT(menu.footnote(), HasSubstr("A newer version"));
    }
    EXPECT_EQ(click("Quick save").sound, InterfaceSound::Refusal);
}

TEST_F(SaveMenus, ADeadHeroCannotSave) {
    game.canSave = false;
    openWithGame(Page::Pause);

    EXPECT_EQ(click("Save").sound, InterfaceSound::Refusal);
    EXPECT_EQ(menu.page().page, Page::Pause);
}

TEST(Bindings, GiveEachKeyItsMeaningAndTakeItFromTheOldOne) {
    KeyBindings bindings;
    bindings.bind(actionOfSlot(2), "V");
    bindings.bind(Action::SecondAttack, "K");

    EXPECT_EQ(std::get<SlotKeyPressed>(inputFor({"V", true}, bindings).value()).slot, 2);
    EXPECT_EQ(std::get<ControlChanged>(inputFor({"K", false}, bindings).value()).control,
              Control::Secondary);
    EXPECT_FALSE(inputFor({"3", true}, bindings));
    EXPECT_FALSE(inputFor({keys::rightClick, true}, bindings));
    EXPECT_FALSE(inputFor({"V", true, true}, bindings));
}

}  // namespace
}  // namespace cinderpath
