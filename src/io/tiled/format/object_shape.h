/// An object's own fields over its template's, and the shape that they describe.
#pragma once

#include <optional>
#include <vector>

#include "core/geometry.h"
#include "io/tiled/format/map_files.h"

namespace cinderpath {

/// No length in a file is more than this many pixels, so sums of them stay exact.
constexpr double pixelLimit = 1e9;

/// Two optional members as a point, in pixels.
Vec2 readPixels(const JsonNode& owner, std::string_view xKey, std::string_view yKey);

struct Outline {
    /// At least one.
    std::vector<Vec2> points;

    bool isClosed = true;
};

struct ObjectFields {
    /// Follows the object's `template`, if it has one.
    ObjectFields(const JsonNode& object, MapFiles& files);

    std::optional<JsonNode> find(std::string_view key) const;
    double numberOr(std::string_view key, double fallback) const;

    /// In pixels.
    Vec2 position() const;
    Vec2 size() const;

    /// Turns points about the object's origin and moves them to its position, in pixels.
    void place(std::vector<Vec2>& points) const;

    JsonNode instance;

    /// The template's whole file, and the object in it.
    std::optional<JsonNode> templateFile;
    std::optional<JsonNode> base;
};

/// Of any object but a tile, in the pixels of its layer. Curves become polygons, as fine as
/// `pixelsPerTile` calls for, and a rectangle with one side of zero becomes a line.
Outline readOutline(const ObjectFields& fields, double pixelsPerTile);

}  // namespace cinderpath
