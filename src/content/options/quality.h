/// How much the picture may cost.
#pragma once

#include <cstdint>

namespace cinderpath {

enum class Quality : std::uint8_t { Low, Medium, High };

}  // namespace cinderpath
