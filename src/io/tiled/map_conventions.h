/// The names by which a map's author marks walls, the start and roofs. `docs/maps.md` has the
/// rules.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "io/overlay/overlays.h"

namespace cinderpath {

struct SceneryStyles;

/// In lower case.
using WordList = std::vector<std::string>;

/// How a layer is marked as being of some sort.
struct LayerMarks {
    /// One of these, true or false, settles it.
    WordList properties;

    /// Otherwise one of these in its name or class does, unless its name has one of `unlessWords`.
    WordList words;
    WordList unlessWords;
};

struct MapConventions {
    /// Its properties mark tiles and objects too.
    LayerMarks solid;
    WordList solidClasses;

    /// The names of layers that are solid when nothing else is.
    WordList fallbackSolidLayers;

    /// Names and classes without their punctuation, the most telling first.
    WordList startObjects;
    WordList startLayers;

    LayerMarks above;

    /// What the classes of a map that uses the palette mean. With none, no map is dressed.
    std::shared_ptr<const SceneryStyles> scenery;
};

/// Throws `InputError`.
MapConventions readMapConventions(const std::filesystem::path& file, Overlays overlays = {});

}  // namespace cinderpath
