#include "core/rng.h"

#include <gtest/gtest.h>

namespace cinderpath {
namespace {

TEST(Rng, GivesThePublishedSplitMixSequence) {
    Rng rng(0);
    EXPECT_EQ(rng.next(), 0xe220a8397b1dcdafU);
    EXPECT_EQ(rng.next(), 0x6e789e6aa1b965f4U);
}

}  // namespace
}  // namespace cinderpath
