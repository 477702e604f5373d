#include "io/data/game_data.h"

#include <algorithm>

#include "core/input_error.h"
#include "io/campaign/read_campaign.h"
#include "io/data/kinds/read_kind.h"
#include "io/data/kinds/read_weapon.h"
#include "io/data/read_dialogue.h"
#include "io/data/read_horde.h"
#include "io/data/read_rules.h"
#include "io/data/read_scenery.h"
#include "io/overlay/merged_file.h"
#include "io/overlay/overlay_files.h"

namespace cinderpath {
namespace {

Kind readKind(const DefinitionFile& definition, Catalog& catalog) {
    // In the order of `kindParts`.
    constexpr std::array readers{readItemKind, readFixtureKind, readPropKind, readPawnKind};
    const auto read = readers.at(std::ranges::find(kindParts, definition.part) - kindParts.begin());

    Kind kind = read(JsonDocument(definition.file).root(), catalog);
    kind.id = definition.id;
    if (kind.id == heroId && definition.part != "pawns") {
        throw InputError(definition.file.string(), "",
                         "the hero is a pawn, so this belongs in pawns/");
    }
    return kind;
}

/// Null if the data has none.
std::shared_ptr<const Campaign> readCampaign(const std::filesystem::path& folder, Overlays overlays,
                                             const Catalog& catalog) {
    if (!std::filesystem::is_directory(folder)) {
        return nullptr;
    }
    return std::make_shared<const Campaign>(
        Campaign{.growth = readGrowth(folder, overlays, catalog),
                 .treasure = readTreasure(folder, overlays, catalog),
                 .story = readStory(folder, overlays, catalog)});
}

}  // namespace

GameData readGameData(const std::filesystem::path& folder, Overlays overlays) {
    GameData data{.conventions = readMapConventions(folder / "map_conventions.json", overlays)};
    data.conventions.scenery =
        std::make_shared<const SceneryStyles>(readSceneryStyles(folder / "scenery", overlays));

    Catalog& catalog = data.catalog;
    catalog.rules = readMerged(folder / "rules.json", "rules.json", overlays, readRules);
    for (const std::filesystem::path& overlay : overlays) {
        catalog.overlays.push_back(overlay.string());
    }

    // Each may refer to those before it.
    for (const DefinitionFile& each : definitionFilesIn(folder / "weapons", "weapons", overlays)) {
        catalog.add(readWeapon(JsonDocument(each.file).root(), each.id));
    }
    for (const DefinitionFile& each : definitionFiles(folder, kindParts, overlays)) {
        catalog.add(readKind(each, catalog));
    }
    constexpr std::array<std::string_view, 1> dialogue{"dialogue"};
    for (const DefinitionFile& each : definitionFiles(folder, dialogue, overlays)) {
        catalog.addDialogue(readDialogue(JsonDocument(each.file).root(), each.id));
    }

    const std::optional<KindId> hero = catalog.findKind(heroId);
    if (!hero || !catalog[*hero].pawn) {
        throw InputError((folder / "pawns" / "hero.json").string(), "",
                         "this file is missing, and it defines the player's pawn");
    }

    constexpr std::array<std::string_view, 1> hordes{"hordes"};
    for (const DefinitionFile& each : definitionFiles(folder, hordes, overlays)) {
        const bool isGames = each.file.parent_path() == folder / "hordes";
        catalog.hordes.push_back(std::make_shared<const Horde>(readHorde(
            JsonDocument(each.file).root(), each.id, catalog, isGames && !overlays.empty())));
    }
    catalog.campaign = readCampaign(folder / "campaign", overlays, catalog);
    return data;
}

}  // namespace cinderpath
