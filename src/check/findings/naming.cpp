#include "check/findings/naming.h"

#include <algorithm>

#include <fmt/core.h>

#include "check/check_report.h"

namespace cinderpath {
namespace {

/// `known` is what the level calls it, which is not the designer's name if that is empty or shared.
std::string named(std::string_view sort, std::string_view known, const MapSite& site) {
    if (!site.objectId) {
        return fmt::format("the {} '{}'", sort, known);
    }
    return site.name.empty()
               ? fmt::format("the {} (object {})", sort, *site.objectId)
               : fmt::format("the {} '{}' (object {})", sort, site.name, *site.objectId);
}

}  // namespace

std::string MapNaming::kind(KindId id) const {
    std::string words = catalog[id].id;
    std::ranges::replace(words, '_', ' ');
    return words;
}

std::string MapNaming::thing(std::size_t number) const {
    const Placement& placement = review.map.level.placements[number];
    return named(kind(placement.kind), placement.name, review.placementSites[number]);
}

std::string MapNaming::trigger(std::size_t number) const {
    return named("trigger", review.map.level.triggers[number].name, review.triggerSites[number]);
}

std::string MapNaming::place(Vec2 point) const {
    return pixelsText(point, review.map.art.tilePixels.x);
}

std::string MapNaming::width(double tiles) const {
    return fmt::format("{:.3g} pixels", tiles * review.map.art.tilePixels.x);
}

}  // namespace cinderpath
