#include "nav/search/corners.h"

#include <algorithm>
#include <span>
#include <utility>

namespace cinderpath {
namespace {

/// No corner has more faces round it than this, unless rounding has folded some.
constexpr std::size_t mostFacesRoundCorner = 4096;

class CornerFinder {
public:
    explicit CornerFinder(const FaceMap& map) : map_(&map) {}

    MeshCorners run() {
        for (std::uint32_t face = 0; face < map_->count(); ++face) {
            for (std::size_t index = 0; index < map_->sides()[face].size(); ++index) {
                considerEndOf(face, index);
            }
        }
        found_.atSide = {map_->sides().all().size(), atSide_};
        return std::move(found_);
    }

private:
    /// `gate` is none for the walls.
    bool isPartOf(std::uint32_t gate, std::uint32_t face) const {
        if (face == noNumber || gate == noNumber) {
            return face == gate;
        }
        return std::ranges::count(map_->gatesOver(face), gate) > 0;
    }

    void considerEndOf(std::uint32_t face, std::size_t index) {
        const std::uint32_t across = map_->sides()[face][index].across;
        if (across == noNumber) {
            goRound(noNumber, face, index);
            return;
        }
        for (const std::uint32_t gate : map_->gatesOver(across)) {
            if (!isPartOf(gate, face)) {
                goRound(gate, face, index);
            }
        }
    }

    /// From a side that runs along the obstacle, through the faces round its end, to the next.
    void goRound(std::uint32_t gate, std::uint32_t face, std::size_t index) {
        std::span<const FaceSide> sides = map_->sides()[face];
        const Vec2 at = sides[(index + 1) % sides.size()].start;
        const Vec2 in = at - sides[index].start;

        fanFaces_.clear();
        fanSides_.clear();
        while (fanFaces_.size() < mostFacesRoundCorner) {
            sides = map_->sides()[face];
            const auto leaving = static_cast<std::uint32_t>(
                std::ranges::find(sides, at, &FaceSide::start) - sides.begin());
            fanFaces_.push_back(face);
            fanSides_.push_back(map_->sides().firstNumberIn(face) + leaving);

            face = sides[leaving].across;
            if (isPartOf(gate, face)) {
                addIfOuter(
                    {at, {.left = sides[(leaving + 1) % sides.size()].start - at, .right = in}});
                return;
            }

            // Where a gate meets a wall, the two make an outer corner only if the wall alone does.
            if (face == noNumber) {
                return;
            }
        }
    }

    void addIfOuter(const MeshCorner& corner) {
        if (cross(corner.onward.left, corner.onward.right) <= 0) {
            return;
        }

        for (const std::uint32_t side : fanSides_) {
            atSide_.emplace_back(side, found_.all.size());
        }
        found_.all.push_back(corner);
        found_.faces.addBucket(fanFaces_);
    }

    const FaceMap* map_;
    MeshCorners found_;
    Buckets<std::uint32_t>::Filing atSide_;

    /// Round the point in hand: each face, and the number of its side that starts there.
    std::vector<std::uint32_t> fanFaces_;
    std::vector<std::uint32_t> fanSides_;
};

}  // namespace

MeshCorners cornersIn(const FaceMap& map) {
    return CornerFinder(map).run();
}

}  // namespace cinderpath
