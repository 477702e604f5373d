#include "io/tiled/meaning/marks.h"

#include <algorithm>

#include <fmt/core.h>

#include "io/tiled/meaning/names.h"

namespace cinderpath {
namespace {

/// Properties were all text at first, and many authors still write 1 and 0.
std::optional<bool> truthOf(const JsonValue& value) {
    const auto* text = std::get_if<std::string>(&value.content);
    const std::string word = text != nullptr ? lowerCase(*text) : printJson(value);
    if (word == "true" || word == "1") {
        return true;
    }
    if (word == "false" || word == "0") {
        return false;
    }
    return std::nullopt;
}

}  // namespace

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

bool isCalled(const TiledLayer& layer, const WordList& names) {
    return std::ranges::any_of(
        layer.labels, [&names](const auto& label) { return isListedWord(label->name, names); });
}

}  // namespace cinderpath
