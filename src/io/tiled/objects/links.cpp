#include "io/tiled/objects/links.h"

#include <algorithm>
#include <unordered_set>

#include <fmt/core.h>

#include "core/spelling.h"
#include "io/plain_text.h"

namespace cinderpath {
namespace {

/// A thousand levers that each name a thousand doors. Links multiply, so a small file could
/// otherwise fill the memory.
constexpr std::size_t linkLimit = 1'000'000;

/// Each suggestion looks at every object, so a map with thousands of broken links gets only some.
constexpr std::size_t suggestionWorkLimit = 500'000;

/// More than this are no help to read through.
constexpr std::size_t mostSuggestions = 12;

std::string withArticle(std::string_view noun) {
    const bool isVowel = std::string_view("aeiou").find(noun.front()) != std::string_view::npos;
    return fmt::format("{} {}", isVowel ? "an" : "a", noun);
}

std::string describeRefusal(const LinkedThings& refused, std::string_view noun) {
    const TiledObject& first = *refused.front()->object;
    if (refused.size() > 1) {
        return fmt::format("none of the {} objects named '{}' is {}", refused.size(), first.name,
                           withArticle(noun));
    }
    if (refused.front()->kind == nullptr && lowerCase(first.className) == noun) {
        return fmt::format("{} is only a picture of {}, since it has no 'leads_to' of its own",
                           describe(first), withArticle(noun));
    }
    return fmt::format("{} is not {}; {}", describe(first), withArticle(noun),
                       first.className.empty() ? "it has no class"
                                               : fmt::format("its class is '{}'", first.className));
}

}  // namespace

struct LinkResolver::Search {
    const PropertyValues& values;
    const Property& property;
    const LinkSort& sort;
    const MapThing* self;

    LinkedThings found;

    void report(std::string_view code, std::string cause) const {
        values.report(property.name, code, std::move(cause));
    }

