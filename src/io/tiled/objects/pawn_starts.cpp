#include "io/tiled/objects/pawn_starts.h"

#include "io/data/forms/placement_form.h"
#include "io/tiled/objects/props.h"

namespace cinderpath {

void readPawnStarts(const MapContext& context, const std::vector<MapThing>& things, Level& level) {
    for (const MapThing& thing : things) {
        if (thing.kind == nullptr || !thing.kind->pawn) {
            continue;
        }

        const PropertyValues values = context.valuesOf(*thing.object);
        Placement& placement = level.placements[thing.placement];
        placement.facing = facingIn(values.atMost(Gravity::Error)).value_or(placement.facing);
        if (values.flag("asleep")) {
            const std::string_view fault = whyCannotSleep(*thing.kind);
            placement.isAsleep = fault.empty();
            if (!placement.isAsleep) {
                values.report("asleep", "wrong_value", std::string(fault));
            }
        }
        if (values.flag("elite")) {
            const std::string_view fault = whyCannotBeElite(*thing.kind);
            placement.isElite = fault.empty();
            if (!placement.isElite) {
                values.report("elite", "wrong_value", std::string(fault));
            }
        }
    }
}

}  // namespace cinderpath
