/// The words and letters by which maps, scenarios and recordings give the ground that is neither
/// wall nor plain floor.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "content/kind.h"
#include "content/low_cover.h"
#include "core/terrain.h"

namespace cinderpath {

struct GroundForm {
    std::vector<Polygon> Terrain::*areas;

    /// Of a list of polygons, in a scenario or a recording.
    std::string_view key;

    /// In a scenario's rows.
    char letter;

    /// In Tiled.
    std::string_view className;

    /// For a person.
    std::string_view words;
};

inline constexpr std::array groundForms{
    GroundForm{&Terrain::lowCover, "low_cover", '=', lowCoverClass, "low cover"},
    GroundForm{&Terrain::pits, "pits", 'o', "pit", "a pit"},
    GroundForm{&Terrain::water, "water", '~', "water", "water"},
    GroundForm{&Terrain::crawlways, "crawlways", '_', "crawlway", "a crawlway"}};

/// All but low cover. Of two that overlap, the earlier counts.
inline constexpr std::span<const GroundForm> openGroundForms = std::span(groundForms).subspan(1);

/// Null where there is no water, pit or crawlway. It looks at all of them.
const GroundForm* openGroundAt(Vec2 point, const Terrain& terrain);

/// What a pawn of this kind may be placed on. A prop may stand in water or in a crawlway.
Crossings crossingsAtRest(const Kind& kind);

}  // namespace cinderpath
