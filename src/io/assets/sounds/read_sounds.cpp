#include "io/assets/sounds/read_sounds.h"

#include <deque>

#include <fmt/core.h>

#include "core/input_error.h"
#include "io/assets/sounds/read_cues.h"
#include "io/assets/sounds/read_piece.h"
#include "io/assets/sounds/read_recipe.h"
#include "io/text_file.h"

namespace cinderpath {

Sounds readSounds(const std::filesystem::path& folder) {
    const std::filesystem::path cuesFile = folder / "cues.json";

    // Every name and its sort come first, since a piece may name any recipe.
    Sounds sounds;
    std::deque<JsonDocument> documents;
    for (const std::filesystem::path& file : jsonFilesUnder(folder)) {
        if (file == cuesFile) {
            continue;
        }

        const std::string name = file.stem().string();
        if (sounds.find(name)) {
            throw InputError(file.string(), "",
                             fmt::format("another file already defines '{}'", name));
        }

        const JsonNode root = documents.emplace_back(file).root();
        sounds.names.push_back(name);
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
    sounds.cues = readCues(JsonDocument(cuesFile).root(), sounds);
    return sounds;
}

}  // namespace cinderpath
