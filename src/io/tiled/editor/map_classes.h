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

    /// For a number: what it is when it is not given.
    double usual = 0;

    /// For a link: Tiled offers to pick one object, rather than a box for names.
    bool isPicked = false;

    /// Another spelling, which is understood but not offered.
    bool isAlias = false;
};

/// What groups and colours the classes in Tiled.
enum class ClassSort : std::uint8_t {
    Monster,
    Friend,
    Item,
    Fixture,
    Prop,
    Scenery,
    Marker,  ///< the start, a light or a waypoint
    Area,
};

struct MapClass {
    /// In lower case.
    std::string name;

    /// Tiles and layers may have it, as well as objects.
    bool marksGround = false;

    /// It means something only on a painted map.
    bool needsPalette = false;

    std::vector<PropertyForm> properties;

    ClassSort sort{};

    /// Another game's name for a wall or the start, which is understood but not offered.
    bool isAlias = false;

    /// It fills its object's shape, rather than standing at its middle.
    bool fillsShape = false;

    /// What it looks like, if anything, and its size in tiles.
    std::string model;
    double radius = 0;
};

struct MapClasses {
    /// Kinds, props and the game's own, sorted by name. No name is there twice.
    std::vector<MapClass> classes;

    std::vector<PropertyForm> mapProperties;

    /// Those of the conventions, which any object, tile or layer may have.
    std::vector<PropertyForm> marks;
};

MapClasses mapClassesOf(const GameData& data);

}  // namespace cinderpath
