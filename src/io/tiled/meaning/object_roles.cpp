#include "io/tiled/meaning/object_roles.h"

#include <algorithm>

#include <fmt/core.h>

#include "io/tiled/meaning/marks.h"
#include "io/tiled/meaning/names.h"
#include "io/tiled/meaning/props.h"

namespace cinderpath {
namespace {

bool saysWhereItLeads(const TiledObject& object) {
    const std::optional<JsonNode> map = findProperty(object.properties, "map");
    const bool namesFile =
        map && map->isText() && (map->text().ends_with(".tmj") || map->text().ends_with(".json"));
    return namesFile || findProperty(object.properties, "leads_to");
}

}  // namespace

ObjectRoles::ObjectRoles(const Catalog& catalog, const MapConventions& conventions, bool isDressed)
    : startNames_(conventions.startObjects), styles_(isDressed ? conventions.scenery : nullptr) {
    for (const std::string_view id : catalog.kindIds()) {
        const KindId kind = *catalog.findKind(id);
        if (id != heroId) {
            kinds_.emplace(lowerCase(id), kind);
        }
        if (catalog[kind].isPassage()) {
            passages_.push_back(kind);
        }
    }
}

std::optional<KindId> ObjectRoles::kindOf(const TiledObject& object) const {
    const auto found = kinds_.find(lowerCase(object.className));
    if (found == kinds_.end()) {
        return std::nullopt;
    }

    // Many maps for other games have a ladder or a portal, which they link in ways of their own.
    const bool isForeign =
        !styles_ && std::ranges::count(passages_, found->second) > 0 && !saysWhereItLeads(object);
    return isForeign ? std::nullopt : std::optional(found->second);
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

std::vector<std::string_view> ObjectRoles::classes() const {
    std::vector<std::string_view> names;
    names.reserve(kinds_.size());
    for (const auto& [id, kind] : kinds_) {
        names.emplace_back(id);
    }
    if (styles_) {
        std::ranges::copy(namesOf(styles_->props), std::back_inserter(names));
        names.push_back(lightClass);
    }
    return names;
}

std::string describe(const TiledObject& object) {
    return object.name.empty() ? fmt::format("object {}", object.id)
                               : fmt::format("object {} '{}'", object.id, object.name);
}

}  // namespace cinderpath