    /// Returns whether any of them is of the sort.
    bool take(const LinkedThings& candidates) {
        LinkedThings taken = candidates;
        std::erase_if(taken, [this](const MapThing* thing) { return !sort.accepts(*thing); });
        if (taken.size() > 1) {
            std::erase(taken, self);
        }
        found.insert(found.end(), taken.begin(), taken.end());
        return !taken.empty();
    }
};

LinkResolver::LinkResolver(const std::vector<MapThing>& things) : things_(&things) {
    const auto file = [](LinkedThings& namesakes, const MapThing& thing) {
        if (namesakes.empty() || namesakes.back() != &thing) {
            namesakes.push_back(&thing);
        }
    };

    for (const MapThing& thing : things) {
        const TiledObject& object = *thing.object;
        byId_[object.id].push_back(&thing);

        const std::string numbered =
            thing.kind ? fmt::format("{}#{}", thing.kind->id, object.id) : "";
        for (const std::string* name : {&object.name, &thing.name, &numbered}) {
            if (!name->empty()) {
                file(byName_[*name], thing);
                file(byLowerCaseName_[lowerCase(*name)], thing);
            }
        }
    }
}

LinkedThings LinkResolver::follow(const PropertyValues& values, std::string_view property,
                                  const LinkSort& sort, const MapThing* self) {
    const Property* link = values.find(property);
    if (link == nullptr) {
        return {};
    }

    Search search{values, *link, sort, self};
    add(link->value, search);

    std::unordered_set<const MapThing*> seen;
    LinkedThings distinct;
    for (const MapThing* thing : search.found) {
        if (seen.insert(thing).second) {
            distinct.push_back(thing);
        }
    }
    return distinct;
}

const MapThing* LinkResolver::followToOne(const PropertyValues& values, std::string_view property,
                                          const LinkSort& sort, const MapThing* self) {
    const LinkedThings found = follow(values, property, sort, self);
    if (found.size() > 1) {
        values.report(
            property, "wrong_link",
            fmt::format("this must lead to one object, but {} answer to it, such as {} "
                        "and {}; give the one that is meant a name of its own",
                        found.size(), describe(*found[0]->object), describe(*found[1]->object)));
    }
    return found.size() == 1 ? found.front() : nullptr;
}

bool LinkResolver::knows(std::string_view name) const {
    return byLowerCaseName_.contains(lowerCase(name));
}

void LinkResolver::spend(std::size_t links, const JsonNode& culprit) {
    linksSpent_ += links;
    if (linksSpent_ > linkLimit) {
        culprit.fail(fmt::format("the map's objects have more than {} links and steps of scripts",
                                 linkLimit));
    }
}

std::vector<std::string_view> LinkResolver::suggestionsFor(
    std::string_view name, std::span<const std::string_view> known) {
    if (known.size() <= mostSuggestions) {
        return {known.begin(), known.end()};
    }

    namesCompared_ += known.size();
    const std::string_view nearest =
        namesCompared_ > suggestionWorkLimit ? "" : nearestName(name, known);
    return nearest.empty() ? std::vector<std::string_view>{} : std::vector{nearest};
}

void LinkResolver::add(const JsonValue& value, Search& search) {
    if (!isSet(value)) {
        return;
    }

    if (const auto* id = std::get_if<double>(&value.content)) {
        addById(*id, search);
    } else if (const auto* text = std::get_if<std::string>(&value.content)) {
        // A name may have a comma of its own.
        for (const std::string& name : knows(*text) ? std::vector{*text} : namesIn(*text)) {
            addByName(name, search);
        }
    } else if (const auto* items = std::get_if<JsonValue::Array>(&value.content)) {
        for (const JsonValue& item : *items) {
            add(item, search);
        }
    } else {
        search.values.reportType(search.property.name,
                                 fmt::format("an object, the name of {}, or a list of them",
                                             withArticle(search.sort.noun)),
                                 value);
    }
}

void LinkResolver::addById(double id, Search& search) const {
    if (id == 0) {
        return;
    }

    const auto found = byId_.find(id);
    if (id != std::floor(id)) {
        search.values.reportType(search.property.name, "an object", {id});
    } else if (found == byId_.end()) {
        search.report("missing_object", fmt::format("there is no object {}", id));
    } else if (const LinkedThings& owners = found->second; owners.size() > 1) {
        search.report(
            "wrong_link",
            fmt::format("more than one object has the id {}: at {} and at {}", id,
                        owners[0]->object->node.place(), owners[1]->object->node.place()));
    } else if (!search.take(owners)) {
        search.report("wrong_link", describeRefusal(owners, search.sort.noun));
    }
}

void LinkResolver::addByName(const std::string& name, Search& search) {
    const auto alike = byLowerCaseName_.find(lowerCase(name));
    if (alike == byLowerCaseName_.end()) {
        if (const std::optional<double> id = numberIn({name})) {
            addById(*id, search);
        } else {
            search.report("missing_object", describeMissing(name, search));
        }
        return;
    }

    spend(alike->second.size(), search.property.node);
    const auto exact = byName_.find(name);
    if ((exact == byName_.end() || !search.take(exact->second)) && !search.take(alike->second)) {
        search.report("wrong_link", describeRefusal(alike->second, search.sort.noun));
    }
}

std::string LinkResolver::describeMissing(const std::string& name, const Search& search) {
    namesCompared_ += things_->size();
    if (namesCompared_ > suggestionWorkLimit) {
        return describeUnknown(search.sort.noun, name, {});
    }

    std::vector<std::string_view> known;
    for (const MapThing& thing : *things_) {
        if (&thing != search.self && search.sort.accepts(thing)) {
            known.emplace_back(thing.object->name.empty() ? thing.name : thing.object->name);
        }
    }
    std::erase(known, "");
    std::ranges::sort(known);
    known.erase(std::ranges::unique(known).begin(), known.end());

    return describeUnknown(search.sort.noun, name, suggestionsFor(name, known));
}

std::vector<std::string> placedNamesOf(const LinkedThings& things) {
    std::vector<std::string> names(things.size());
    std::ranges::transform(things, names.begin(), &MapThing::name);
    return names;
}

}  // namespace cinderpath
