#include "io/tiled/review/unknown_names.h"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "content/trigger_subjects.h"
#include "core/spelling.h"
#include "io/plain_text.h"
#include "io/tiled/meaning/names.h"

namespace cinderpath {
namespace {

using KnownNames = std::vector<std::string_view>;

/// What people write for a property, when no slip of the finger would lead to its name.
struct Guess {
    std::string_view word;
    std::string_view advice;
};

constexpr std::string_view lockAdvice = "a door is locked by naming an item in its 'key'";
constexpr std::string_view travelAdvice = "say where to with 'leads_to', and 'map' for another map";
constexpr std::string_view wordsAdvice = "words go in 'says'";
constexpr std::array guesses{
    Guess{"locked", lockAdvice},
    Guess{"lock", lockAdvice},
    Guess{"requires", lockAdvice},
    Guess{"travel", travelAdvice},
    Guess{"teleport", travelAdvice},
    Guess{"destination", travelAdvice},
    Guess{"text", wordsAdvice},
    Guess{"message", wordsAdvice},
    Guess{"target", "name the action, such as 'opens', 'spawns', 'wakes' or 'leads_to'"},
    Guess{"script", "a pawn's 'tag' names its script, in the file that the map's 'scripts' names"},
    Guess{"once", "a trigger goes off once unless it 'repeats'"}};

/// More than this are no help to read through.
constexpr std::size_t mostClassesListed = 4;

KnownNames namesOfForms(const std::vector<PropertyForm>& forms) {
    KnownNames names;
    for (const PropertyForm& form : forms) {
        names.emplace_back(form.name);
    }
    return names;
}

bool isKnownName(std::string_view name, const KnownNames& names) {
    return indexOfName(name, names).has_value();
}

std::string whyOnlyPicture(const Kind& kind, const std::string& className) {
    if (servesCareers(kind)) {
        return "it is only a picture, since the map places none of this game's creatures or items";
    }
    return fmt::format("it is only a picture, since this {} has no '{}'", className,
                       kind.isPassage() ? "leads_to" : "says");
}

class NameChecker {
public:
    NameChecker(const MapContext& context, const MapClasses& known)
        : context_(&context),
          marks_(namesOfForms(known.marks)),
          ofMap_(namesOfForms(known.mapProperties)) {
        for (const MapClass& each : known.classes) {
            classes_.emplace(each.name, &each);
            for (const PropertyForm& form : each.properties) {
                takers_[form.name].emplace_back(each.name);
            }
            if (each.marksGround) {
                grounds_.emplace_back(each.name);
            }
        }
        for (const std::string_view id : context.catalog.kindIds()) {
            kindsByBareName_.emplace(withoutPunctuation(id), id);
        }
        for (const MapFault& fault : context.files.faults().all()) {
            if (fault.code == "unknown_class" && fault.owner) {
                alreadyTold_.insert(&fault.owner->node.value());
            }
        }
    }

    void checkMap() const {
        for (const Property& property : context_->properties) {
            if (!isKnownName(property.name, ofMap_)) {
                const bool isOfObjects = takers_.contains(lowerCase(property.name)) ||
                                         isKnownName(property.name, marks_);
                context_->valuesOfMap().warn(
                    property.name, isOfObjects ? "misplaced_property" : "unknown_property",
                    isOfObjects ? "it does nothing on the map itself"
                                : describeUnknownProperty(property.name, ofMap_));
            }
        }
    }

    /// Tiles and layers carry all sorts for other games, so only what looks like a slip is told.
    void checkGround(const std::string& className, const Properties& properties,
                     const JsonNode& where, std::string_view owner) const {
        if (!classes_.contains(lowerCase(className)) && isSlip(className, grounds_)) {
            context_->files.warn(
                where, fmt::format("{}: {}", owner, describeUnknown("class", className, grounds_)),
                "unknown_class");
        }
        for (const Property& property : properties) {
            if (isSlip(property.name, marks_)) {
                context_->files.warn(
                    property.node,
                    fmt::format("{}: {}", owner,
                                describeUnknown("property", property.name, marks_)),
                    "unknown_property");
            }
        }
    }

    void checkObject(const TiledObject& object) {
        const auto found = classes_.find(lowerCase(object.className));
        const MapClass* known = found == classes_.end() ? nullptr : found->second;
        const bool isStart = context_->roles.startRankOf(object).has_value();
        if (object.className.empty() && !isStart) {
            checkName(object);
        } else if (!isStart && !checkClass(object, known)) {
            return;
        }

        for (const Property& property : object.properties) {
            if (isSet(property.value) || !isClassDefault(property)) {
                checkProperty(object, known, property);
            }
        }
    }

private:
    static bool isSlip(std::string_view name, const KnownNames& known) {
        return !name.empty() && !isKnownName(name, known) && !nearestName(name, known).empty();
    }

