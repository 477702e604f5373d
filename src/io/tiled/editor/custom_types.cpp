#include "io/tiled/editor/custom_types.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "io/json/json_text.h"

namespace cinderpath {
namespace {

/// For the map itself, in Tiled 1.9 and later.
constexpr std::string_view mapClassName = "cinderpath_map";

/// In the order of `ClassSort`.
constexpr auto sortColours = std::to_array<Colour>({{232, 72, 60},
                                                    {88, 208, 104},
                                                    {250, 204, 56},
                                                    {72, 176, 250},
                                                    {224, 140, 72},
                                                    {168, 172, 160},
                                                    {250, 250, 250},
                                                    {150, 150, 150}});

/// Areas have no pictures, so their colours must tell them apart.
constexpr auto areaColours =
    std::to_array<std::pair<std::string_view, Colour>>({{"trigger", {240, 88, 232}},
                                                        {"zone", {150, 120, 250}},
                                                        {"water", {48, 112, 232}},
                                                        {"pit", {150, 32, 32}},
                                                        {"crawlway", {216, 152, 40}},
                                                        {"low_cover", {176, 200, 120}}});

/// In the order of `PropertyType`.
constexpr auto typeNames = std::to_array<std::string_view>(
    {"string", "bool", "float", "color", "file", "string", "string"});

std::string colourText(const MapClass& mapClass) {
    const Colour colour = colourOf(mapClass);
    return fmt::format(R"("#ff{:02x}{:02x}{:02x}")", colour.red, colour.green, colour.blue);
}

std::string defaultOf(const PropertyForm& form) {
    if (form.type == PropertyType::Number || form.isPicked) {
        return printJson({form.usual});
    }
    if (form.type == PropertyType::Colour) {
        return R"("#ffffffff")";  // Tiled 1.8 takes an empty one for text
    }
    return form.type == PropertyType::Boolean ? "false" : R"("")";
}

/// Projects and files of object types spell `enumKey` differently.
std::string membersText(const std::vector<PropertyForm>& forms, std::string_view enumKey) {
    std::vector<std::string> members;
    for (const PropertyForm& form : forms) {
        if (form.isAlias) {
            continue;
        }

        const std::string enumMember =
            form.enumName.empty() ? "" : fmt::format(R"(, "{}": "{}")", enumKey, form.enumName);
        members.push_back(fmt::format(
            R"({{"name": "{}", "type": "{}", "value": {}{}}})", form.name,
            form.isPicked ? "object" : typeNames.at(static_cast<std::size_t>(form.type)),
            defaultOf(form), enumMember));
    }
    return fmt::format("[{}]", fmt::join(members, ", "));
}

/// An enum always has one of its values, so the first is empty, for "not set".
std::string enumText(const PropertyForm& form) {
    std::vector<std::string> values{asJsonText("")};
    std::ranges::transform(form.options, std::back_inserter(values), asJsonText);
    return fmt::format(R"({{"name": "{}", "type": "enum", "storageType": "string", "values": [{}],
                            "valuesAsFlags": false}})",
                       form.enumName, fmt::join(values, ", "));
}

std::vector<std::string> enumTexts(const MapClasses& classes) {
    std::vector<PropertyForm> forms = classes.mapProperties;
    for (const MapClass& each : classes.classes) {
        std::ranges::copy(each.properties, std::back_inserter(forms));
    }

    std::vector<std::string> texts;
    for (const PropertyForm& form : forms) {
        if (!form.enumName.empty() && std::ranges::count(texts, enumText(form)) == 0) {
            texts.push_back(enumText(form));
        }
    }
    std::ranges::sort(texts);
    return texts;
}

std::string classText(const MapClass& mapClass, std::string_view uses) {
    return fmt::format(R"({{"name": {}, "type": "class", "color": {}, "drawFill": true,
                            "useAs": [{}], "members": {}}})",
                       asJsonText(mapClass.name), colourText(mapClass), uses,
                       membersText(mapClass.properties, "propertyType"));
}

}  // namespace

Colour colourOf(const MapClass& mapClass) {
    for (const auto& [name, colour] : areaColours) {
        if (name == mapClass.name) {
            return colour;
        }
    }
    return sortColours.at(static_cast<std::size_t>(mapClass.sort));
}

std::string propertyTypesText(const MapClasses& classes) {
    std::vector<std::string> types = enumTexts(classes);
    types.push_back(classText({.name = std::string(mapClassName),
                               .properties = classes.mapProperties,
                               .sort = ClassSort::Area},
                              R"("map")"));
    for (const MapClass& each : classes.classes) {
        if (!each.isAlias) {
            types.push_back(classText(
                each, each.marksGround ? R"("layer", "object", "tile")" : R"("object", "tile")"));
        }
    }
    return fmt::format("[{}]", fmt::join(types, ", "));
}

std::string objectTypesText(const MapClasses& classes) {
    std::vector<std::string> types;
    for (const MapClass& each : classes.classes) {
        if (!each.isAlias) {
            types.push_back(fmt::format(R"({{"name": {}, "color": {}, "properties": {}}})",
                                        asJsonText(each.name), colourText(each),
                                        membersText(each.properties, "propertytype")));
        }
    }
    return fmt::format("[{}]", fmt::join(types, ", "));
}

}  // namespace cinderpath
