#include "ui/menu/save_pages.h"

#include <fmt/core.h>

#include "core/translation.h"
#include "ui/menu/page_parts.h"

namespace cinderpath {
namespace {

std::string describeDate(const std::tm& date) {
    const auto twoDigits = [](int number) { return fmt::format("{:02}", number); };
    return translated("{year}-{month}-{day} {hour}:{minute}",
                      {{"year", std::to_string(date.tm_year + 1900)},
                       {"month", twoDigits(date.tm_mon + 1)},
                       {"day", twoDigits(date.tm_mday)},
                       {"hour", twoDigits(date.tm_hour)},
                       {"minute", twoDigits(date.tm_min)}});
}

std::string describeTimePlayed(double seconds) {
    const auto minutes = static_cast<std::int64_t>(seconds / 60);
    if (minutes == 0) {
        return translated("{seconds} s played",
                          {{"seconds", std::to_string(static_cast<int>(seconds))}});
    }
    if (minutes < 60) {
        return translated("{minutes} min played", {{"minutes", std::to_string(minutes)}});
    }
    return translated(
        "{hours} h {minutes} min played",
        {{"hours", std::to_string(minutes / 60)}, {"minutes", std::to_string(minutes % 60)}});
}

void showCard(MenuItem& row, const SaveCard& card) {
    row.value = translated(card.area);
    row.detail = translated(
        "Level {level}, {difficulty}",
        {{"level", std::to_string(card.level)}, {"difficulty", translated(card.difficulty)}});
    row.aside = describeDate(card.date);
    row.asideDetail = describeTimePlayed(card.secondsPlayed);
}

std::string helpOfSlot(const SlotCard& card, std::size_t slot, bool isSaving) {
    if (card.state == SlotState::Newer || (!isSaving && card.state != SlotState::Sound)) {
        return troubleWith(card);
    }
    if (isSaving) {
        return card.state == SlotState::Empty ? translated("Save the game here.")
                                              : translated("Save the game in place of this one.");
    }
    if (slot == setAsideSlot) {
        return translated("The autosave from before you began anew or went back to an older save.");
    }
    return slot == autosaveSlot
               ? translated("The game saves itself here when you travel and when you leave.")
               : translated("Go on from this save.");
}

MenuItem rowOfSlot(const SlotCard& card, std::size_t slot, bool isSaving) {
    MenuItem row{.widget = Widget::Slot,
                 .job = isSaving ? Job::Save : Job::Load,
                 .label = nameOfSaveSlot(slot),
                 .help = helpOfSlot(card, slot, isSaving),
                 .index = slot,
                 .slotState = card.state};
    switch (card.state) {
        case SlotState::Empty:
            row.value = translated("Empty");
            break;
        case SlotState::Sound:
            showCard(row, card.latest);
            break;
        case SlotState::Damaged:
            row.value = translated("Damaged");
            row.detail = card.backup
                             ? translated("Backup: {save}", {{"save", describeSave(*card.backup)}})
                             : translated("There is no backup.");
            break;
        case SlotState::Newer:
            row.value = translated("From a newer version");
            break;
    }
    return row;
}

}  // namespace

std::string nameOfSaveSlot(std::size_t slot) {
    if (slot >= firstNumberedSlot) {
        return translated("Slot {number}",
                          {{"number", std::to_string(slot - firstNumberedSlot + 1)}});
    }
    if (slot == setAsideSlot) {
        return translated("Set aside");
    }
    return slot == autosaveSlot ? translated("Autosave") : translated("Quick save");
}

std::string describeSave(const SaveCard& card) {
    return translated("{area}, level {level}, {date}", {{"area", translated(card.area)},
                                                        {"level", std::to_string(card.level)},
                                                        {"date", describeDate(card.date)}});
}

std::string troubleWith(const SlotCard& slot) {
    if (slot.state == SlotState::Empty) {
        return translated("Nothing has been saved here.");
    }
    if (slot.state == SlotState::Newer) {
        return translated(
            "A newer version of the game made this save. This one cannot open it, and leaves it "
            "untouched.");
    }
    return slot.backup ? translated("This save is damaged, but the one before it can be loaded.")
                       : translated("This save is damaged, and there is no backup of it.");
}

void layOutNewGame(MenuPage& page, const MenuGame& game, Vec2 room) {
    std::vector<MenuItem> buttons;
    for (std::size_t index = 0; index < game.difficulties.size(); ++index) {
        const DifficultyCard& difficulty = game.difficulties[index];
        buttons.push_back(menuButton(Job::NewGame, translated(difficulty.name),
                                     translated(difficulty.description), index));
    }
    buttons.push_back(backButton());

    page.heading = translated("Choose a difficulty");
    stackInPanel(page, room, 520, buttons);
}

void layOutSlots(MenuPage& page, const MenuGame& game, Vec2 room) {
    constexpr double width = 760;
    constexpr double rowsHeight = 400;
    constexpr double footHeight = 116;

    const bool isSaving = page.page == Page::Save;
    const std::size_t first = std::min(isSaving ? firstNumberedSlot : 0, game.slots.size());
    const auto rows = static_cast<double>(game.slots.size() - first);
    const double pitch = std::min(49.0, std::floor(rowsHeight / rows));
    const double height = menuHeadingHeight + pitch * rows + footHeight;
    page.heading = isSaving ? translated("Save") : translated("Load");
    page.panel = Box::around(room / 2, Vec2{width, height} / 2);

    Vec2 corner = page.panel.min + Vec2{menuMargin, menuHeadingHeight};
    for (std::size_t slot = first; slot < game.slots.size(); ++slot) {
        MenuItem& row = page.items.emplace_back(rowOfSlot(game.slots[slot], slot, isSaving));
        row.box = {corner, corner + Vec2{width - 2 * menuMargin, pitch - 1}};
        corner.y += pitch;
    }
    lineUpButtons(page, {backButton()});
}

void layOutQuestion(MenuPage& page, const MenuQuestion& question, Vec2 room) {
    page.heading = question.heading;
    page.panel = Box::around(room / 2, {310, 140});
    lineUpButtons(page, {menuButton(Job::Agree, question.answer, question.words),
                         menuButton(Job::Back, translated("Cancel"), question.words)});
    page.footnote.min.y = page.panel.min.y + menuHeadingHeight - 8;
}

}  // namespace cinderpath
