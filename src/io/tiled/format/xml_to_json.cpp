#include "io/tiled/format/xml_to_json.h"

#include <algorithm>
#include <array>
#include <sstream>

#include <fmt/core.h>
#include <glib.h>
#include <pugixml.hpp>

#include "core/input_error.h"
#include "io/plain_text.h"
#include "io/text_file.h"
#include "io/tiled/format/map_limits.h"

namespace cinderpath {
namespace {

constexpr auto numericAttributes = std::to_array<std::string_view>(
    {"columns", "duration", "firstgid", "gid", "height", "id", "margin", "opacity", "rotation",
     "spacing", "tilecount", "tileheight", "tileid", "tilewidth", "width", "x", "y"});

/// The children that are one member of the same name.
constexpr auto memberElements =
    std::to_array<std::string_view>({"objectgroup", "tileoffset", "tileset", "text"});

constexpr auto shapeFlags = std::to_array<std::string_view>({"capsule", "ellipse", "point"});

std::size_t offsetOf(pugi::xml_node element) {
    // pugixml points at the name, which is one past the bracket.
    return std::max<std::ptrdiff_t>(element.offset_debug() - 1, 0);
}

/// What is not a number stays text, for the reader to refuse in its usual words.
JsonValue numberFrom(std::string_view text, std::size_t offset) {
    JsonValue value{std::string(text), offset};
    if (const std::optional<double> number = numberIn(value)) {
        value.content = *number;
    }
    return value;
}

JsonValue booleanFrom(std::string_view text, std::size_t offset) {
    JsonValue value{std::string(text), offset};
    if (text == "1" || text == "0") {
        value.content = text == "1";
    } else if (const std::optional<bool> truth = booleanIn(value)) {
        value.content = *truth;
    }
    return value;
}

JsonValue attributeValue(pugi::xml_attribute attribute, std::size_t offset) {
    const std::string_view name = attribute.name();
    if (name == "visible") {
        return booleanFrom(attribute.value(), offset);
    }
    if (isAmongNames(name, numericAttributes)) {
        return numberFrom(attribute.value(), offset);
    }
    return {std::string(attribute.value()), offset};
}

/// From `points="0,0 4,2"`.
JsonValue pointsOf(pugi::xml_node element) {
    const std::size_t offset = offsetOf(element);
    std::istringstream pairs(element.attribute("points").value());

    JsonValue::Array points;
    // One too many is enough for the reader to refuse it.
    for (std::string pair; points.size() <= shapeCornerLimit && pairs >> pair;) {
        const std::size_t comma = pair.find(',');
        const std::string y = comma == std::string::npos ? "" : pair.substr(comma + 1);
        points.push_back({JsonValue::Object{{"x", numberFrom(pair.substr(0, comma), offset)},
                                            {"y", numberFrom(y, offset)}},
                          offset});
    }
    return {std::move(points), offset};
}

void addImage(pugi::xml_node image, JsonValue::Object& members) {
    constexpr std::array keys{std::pair{"source", "image"}, std::pair{"width", "imagewidth"},
                              std::pair{"height", "imageheight"},
                              std::pair{"trans", "transparentcolor"}};
    for (const auto& [attribute, key] : keys) {
        if (const pugi::xml_attribute found = image.attribute(attribute)) {
            members.push_back({key, attributeValue(found, offsetOf(image))});
        }
    }
}

/// XML may leave out a coordinate of zero, which JSON may not.
void addOmittedPosition(pugi::xml_node object, JsonValue::Object& members) {
    for (const char* key : {"x", "y"}) {
        if (object.attribute(key).empty()) {
            members.push_back({key, {0.0, offsetOf(object)}});
        }
    }
}

JsonValue propertyOf(pugi::xml_node element);

JsonValue propertyValueOf(pugi::xml_node element) {
    const std::size_t offset = offsetOf(element);
    const std::string_view type = element.attribute("type").value();
    if (type == "class") {
        JsonValue::Object members;
        for (const pugi::xml_node member : element.child("properties").children("property")) {
            members.push_back({member.attribute("name").value(), propertyValueOf(member)});
        }
        return {std::move(members), offset};
    }
    if (type == "list") {
        JsonValue::Array items;
        for (const pugi::xml_node item : element.children("item")) {
            items.push_back(propertyOf(item));
        }
        return {std::move(items), offset};
    }

    // Text of several lines is the element's content.
    const std::string text = element.attribute("value").as_string(element.child_value());
    if (type == "int" || type == "float" || type == "object") {
        return numberFrom(text, offset);
    }
    return type == "bool" ? booleanFrom(text, offset) : JsonValue{text, offset};
}

JsonValue propertyOf(pugi::xml_node element) {
    const std::size_t offset = offsetOf(element);
    JsonValue::Object members{{"value", propertyValueOf(element)}};
    for (const char* key : {"name", "type", "propertytype"}) {
        if (const pugi::xml_attribute found = element.attribute(key)) {
            members.push_back({key, attributeValue(found, offset)});
        }
    }
    return {std::move(members), offset};
}

JsonValue listOfChildren(pugi::xml_node parent, const char* name,
                         JsonValue (*convert)(pugi::xml_node)) {
    JsonValue::Array elements;
    for (const pugi::xml_node child : parent.children(name)) {
        elements.push_back(convert(child));
    }
    return {std::move(elements), offsetOf(parent)};
}

JsonValue objectOf(pugi::xml_node element) {
    const std::string_view name = element.name();
    JsonValue::Object members;
    for (const pugi::xml_attribute attribute : element.attributes()) {
        members.push_back({attribute.name(), attributeValue(attribute, offsetOf(element))});
    }

    if (name == "tileset") {
        members.push_back({"tiles", listOfChildren(element, "tile", objectOf)});
    } else if (name == "objectgroup") {
        members.push_back({"objects", listOfChildren(element, "object", objectOf)});
    } else if (name == "object") {
        addOmittedPosition(element, members);
    }

    for (const pugi::xml_node child : element.children()) {
        const std::string key = child.name();
        if (isAmongNames(key, memberElements) || (name == "template" && key == "object")) {
            members.push_back({key, objectOf(child)});
        } else if (isAmongNames(key, shapeFlags)) {
            members.push_back({key, {true, offsetOf(child)}});
        } else if (key == "polygon" || key == "polyline") {
            members.push_back({key, pointsOf(child)});
        } else if (key == "properties") {
            members.push_back({key, listOfChildren(child, "property", propertyOf)});
        } else if (key == "animation") {
            members.push_back({key, listOfChildren(child, "frame", objectOf)});
        } else if (key == "image") {
            addImage(child, members);
        }
    }
    return {std::move(members), offsetOf(element)};
}

/// The conversion recurses, and makes up to two levels of JSON from one of XML.
constexpr int xmlDepthLimit = jsonDepthLimit / 2;

struct DepthGauge final : pugi::xml_tree_walker {
    pugi::xml_node tooDeep;

