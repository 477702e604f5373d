/// A hero with a career, played by commands, saved and loaded as the game does it.
#pragma once

#include <string>

#include "io/tiled/load_map.h"
#include "playthrough/saves/archive.h"
#include "progress/career.h"
#include "support/stage.h"

namespace cinderpath {

inline MapLoader mapLoaderFor(const GameData& data) {
    return [&data](const std::string& file) {
        return std::make_shared<const LoadedMap>(loadMap(file, data.catalog, data.conventions));
    };
}

inline Playthrough careerIn(const std::string& file, const CareerStart& start) {
    const Catalog& catalog = shippedData().catalog;
    Playthrough playthrough(catalog, withHero(mapLoaderFor(shippedData())(file)->level, catalog), 7,
                            file);
    playthrough.beginCareer(start);
    return playthrough;
}

inline LoadedGame loadSave(const std::string& text, const std::filesystem::path& gameMaps,
                           const GameData& data = shippedData()) {
    return PlaythroughArchive::load("save.json", text, data.catalog,
                                    finderOfSavedMaps(gameMaps, mapLoaderFor(data)));
}

/// For a test to give the hero what it would take long to earn.
inline State& stateOf(Playthrough& playthrough) {
    return const_cast<State&>(playthrough.simulation().state());
}

inline Entity heroOf(const Playthrough& playthrough) {
    return playthrough.simulation().state().focus;
}

inline const Bag& bagOfHero(const Playthrough& playthrough) {
    return playthrough.simulation().world().bags.at(heroOf(playthrough));
}

inline void tickWith(Playthrough& playthrough, const Command& command) {
    playthrough.tick({&command, 1});
}

template <typename Definition>
std::size_t indexOfId(const std::vector<Definition>& definitions, std::string_view id) {
    const auto found = std::ranges::find(definitions, id, &Definition::id);
    if (found == definitions.end()) {
        throw std::out_of_range("the campaign has no '" + std::string(id) + "'");
    }
    return static_cast<std::size_t>(found - definitions.begin());
}

inline SkillId skillNamed(std::string_view id) {
    return static_cast<SkillId>(indexOfId(shippedData().catalog.campaign->growth.skills, id));
}

/// A rare one, with the first two affixes that there are.
inline Item rolled(std::string_view kind) {
    return {.kind = shippedData().catalog.findKind(kind).value(),
            .rarity = Rarity::Rare,
            .level = 4,
            .affixes = {RolledAffix{AffixId{0}, 3}, RolledAffix{AffixId{1}, 0.125}}};
}

/// Its kind, rarity, level and affixes, by their ids.
inline std::string wordsFor(const std::optional<Item>& item, const Catalog& catalog) {
    if (!item) {
        return "nothing";
    }

    std::string words = std::string(rarityNames.at(static_cast<std::size_t>(item->rarity))) + " " +
                        catalog[item->kind].id + " " + std::to_string(item->level);
    for (const std::optional<RolledAffix>& affix : item->affixes) {
        if (affix) {
            words += " " + catalog.campaign->treasure[affix->affix].id + " " +
                     std::to_string(affix->value);
        }
    }
    return words;
}

}  // namespace cinderpath
