/// The ways in which a path can be searched for.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace cinderpath {

/// From the most that is worked out beforehand to the least.
enum class PathSearch : std::uint8_t {
    Hubs,       ///< the shortest path, looked up; or searched for, where a gate is shut across it
    Landmarks,  ///< the shortest path, always searched for, with a smaller index
    Corners,    ///< the shortest path, with no index
    Detour,     ///< Detour's own search, pulled tight, whose path may be long
};

constexpr std::array<std::string_view, 4> pathSearchNames{"hubs", "landmarks", "corners", "detour"};

}  // namespace cinderpath
