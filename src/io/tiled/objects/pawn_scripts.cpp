#include "io/tiled/objects/pawn_scripts.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/spelling.h"
#include "io/data/read_script.h"
#include "io/plain_text.h"
#include "io/tiled/objects/named_areas.h"

namespace cinderpath {
namespace {

bool takesOrders(const MapThing& thing) {
    return thing.kind != nullptr && thing.kind->pawn && !thing.kind->prop;
}

/// A waypoint gives all of its corners, and anything else its middle.
NamedPlaces placesOf(const std::vector<MapThing>& things) {
    NamedPlaces places;
    for (const MapThing& thing : things) {
        const TiledObject& object = *thing.object;
        if (object.name.empty()) {
            continue;
        }

        std::vector<Vec2>& points = places[object.name];
        if (isSameName(object.className, waypointClass)) {
            std::ranges::copy(object.outline.points, std::back_inserter(points));
        } else {
            points.push_back(object.box().centre());
        }
    }
    return places;
}

/// Reads each script once, however many pawns share it.
class ScriptShelf {
public:
    ScriptShelf(const MapContext& context, const std::vector<MapThing>& things)
        : context_(&context), things_(&things) {}

    PawnScript scriptOf(const MapThing& pawn) {
        const PropertyValues values = context_->valuesOf(*pawn.object);
        const std::string tag = values.text("tag");
        if (tag.empty()) {
            return {};
        }
        if (context_->valuesOfMap().find("scripts") == nullptr) {
            values.report("tag", "missing_script",
                          "the map has no 'scripts' property to name the file that has its script");
            return {};
        }
        if (!open()) {
            return {};
        }

        const std::optional<std::size_t> index = indexOfName(tag, tags_);
        if (!index) {
            values.atLeast(Gravity::Fatal)
                .report("tag", "missing_script", describeUnknown("tag", tag, tags_));
            return {};
        }

        const auto [entry, isNew] = scripts_.try_emplace(*index);
        if (isNew) {
            entry->second = read(members_[*index].second, values.atLeast(Gravity::Fatal));
        }
        return entry->second;
    }

    /// Once every script is read, since one may wait for what another gives.
    void checkNames(std::span<const std::string> signalsAtFault, const Level& level) const {
        for (const UncheckedAction& action : actions_) {
            const bool waits = action.read.verb == Verb::WaitFor;
            if (!waits || std::ranges::count(signalsAtFault, action.read.text) == 0) {
                action.firstUser.attempt("", waits ? "missing_signal" : "bad_script", [&] {
                    checkActionNames(action.node, level, context_->catalog);
                });
            }
        }
    }

private:
    struct UncheckedAction {
        JsonNode node;
        ScriptAction read;
        PropertyValues firstUser;
    };

    bool open() {
        if (!places_) {
            places_ = placesOf(*things_);
            file_ = openScripts(*context_);
            if (file_) {
                tags_ = tagsOf(*file_);
                members_ = file_->members();
            }
        }
        return file_.has_value();
    }

    PawnScript read(const JsonNode& list, const PropertyValues& user) {
        std::vector<JsonNode> nodes;
        user.attempt("", "bad_script", [&] { nodes = list.elements(); });

        PawnScript script;
        for (const JsonNode& node : nodes) {
            if (user.attempt("", "bad_script", [&] { appendAction(node, *places_, script); })) {
                actions_.push_back({node, script.back(), user});
            }
        }
        return script;
    }

    const MapContext* context_;
    const std::vector<MapThing>* things_;

    std::optional<NamedPlaces> places_;
    std::optional<JsonNode> file_;
    std::vector<std::string_view> tags_;
    std::vector<std::pair<std::string_view, JsonNode>> members_;

    std::map<std::size_t, PawnScript> scripts_;
    std::vector<UncheckedAction> actions_;
};

/// Tells which signal a pawn's `dormant_until` means.
class SignalFinder {
public:
    SignalFinder(const Level& level, const Catalog& catalog, std::span<const std::string> atFault)
        : signals_(signalsOf(level, catalog)), atFault_(atFault) {
        for (const std::string_view signal : signals_) {
            byLowerCase_[lowerCase(signal)].push_back(signal);
        }
    }

    std::optional<std::string> signalIn(const PropertyValues& values, LinkResolver& links) const {
        const std::string name = nameIn(values, links);
        if (name.empty() || std::ranges::binary_search(atFault_, name)) {
            return std::nullopt;
        }
        if (const auto alike = byLowerCase_.find(lowerCase(name)); alike != byLowerCase_.end()) {
            if (const std::optional<std::size_t> index = indexOfName(name, alike->second)) {
                return std::string(alike->second[*index]);
            }
        }

        values.report("dormant_until", "missing_signal",
                      describeUnknownSignal(name, links.suggestionsFor(name, signals_)));
        return std::nullopt;
    }

private:
    std::string nameIn(const PropertyValues& values, LinkResolver& links) const {
        const Property* property = values.find("dormant_until");
        if (property == nullptr || !property->node.isNumber()) {
            // An id may be written as text, but a signal's name may be a number too.
            std::string name = values.text("dormant_until");
            if (!numberIn({name}) || byLowerCase_.contains(lowerCase(name))) {
                return name;
            }
        }

        const auto hasName = [](const MapThing& thing) {
            return thing.kind != nullptr || (isSameName(thing.object->className, triggerClass) &&
                                             !thing.object->name.empty());
        };
        const MapThing* picked =
            links.followToOne(values, "dormant_until", {"lever or a named trigger", hasName});
        if (picked == nullptr) {
            return "";
        }
        return picked->kind != nullptr ? picked->name : picked->object->name;
    }

    std::vector<std::string_view> signals_;
    std::map<std::string, std::vector<std::string_view>> byLowerCase_;

    /// Sorted.
    std::span<const std::string> atFault_;
};

}  // namespace

void readPawnScripts(const MapContext& context, const std::vector<MapThing>& things,
                     LinkResolver& links, std::span<const std::string> signalsAtFault,
                     Level& level) {
    ScriptShelf shelf(context, things);
    for (const MapThing& thing : things) {
        if (!takesOrders(thing)) {
            continue;
        }

        // Each pawn has a copy, so shared scripts multiply as links do.
        const PawnScript& script = level.placements[thing.placement].script = shelf.scriptOf(thing);
        for (const ScriptAction& action : script) {
            links.spend(1 + action.points.size(), thing.object->node);
        }
    }
    shelf.checkNames(signalsAtFault, level);

    const SignalFinder signals(level, context.catalog, signalsAtFault);
    for (const MapThing& thing : things) {
        if (takesOrders(thing)) {
            level.placements[thing.placement].dormantUntil =
                signals.signalIn(context.valuesOf(*thing.object).atLeast(Gravity::Fatal), links);
        }
    }
}

std::optional<JsonNode> openScripts(const MapContext& context) {
    const PropertyValues values = context.valuesOfMap();
    std::optional<JsonNode> scripts;
    if (!values.text("scripts").empty()) {
        values.attempt("scripts", "missing_script", [&] {
            scripts = context.files.follow(values.find("scripts")->node, "file of scripts");
        });
    }
    return scripts;
}

}  // namespace cinderpath
