#include "bench/paths/grid_map.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <sstream>

#include "core/input_error.h"
#include "io/text_file.h"

namespace cinderpath {
namespace {

std::vector<double> trueLengthsIn(const std::filesystem::path& file) {
    std::istringstream stream(readTextFile(file));
    std::string line;
    std::getline(stream, line);
    if (!line.substr(line.rfind(',') + 1).starts_with("disc030_len")) {
        return {};
    }

    std::vector<double> lengths;
    while (stream >> line) {
        lengths.push_back(std::strtod(line.substr(line.rfind(',') + 1).c_str(), nullptr));
    }
    return lengths;
}

/// Pieces are shorter than a cell, so one that enters the cell has an end in it or passes a corner.
double gapToCell(Vec2 start, Vec2 end, const Box& cell) {
    double gap = std::min(distance(start, cell.nearestPointTo(start)),
                          distance(end, cell.nearestPointTo(end)));
    for (const Vec2 corner : cell.corners()) {
        gap = std::min(gap, distance(corner, nearestPointOnSegment(corner, start, end)));
    }
    return gap;
}

double clearanceOfPiece(Vec2 start, Vec2 end, const GridMap& map) {
    const Vec2 middle = lerp(start, end, 0.5);
    const auto middleRow = static_cast<int>(std::floor(middle.y));
    const auto middleColumn = static_cast<int>(std::floor(middle.x));

    double clearance = 1;
    for (int row = middleRow - 1; row <= middleRow + 1; ++row) {
        for (int column = middleColumn - 1; column <= middleColumn + 1; ++column) {
            if (const Vec2 corner{column * 1.0, row * 1.0}; !map.isFree(column, row)) {
                clearance =
                    std::min(clearance, gapToCell(start, end, {corner, corner + Vec2{1, 1}}));
            }
        }
    }
    return clearance;
}

}  // namespace

bool GridMap::isFree(int column, int row) const {
    return column >= 0 && row >= 0 && column < width() && row < height() &&
           rows[row][column] == '.';
}

std::vector<Box> GridMap::runs(bool free) const {
    std::vector<Box> found;
    for (int row = 0; row < height(); ++row) {
        for (int start = 0, end = 0; start < width(); start = end) {
            while (end < width() && isFree(end, row) == isFree(start, row)) {
                ++end;
            }
            if (isFree(start, row) == free) {
                found.push_back({{start * 1.0, row * 1.0}, {end * 1.0, row + 1.0}});
            }
        }
    }
    return found;
}

Terrain GridMap::terrain() const {
    Terrain terrain{.bounds = {{0, 0}, {width() * 1.0, height() * 1.0}}};
    std::ranges::transform(runs(false), std::back_inserter(terrain.solids), &Box::corners);
    return terrain;
}

double GridMap::clearanceAlong(std::span<const Vec2> points) const {
    constexpr double pieceLength = 0.25;

    double clearance = 1;
    for (std::size_t leg = 1; leg < points.size(); ++leg) {
        const Vec2 start = points[leg - 1];
        const int pieces = static_cast<int>(distance(start, points[leg]) / pieceLength) + 1;
        const Vec2 step = (points[leg] - start) / pieces;
        for (int piece = 0; piece < pieces; ++piece) {
            clearance = std::min(clearance, clearanceOfPiece(start + step * piece,
                                                             start + step * (piece + 1), *this));
        }
    }
    return clearance;
}

GridMap readGridMap(const std::filesystem::path& file) {
    GridMap map{.name = file.stem()};
    std::istringstream stream(readTextFile(file));
    std::string word;
    while (stream >> word && word != "map") {
    }
    while (stream >> word) {
        if (!map.rows.empty() && word.size() != map.rows.front().size()) {
            throw InputError(file.string(), "row " + std::to_string(map.rows.size() + 1),
                             "it is not as long as the first");
        }
        map.rows.push_back(word);
    }
    if (map.rows.empty()) {
        throw InputError(file.string(), "", "expected a line that says 'map', and then its rows");
    }

    const auto queries = std::filesystem::path(file).replace_extension(".queries.csv");
    map.queries = readPathQueries(queries);
    map.trueLengths = trueLengthsIn(queries);
    if (map.queries.empty() ||
        (!map.trueLengths.empty() && map.trueLengths.size() != map.queries.size())) {
        throw InputError(queries.string(), "", "expected a query and no spaces on each line");
    }
    return map;
}

}  // namespace cinderpath
