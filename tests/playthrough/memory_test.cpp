/// What a long sitting holds on to. `scripts/measure-memory` does the same with the real window.
#include <malloc.h>

#include "playthrough/travel_fixture.h"

namespace cinderpath {
namespace {

std::size_t bytesInUse() {
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

TEST_F(Travel, HoldsNoMoreMemoryAfterAHundredJourneys) {
    if (bytesInUse() == 0) {
        GTEST_SKIP() << "a sanitizer has replaced the heap";
    }

    folder.write("far/b.tmj", mapWith(wayBack));
    Playthrough playthrough = startIn(wayOut + object("squire", "squire", 1, 1));
    const auto goThereAndBack = [&playthrough](int times) {
        for (int trip = 0; trip < times; ++trip) {
            take(playthrough, "out");
            take(playthrough, "in");
        }
    };

    goThereAndBack(10);
    const std::size_t settled = bytesInUse();
    goThereAndBack(50);

    // Freed blocks that the allocator keeps to hand count as in use.
    constexpr std::size_t slack = 4096;
    EXPECT_LE(bytesInUse(), settled + slack);
}

}  // namespace
}  // namespace cinderpath
