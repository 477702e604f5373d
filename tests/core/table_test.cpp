#include "core/table.h"

#include <gtest/gtest.h>

namespace cinderpath {
namespace {

TEST(Table, ErasingOneRowLeavesTheOthersFindable) {
    Table<int> table;
    table.set({0, 1}, 10);
    table.set({5, 1}, 15);
    table.set({2, 1}, 12);
    table.erase({0, 1});

    EXPECT_FALSE(table.contains({0, 1}));
    EXPECT_EQ(table.at({5, 1}), 15);
    EXPECT_EQ(table.at({2, 1}), 12);
    EXPECT_EQ(table.find({2, 2}), nullptr);
}

TEST(Table, FindOrAddKeepsARowThatIsThereAndElseAddsADefaultOne) {
    Table<int> table;
    table.set({0, 1}, 10);
    table.findOrAdd({0, 1}) += 1;
    table.findOrAdd({3, 1}) += 1;

    EXPECT_EQ(table.size(), 2U);
    EXPECT_EQ(table.at({0, 1}), 11);
    EXPECT_EQ(table.at({3, 1}), 1);
}

}  // namespace
}  // namespace cinderpath
