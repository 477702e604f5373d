#include "io/tiled/format/properties.h"

#include <algorithm>

#include <fmt/core.h>

namespace cinderpath {
namespace {

constexpr std::size_t classDepthLimit = 16;

/// Classes made of classes multiply, so a small project could otherwise fill the memory.
constexpr std::size_t classBytesLimit = 65'536;

std::optional<std::filesystem::path> findProject(const std::filesystem::path& map) {
    std::error_code error;
    std::filesystem::path folder = std::filesystem::absolute(map, error).lexically_normal();
    while (folder.has_relative_path()) {
        folder = folder.parent_path();

        std::vector<std::filesystem::path> projects;
        for (std::filesystem::directory_iterator entry(folder, error), end; entry != end;
             entry.increment(error)) {
            if (entry->path().extension() == ".tiled-project" && entry->is_regular_file(error)) {
                projects.push_back(entry->path());
            }
        }
        if (!projects.empty()) {
            return std::ranges::min(projects);
        }
    }
    return std::nullopt;
}

/// Gives a class value a member that it leaves out, at any depth.
void fillIn(JsonValue& value, const std::string& name, const JsonValue& fallback) {
    auto* members = std::get_if<JsonValue::Object>(&value.content);
    if (members == nullptr) {
        return;
    }

    const auto given = std::ranges::find(*members, name, &JsonMember::key);
    if (given == members->end()) {
        members->push_back({name, fallback});
    } else if (const auto* inner = std::get_if<JsonValue::Object>(&fallback.content)) {
        for (const JsonMember& member : *inner) {
            fillIn(given->value, member.key, member.value);
        }
    }
}

}  // namespace

void inherit(Properties& properties, const Properties& inherited) {
    for (const Property& property : inherited) {
        if (std::ranges::find(properties, property.name, &Property::name) == properties.end()) {
            properties.push_back(property);
        }
    }
}

std::string classOf(const JsonNode& owner) {
    const std::string className = owner.textOr("class", "");
    return className.empty() ? owner.textOr("type", "") : className;
}

PropertyReader::PropertyReader(const std::filesystem::path& map, MapFiles& files) : files_(&files) {
    const std::optional<std::filesystem::path> project = findProject(map);
    if (!project) {
        return;
    }

    if (const std::optional<JsonNode> types = files.openJson(*project).find("propertyTypes")) {
        for (const JsonNode& type : types->elements()) {
            if (const std::optional<JsonNode> members = type.find("members")) {
                classes_.emplace(type["name"].text(), *members);
            }
        }
    }
}

Properties PropertyReader::of(const JsonNode& owner) {
    const std::optional<JsonNode> properties = owner.find("properties");
    return properties && !properties->isNull() ? read(*properties, owner.find("propertytypes"))
                                               : Properties{};
}

Properties PropertyReader::read(const JsonNode& properties,
                                const std::optional<JsonNode>& oldTypes) {
    Properties result;
    if (properties.isObject()) {
        for (const auto& [name, value] : properties.members()) {
            const bool isBoolean =
                oldTypes && oldTypes->isObject() && oldTypes->textOr(name, "") == "bool";
            result.push_back({std::string(name), plainValue(value), value, isBoolean});
        }
        return result;
    }

    for (const JsonNode& entry : properties.elements()) {
        inherit(result,
                {{entry["name"].text(), typedValue(entry), entry.find("value").value_or(entry),
                  entry.textOr("type", "") == "bool"}});
    }
    return result;
}

const Properties& PropertyReader::defaultsOf(const std::string& className) {
    const auto definition = classes_.find(className);
    if (definition == classes_.end() || defaults_.contains(className)) {
        return defaults_[className];
    }

    const JsonNode members = definition->second;
    if (std::ranges::count(unfinished_, className) > 0) {
        members.fail(fmt::format("the class '{}' contains itself", className));
    }
    if (unfinished_.size() == classDepthLimit) {
        members.fail(fmt::format("classes are nested more than {} deep", classDepthLimit));
    }

    unfinished_.push_back(className);
    Properties defaults = read(members);
    unfinished_.pop_back();

    std::size_t bytes = 0;
    for (const Property& property : defaults) {
        bytes += printJson(property.value).size();
    }
    if (bytes > classBytesLimit) {
        members.fail(fmt::format("the defaults of the class '{}' are over the limit of {} bytes",
                                 className, classBytesLimit));
    }
    return defaults_[className] = std::move(defaults);
}

/// From `{"type": ..., "value": ...}`.
JsonValue PropertyReader::typedValue(const JsonNode& entry) {
    if (entry.textOr("type", "") != "class") {
        return plainValue(entry["value"]);
    }

    const std::optional<JsonNode> given = entry.find("value");
    JsonValue value =
        given && !given->isNull() ? plainValue(*given) : JsonValue{JsonValue::Object{}};

    // Maps and projects spell this key differently.
    const std::string className = entry.textOr("propertytype", entry.textOr("propertyType", ""));
    for (const Property& member : defaultsOf(className)) {
        fillIn(value, member.name, member.value);
    }
    return value;
}

JsonValue PropertyReader::plainValue(const JsonNode& value) {
    if (value.isArray()) {
        JsonValue::Array items;
        for (const JsonNode& item : value.elements()) {
            const bool isTyped = item.isObject() && item.find("value");
            items.push_back(isTyped ? typedValue(item) : plainValue(item));
        }
        return {std::move(items)};
    }

    if (value.isObject()) {
        JsonValue::Object members;
        for (const auto& [name, member] : value.members()) {
            members.push_back({std::string(name), plainValue(member)});
        }
        return {std::move(members)};
    }
    return value.value();
}

}  // namespace cinderpath
