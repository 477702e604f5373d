#include "io/tiled/meaning/property_values.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/spelling.h"
#include "io/plain_text.h"
#include "io/tiled/ground/marks.h"

namespace cinderpath {
namespace {

std::string_view trimmed(std::string_view text) {
    return withoutOuterBlanks(text, " \t\r\n");
}

}  // namespace

std::string describe(const TiledObject& object) {
    return object.name.empty() ? fmt::format("object {}", object.id)
                               : fmt::format("object {} '{}'", object.id, object.name);
}

void warnOf(const TiledObject& object, std::string_view code, std::string cause, MapFiles& files) {
    PropertyValues(object, Gravity::Warning, files).report("", code, std::move(cause));
}

bool isSet(const JsonValue& value) {
    if (const auto* text = std::get_if<std::string>(&value.content)) {
        return !trimmed(*text).empty();
    }
    if (const auto* items = std::get_if<JsonValue::Array>(&value.content)) {
        return !items->empty();
    }
    return !std::holds_alternative<std::nullptr_t>(value.content) && truthOf(value).value_or(true);
}

bool isClassDefault(const Property& property) {
    return property.node.file().native().ends_with(".tiled-project");
}

const Property* propertyNamed(const Properties& properties, std::string_view name) {
    const auto found = std::ranges::find_if(
        properties, [name](const Property& property) { return isSameName(property.name, name); });
    return found == properties.end() ? nullptr : &*found;
}

std::vector<std::string> namesIn(std::string_view text) {
    std::vector<std::string> names;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find(','), text.size());
        if (const std::string_view name = trimmed(text.substr(0, end)); !name.empty()) {
            names.emplace_back(name);
        }
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return names;
}

std::string describeValue(const JsonValue& value) {
    if (std::holds_alternative<JsonValue::Array>(value.content)) {
        return "a list";
    }
    if (std::holds_alternative<JsonValue::Object>(value.content)) {
        return "a value of a class";
    }

    constexpr std::size_t longestQuote = 40;
    std::string printed = printJson(value);
    if (std::holds_alternative<std::string>(value.content)) {
        return printed.size() > longestQuote ? "text" : "the text " + printed;
    }
    return printed;
}

PropertyValues::PropertyValues(const TiledObject& object)
    : properties_(&object.properties), node_(object.node), object_(&object) {}

PropertyValues::PropertyValues(const TiledObject& object, Gravity gravity, MapFiles& files)
    : properties_(&object.properties),
      node_(object.node),
      object_(&object),
      gravity_(gravity),
      faults_(&files.faults()) {}

PropertyValues::PropertyValues(const TiledMap& map, const Properties& ofMap, Gravity gravity,
                               MapFiles& files)
    : properties_(&ofMap), node_(map.node), gravity_(gravity), faults_(&files.faults()) {}

PropertyValues PropertyValues::atLeast(Gravity gravity) const {
    PropertyValues graver = *this;
    graver.gravity_ = std::max(gravity_, gravity);
    return graver;
}

PropertyValues PropertyValues::atMost(Gravity gravity) const {
    PropertyValues milder = *this;
    milder.gravity_ = std::min(gravity_, gravity);
    return milder;
}

const Property* PropertyValues::find(std::string_view name) const {
    const Property* property = propertyNamed(*properties_, name);
    return property != nullptr && isSet(property->value) ? property : nullptr;
}

std::string PropertyValues::text(std::string_view name) const {
    const Property* property = find(name);
    if (property == nullptr) {
        return "";
    }
    if (const auto* text = std::get_if<std::string>(&property->value.content)) {
        return std::string(trimmed(*text));
    }
    reportType(name, "text", property->value);
    return "";
}

bool PropertyValues::flag(std::string_view name) const {
    const Property* property = find(name);
    if (property == nullptr) {
        return false;
    }

    const std::optional<bool> truth = truthOf(property->value);
    if (!truth) {
        reportType(name, "true or false", property->value);
    }
    return truth.value_or(false);
}

double PropertyValues::numberOr(std::string_view name, double fallback, double low,
                                double high) const {
    // Here 0 is a value like any other.
    const Property* property = propertyNamed(*properties_, name);
    const std::optional<double> number = property ? numberIn(property->value) : std::nullopt;
    if (!number) {
        if (find(name) != nullptr) {
            reportType(name, "a number", property->value);
        }
        return fallback;
    }

    if (*number < low || *number > high) {
        report(name, "wrong_value",
               fmt::format("expected a number from {} to {}, found {}", low, high, *number));
        return fallback;
    }
    return *number;
}

std::optional<std::size_t> PropertyValues::choice(std::string_view name, std::string_view what,
                                                  std::span<const std::string_view> options) const {
    const std::string word = text(name);
    if (word.empty()) {
        return std::nullopt;
    }

    const std::optional<std::size_t> index = indexOfName(word, options);
    if (!index) {
        report(name, "wrong_value", describeUnknown(what, word, options));
    }
    return index;
}

std::vector<std::string> PropertyValues::names(std::string_view name) const {
    const Property* property = find(name);
    if (property == nullptr) {
        return {};
    }

    const auto* list = std::get_if<JsonValue::Array>(&property->value.content);
    std::vector<std::string> names;
    for (const JsonValue& item : list ? std::span(*list) : std::span(&property->value, 1)) {
        if (const auto* text = std::get_if<std::string>(&item.content)) {
            std::ranges::move(namesIn(*text), std::back_inserter(names));
        } else if (isSet(item)) {
            reportType(name, "text, with commas between the names", item);
        }
    }
    return names;
}

void PropertyValues::report(std::string_view name, std::string_view code, std::string cause) const {
    if (faults_ != nullptr) {
        MapFault fault = faultOf(name, code);
        fault.cause = std::move(cause);
        faults_->add(std::move(fault));
    }
}

void PropertyValues::warn(std::string_view name, std::string_view code, std::string cause) const {
    atMost(Gravity::Warning).report(name, code, std::move(cause));
}

void PropertyValues::reportType(std::string_view name, std::string_view expected,
                                const JsonValue& found) const {
    report(name, "wrong_type",
           fmt::format("expected {}, found {}", expected, describeValue(found)));
}

bool PropertyValues::attempt(std::string_view name, std::string_view code,
                             const std::function<void()>& read) const {
    MapFaults unheard;
    return (faults_ != nullptr ? *faults_ : unheard).attempt(faultOf(name, code), read);
}

MapFault PropertyValues::faultOf(std::string_view name, std::string_view code) const {
    MapFault fault{.gravity = gravity_, .code = code, .where = node_};
    if (object_ != nullptr) {
        fault.owner = FaultOwner{node_, describe(*object_)};
    }
    if (const Property* property = name.empty() ? nullptr : propertyNamed(*properties_, name)) {
        fault.where = isClassDefault(*property) ? node_ : property->node;
        fault.property = property->name;
    }
    return fault;
}

}  // namespace cinderpath
