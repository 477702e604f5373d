/// Reads the properties of an object, or of the map, as the types that the game wants. A value at
/// fault is reported, and then counts as not set.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/tiled/format/tiled_map.h"

namespace cinderpath {

/// "object 12 'west door'", for messages.
std::string describe(const TiledObject& object);

/// `code` is a literal. A `cause` that begins with "it" speaks of the object.
void warnOf(const TiledObject& object, std::string_view code, std::string cause, MapFiles& files);

/// Empty text, false and object 0 are not: they are what a class gives each of its objects.
bool isSet(const JsonValue& value);

/// Whether it is a default of the object's class, rather than something that the author wrote.
bool isClassDefault(const Property& property);

/// The first with this name in any letter case, set or not. Null if there is none.
const Property* propertyNamed(const Properties& properties, std::string_view name);

/// Split at commas, without the spaces around each, and less those that are empty.
std::vector<std::string> namesIn(std::string_view text);

/// For messages: `the text "ture"`, `3`, `a list`.
std::string describeValue(const JsonValue& value);

/// Names of properties are in lower case, and codes are literals.
class PropertyValues {
public:
    /// These report nothing.
    explicit PropertyValues(const TiledObject& object);

    PropertyValues(const TiledObject& object, Gravity gravity, MapFiles& files);
    PropertyValues(const TiledMap& map, const Properties& ofMap, Gravity gravity, MapFiles& files);

    /// The same, for properties whose faults weigh more or less than the rest.
    PropertyValues atLeast(Gravity gravity) const;
    PropertyValues atMost(Gravity gravity) const;

    /// Null unless it is set.
    const Property* find(std::string_view name) const;

    std::string text(std::string_view name) const;
    bool flag(std::string_view name) const;
    double numberOr(std::string_view name, double fallback, double low, double high) const;

    /// The index of its value among `options`. `what` names them in a message.
    std::optional<std::size_t> choice(std::string_view name, std::string_view what,
                                      std::span<const std::string_view> options) const;

    /// From text with commas, or a list of texts.
    std::vector<std::string> names(std::string_view name) const;

    /// With no such property, the fault is the object's as a whole.
    void report(std::string_view name, std::string_view code, std::string cause) const;
    void warn(std::string_view name, std::string_view code, std::string cause) const;
    void reportType(std::string_view name, std::string_view expected, const JsonValue& found) const;

    /// Reports the `InputError` that `read` throws, and returns whether there was none.
    bool attempt(std::string_view name, std::string_view code,
                 const std::function<void()>& read) const;

private:
    MapFault faultOf(std::string_view name, std::string_view code) const;

    const Properties* properties_;
    JsonNode node_;

    /// Null for the map.
    const TiledObject* object_ = nullptr;

    Gravity gravity_{};
    MapFaults* faults_ = nullptr;
};

}  // namespace cinderpath
