#include "io/data/ground_forms.h"

#include <algorithm>

namespace cinderpath {

const GroundForm* openGroundAt(Vec2 point, const Terrain& terrain) {
    const auto holdsIt = [point](const Polygon& area) { return isInside(point, area); };
    for (const GroundForm& form : openGroundForms) {
        if (std::ranges::any_of(terrain.*form.areas, holdsIt)) {
            return &form;
        }
    }
    return nullptr;
}

Crossings crossingsAtRest(const Kind& kind) {
    return kind.prop ? Crossings{.water = true, .crawlways = true}
                     : kind.pawn.value().ways.crossings();
}

}  // namespace cinderpath
