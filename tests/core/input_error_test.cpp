#include "core/input_error.h"

#include <array>

#include <gtest/gtest.h>

namespace cinderpath {
namespace {

TEST(UnknownName, SuggestsANearNameAndOtherwiseListsThemAll) {
    constexpr std::array<std::string_view, 2> known{"attack", "follow"};

    EXPECT_EQ(describeUnknown("order", "Atack", known),
              "unknown order 'Atack'; did you mean 'attack'?");
    EXPECT_EQ(describeUnknown("order", "dance", known),
              "unknown order 'dance'; expected one of: attack, follow");
}

}  // namespace
}  // namespace cinderpath
