#include "io/tiled/objects/props.h"

#include <algorithm>

#include "io/data/forms/placement_form.h"
#include "io/json/light_forms.h"
#include "io/plain_text.h"

namespace cinderpath {

std::optional<Vec2> facingIn(const PropertyValues& values) {
    std::optional<Vec2> facing;
    if (const Property* given = values.find("facing"); given != nullptr && given->node.isArray()) {
        values.attempt("facing", "wrong_value", [&] { facing = readFacing(given->node); });
    } else if (const auto eighths = values.choice("facing", "facing", compassNames)) {
        facing = compassPoint(*eighths);
    }
    return facing;
}

std::optional<Prop> propOf(const TiledObject& object, const SceneryStyles& styles) {
    const auto style =
        std::ranges::find(styles.props, lowerCase(object.className), &PropStyle::name);
    if (style == styles.props.end()) {
        return std::nullopt;
    }

    Prop prop{.style = &*style, .at = object.box().centre()};
    prop.facing = facingIn(PropertyValues(object));
    return prop;
}

Lamp lampOf(const TiledObject& object, const PropertyValues& values) {
    const auto numberOr = [&values](std::string_view name, double fallback, double low,
                                    double high) {
        return static_cast<float>(values.numberOr(name, fallback, low, high));
    };

    // The second is how Tiled spells it, and must not lose to the default of the light's class.
    const Property* own = values.find("colour");
    const bool isOurs =
        own != nullptr && (!isClassDefault(*own) || values.find("color") == nullptr);
    const std::string_view colour = isOurs ? "colour" : "color";
    Vec3 shade{1, 1, 1};
    if (!values.text(colour).empty()) {
        values.attempt(colour, "wrong_value",
                       [&] { shade = readShade(values.find(colour)->node); });
    }
    return {object.box().centre(),
            {.colour = shade * numberOr("strength", 2, 0, strengthLimit),
             .radius = numberOr("radius", 5, 0.5, glowRadiusLimit),
             .flicker = numberOr("flicker", 0, 0, 1)}};
}

}  // namespace cinderpath
