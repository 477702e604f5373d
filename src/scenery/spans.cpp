#include "scenery/spans.h"

#include <algorithm>
#include <iterator>

namespace cinderpath {

std::vector<Polygon> shapesIn(const Box& area, std::span<const Polygon> shapes) {
    std::vector<Polygon> found;
    std::ranges::copy_if(shapes, std::back_inserter(found),
                         [&area](const Polygon& shape) { return boundsOf(shape).overlaps(area); });
    return found;
}

void addSpans(std::span<const Polygon> shapes, double x, double front,
              std::vector<ShapeSpan>& spans) {
    std::vector<double> crossings;
    for (const Polygon& shape : shapes) {
        crossings.clear();
        Vec2 start = shape.back();
        for (const Vec2 end : shape) {
            if ((start.x > x) != (end.x > x)) {
                crossings.push_back(lerp(start, end, (x - start.x) / (end.x - start.x)).y);
            }
            start = end;
        }

        std::ranges::sort(crossings);
        for (std::size_t index = 0; index + 1 < crossings.size(); index += 2) {
            spans.push_back({crossings[index], crossings[index + 1], front});
        }
    }
}

void merge(std::vector<ShapeSpan>& spans) {
    std::ranges::sort(spans, {}, &ShapeSpan::north);
    std::size_t kept = 0;
    for (const ShapeSpan& span : spans) {
        if (kept == 0 || span.north > spans[kept - 1].south + 1e-6) {
            spans[kept++] = span;
        } else if (ShapeSpan& before = spans[kept - 1]; span.south > before.south) {
            before = {before.north, span.south, span.front};
        }
    }
    spans.resize(kept);
}

std::vector<ShapeSpan> spansOf(std::span<const Polygon> shapes, double x) {
    std::vector<ShapeSpan> spans;
    addSpans(shapes, x, 0, spans);
    merge(spans);
    return spans;
}

std::optional<ShapeSpan> spanAt(Vec2 point, std::span<const Polygon> shapes) {
    for (const ShapeSpan& span : spansOf(shapes, point.x)) {
        if (point.y >= span.north && point.y <= span.south) {
            return span;
        }
    }
    return std::nullopt;
}

}  // namespace cinderpath
