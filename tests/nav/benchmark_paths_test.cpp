/// Routes on the Moving AI benchmark maps, against their true lengths for a disc.
#include <fstream>
#include <iostream>

#include <gtest/gtest.h>

#include "io/path_queries.h"
#include "nav/nav_mesh.h"
#include "nav/outlines.h"
#include "support/files.h"

namespace cinderpath {
namespace {

Terrain readGrid(const std::filesystem::path& file) {
    std::ifstream stream(file);
    std::string word;
    Vec2 size;
    stream >> word >> word >> word >> size.y >> word >> size.x >> word;

    Terrain terrain{.bounds = {{0, 0}, size}};
    double y = 0;
    for (std::string row; stream >> row; ++y) {
        for (std::size_t start = row.find_first_not_of('.'); start != std::string::npos;) {
            const std::size_t end = std::min(row.find('.', start), row.size());
            terrain.solids.push_back(
                Box{{static_cast<double>(start), y}, {static_cast<double>(end), y + 1}}.corners());
            start = row.find_first_not_of('.', end);
        }
    }
    return terrain;
}

std::vector<double> lastColumnOf(const std::filesystem::path& file) {
    std::ifstream stream(file);
    std::string line;
    std::getline(stream, line);

    std::vector<double> values;
    while (std::getline(stream, line)) {
        values.push_back(std::stod(line.substr(line.rfind(',') + 1)));
    }
    return values;
}

class BenchmarkPaths : public testing::TestWithParam<std::string> {};

TEST_P(BenchmarkPaths, AreAllFoundNeverClipAWallAndAreNearlyShortest) {
    if (!corpusFolder()) {
        GTEST_SKIP() << "CINDERPATH_CORPUS is not set";
    }

    const std::string stem = *corpusFolder() / "path-benchmarks" / GetParam();
    const NavMesh mesh(outlinesOf(readGrid(stem + ".map")), {}, 0.3);
    const std::vector<PathQuery> queries = readPathQueries(stem + ".queries.csv");
    const std::vector<double> trueLengths = lastColumnOf(stem + ".queries.csv");
    ASSERT_EQ(queries.size(), 300);

    double sum = 0;
    double worst = 0;
    for (std::size_t index = 0; index < queries.size(); ++index) {
        const Route route = mesh.findRoute(queries[index].start, queries[index].goal);
        const double ratio = trueLengths[index] == 0 ? 1 : lengthAlong(route) / trueLengths[index];
        EXPECT_EQ(route.back(), queries[index].goal);
        EXPECT_GT(ratio, 1 - 1e-6) << "query " << index << " is shorter than can be";
        sum += ratio;
        worst = std::max(worst, ratio);
    }

    const double mean = sum / static_cast<double>(queries.size());
    std::cout << GetParam() << ": mean " << mean << ", worst " << worst << '\n';
    EXPECT_LT(mean, 1.025);
    EXPECT_LT(worst, 1.25);
}

INSTANTIATE_TEST_SUITE_P(MovingAi, BenchmarkPaths,
                         testing::Values("den312d", "den520d", "brc202d", "AR0011SR", "room-400-40",
                                         "Aurora"));

}  // namespace
}  // namespace cinderpath
