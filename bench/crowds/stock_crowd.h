/// The baseline for crowds: `dtCrowd` with avoidance, on the stock mesh.
#pragma once

#include <optional>
#include <span>

#include <DetourCrowd.h>

#include "bench/paths/stock_mesh.h"

namespace cinderpath {

class StockCrowd {
public:
    StockCrowd(const GridMap& map, std::span<const Vec2> places, double radius, double speed);

    /// Asks for new paths once the target has gone as far as the game's walkers let it.
    void chase(Vec2 target);

    void update(double seconds) { crowd_.update(static_cast<float>(seconds), nullptr); }

    double meanDistanceFrom(Vec2 point);

private:
    StockMesh mesh_;
    dtCrowd crowd_;
    std::optional<Vec2> target_;
};

}  // namespace cinderpath
