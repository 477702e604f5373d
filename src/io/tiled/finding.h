/// Something that is wrong with a map, and where a designer will find it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/input_error.h"
#include "core/vec2.h"

namespace cinderpath {

/// A place in a map. What does not apply is empty, or 0.
struct MapSite {
    /// Where it is written, which may be in a template, a tileset or a file of scripts.
    std::string file;
    std::size_t line = 0;
    std::size_t column = 0;

    std::string layer;

    std::optional<int> objectId;
    std::string name;
    std::string className;

    /// In tiles. For an object, its middle as it was drawn, before the loader moved it.
    std::optional<Vec2> at;
};

/// Sets the site's file, line and column. Returns the rest of what the error says of its place.
std::string_view placeAtError(const InputError& error, MapSite& site);

enum class Severity : std::uint8_t { Error, Warning };

struct Finding {
    Severity severity{};

    /// For programs, such as "in_wall". `docs/checking.md` lists them.
    std::string code;

    MapSite site;

    /// It does not repeat what the site says.
    std::string cause;
};

}  // namespace cinderpath
