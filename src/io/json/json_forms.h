/// How the game's own small types are written in JSON.
#pragma once

#include <cstdint>

#include "content/look/colour.h"
#include "core/ticks.h"
#include "core/vec2.h"
#include "io/json/json_document.h"

namespace cinderpath {

/// The longest time that a file may give: a day, in seconds.
constexpr double secondsLimit = 86'400;

/// The loudest noise that a file may give. A shot is about 1.
constexpr double loudnessLimit = 1'000'000;

/// Beyond it, a JSON number does not carry every whole number exactly.
constexpr std::int64_t exactWholeLimit = std::int64_t{1} << 53U;

/// `[x, y]`
Vec2 readPoint(const JsonNode& node);

/// Seconds, to the nearest tick.
Ticks readTicks(const JsonNode& node);

/// `#rrggbb` or, as Tiled has it, `#aarrggbb`. The `#` is optional.
Colour readColour(const JsonNode& node);

/// All 64 bits, as text, since a JSON number would lose some.
std::uint64_t readHexadecimal(const JsonNode& node);

/// `names` are in the order of the enum.
template <typename Enum>
JsonValue wordFor(Enum value, std::span<const std::string_view> names) {
    return {std::string(names[static_cast<std::size_t>(value)])};
}

/// To four decimals: finer than anything in the game, and short enough to read.
JsonValue toJson(double number);
JsonValue toJson(Vec2 point);

/// Unlike `toJson`, it reads back as the very same point.
JsonValue toExactJson(Vec2 point);

}  // namespace cinderpath
