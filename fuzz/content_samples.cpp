/// Samples of `data/` and `assets/`. Each is read among as few of the game's files as it needs,
/// since reading them all would leave time for a hundredth of the samples.
#include <algorithm>
#include <map>

#include "fuzz/loaders.h"
#include "io/assets/read_effects.h"
#include "io/assets/read_models.h"
#include "io/assets/sounds/read_cues.h"
#include "io/assets/sounds/read_piece.h"
#include "io/assets/sounds/read_recipe.h"
#include "io/assets/sounds/read_sounds.h"
#include "io/data/game_data.h"
#include "io/data/read_kind.h"
#include "io/data/read_places.h"
#include "io/data/read_weapon.h"

namespace cinderpath {
namespace {

/// Texts by their origins.
using Shelf = std::map<std::string, std::string, std::less<>>;

Shelf shelfOf(const std::vector<std::string>& samples) {
    Shelf shelf;
    for (const std::string& bytes : samples) {
        const FuzzSample sample = FuzzSample::of(bytes);
        shelf.emplace(sample.origin, sample.text);
    }
    return shelf;
}

std::string quotedNameOf(const std::filesystem::path& file) {
    return '"' + file.stem().string() + '"';
}

/// Adds the files that `text` names, and theirs in turn.
void addNamedBy(std::string_view text, const Shelf& shipped, Shelf& needed) {
    for (const auto& [origin, other] : shipped) {
        if (text.find(quotedNameOf(origin)) != std::string::npos &&
            needed.emplace(origin, other).second) {
            addNamedBy(other, shipped, needed);
        }
    }
}

/// Adds the bases and the clips of a model, and theirs in turn.
void addBasesOf(std::string_view model, const Shelf& shipped, Shelf& needed) {
    for (const auto& [origin, other] : shipped) {
        const std::string key = origin.starts_with("assets/clips/") ? "clips" : "based_on";
        if (model.find(key + "\": " + quotedNameOf(origin)) != std::string::npos &&
            needed.emplace(origin, other).second) {
            addBasesOf(other, shipped, needed);
        }
    }
}

/// Writes the files afresh under `folder`, which all of their origins start with.
std::filesystem::path layOut(std::string_view folder, const Shelf& files) {
    std::filesystem::remove_all(scratchFolder() / folder);
    for (const auto& [origin, text] : files) {
        writeScratchFile(origin, text);
    }
    return scratchFolder() / folder;
}

/// Clips are checked against the bones of a model that has them.
void addWearerOf(std::string_view clipFile, const Shelf& shipped, Shelf& needed) {
    const std::string mention = "\"clips\": " + quotedNameOf(clipFile);
    const auto wearer = std::ranges::find_if(
        shipped, [&](const auto& file) { return file.second.find(mention) != std::string::npos; });
    if (wearer != shipped.end()) {
        needed.insert(*wearer);
        addBasesOf(wearer->second, shipped, needed);
    }
}

}  // namespace

void loadDataSample(const FuzzSample& sample) {
    static const Shelf shipped = shelfOf(samplesIn({"data"}, {".json"}));
    const auto isIn = [&sample](std::string_view start) {
        return sample.origin.starts_with(start);
    };
    const std::filesystem::path file = writeScratchFile("definition.json", sample.text);
    const JsonDocument document(file);
    Catalog catalog = shippedGameData().catalog;

    if (isIn("data/weapons/")) {
        readWeapon(document.root(), "sample");
    } else if (isIn("data/items/")) {
        readItemKind(document.root(), catalog);
    } else if (isIn("data/fixtures/")) {
        readFixtureKind(document.root(), catalog);
    } else if (isIn("data/props/")) {
        readPropKind(document.root(), catalog);
    } else if (isIn("data/places")) {
        readPlaces(file, checkoutFolder() / "maps");
    } else if (isIn("data/pawns/") || !shipped.contains(sample.origin)) {
        readPawnKind(document.root(), catalog);
    } else {
        Shelf needed{{std::string(sample.origin), std::string(sample.text)}};
        addNamedBy(R"("hero" "rules" "map_conventions" "grounds" "moods" "palette" "props")",
                   shipped, needed);
        readGameData(layOut("data", needed));
    }
}

void loadArtSample(const FuzzSample& sample) {
    static const Shelf materials = shelfOf(samplesIn({"assets"}, {"materials.json"}));
    static const Shelf figures = shelfOf(samplesIn({"assets/models", "assets/clips"}, {".json"}));
    if (!materials.contains(sample.origin) && !figures.contains(sample.origin)) {
        readEffects(writeScratchFile("effects.json", sample.text));
        return;
    }

    Shelf needed{{std::string(sample.origin), std::string(sample.text)}};
    needed.insert(materials.begin(), materials.end());
    addBasesOf(sample.text, figures, needed);
    if (sample.origin.starts_with("assets/clips/")) {
        addWearerOf(sample.origin, figures, needed);
    }

    const std::filesystem::path folder = layOut("assets", needed);
    std::filesystem::create_directory(folder / "models");
    std::filesystem::create_directory(folder / "clips");
    readModels(folder);
}

void loadSoundSample(const FuzzSample& sample) {
    static const Sounds shipped = readSounds(checkoutFolder() / "assets" / "sounds");
    const JsonDocument document(writeScratchFile("sound.json", sample.text));
    const JsonNode root = document.root();

    if (sample.origin.ends_with("/cues.json")) {
        readCues(root, shipped);
    } else if (root.find("parts")) {
        readPiece(root, shipped);
    } else {
        readRecipe(root);
    }
}

}  // namespace cinderpath
