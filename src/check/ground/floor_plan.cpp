#include "check/ground/floor_plan.h"

#include <algorithm>
#include <limits>

namespace cinderpath {
namespace {

constexpr std::size_t noPatch = std::numeric_limits<std::size_t>::max();

void sortAndDropRepeats(std::vector<std::size_t>& numbers) {
    std::ranges::sort(numbers);
    numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
}

}  // namespace

FloorPlan::FloorPlan(std::vector<LinkedFace> faces, const Box& bounds)
    : faces_(std::move(faces)), patchOfFace_(faces_.size(), noPatch) {
    std::vector<Polygon> outlines;
    for (std::size_t face = 0; face < faces_.size(); ++face) {
        outlines.push_back(faces_[face].corners);
        boxes_.push_back(boundsOf(faces_[face].corners));
        if (patchOfFace_[face] == noPatch) {
            gatherPatch(face);
        }
    }
    index_ = AreaIndex(outlines, bounds);

    for (FloorPatch& patch : patches_) {
        for (std::size_t& neighbour : patch.neighbours) {
            neighbour = patchOf(neighbour);
        }
        sortAndDropRepeats(patch.neighbours);
    }

    std::vector<bool> isGathered(patches_.size());
    for (std::size_t patch = 0; patch < patches_.size(); ++patch) {
        if (!isGathered[patch]) {
            gatherIsland(patch, isGathered);
        }
    }
}

/// It leaves faces as the neighbours, since their patches may not be made yet.
void FloorPlan::gatherPatch(std::size_t firstFace) {
    FloorPatch patch{.faces = {firstFace}, .gates = faces_[firstFace].gates};
    patchOfFace_[firstFace] = patches_.size();
    for (std::size_t done = 0; done < patch.faces.size(); ++done) {
        for (const std::size_t next : faces_[patch.faces[done]].neighbours) {
            if (faces_[next].gates != patch.gates) {
                patch.neighbours.push_back(next);
            } else if (patchOfFace_[next] == noPatch) {
                patchOfFace_[next] = patches_.size();
                patch.faces.push_back(next);
            }
        }
    }
    patches_.push_back(std::move(patch));
}

void FloorPlan::gatherIsland(std::size_t firstPatch, std::vector<bool>& isGathered) {
    double area = 0;
    std::vector<std::size_t> pending{firstPatch};
    isGathered[firstPatch] = true;
    while (!pending.empty()) {
        FloorPatch& patch = patches_[pending.back()];
        pending.pop_back();

        patch.island = islandAreas_.size();
        for (const std::size_t face : patch.faces) {
            area += areaOfFace(face);
        }
        for (const std::size_t next : patch.neighbours) {
            if (!isGathered[next]) {
                isGathered[next] = true;
                pending.push_back(next);
            }
        }
    }
    islandAreas_.push_back(area);
}

Vec2 FloorPlan::middleOf(std::size_t face) const {
    Vec2 sum;
    for (const Vec2 corner : faces_[face].corners) {
        sum += corner;
    }
    return sum / static_cast<double>(faces_[face].corners.size());
}

double FloorPlan::areaOfFace(std::size_t face) const {
    const Polygon& corners = faces_[face].corners;
    double twice = 0;
    for (std::size_t index = 2; index < corners.size(); ++index) {
        twice += cross(corners[index - 1] - corners.front(), corners[index] - corners.front());
    }
    return std::abs(twice) / 2;
}

std::optional<std::size_t> FloorPlan::faceAt(Vec2 point) const {
    const std::vector<std::size_t> holders = index_.holding(point);
    return holders.empty() ? std::nullopt : std::optional(holders.front());
}

std::vector<std::size_t> FloorPlan::facesNear(const Box& box) const {
    std::vector<std::size_t> near;
    for (const std::size_t face : index_.numbersNear(box)) {
        if (boxes_[face].overlaps(box)) {
            near.push_back(face);
        }
    }
    return near;
}

std::vector<std::size_t> FloorPlan::patchesNear(const Box& box) const {
    std::vector<std::size_t> near = facesNear(box);
    for (std::size_t& number : near) {
        number = patchOf(number);
    }
    sortAndDropRepeats(near);
    return near;
}

std::vector<PlanPoint> FloorPlan::pointsNear(Vec2 point, double within) const {
    std::vector<PlanPoint> points;
    for (const std::size_t face : facesNear(Box{point, point}.grown(within))) {
        const Polygon& corners = faces_[face].corners;
        const Vec2 nearest =
            isInside(point, corners) ? point : nearestPointOnOutline(point, corners);
        if (distance(point, nearest) <= within) {
            points.push_back({nearest, face});
        }
    }

    std::ranges::stable_sort(points, {},
                             [point](const PlanPoint& each) { return distance(point, each.at); });
    return points;
}

}  // namespace cinderpath
