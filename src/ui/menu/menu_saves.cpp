/// The part of `Menu` that begins, saves, loads and leaves a game, and asks before anything is
/// lost.
#include <algorithm>

#include "core/translation.h"
#include "ui/menu/menu.h"
#include "ui/menu/save_pages.h"

namespace cinderpath {
namespace {

std::string warningOfLoss() {
    return translated("What you have done since you last saved will be lost.");
}

}  // namespace

/// The focus is on the answer that loses nothing, unless `isHarmless`.
MenuResponse Menu::ask(MenuQuestion question, MenuResponse ifAgreed, bool isHarmless) {
    question_ = std::move(question);
    ifAgreed_ = ifAgreed;
    push(Page::Question);
    stack_.back().focus = isHarmless ? 0 : 1;
    return {.sound = InterfaceSound::Open};
}

bool Menu::wouldLosePlay() const {
    return root() != Page::Title && game_.hasCareer && game_.hasUnsavedPlay;
}

std::size_t Menu::firstFocusOn(Page page) const {
    if (page == Page::NewGame) {
        return game_.difficulties.empty() ? 0 : game_.usualDifficulty;
    }
    if (page == Page::Load) {
        return game_.latestSlot.value_or(0);
    }
    if (page != Page::Save || game_.slots.empty()) {
        return 0;
    }

    const auto numbered = std::span(game_.slots).subspan(firstNumberedSlot);
    const auto empty = std::ranges::find(numbered, SlotState::Empty, &SlotCard::state);
    return empty == numbered.end() ? 0 : static_cast<std::size_t>(empty - numbered.begin());
}

MenuResponse Menu::chooseNewGame(std::size_t difficulty) {
    const MenuResponse begin{
        .request = Job::NewGame, .sound = InterfaceSound::Begin, .choice = difficulty};

    const SlotCard autosave = game_.slots.empty() ? SlotCard{} : game_.slots[autosaveSlot];
    const std::optional<SaveCard> held =
        autosave.state == SlotState::Sound ? autosave.latest : autosave.backup;
    if (!held) {
        return begin;
    }
    return ask({translated("Replace the autosave?"),
                translated("The new game will save itself in place of {save}. That is set aside "
                           "under Load, until another takes its place there.",
                           {{"save", describeSave(*held)}}),
                translated("Begin")},
               begin);
}

MenuResponse Menu::chooseSave(std::size_t slot) {
    const SlotCard& card = game_.slots.at(slot);
    const MenuResponse save{.request = Job::Save, .sound = InterfaceSound::Click, .choice = slot};
    if (card.state == SlotState::Newer) {
        return refuse(troubleWith(card));
    }
    if (card.state == SlotState::Empty || (card.state == SlotState::Damaged && !card.backup)) {
        return save;
    }

    const SaveCard& held = card.state == SlotState::Sound ? card.latest : *card.backup;
    return ask({translated("Overwrite this save?"),
                translated("{slot} holds {save}.",
                           {{"slot", nameOfSaveSlot(slot)}, {"save", describeSave(held)}}),
                translated("Overwrite")},
               save);
}

MenuResponse Menu::chooseLoad(std::size_t slot) {
    const SlotCard& card = game_.slots.at(slot);
    MenuResponse load{.request = Job::Load, .sound = InterfaceSound::Begin, .choice = slot};
    if (card.state == SlotState::Sound) {
        return wouldLosePlay()
                   ? ask({translated("Load this save?"), warningOfLoss(), translated("Load")}, load)
                   : load;
    }
    if (card.state != SlotState::Damaged || !card.backup) {
        return refuse(troubleWith(card));
    }

    load.request = Job::LoadBackup;
    const std::string offer = translated("The one before it can be loaded: {save}.",
                                         {{"save", describeSave(*card.backup)}});
    return ask(
        {translated("This save is damaged"),
         wouldLosePlay() ? offer + " " + warningOfLoss() : offer, translated("Load the backup")},
        load, !wouldLosePlay());
}

MenuResponse Menu::chooseToLeave(const MenuItem& item) {
    const bool startsOver = item.job == Job::StartOver;
    const MenuResponse leave{.request = item.job,
                             .sound = startsOver ? InterfaceSound::Begin : InterfaceSound::Close};
    if (!wouldLosePlay() || (game_.savesOnLeaving && !startsOver)) {
        return leave;
    }
    return ask({translated("The game is not saved"), warningOfLoss(), item.label}, leave);
}

}  // namespace cinderpath
