/// One picture of a model in every facing and through each of its clips, for whoever is making it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "figures/model_library.h"

namespace cinderpath {

struct SheetLabel {
    std::string text;

    /// The left end of its baseline.
    int x = 0;
    int y = 0;
};

/// In pixels.
constexpr int sheetLabelSize = 15;

struct ContactSheet {
    Bitmap picture;

    /// One for each row. The picture has room for them.
    std::vector<SheetLabel> labels;
};

/// What the figure can play, by the names that the game asks for: "attack", not "bow_attack".
std::vector<std::string> clipNamesOf(const Figure& figure);

/// A row of facings and then a row for each clip or, given one clip, a row for each of its facings.
ContactSheet makeContactSheet(ModelLibrary& library, const Figure& figure,
                              const std::optional<std::string>& clip, float pixelsPerTile);

}  // namespace cinderpath
