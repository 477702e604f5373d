#include "io/tiled/objects/object_roles.h"

#include <algorithm>

#include "content/trigger_subjects.h"
#include "core/spelling.h"
#include "io/data/forms/ground_forms.h"
#include "io/plain_text.h"
#include "io/tiled/meaning/names.h"
#include "io/tiled/objects/arena.h"
#include "io/tiled/objects/named_areas.h"
#include "io/tiled/objects/props.h"
#include "io/tiled/objects/thing_details.h"

namespace cinderpath {
namespace {

bool saysWhereItLeads(const TiledObject& object, bool mayNameMap) {
    // Even an empty one shows what its author meant, unless Tiled's project put it there.
    const Property* end = propertyNamed(object.properties, "leads_to");
    return (end != nullptr && (isSet(end->value) || !isClassDefault(*end))) ||
           (mayNameMap && isMapPath(PropertyValues(object).text("map")));
}

bool hasWords(const TiledObject& object) {
    const PropertyValues values(object);
    return !values.text("says").empty() || !values.text("dialogue").empty();
}

}  // namespace

ObjectRoles::ObjectRoles(const Catalog& catalog, const MapConventions& conventions,
                         const TiledMap& map, bool isDressed)
    : catalog_(&catalog),
      gravity_(isDressed ? Gravity::Fatal : Gravity::Warning),
      startNames_(conventions.startObjects),
      solidClasses_(conventions.solidClasses),
      styles_(isDressed ? conventions.scenery : nullptr) {
    for (const std::string_view id : catalog.kindIds()) {
        if (id != heroId) {
            kinds_.emplace(lowerCase(id), *catalog.findKind(id));
        }
    }

    const auto tells = [this](const TiledLayer& layer) {
        return std::ranges::any_of(layer.objects,
                                   [this](const TiledObject& object) { return isTelling(object); });
    };
    if (!isDressed && std::ranges::any_of(map.layers, tells)) {
        gravity_ = Gravity::Error;
    }
}

std::optional<KindId> ObjectRoles::kindOf(const TiledObject& object) const {
    const auto found = kinds_.find(lowerCase(object.className));
    if (found == kinds_.end()) {
        return std::nullopt;
    }

    // Many maps for other games have a ladder, a portal or a sign, which work in ways of their own.
    const Kind& kind = (*catalog_)[found->second];
    const bool isOurs = gravity_ != Gravity::Warning;
    if (!isOurs && servesCareers(kind)) {
        return std::nullopt;
    }

    const bool isForeign =
        kind.isPassage()
            ? !styles_ && !saysWhereItLeads(object, isOurs || kind.fixture == Fixture::Portal)
            : kind.pawn && kind.pawn->isSign && !isOurs && !hasWords(object);
    return isForeign ? std::nullopt : std::optional(found->second);
}

/// Any game may have doors, signs and crates, but few have this one's creatures and items.
bool ObjectRoles::isTelling(const TiledObject& object) const {
    const std::optional<KindId> id = kindOf(object);
    if (!id) {
        return lowerCase(object.className) == heroId;
    }

    const Kind& kind = (*catalog_)[*id];
    if (kind.isPassage()) {
        return PropertyValues(object).find("leads_to") != nullptr;
    }
    return kind.item || kind.fixture == Fixture::Lever ||
           (kind.pawn && !kind.prop && !kind.pawn->isSign);
}

std::optional<std::size_t> ObjectRoles::startRankOf(const TiledObject& object) const {
    if (lowerCase(object.className) == heroId) {
        return 0;
    }
    if (kindOf(object)) {
        return std::nullopt;
    }

    const std::string name = withoutPunctuation(object.name);
    const std::string className = withoutPunctuation(object.className);
    for (std::size_t index = 0; index < startNames_.size(); ++index) {
        if (startNames_[index] == name || startNames_[index] == className) {
            return index + 1;
        }
    }
    return std::nullopt;
}

std::optional<Prop> ObjectRoles::propOf(const TiledObject& object) const {
    return styles_ ? cinderpath::propOf(object, *styles_) : std::nullopt;
}

const std::string& ObjectRoles::describeUnknownClass(const std::string& name) const {
    const auto [entry, isNew] = unknownClasses_.try_emplace(name);
    if (!isNew) {
        return entry->second;
    }

    std::vector<std::string_view> known = catalog_->kindIds();
    known.insert(known.end(), {triggerClass, zoneClass, waypointClass, hordeGateClass});
    known.insert(known.end(), solidClasses_.begin(), solidClasses_.end());
    known.insert(known.end(), startNames_.begin(), startNames_.end());
    std::ranges::transform(groundForms, std::back_inserter(known), &GroundForm::className);
    if (styles_) {
        std::ranges::copy(namesOf(styles_->props), std::back_inserter(known));
        known.push_back(lightClass);
    }

    // All of them would fill the screen.
    if (nearestName(name, known).empty()) {
        known.clear();
    }
    return entry->second = describeUnknown("class", name, known);
}

}  // namespace cinderpath
