#include "schema/schema_walk.h"

namespace cinderpath {
namespace {

bool hasTypeOf(const Json& shape, const Json& value) {
    const Json type = shape.value("type", Json());
    return type.is_array() ? std::ranges::count(type, value.type_name()) > 0
                           : type == value.type_name();
}

/// The schemas choose between whole shapes only by type, or by the presence of one key.
const Json& shapeOf(const Json& node, const Json& value) {
    const Json& shape = resolved(node);
    if (shape.contains("type") || shape.contains("enum")) {
        return shape;
    }
    if (shape.contains("if")) {
        const std::string key = shape["if"]["required"][0];
        return shapeOf(shape[value.contains(key) ? "then" : "else"], value);
    }

    for (const Json& option : shape.at("anyOf")) {
        if (hasTypeOf(resolved(option), value)) {
            return resolved(option);
        }
    }
    throw std::logic_error("the schema has no place for " + value.dump());
}

void addSpots(SampleSpot spot, std::vector<SampleSpot>& spots) {
    const Json& value = spot.value();
    const Json& shape = shapeOf(*spot.node, value);
    spot.shape = &shape;
    spots.push_back(spot);

    for (std::size_t index = 0; value.is_array() && index < value.size(); ++index) {
        const Json& items = shape.at("items");
        addSpots({spot.sample, spot.where / index, spot.path + "[" + std::to_string(index) + "]",
                  items.is_array() ? &items.at(index) : &items, spot.member},
                 spots);
    }
    if (!value.is_object()) {
        return;
    }

    for (const auto& [key, member] : value.items()) {
        const bool isListed = shape.contains("properties") && shape["properties"].contains(key);
        const Json* node = isListed ? &shape["properties"][key] : &shape.at("additionalProperties");
        addSpots({spot.sample, spot.where / key, spot.path + (spot.path.empty() ? "" : ".") + key,
                  node, node},
                 spots);
    }
}

struct NeglectSearch {
    std::string home;
    std::set<const Json*> sampled;
    std::set<const Json*> seen;
    std::vector<std::string> keys;

    /// What another file defines is that file's to cover, but for the common one.
    bool leadsAway(const Json& node) const {
        const std::string target = node.value("$ref", home);
        return !target.starts_with(home) && !target.starts_with("#/definitions/common/");
    }

    void search(const Json& node) {
        if (node.is_array()) {
            std::ranges::for_each(node, [this](const Json& each) { search(each); });
        }
        if (!node.is_object() || leadsAway(node) || !seen.insert(&resolved(node)).second) {
            return;
        }

        const Json& shape = resolved(node);
        for (const char* keyword : {"items", "additionalProperties", "anyOf", "then", "else"}) {
            if (shape.contains(keyword)) {
                search(shape[keyword]);
            }
        }
        if (shape.contains("properties")) {
            searchMembers(shape["properties"]);
        }
    }

    void searchMembers(const Json& members) {
        for (const auto& [key, member] : members.items()) {
            if (key == "$schema" || !member.is_object()) {
                continue;
            }
            if (!sampled.contains(&member)) {
                keys.push_back(key + " is in no sample");
            }
            if (!member.contains("description") && !resolved(member).contains("description")) {
                keys.push_back(key + " has no description");
            }
            search(member);
        }
    }
};

}  // namespace

std::vector<SampleSpot> spotsOf(const Json& samples, const std::string& schema) {
    std::vector<SampleSpot> spots;
    for (const Json& sample : samples) {
        addSpots({&sample, Json::json_pointer(), "", &allSchemas().at(schema)}, spots);
    }
    return spots;
}

std::vector<std::string> neglectedKeys(const std::string& schema,
                                       const std::vector<SampleSpot>& spots) {
    NeglectSearch search{.home = "#/definitions/" + schema + "/"};
    for (const SampleSpot& spot : spots) {
        search.sampled.insert(spot.node);
    }
    search.search(allSchemas().at(schema));
    return search.keys;
}

std::set<std::string> keysOf(const Json& shape) {
    if (shape.contains("propertyNames")) {
        return wordsOfShape(resolved(shape["propertyNames"]));
    }

    std::set<std::string> keys;
    if (shape.at("additionalProperties") == false) {
        for (const auto& [key, member] : shape["properties"].items()) {
            keys.insert(key);
        }
    }
    keys.erase("$schema");
    return keys;
}

std::set<std::string> wordsOfShape(const Json& shape) {
    std::set<std::string> words = shape.value("enum", std::set<std::string>());
    if (shape.contains("anyOf")) {
        for (const Json& option : shape["anyOf"]) {
            words.merge(wordsOfShape(resolved(option)));
        }
    }
    return words;
}

}  // namespace cinderpath
