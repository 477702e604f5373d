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

void addCellSpans(const Scenery& scenery, double x, const Box& area, std::vector<WallSpan>& spans) {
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

void addShapeSpans(const Polygon& shape, double x, std::vector<WallSpan>& spans) {
    std::vector<double> crossings;
    Vec2 start = shape.back();
    for (const Vec2 end : shape) {
        if ((start.x > x) != (end.x > x)) {
            crossings.push_back(lerp(start, end, (x - start.x) / (end.x - start.x)).y);
        }
        start = end;
    }

    std::ranges::sort(crossings);
    for (std::size_t index = 0; index + 1 < crossings.size(); index += 2) {
        spans.push_back({crossings[index], crossings[index + 1], shapeWallFront});
    }
}

/// Joins those that touch, and leaves them in order from the north.
void merge(std::vector<WallSpan>& spans) {
    std::ranges::sort(spans, {}, &WallSpan::north);
    std::size_t kept = 0;
    for (const WallSpan& span : spans) {
        if (kept == 0 || span.north > spans[kept - 1].south + 1e-6) {
            spans[kept++] = span;
        } else if (WallSpan& before = spans[kept - 1]; span.south > before.south) {
            before = {before.north, span.south, span.front};
        }
    }
    spans.resize(kept);
}

}  // namespace

WallPlan::WallPlan(const Scenery& scenery, Vec2 corner, int columns, int rows, int cellsPerTile)
    : corner_(corner),
      columns_(columns),
      rows_(rows),
      cellsPerTile_(cellsPerTile),
      samples_(static_cast<std::size_t>(columns) * rows) {
    const Box area = Box{corner, centreOf(columns, rows)}.grown(thickWallFront + 1);
    std::vector<const Polygon*> shapes;
    for (const Polygon& shape : scenery.wallShapes) {
        if (boundsOf(shape).overlaps(area)) {
            shapes.push_back(&shape);
        }
    }

    std::vector<WallSpan> spans;
    for (int column = 0; column < columns; ++column) {
        const double x = centreOf(column, 0).x;
        spans.clear();
        addCellSpans(scenery, x, area, spans);
        for (const Polygon* shape : shapes) {
            addShapeSpans(*shape, x, spans);
        }

        merge(spans);
        for (const WallSpan& span : spans) {
            paint(column, span, scenery.hasLowWalls);
        }
    }
}

int WallPlan::rowFrom(double y) const {
    const double row = std::ceil((y - corner_.y) * cellsPerTile_ - 0.5);
    return static_cast<int>(std::clamp(row, 0.0, static_cast<double>(rows_)));
}

void WallPlan::paint(int column, const WallSpan& span, bool isLow) {
    const double front = isLow ? std::min(lowWallFront, (span.south - span.north) / 2) : span.front;
    const double frontTop = span.south - front;
    const int end = rowFrom(span.south);
    for (int row = rowFrom(span.north - (isLow ? 0 : wallOverhang)); row < end; ++row) {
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
