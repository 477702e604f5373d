/// The player's saves: their slots, and the writing of them while play goes on.
#pragma once

#include <filesystem>
#include <future>
#include <optional>
#include <string>

#include "content/catalog.h"
#include "io/saves/save_folder.h"
#include "ui/menu/menu_game.h"

namespace cinderpath {

/// `cinderpath/saves` under `XDG_DATA_HOME`, or else `~/.local/share`. Nothing with no home.
std::optional<std::filesystem::path> savesFolder();

/// What the story calls the area in a map's file, or failing that the file's own name.
std::string nameOfArea(const std::string& id, const Catalog& catalog);

struct WrittenSave {
    std::size_t slot = 0;

    /// Why it could not be written, if it could not. The slot is then as it was.
    std::optional<std::string> fault;
};

class SaveKeeper {
public:
    /// With no folder, every slot is empty and every write fails.
    explicit SaveKeeper(const std::optional<std::filesystem::path>& folder);

    /// On another thread, since a disk may take several frames to sync. The outcome of the last
    /// write must have been taken.
    void write(std::size_t slot, std::string text);

    /// Once for each write, when it has finished.
    std::optional<WrittenSave> takeOutcome(bool waits);

    SlotCopies look(std::size_t slot) const;

    /// Fills in the slots, and which was written last.
    void describeSlots(MenuGame& game, const Catalog& catalog) const;

private:
    std::optional<SaveFolder> folder_;
    std::future<WrittenSave> writing_;
};

}  // namespace cinderpath
