/// Which faces are joined, with the gates as they are now. Private to `nav`.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "nav/search/face_map.h"

namespace cinderpath {

class Reachability {
public:
    /// `map` is of `faces`, and must outlive it.
    Reachability(std::span<const LinkedFace> faces, const FaceMap& map);

    /// Call it when a gate has moved.
    void forget() { islandOfYard_.clear(); }

    /// For two open faces.
    bool joins(std::uint32_t a, std::uint32_t b);

private:
    void findIslands();

    const FaceMap* map_;

    /// A yard is a stretch of faces under the same gates, so there are few, and each is open or
    /// shut as a whole.
    std::vector<std::uint32_t> yardOfFace_;
    std::vector<std::uint32_t> faceOfYard_;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> borders_;

    /// Another yard that it is joined to, and in the end the one that stands for them all.
    std::vector<std::uint32_t> islandOfYard_;
};

}  // namespace cinderpath
