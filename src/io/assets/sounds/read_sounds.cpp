#include "io/assets/sounds/read_sounds.h"

#include <deque>

#include "io/assets/sounds/read_cues.h"
#include "io/assets/sounds/read_piece.h"
#include "io/assets/sounds/read_recipe.h"
#include "io/overlay/merged_file.h"
#include "io/overlay/overlay_files.h"

namespace cinderpath {

Sounds readSounds(const std::filesystem::path& folder, Overlays overlays) {
    // Every name and its sort come first, since a piece may name any recipe.
    Sounds sounds;
    std::deque<JsonDocument> documents;
    for (const DefinitionFile& each : definitionFilesIn(folder, "sounds", overlays)) {
        const JsonNode root = documents.emplace_back(each.file).root();
        sounds.names.push_back(each.id);
        if (root.find("parts")) {
            sounds.definitions.emplace_back(Piece{});
        } else {
            sounds.definitions.emplace_back(readRecipe(root));
        }
    }

    for (std::size_t index = 0; index < documents.size(); ++index) {
        if (Piece* piece = std::get_if<Piece>(&sounds.definitions[index])) {
            *piece = readPiece(documents[index].root(), sounds);
        }
    }
    sounds.cues = readMerged(folder / "cues.json", "sounds/cues.json", overlays,
                             [&sounds](const JsonNode& root) { return readCues(root, sounds); });
    return sounds;
}

}  // namespace cinderpath