    bool for_each(pugi::xml_node& node) override {
        if (depth() >= xmlDepthLimit && node.type() == pugi::node_element) {
            tooDeep = node;
        }
        return tooDeep.empty();
    }
};

}  // namespace

std::size_t valuesInXml(std::string_view text) {
    // An element or an attribute is one. The corner of a polygon is an object, its x and its y.
    std::size_t values = 0;
    for (const char letter : text) {
        values += letter == '<' || letter == '=' ? 1 : 0;
        values += letter == ',' ? 3 : 0;
    }
    return values;
}

JsonValue xmlToJson(std::string_view text, std::string_view file) {
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(text.data(), text.size());
    if (!parsed) {
        throw InputError(file, describePosition(text, parsed.offset),
                         fmt::format("not valid XML: {}", parsed.description()));
    }

    // pugixml converts Latin-1 if the file declares it, and takes all else on trust.
    const char* fault = nullptr;
    if (parsed.encoding == pugi::encoding_utf8 &&
        g_utf8_validate_len(text.data(), text.size(), &fault) == FALSE) {
        throw InputError(file, describePosition(text, fault - text.data()),
                         "this is not UTF-8; save the file as UTF-8");
    }

    if (DepthGauge gauge; !document.traverse(gauge)) {
        throw InputError(file, describePosition(text, offsetOf(gauge.tooDeep)),
                         fmt::format("nested more than {} deep", xmlDepthLimit));
    }

    const pugi::xml_node top = document.document_element();
    JsonValue root = objectOf(top);
    auto& members = std::get<JsonValue::Object>(root.content);
    members.insert(members.begin(), {"type", {std::string(top.name()), root.offset}});
    return root;
}

}  // namespace cinderpath
