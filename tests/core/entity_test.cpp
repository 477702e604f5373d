#include "core/entity.h"

#include <gtest/gtest.h>

namespace cinderpath {
namespace {

TEST(Entities, AStaleIdDoesNotNameTheSlotsNextTenant) {
    Entities entities;
    const Entity first = entities.create();
    entities.remove(first);
    entities.freeRemoved();
    const Entity second = entities.create();

    EXPECT_EQ(second.index, first.index);
    EXPECT_FALSE(entities.exists(first));
    EXPECT_TRUE(entities.exists(second));
}

TEST(Entities, ARemovedEntityKeepsItsSlotUntilFreed) {
    Entities entities;
    const Entity first = entities.create();
    entities.remove(first);
    entities.remove(first);

    EXPECT_FALSE(entities.exists(first));
    EXPECT_EQ(entities.removed().size(), 1);
    EXPECT_NE(entities.create().index, first.index);
}

}  // namespace
}  // namespace cinderpath
