#include "nav/search/reachability.h"

#include <algorithm>
#include <numeric>

namespace cinderpath {
namespace {

std::uint32_t leaderOf(std::uint32_t yard, std::vector<std::uint32_t>& leaders) {
    while (leaders[yard] != yard) {
        leaders[yard] = leaders[leaders[yard]];
        yard = leaders[yard];
    }
    return yard;
}

/// By Detour's links or by their corners, which may differ over a sliver.
std::vector<std::size_t> neighboursOfFace(std::size_t number, const LinkedFace& face,
                                          const FaceMap& map) {
    std::vector<std::size_t> neighbours = face.neighbours;
    for (const FaceSide& side : map.sides()[number]) {
        if (side.across != noNumber) {
            neighbours.push_back(side.across);
        }
    }
    return neighbours;
}

}  // namespace

Reachability::Reachability(std::span<const LinkedFace> faces, const FaceMap& map)
    : map_(&map), yardOfFace_(faces.size(), noNumber) {
    for (std::uint32_t first = 0; first < faces.size(); ++first) {
        if (yardOfFace_[first] != noNumber) {
            continue;
        }

        const auto yard = static_cast<std::uint32_t>(faceOfYard_.size());
        faceOfYard_.push_back(first);
        yardOfFace_[first] = yard;
        for (std::vector<std::size_t> pending{first}; !pending.empty();) {
            const LinkedFace& face = faces[pending.back()];
            const std::vector<std::size_t> neighbours = neighboursOfFace(pending.back(), face, map);
            pending.pop_back();
            for (const std::size_t next : neighbours) {
                if (yardOfFace_[next] == noNumber && faces[next].gates == face.gates) {
                    yardOfFace_[next] = yard;
                    pending.push_back(next);
                } else if (yardOfFace_[next] < yard) {
                    borders_.emplace_back(yardOfFace_[next], yard);
                }
            }
        }
    }

    std::ranges::sort(borders_);
    borders_.erase(std::ranges::unique(borders_).begin(), borders_.end());
}

void Reachability::findIslands() {
    islandOfYard_.resize(faceOfYard_.size());
    std::iota(islandOfYard_.begin(), islandOfYard_.end(), 0);
    for (const auto& [a, b] : borders_) {
        if (map_->isOpen(faceOfYard_[a]) && map_->isOpen(faceOfYard_[b])) {
            islandOfYard_[leaderOf(b, islandOfYard_)] = leaderOf(a, islandOfYard_);
        }
    }
}

bool Reachability::joins(std::uint32_t a, std::uint32_t b) {
    if (yardOfFace_[a] == yardOfFace_[b]) {
        return true;
    }
    if (islandOfYard_.empty()) {
        findIslands();
    }
    return leaderOf(yardOfFace_[a], islandOfYard_) == leaderOf(yardOfFace_[b], islandOfYard_);
}

}  // namespace cinderpath
