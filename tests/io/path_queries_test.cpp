#include "io/path_queries.h"

#include <gmock/gmock.h>

#include "support/files.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;

TEST(PathQueries, AreFoundByTheirHeadersHoweverASpreadsheetSavedThem) {
    const ScratchFolder folder;
    const std::vector<PathQuery> queries = readPathQueries(
        folder.write("q.csv",
                     "\xEF\xBB\xBFnote;Goal_Y;goal_x; "
                     "start_y;start_x\r\n\"a;\"\"b\"\"\";4;\"3\";2; -1.5\r\n;;;;\r\n"));

    ASSERT_EQ(queries.size(), 1);
    EXPECT_EQ(queries[0].start, (Vec2{-1.5, 2}));
    EXPECT_EQ(queries[0].goal, (Vec2{3, 4}));
}

TEST(PathQueries, AFaultIsNamedWithItsPlace) {
    const ScratchFolder folder;
    const auto errorOf = [&](const std::string& text) {
        return inputErrorOf([&] { readPathQueries(folder.write("q.csv", text)); });
    };
    const std::string header = "start_x,start_y,goal_x,goal_y\n";

    EXPECT_THAT(errorOf(header + "1,2,nan,4"), HasSubstr("line 2, column 5: expected a number"));
    EXPECT_THAT(errorOf(header + "1,5,2,3,4"), HasSubstr("this row has 5 cells"));
    EXPECT_THAT(errorOf("start_x,start_y,goal_x\n1,2,3"), HasSubstr("one column 'goal_y'"));
    EXPECT_THAT(errorOf(header), HasSubstr("no queries"));
}

TEST(PathQueries, TitlesCommentsAndHabitsOfNumbersChangeNothing) {
    const ScratchFolder folder;
    for (const std::string text :
         {"Routes, \"east\n\nStart X,startY,GOAL-X,goal_y\n# first\n1.5,2,3,4,\n// end",
          "sep=;\r\nstart_x;start_y;goal_x;goal_y;\r\n1,500;2;3;4\r\n",
          "# start_x,start_y,goal_x,goal_y\r\"1,5\",+2,3e0,4\r",
          "#\tstart_x\tstart_y\tgoal_x\tgoal_y\n#1\t1,5\t2\t3\t4"}) {
        const std::vector<PathQuery> queries = readPathQueries(folder.write("q.csv", text));

        ASSERT_EQ(queries.size(), 1) << text;
        EXPECT_EQ(queries[0].start, (Vec2{1.5, 2})) << text;
        EXPECT_EQ(queries[0].goal, (Vec2{3, 4})) << text;
    }
}

TEST(PathQueries, AHeaderIsLookedForInTheFirstHundredLines) {
    const ScratchFolder folder;
    const auto errorAfter = [&](std::size_t lines) {
        const std::string text =
            std::string(lines, '\n').insert(0, "Routes") + "start_x,start_y,goal_x,goal_y\n1,2,3,4";
        return inputErrorOf([&] { readPathQueries(folder.write("q.csv", text)); });
    };

    EXPECT_EQ(errorAfter(99), "no error");
    EXPECT_THAT(errorAfter(100), HasSubstr("none of its first 100 lines is a header"));
}

TEST(PathQueries, WhatIsAmbiguousOrTooLargeIsRefused) {
    const ScratchFolder folder;
    const auto errorOf = [&](const std::string& rows) {
        const std::string text = "start_x,start_y,goal_x,goal_y\n" + rows;
        return inputErrorOf([&] { readPathQueries(folder.write("q.csv", text)); });
    };

    EXPECT_THAT(errorOf("\"1,500\",2,3,4"), HasSubstr("line 2, column 1: expected a number"));
    EXPECT_THAT(errorOf("1,2,3"), HasSubstr("this row has 3 cells"));
    EXPECT_EQ(errorOf("1,2,3,4" + std::string(16'380, ',')), "no error");
    EXPECT_THAT(errorOf("1,2,3,4" + std::string(16'381, ',')), HasSubstr("more than 16384 cells"));
    EXPECT_EQ(errorOf("1,2,3,4" + std::string(1'999'999, '\n')), "no error");
    EXPECT_THAT(errorOf(std::string(2'000'000, '\n')), HasSubstr("more than 2000000 lines"));
}

}  // namespace
}  // namespace cinderpath
