/// Beginning, saving, loading and leaving a game from the menus.

#include <algorithm>
#include <array>
#include <iterator>

#include <gmock/gmock.h>

#include "ui/menu/menu.h"
#include "ui/menu/menus.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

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

}  // namespace
}  // namespace cinderpath
