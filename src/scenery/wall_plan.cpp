#include "scenery/wall_plan.h"

#include <algorithm>

namespace cinderpath {
namespace {

double frontOf(const Scenery& scenery, int column, int footRow) {
    const auto isTwoDeep = [&](int at) {
        return scenery.isWall(at, footRow) && scenery.isWall(at, footRow - 1);
    };
    const bool isThick = isTwoDeep(column) && (isTwoDeep(column - 1) || isTwoDeep(column + 1));
    return isThick ? thickWallFront : thinWallFront;
}

void addCellSpans(const Scenery& scenery, double x, const Box& area,
                  std::vector<ShapeSpan>& spans) {
    const int column = scenery.columnAt(x);
    const int last = scenery.rowAt(area.max.y);
    for (int row = scenery.rowAt(area.min.y); row <= last; ++row) {
        if (!scenery.isWall(column, row)) {
            continue;
        }

        const double north = scenery.grounds.origin.y + row;
        while (row < last && scenery.isWall(column, row + 1)) {
            ++row;
        }
        spans.push_back({north, scenery.grounds.origin.y + row + 1, frontOf(scenery, column, row)});
    }
}

}  // namespace

WallPlan::WallPlan(const Scenery& scenery, Vec2 corner, int columns, int rows, int cellsPerTile)
    : corner_(corner),
      columns_(columns),
      rows_(rows),
      cellsPerTile_(cellsPerTile),
      samples_(static_cast<std::size_t>(columns) * rows) {
    const Box area = Box{corner, centreOf(columns, rows)}.grown(thickWallFront + 1);
    const std::vector<Polygon> shapes = shapesIn(area, scenery.wallShapes);
    const std::vector<Polygon> crawlways = shapesIn(area, scenery.crawlways);

    std::vector<ShapeSpan> spans;
    for (int column = 0; column < columns; ++column) {
        const double x = centreOf(column, 0).x;
        spans.clear();
        addCellSpans(scenery, x, area, spans);
        addSpans(shapes, x, shapeWallFront, spans);

        merge(spans);
        for (const ShapeSpan& span : spans) {
            // An overhang would hide the whole of a crawlway that runs east and west.
            const bool isByCrawlway = spanAt({x, span.north - 0.01}, crawlways).has_value();
            paint(column, span, scenery.hasLowWalls,
                  scenery.hasLowWalls || isByCrawlway ? 0 : wallOverhang);
        }
    }
}

int WallPlan::rowFrom(double y) const {
    const double row = std::ceil((y - corner_.y) * cellsPerTile_ - 0.5);
    return static_cast<int>(std::clamp(row, 0.0, static_cast<double>(rows_)));
}

void WallPlan::paint(int column, const ShapeSpan& span, bool isLow, double overhang) {
    const double front = isLow ? std::min(lowWallFront, (span.south - span.north) / 2) : span.front;
    const double frontTop = span.south - front;
    const int end = rowFrom(span.south);
    for (int row = rowFrom(span.north - overhang); row < end; ++row) {
        const double y = centreOf(column, row).y;
        WallSample& sample = samples_[indexOf(column, row)];
        sample.isSolid = sample.isSolid || y >= span.north;
        sample.toTop = static_cast<float>(y - frontTop);
        sample.toFoot = static_cast<float>(span.south - y);
        sample.toSolid = static_cast<float>(span.north - y);
        sample.surface = y >= frontTop ? Surface::Front : Surface::Top;
        hasWalls_ = true;
    }
}

}  // namespace cinderpath
