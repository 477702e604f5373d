/// What sets a trigger off: its `when` and its `watches`, or what they are by default.
#pragma once

#include <optional>
#include <vector>

#include "content/trigger.h"
#include "io/tiled/meaning/map_context.h"
#include "io/tiled/objects/links.h"

namespace cinderpath {

struct TriggerWatch {
    TriggerCause cause{};

    /// Empty for `Enter`, and never for the rest.
    LinkedThings things;
};

class CauseReader {
public:
    CauseReader(const MapContext& context, const std::vector<MapThing>& things,
                LinkResolver& links);

    /// Of a placed thing, which watches itself. None if it is at fault.
    std::optional<TriggerWatch> ofThing(const MapThing& thing) const;

    /// Of the objects of class `trigger` that share a name. `heldBack` are the things that cannot
    /// be touched until it has gone off. None if it is at fault.
    std::optional<TriggerWatch> ofAreas(const LinkedThings& areas, LinkedThings heldBack);

private:
    std::optional<TriggerCause> statedCauseOf(const LinkedThings& areas) const;
    std::optional<TriggerWatch> readWatches(const LinkedThings& areas,
                                            std::optional<TriggerCause> stated);
    LinkedThings thingsWithin(const LinkedThings& areas, TriggerCause cause);

    const MapContext* context_;
    LinkResolver* links_;

    /// Those that place something, from left to right.
    LinkedThings placed_;
};

}  // namespace cinderpath
