/// Typed indices into the catalog. Names in files become these at load.
#pragma once

#include <cstdint>

namespace cinderpath {

enum class KindId : std::uint32_t {};
enum class WeaponId : std::uint32_t {};
enum class TeamId : std::uint32_t {};

}  // namespace cinderpath
