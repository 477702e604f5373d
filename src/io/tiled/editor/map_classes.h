/// The classes and properties that mean something in a map. Tiled's project is written from this
/// list, and maps are checked against it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "io/data/game_data.h"

namespace cinderpath {

enum class PropertyType : std::uint8_t {
    Text,
    Boolean,
    Number,
    Colour,
    File,
    Choice,  ///< text that is one of the options
    Link,    ///< an object picked in Tiled, text with names, or a list of either
};

struct PropertyForm {
    /// In lower case.
    std::string name;

    PropertyType type{};

    /// For a choice: what Tiled calls the enum, and its values.
    std::string enumName;
    std::vector<std::string> options;
};

struct MapClass {
    /// In lower case.
    std::string name;

    /// Tiles and layers may have it, as well as objects.
    bool marksGround = false;

    /// It means something only on a painted map.
    bool needsPalette = false;

    std::vector<PropertyForm> properties;
};

struct MapClasses {
    /// Kinds, props and the game's own, by name.
    std::vector<MapClass> classes;

    std::vector<PropertyForm> mapProperties;

    /// Those of the conventions, which any object, tile or layer may have.
    std::vector<PropertyForm> marks;
};

MapClasses mapClassesOf(const GameData& data);

}  // namespace cinderpath
