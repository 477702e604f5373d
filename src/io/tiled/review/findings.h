/// Turns the faults that reading a map showed into findings that say where to look.
#pragma once

#include <vector>

#include "io/tiled/finding.h"
#include "io/tiled/format/tiled_map.h"

namespace cinderpath {

/// Tells which layer and object a value of the map's file is part of.
class SiteFinder {
public:
    /// `map` must outlive it.
    explicit SiteFinder(const TiledMap& map);

    /// A value in another file is part of neither.
    MapSite of(const JsonNode& node) const;

private:
    /// From the offset of a layer or an object to that of the last value in it.
    struct OffsetRange {
        std::size_t first = 0;
        std::size_t last = 0;
        const TiledLayer* layer = nullptr;
        const TiledObject* object = nullptr;
    };

    static const OffsetRange* holding(std::size_t offset, const std::vector<OffsetRange>& all);

    const TiledMap* map_;

    /// Each in the file's order.
    std::vector<OffsetRange> layers_;
    std::vector<OffsetRange> objects_;
};

/// In the order of their places in the files.
std::vector<Finding> findingsOf(const std::vector<MapFault>& faults, const SiteFinder& sites);

}  // namespace cinderpath
