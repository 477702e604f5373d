/// Samples of `data/` and `assets/`. Each is read among as few of the game's files as it needs,
/// since reading them all would leave time for a hundredth of the samples.
#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "fuzz/loaders.h"
#include "io/assets/read_effects.h"
#include "io/assets/read_models.h"
#include "io/assets/sounds/read_cues.h"
#include "io/assets/sounds/read_piece.h"
#include "io/assets/sounds/read_recipe.h"
#include "io/assets/sounds/read_sounds.h"
#include "io/data/game_data.h"
#include "io/data/kinds/read_kind.h"
#include "io/data/kinds/read_weapon.h"
#include "io/data/read_places.h"
#include "io/strings/strings_file.h"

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

/// Clips and models are checked against the bones and the styles of all the others. These few small
/// files have all of those names.
Shelf namesOf(const Models& models) {
    std::map<std::string, bool> isLimbEnd;
    std::set<std::string> styles;
    for (const auto& [name, model] : models) {
        for (const Bone& bone : std::span(model.bones).subspan(1)) {
            isLimbEnd[bone.name] |= bone.end != LimbEnd::None;
        }
        if (model.grip && !model.grip->style.empty()) {
            styles.insert(model.grip->style);
        }
    }

    std::string bones = R"("upper": {"pivot": [0, 0, 3]},
                           "lower": {"pivot": [0, 0, 2], "parent": "upper"})";
    for (const auto& [name, isEnd] : isLimbEnd) {
        if (!name.starts_with("right_")) {
            bones += fmt::format(R"(, "{}": {{"pivot": [0, 0, 1], "parent": "lower"{}}})", name,
                                 isEnd ? R"(, "elbow": [0, 1, 0])" : "");
        }
    }

    Shelf files{{"assets/models/all_bones.json", fmt::format(R"({{"bones": {{{}}}}})", bones)}};
    std::string clips;
    for (const std::string& style : styles) {
        clips += fmt::format(R"("{}_attack": {{"keys": []}},)", style);
        files[fmt::format("assets/models/style_{}.json", style)] = fmt::format(
            R"({{"bones": {{"grip": {{"pivot": [0, 0, 0]}}}},
                "held": {{"style": "{}", "tip": [0, 0, 1]}}}})",
            style);
    }
    files["assets/clips/all_styles.json"] = "{" + clips + "}";
    return files;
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
    } else if (isIn("data/strings")) {
        printStrings(readStrings(document.root()));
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
    static const Shelf names = namesOf(readModels(checkoutFolder() / "assets"));
    if (!materials.contains(sample.origin) && !figures.contains(sample.origin)) {
        readEffects(writeScratchFile("effects.json", sample.text));
        return;
    }

    Shelf needed{{std::string(sample.origin), std::string(sample.text)}};
    needed.insert(materials.begin(), materials.end());
    addBasesOf(sample.text, figures, needed);
    needed.insert(names.begin(), names.end());
    readModels(layOut("assets", needed));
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
