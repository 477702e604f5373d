#include "io/tiled/format/properties.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include <fmt/core.h>

#include "core/spelling.h"
#include "io/tiled/format/map_limits.h"
#include "io/tiled/format/tiled_forms.h"

namespace cinderpath {
namespace {

constexpr std::size_t classDepthLimit = 16;
constexpr std::size_t classCountLimit = 4096;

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

/// About what a copy takes of the memory.
std::size_t memoryOf(const JsonValue& value) {
    std::size_t bytes = sizeof(JsonValue);
    if (const auto* text = std::get_if<std::string>(&value.content)) {
        bytes += text->size();
    } else if (const auto* elements = std::get_if<JsonValue::Array>(&value.content)) {
        for (const JsonValue& element : *elements) {
            bytes += memoryOf(element);
        }
    } else if (const auto* members = std::get_if<JsonValue::Object>(&value.content)) {
        for (const JsonMember& member : *members) {
            bytes += sizeof(std::string) + member.key.size() + memoryOf(member.value);
        }
    }
    return bytes;
}

std::size_t memoryOf(const Properties& properties) {
    std::size_t bytes = 0;
    for (const Property& property : properties) {
        bytes += sizeof(Property) + property.name.size() + memoryOf(property.value);
    }
    return bytes;
}

/// Gives a class value the members that it leaves out, at any depth.
void fillIn(JsonValue& value, const JsonValue& fallback) {
    auto* members = std::get_if<JsonValue::Object>(&value.content);
    const auto* defaults = std::get_if<JsonValue::Object>(&fallback.content);
    if (members == nullptr || defaults == nullptr) {
        return;
    }

    std::unordered_map<std::string, std::size_t> given;
    for (const JsonMember& member : *members) {
        given.emplace(member.key, given.size());
    }
    for (const JsonMember& member : *defaults) {
        if (const auto found = given.find(member.key); found != given.end()) {
            fillIn((*members)[found->second].value, member.value);
        } else {
            members->push_back(member);
        }
    }
}

/// A number or a bool that is in quotes loses them, if its type says what it is.
JsonValue asType(JsonValue value, std::string_view type) {
    if (isSameName(type, "bool")) {
        if (const std::optional<bool> truth = booleanIn(value)) {
            value.content = *truth;
        }
    } else if (isSameName(type, "int") || isSameName(type, "float") || isSameName(type, "object")) {
        if (const std::optional<double> number = numberIn(value)) {
            value.content = *number;
        }
    }
    return value;
}

void requireFewProperties(std::size_t count, const JsonNode& culprit) {
    if (count > propertyCountLimit) {
        culprit.fail(fmt::format("this has more than {} properties", propertyCountLimit));
    }
}

[[noreturn]] void refuseLargeClass(const std::string& className, const JsonNode& members) {
    members.fail(fmt::format("the defaults of the class '{}' are over the limit of {} bytes",
                             className, classBytesLimit));
}

/// From the object that Tiled wrote beside the properties before 1.2.
std::unordered_map<std::string_view, std::string_view> typesByName(
    const std::optional<JsonNode>& oldTypes) {
    std::unordered_map<std::string_view, std::string_view> types;
    if (oldTypes && oldTypes->isObject()) {
        for (const auto& [name, type] : oldTypes->members()) {
            types.emplace(name, type.text());
        }
    }
    return types;
}

}  // namespace

void inherit(Properties& properties, const Properties& inherited) {
    if (inherited.empty()) {
        return;
    }

    // With room made first, the names stay where they are.
    properties.reserve(properties.size() + inherited.size());
    std::unordered_set<std::string_view> own;
    for (const Property& property : properties) {
        own.insert(property.name);
    }
    std::ranges::copy_if(inherited, std::back_inserter(properties),
                         [&own](const Property& property) { return !own.contains(property.name); });
}

std::string classOf(const JsonNode& owner) {
    const std::string className = labelOf(owner, "class");
    return className.empty() ? labelOf(owner, "type") : className;
}

PropertyReader::PropertyReader(const std::filesystem::path& map, MapFiles& files) : files_(&files) {
    const std::optional<std::filesystem::path> project = findProject(map);
    if (!project) {
        return;
    }

    if (const std::optional<JsonNode> types = files.openJson(*project).find("propertyTypes")) {
        if (types->size() > classCountLimit) {
            types->fail(fmt::format("the project has more than {} types", classCountLimit));
        }
        for (const JsonNode& type : types->elements()) {
            if (const std::optional<JsonNode> members = type.find("members")) {
                classes_.emplace(type["name"].text(), *members);
            }
        }
    }
}

Properties PropertyReader::of(const JsonNode& owner) {
    const std::optional<JsonNode> properties = owner.find("properties");
    return properties ? read(*properties, owner.find("propertytypes")) : Properties{};
}

Properties PropertyReader::read(const JsonNode& properties,
                                const std::optional<JsonNode>& oldTypes) {
    Properties result;
    if (properties.isObject()) {
        auto types = typesByName(oldTypes);
        for (const auto& [name, value] : properties.members()) {
            requireFewProperties(result.size() + 1, properties);
            result.push_back({std::string(name), asType(plainValue(value), types[name]), value,
                              isSameName(types[name], "bool")});
        }
        return result;
    }

    // Of two with one name Tiled keeps the later.
    requireFewProperties(properties.size(), properties);
    std::unordered_map<std::string, std::size_t> indices;
    for (const JsonNode& entry : properties.elements()) {
        requireFewKeys(entry);
        Property property{entry["name"].isText() ? entry["name"].text() : labelOf(entry, "name"),
                          typedValue(entry), entry.find("value").value_or(entry),
                          hasWord(entry, "type", "bool")};
        if (const auto [known, isNew] = indices.try_emplace(property.name, result.size()); isNew) {
            result.push_back(std::move(property));
        } else {
            files_->warn(entry, fmt::format("the property '{}' is given twice; the later counts",
                                            property.name));
            result[known->second] = std::move(property);
        }
    }
    return result;
}

void PropertyReader::handDown(Properties& properties, const Properties& inherited,
                              const JsonNode& heir) {
    files_->spend(MapCost::InheritedBytes, memoryOf(inherited), heir);
    inherit(properties, inherited);
}

const Properties& PropertyReader::defaultsOf(const std::string& className) {
    if (const auto known = defaults_.find(className); known != defaults_.end()) {
        return known->second;
    }

    auto definition = classes_.find(className);
    if (definition == classes_.end()) {
        definition = std::ranges::find_if(
            classes_, [&](const auto& entry) { return isSameName(entry.first, className); });
    }
    if (definition == classes_.end()) {
        return defaults_[className];
    }

    const JsonNode members = definition->second;
    if (std::ranges::count(unfinished_, className) > 0) {
        members.fail(fmt::format("the class '{}' contains itself", className));
    }
    if (unfinished_.size() == classDepthLimit) {
        members.fail(fmt::format("classes are nested more than {} deep", classDepthLimit));
    }

    // One that is written this much larger cannot come out small enough, so it is not copied.
    constexpr std::size_t mostOverhead = 256;
    if (memoryOf(members.value()) > classBytesLimit * mostOverhead) {
        refuseLargeClass(className, members);
    }

    unfinished_.push_back(className);
    Properties defaults = read(members);
    unfinished_.pop_back();

    std::size_t bytes = 0;
    for (const Property& property : defaults) {
        bytes += printJson(property.value).size();
    }
    if (bytes > classBytesLimit) {
        refuseLargeClass(className, members);
    }
    return defaults_[className] = std::move(defaults);
}

/// From `{"type": ..., "value": ...}`.
JsonValue PropertyReader::typedValue(const JsonNode& entry) {
    if (!hasWord(entry, "type", "class")) {
        // Some writers leave out a value that is empty, and Tiled puts up with that.
        const std::optional<JsonNode> value = entry.find("value");
        return value ? asType(plainValue(*value), entry.textOr("type", ""))
                     : JsonValue{std::string()};
    }

    const std::optional<JsonNode> given = entry.find("value");
    JsonValue value =
        given && !given->isNull() ? plainValue(*given) : JsonValue{JsonValue::Object{}};

    const Properties& defaults = defaultsOf(entry.textOr("propertytype", ""));
    files_->spend(MapCost::InheritedBytes, memoryOf(defaults), entry);

    JsonValue::Object fallback;
    for (const Property& member : defaults) {
        fallback.push_back({member.name, member.value});
    }
    fillIn(value, {std::move(fallback)});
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
