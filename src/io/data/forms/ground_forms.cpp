#include "io/data/forms/ground_forms.h"

namespace cinderpath {

const GroundForm* openGroundAt(Vec2 point, const Terrain& terrain) {
    for (const GroundForm& form : openGroundForms) {
        if (isInsideAny(point, terrain.*form.areas)) {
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