    static std::string describeUnknownProperty(const std::string& name, const KnownNames& known) {
        const auto* const guess = std::ranges::find(guesses, lowerCase(name), &Guess::word);
        if (guess != guesses.end()) {
            return fmt::format("unknown property; {}", guess->advice);
        }

        const std::string_view nearest = nearestName(name, known);
        return nearest.empty() ? "unknown property, which the game passes over"
                               : fmt::format("unknown property; did you mean '{}'?", nearest);
    }

    void checkName(const TiledObject& object) const {
        const auto kind = kindsByBareName_.find(withoutPunctuation(object.name));
        if (kind != kindsByBareName_.end()) {
            warnOf(object, "no_class",
                   fmt::format("it places nothing, since a name is not enough; give it the class "
                               "'{}'",
                               kind->second),
                   context_->files);
        }
    }

    /// Returns whether the class means anything here.
    bool checkClass(const TiledObject& object, const MapClass* known) const {
        const ObjectRoles& roles = context_->roles;
        std::string cause;
        if (known == nullptr) {
            cause = roles.describeUnknownClass(object.className);
        } else if (known->needsPalette && !roles.styles()) {
            cause = fmt::format(
                "the class '{}' means something only on a map that is painted with "
                "the game's palette",
                known->name);
        } else if (const std::optional<KindId> kind = context_->catalog.findKind(known->name);
                   kind && !roles.kindOf(object)) {
            cause = whyOnlyPicture(context_->catalog[*kind], known->name);
        }

        if (!cause.empty() && !alreadyTold_.contains(&object.node.value())) {
            warnOf(object, known ? "only_a_picture" : "unknown_class", cause, context_->files);
        }
        return cause.empty();
    }

    void checkProperty(const TiledObject& object, const MapClass* known, const Property& property) {
        const auto [entry, isNew] = verdicts_.try_emplace({known, property.name});
        if (isNew) {
            entry->second = judge(known, property.name);
        }

        const PropertyVerdict& verdict = entry->second;
        if (!verdict.cause.empty() && (!verdict.isKnown || isSet(property.value))) {
            context_->valuesOf(object).warn(
                property.name, verdict.isKnown ? "misplaced_property" : "unknown_property",
                verdict.cause);
        }
    }

    /// What is wrong with a property on a class, if anything.
    struct PropertyVerdict {
        std::string cause;
        bool isKnown = false;
    };

    PropertyVerdict judge(const MapClass* known, const std::string& name) const {
        KnownNames taken = known ? namesOfForms(known->properties) : KnownNames{};
        taken.insert(taken.end(), marks_.begin(), marks_.end());
        if (isKnownName(name, taken)) {
            return {};
        }
        if (isKnownName(name, ofMap_)) {
            return {"it belongs to the map itself, and does nothing on an object", true};
        }

        if (const auto takers = takers_.find(lowerCase(name)); takers != takers_.end()) {
            std::string cause =
                known ? fmt::format("it does nothing on the class '{}'", known->name)
                      : "it does nothing, since the object has no class that takes it";
            if (takers->second.size() <= mostClassesListed) {
                cause += fmt::format("; it is for '{}'", fmt::join(takers->second, "', '"));
            }
            return {std::move(cause), true};
        }

        // Those that the class takes are the likelier, but one that is misplaced may be misspelt
        // too.
        if (nearestName(name, taken).empty()) {
            for (const auto& [other, classes] : takers_) {
                taken.emplace_back(other);
            }
        }
        return {describeUnknownProperty(name, taken)};
    }

    const MapContext* context_;
    KnownNames marks_;
    KnownNames ofMap_;
    KnownNames grounds_;
    std::map<std::string, const MapClass*> classes_;

    /// For each property, the classes that have it.
    std::map<std::string, KnownNames> takers_;

    std::map<std::string, std::string_view> kindsByBareName_;
    std::set<const JsonValue*> alreadyTold_;
    std::map<std::pair<const MapClass*, std::string>, PropertyVerdict> verdicts_;
};

}  // namespace

void findUnknownNames(const MapContext& context, const MapClasses& known) {
    NameChecker checker(context, known);
    checker.checkMap();

    std::set<const Tile*> tiles;
    for (const FlippedTile& flipped : context.map.palette) {
        const Tile& tile = *flipped.tile;
        if (!tile.layout.isPalette && tiles.insert(&tile).second) {
            checker.checkGround(tile.className, tile.properties, context.map.node, "a tile");
        }
    }

    for (const TiledLayer& layer : context.map.layers) {
        for (const std::shared_ptr<const LayerLabel>& label : layer.labels) {
            checker.checkGround(label->className, label->properties, layer.node,
                                fmt::format("the layer '{}'", label->name));
        }
        for (const TiledObject& object : layer.objects) {
            checker.checkObject(object);
        }
    }
}

}  // namespace cinderpath
