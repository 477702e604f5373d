/// Finds the objects that a property links to: picked in Tiled, named in text, or a list of either.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "content/catalog.h"
#include "io/tiled/meaning/property_values.h"

namespace cinderpath {

/// An object of the map, and what it has become.
struct MapThing {
    const TiledObject* object = nullptr;

    /// Where it stands, or else its middle.
    Vec2 at;

    /// Null for one that places nothing, and then the rest is unset.
    const Kind* kind = nullptr;
    KindId kindId{};

    /// Its index among the level's placements, and its name there.
    std::size_t placement = 0;
    std::string name;
};

/// Each once.
using LinkedThings = std::vector<const MapThing*>;

/// What one property may link to.
struct LinkSort {
    /// Without its article, which is "a" or "an" by its first letter: "door".
    std::string_view noun;

    /// Of the objects that share a name, those that it refuses are passed over.
    std::function<bool(const MapThing&)> accepts;
};

class LinkResolver {
public:
    /// `things` must outlive it.
    explicit LinkResolver(const std::vector<MapThing>& things);

    /// Less those at fault, which it reports. `self` is passed over where its name is shared.
    LinkedThings follow(const PropertyValues& values, std::string_view property,
                        const LinkSort& sort, const MapThing* self = nullptr);

    /// For a link that must lead to one object. Null if it is not set, or is at fault.
    const MapThing* followToOne(const PropertyValues& values, std::string_view property,
                                const LinkSort& sort, const MapThing* self = nullptr);

    /// Whether any object has that name, in any letter case.
    bool knows(std::string_view name) const;

    /// Counts links towards the map's limit. Past that it throws `InputError`.
    void spend(std::size_t links, const JsonNode& culprit);

    /// Those of `known` that are worth offering in place of `name`: a few, or else the nearest.
    std::vector<std::string_view> suggestionsFor(std::string_view name,
                                                 std::span<const std::string_view> known);

private:
    struct Search;

    void add(const JsonValue& value, Search& search);
    void addById(double id, Search& search) const;
    void addByName(const std::string& name, Search& search);
    std::string describeMissing(const std::string& name, const Search& search);

    const std::vector<MapThing>* things_;
    std::map<double, LinkedThings> byId_;
    std::unordered_map<std::string, LinkedThings> byName_;
    std::unordered_map<std::string, LinkedThings> byLowerCaseName_;

    std::size_t linksSpent_ = 0;
    std::size_t namesCompared_ = 0;
};

/// Their names in the level. Each must place something.
std::vector<std::string> placedNamesOf(const LinkedThings& things);

}  // namespace cinderpath
