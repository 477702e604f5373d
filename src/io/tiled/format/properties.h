/// Tiled's custom properties in their old and new forms, and the defaults that classes give them.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "io/tiled/format/map_files.h"

namespace cinderpath {

struct Property {
    std::string name;

    /// A list is a plain array, a class an object, and a reference the id of its object.
    JsonValue value;

    /// Where the value is written.
    JsonNode node;

    /// Whether its type is bool, whatever its value is.
    bool isDeclaredBoolean = false;
};

/// A thing's own come before those that it inherits.
using Properties = std::vector<Property>;

/// Adds those of `inherited` that `properties` lacks.
void inherit(Properties& properties, const Properties& inherited);

/// Of an object, a tile or a layer, under the key that its version of Tiled uses.
std::string classOf(const JsonNode& owner);

class PropertyReader {
public:
    /// Takes classes from the nearest `.tiled-project` in or above the folder of `map`.
    PropertyReader(const std::filesystem::path& map, MapFiles& files);

    /// The `properties` of an object, a tile or a layer.
    Properties of(const JsonNode& owner);

    /// From the list of today, or the object that Tiled wrote before 1.2, whose types are apart
    /// in `oldTypes`.
    Properties read(const JsonNode& properties, const std::optional<JsonNode>& oldTypes = {});

    /// Empty for a class that the project does not define.
    const Properties& defaultsOf(const std::string& className);

    /// As the free `inherit`, but the copies count towards the map's limit, at `heir`.
    void handDown(Properties& properties, const Properties& inherited, const JsonNode& heir);

private:
    JsonValue typedValue(const JsonNode& entry);
    JsonValue plainValue(const JsonNode& value);

    MapFiles* files_;
    std::map<std::string, JsonNode> classes_;
    std::map<std::string, Properties> defaults_;

    /// The classes whose defaults are being read, outermost first.
    std::vector<std::string> unfinished_;
};

}  // namespace cinderpath
