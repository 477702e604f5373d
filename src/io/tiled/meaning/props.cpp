#include "io/tiled/meaning/props.h"

#include <algorithm>
#include <array>

#include "io/data/placement_form.h"
#include "io/json/light_forms.h"
#include "io/tiled/meaning/marks.h"
#include "io/tiled/meaning/names.h"

namespace cinderpath {

std::optional<Prop> propOf(const TiledObject& object, const SceneryStyles& styles) {
    const auto style =
        std::ranges::find(styles.props, lowerCase(object.className), &PropStyle::name);
    if (style == styles.props.end()) {
        return std::nullopt;
    }

    Prop prop{.style = &*style, .at = object.box().centre()};
    if (const std::optional<JsonNode> facing = findProperty(object.properties, "facing")) {
        prop.facing = readFacing(*facing);
    }
    return prop;
}

std::optional<Lamp> lampOf(const TiledObject& object) {
    if (lowerCase(object.className) != lightClass) {
        return std::nullopt;
    }

    const auto numberOr = [&object](std::string_view name, float fallback, double low,
                                    double high) {
        const std::optional<JsonNode> node = findProperty(object.properties, name);
        return node ? static_cast<float>(node->number(low, high)) : fallback;
    };

    // The second is how Tiled spells it.
    std::optional<JsonNode> colour = findProperty(object.properties, "colour");
    colour = colour ? colour : findProperty(object.properties, "color");

    const Vec3 shade = colour ? readShade(*colour) : Vec3{1, 1, 1};
    return Lamp{object.box().centre(),
                {.colour = shade * numberOr("strength", 2, 0, strengthLimit),
                 .radius = numberOr("radius", 5, 0.5, glowRadiusLimit),
                 .flicker = numberOr("flicker", 0, 0, 1)}};
}

}  // namespace cinderpath
