#include "io/json/json_forms.h"

#include "core/geometry.h"
#include "io/whole_number.h"

namespace cinderpath {

Vec2 readPoint(const JsonNode& node) {
    if (!node.isArray() || node.elements().size() != 2) {
        node.fail("expected a point as [x, y]");
    }

    const std::vector<JsonNode> parts = node.elements();
    return {parts[0].number(-coordinateLimit, coordinateLimit),
            parts[1].number(-coordinateLimit, coordinateLimit)};
}

Ticks readTicks(const JsonNode& node) {
    return toTicks(node.number(0, secondsLimit));
}

Colour readColour(const JsonNode& node) {
    std::string_view digits = node.text();
    digits.remove_prefix(digits.starts_with('#') ? 1 : 0);

    const std::optional<std::uint32_t> packed = parseWhole<std::uint32_t>(digits, 16);
    if (!packed || (digits.size() != 6 && digits.size() != 8)) {
        node.fail(R"(expected a colour as "#rrggbb" or "#aarrggbb")");
    }

    const auto byteAt = [packed](unsigned bit) {
        return static_cast<std::uint8_t>(*packed >> bit);
    };
    return {.red = byteAt(16),
            .green = byteAt(8),
            .blue = byteAt(0),
            .alpha = digits.size() == 8 ? byteAt(24) : std::uint8_t{255}};
}

std::uint64_t readHexadecimal(const JsonNode& node) {
    const std::optional<std::uint64_t> bits = parseWhole<std::uint64_t>(node.text(), 16);
    if (!bits) {
        node.fail("expected up to 16 hexadecimal digits");
    }
    return *bits;
}

JsonValue toJson(double number) {
    constexpr double steps = 10'000;
    return {std::round(number * steps) / steps};
}

JsonValue toJson(Vec2 point) {
    return {JsonValue::Array{toJson(point.x), toJson(point.y)}};
}

JsonValue toExactJson(Vec2 point) {
    return {JsonValue::Array{{point.x}, {point.y}}};
}

}  // namespace cinderpath
