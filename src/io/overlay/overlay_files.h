/// Finds the files that count, once designers' folders are laid over the game's.
#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "io/overlay/overlays.h"

namespace cinderpath {

/// The file of one kind, weapon, dialogue, model, set of clips or sound.
struct DefinitionFile {
    std::string id;

    /// The folder that says what it is, such as "pawns".
    std::string_view part;

    std::filesystem::path file;
};

/// The folders that share the ids of kinds. Each may refer to those before it.
inline constexpr std::array<std::string_view, 4> kindParts{"items", "fixtures", "props", "pawns"};

/// The last name of the folder, however its path is written.
std::string nameOfOverlay(const std::filesystem::path& overlay);

/// What is in a folder, sorted, less what is hidden. Nothing if it is not a folder.
/// Throws `InputError`.
std::vector<std::filesystem::path> entriesOf(const std::filesystem::path& folder);

/// Whatever the overlay has at `part`, such as "scenery/props.json": at its top, or under `data/`
/// or `assets/`, in any letter case.
std::vector<std::filesystem::path> findInOverlay(const std::filesystem::path& overlay,
                                                 const std::filesystem::path& part);

/// One for each id, by part. An overlay's file takes the place of the one that it replaces, and new
/// ones follow by id, so the order does not depend on where an overlay is. `parts` are folders of
/// `gameFolder`, which may lack them. Throws `InputError` if one folder has an id twice.
std::vector<DefinitionFile> definitionFiles(const std::filesystem::path& gameFolder,
                                            std::span<const std::string_view> parts,
                                            Overlays overlays);

/// The same for one folder of the game's, by whatever path, which overlays call `part`.
std::vector<DefinitionFile> definitionFilesIn(const std::filesystem::path& folder,
                                              std::string_view part, Overlays overlays);

/// The files of one overlay's kinds, whatever may be wrong with them.
std::vector<std::filesystem::path> kindFilesIn(const std::filesystem::path& overlay);

/// The overlays' files for the interface, by names such as "icons/fang".
std::map<std::string, std::string> pictureFilesOf(Overlays overlays);

}  // namespace cinderpath
