/// Every prop by where it is: those that the author placed, and the litter that grounds bring.
#pragma once

#include <map>
#include <set>
#include <vector>

#include "scenery/chunk.h"

namespace cinderpath {

class PropLayout {
public:
    /// The scenery must outlive it.
    explicit PropLayout(const Scenery& scenery);

    /// Those whose origin is in `area`. They stay where they are for as long as the layout lives.
    std::vector<const Prop*> propsIn(const Box& area);

private:
    const Scenery* scenery_;
    std::map<ChunkId, std::vector<Prop>> props_;
    std::set<ChunkId> littered_;
};

}  // namespace cinderpath
