#include "bench/crowds/stock_crowd.h"

#include <array>
#include <stdexcept>

namespace cinderpath {

StockCrowd::StockCrowd(const GridMap& map, std::span<const Vec2> places, double radius,
                       double speed)
    : mesh_(map, radius) {
    // As Recast's demo has them, with the crowd's default sampling of velocities.
    dtCrowdAgentParams agent{};
    agent.radius = static_cast<float>(radius);
    agent.height = 2;
    agent.maxAcceleration = 8;
    agent.maxSpeed = static_cast<float>(speed);
    agent.collisionQueryRange = agent.radius * 12;
    agent.pathOptimizationRange = agent.radius * 30;
    agent.updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE |
                        DT_CROWD_OPTIMIZE_VIS | DT_CROWD_OPTIMIZE_TOPO;

    bool isSound = crowd_.init(static_cast<int>(places.size()), agent.radius, &mesh_.mesh());
    for (const Vec2 place : places) {
        const std::array at{static_cast<float>(place.x), 0.0F, static_cast<float>(place.y)};
        isSound = isSound && crowd_.addAgent(at.data(), &agent) >= 0;
    }
    if (!isSound) {
        throw std::runtime_error("Detour could not make its crowd");
    }
}

void StockCrowd::chase(Vec2 target) {
    constexpr double leeway = 1.5;
    if (target_ && distance(*target_, target) <= leeway) {
        return;
    }

    target_ = target;
    const std::array wanted{static_cast<float>(target.x), 0.0F, static_cast<float>(target.y)};
    std::array<float, 3> nearest{};
    dtPolyRef polygon = 0;
    crowd_.getNavMeshQuery()->findNearestPoly(wanted.data(), crowd_.getQueryExtents(),
                                              crowd_.getFilter(0), &polygon, nearest.data());
    for (int agent = 0; agent < crowd_.getAgentCount(); ++agent) {
        crowd_.requestMoveTarget(agent, polygon, nearest.data());
    }
}

double StockCrowd::meanDistanceFrom(Vec2 point) {
    double sum = 0;
    for (int agent = 0; agent < crowd_.getAgentCount(); ++agent) {
        const float* at = crowd_.getAgent(agent)->npos;
        sum += distance({at[0], at[2]}, point);
    }
    return sum / crowd_.getAgentCount();
}

}  // namespace cinderpath
