#include "io/tiled/ground/marks.h"

#include <algorithm>

#include <fmt/core.h>

#include "io/plain_text.h"
#include "io/tiled/meaning/names.h"

namespace cinderpath {
namespace {

/// `object` is null for those of a tile or a layer.
void checkProperties(const Properties& properties, const WordList& names, const MapContext& context,
                     const TiledObject* object = nullptr) {
    for (const Property& property : properties) {
        if (!isListed(property.name, names) || truthOf(property.value).has_value()) {
            continue;
        }

        const std::string value = printJson(property.value);
        MapFault fault{.code = "wrong_type", .where = property.node};
        if (property.isDeclaredBoolean) {
            fault.gravity = Gravity::Fatal;
            fault.cause = fmt::format("the property '{}': expected true or false, found {}",
                                      property.name, value);
        } else {
            // Other games use these names for purposes of their own, and their maps must load.
            fault.gravity = std::min(context.roles.gravity(), Gravity::Error);
            fault.cause = fmt::format(
                "the property '{}' is {}, which is neither true nor false, so it marks nothing",
                property.name, value);
        }
        if (object != nullptr) {
            fault.owner = FaultOwner{object->node, describe(*object)};
        }
        context.files.faults().add(std::move(fault));
    }
}

void checkShapes(const Tile& tile, const WordList& names, const MapContext& context) {
    for (const TileShape& shape : tile.shapes) {
        checkProperties(shape.properties, names, context);
    }
}

}  // namespace

std::optional<bool> truthOf(const JsonValue& value) {
    const auto* text = std::get_if<std::string>(&value.content);
    const std::string word = text != nullptr ? lowerCase(*text) : printJson(value);
    if (word == "true" || word == "yes" || word == "on" || word == "1") {
        return true;
    }
    if (word == "false" || word == "no" || word == "off" || word == "0") {
        return false;
    }
    return std::nullopt;
}

std::optional<Mark> markOf(const Properties& properties, const WordList& names,
                           std::string_view owner) {
    for (const Property& property : properties) {
        if (!isListed(property.name, names)) {
            continue;
        }
        if (const std::optional<bool> truth = truthOf(property.value)) {
            return Mark{*truth, fmt::format("{} has {}={}", owner, property.name, *truth)};
        }
    }
    return std::nullopt;
}

std::optional<Mark> markOf(const TiledLayer& layer, const LayerMarks& marks) {
    for (const std::shared_ptr<const LayerLabel>& label : layer.labels) {
        const std::string owner = label == layer.labels.front()
                                      ? "the layer"
                                      : fmt::format("its group '{}'", label->name);
        if (std::optional<Mark> mark = markOf(label->properties, marks.properties, owner)) {
            return mark;
        }

        const bool isNamed = hasListedWord(label->name, marks.words);
        if (!isNamed && !hasListedWord(label->className, marks.words)) {
            continue;
        }

        // "no collision" is not a mark of its own, but it does shut out the group's.
        if (hasListedWord(label->name, marks.unlessWords) ||
            (!isNamed && hasListedWord(label->className, marks.unlessWords))) {
            return std::nullopt;
        }
        return Mark{true,
                    fmt::format("the {} of {} marks all of it", isNamed ? "name" : "class", owner)};
    }
    return std::nullopt;
}

void checkMarks(const MapContext& context, const MapConventions& conventions) {
    const WordList& solidMarks = conventions.solid.properties;
    for (const FlippedTile& flipped : context.map.palette) {
        checkProperties(flipped.tile->properties, solidMarks, context);
        checkShapes(*flipped.tile, solidMarks, context);
    }

    for (const TiledLayer& layer : context.map.layers) {
        for (const std::shared_ptr<const LayerLabel>& label : layer.labels) {
            checkProperties(label->properties, solidMarks, context);
            checkProperties(label->properties, conventions.above.properties, context);
        }
        for (const TiledObject& object : layer.objects) {
            checkProperties(object.properties, solidMarks, context, &object);
            if (object.tile) {
                checkShapes(*object.tile, solidMarks, context);
            }
        }
    }
}

bool hasClass(const TiledLayer& layer, std::string_view className) {
    return std::ranges::any_of(layer.labels, [className](const auto& label) {
        return lowerCase(label->className) == className;
    });
}

bool isCalled(const TiledLayer& layer, const WordList& names) {
    return std::ranges::any_of(
        layer.labels, [&names](const auto& label) { return isListedWord(label->name, names); });
}

}  // namespace cinderpath
