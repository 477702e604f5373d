#include "io/tiled/format/object_shape.h"

#include <algorithm>
#include <array>
#include <numbers>

#include <fmt/core.h>

#include "io/tiled/format/map_limits.h"
#include "io/tiled/format/tiled_forms.h"

namespace cinderpath {
namespace {

constexpr double quarterTurn = std::numbers::pi / 2;

/// How far the sides of a polygon may fall inside the curve that it stands for, in tiles. Finer
/// curves only fill the navmesh with slivers.
constexpr double curveTolerance = 0.01;
constexpr double mostSidesPerCorner = 32;

/// An ellipse and a capsule are both boxes whose corners are rounded as far as they will go.
std::vector<Vec2> roundedBox(const Box& box, Vec2 radii, double pixelsPerTile) {
    constexpr double leastSide = 1e-9;
    const double tolerance = curveTolerance * pixelsPerTile;
    const double radius = std::max({radii.x, radii.y, tolerance});
    const double sideAngle = 2 * std::acos(1 - tolerance / radius);
    const int sides =
        static_cast<int>(std::clamp(std::ceil(quarterTurn / sideAngle), 2.0, mostSidesPerCorner));

    std::vector<Vec2> points;
    Vec2 direction{-1, 0};
    for (const Vec2 centre : Box{box.min + radii, box.max - radii}.corners()) {
        for (int side = 0; side <= sides; ++side) {
            const Vec2 unit = rotated(direction, quarterTurn * side / sides);
            const Vec2 point = centre + Vec2{unit.x * radii.x, unit.y * radii.y};
            if (points.empty() || distance(points.back(), point) > leastSide) {
                points.push_back(point);
            }
        }
        direction = rightOf(direction);
    }

    // The last arc of an ellipse ends where the first began.
    if (points.size() > 1 && distance(points.front(), points.back()) <= leastSide) {
        points.pop_back();
    }
    return points;
}

/// Tiled draws a flat rectangle as a line, and authors use it as one.
Outline rectangleOf(const Box& box) {
    if ((box.size().x == 0) != (box.size().y == 0)) {
        return {.points = {box.min, box.max}, .isClosed = false};
    }
    return {box.corners()};
}

std::vector<Vec2> readPoints(const JsonNode& list) {
    if (list.size() > shapeCornerLimit) {
        list.fail(fmt::format("this shape has more than {} corners", shapeCornerLimit));
    }

    std::vector<Vec2> points;
    for (const JsonNode& point : list.elements()) {
        requireFewKeys(point);
        points.push_back({point["x"].number(-pixelLimit, pixelLimit),
                          point["y"].number(-pixelLimit, pixelLimit)});
    }
    if (points.empty()) {
        points.emplace_back();
    }
    return points;
}

/// None if `object` names no shape, which makes it a rectangle unless its template names one.
std::optional<Outline> namedShapeOf(const JsonNode& object, const Box& box, double pixelsPerTile) {
    const Vec2 half = box.size() / 2;
    if (const std::optional<JsonNode> polygon = object.find("polygon")) {
        return Outline{readPoints(*polygon)};
    }
    if (const std::optional<JsonNode> polyline = object.find("polyline")) {
        return Outline{.points = readPoints(*polyline), .isClosed = false};
    }
    if (flagOr(object, "point", false)) {
        return Outline{{Vec2{}}};
    }
    if (flagOr(object, "ellipse", false)) {
        return Outline{roundedBox(box, half, pixelsPerTile)};
    }
    if (flagOr(object, "capsule", false)) {
        const double radius = std::min(half.x, half.y);
        return Outline{roundedBox(box, {radius, radius}, pixelsPerTile)};
    }
    return std::nullopt;
}

}  // namespace

Vec2 readPixels(const JsonNode& owner, std::string_view xKey, std::string_view yKey) {
    return {owner.numberOr(xKey, 0, -pixelLimit, pixelLimit),
            owner.numberOr(yKey, 0, -pixelLimit, pixelLimit)};
}

ObjectFields::ObjectFields(const JsonNode& object, MapFiles& files) : instance(object) {
    for (const std::string_view key : {"x", "y"}) {
        if (!object.find(key)) {
            files.warn(object, fmt::format("an object has no '{}'; taking it as 0", key));
        }
    }

    const std::optional<JsonNode> reference = object.find("template");
    if (!reference || reference->text().empty()) {
        return;
    }

    templateFile = files.follow(*reference, "template");
    base = (*templateFile)["object"];
    requireFewKeys(*base);
    if (const std::optional<JsonNode> further = base->find("template")) {
        further->fail("a template cannot itself use a template");
    }
}

std::optional<JsonNode> ObjectFields::find(std::string_view key) const {
    const std::optional<JsonNode> own = instance.find(key);
    return own || !base ? own : base->find(key);
}

double ObjectFields::numberOr(std::string_view key, double fallback) const {
    const std::optional<JsonNode> field = find(key);
    return field ? field->number(-pixelLimit, pixelLimit) : fallback;
}

Vec2 ObjectFields::position() const {
    return readPixels(instance, "x", "y");
}

Vec2 ObjectFields::size() const {
    // Some programs write a size of zero on every instance, and Tiled takes that as none.
    const Vec2 size{numberOr("width", 0), numberOr("height", 0)};
    return base && size == Vec2{} ? readPixels(*base, "width", "height") : size;
}

void ObjectFields::place(std::vector<Vec2>& points) const {
    const Vec2 origin = position();

    // Whole quarter turns are made exactly, so that a turned wall still meets its neighbours.
    const double quarters = std::fmod(numberOr("rotation", 0), 360) / 90 + 4;
    for (Vec2& point : points) {
        for (int turn = 0; turn < static_cast<int>(quarters); ++turn) {
            point = rightOf(point);
        }
        point = origin + rotated(point, (quarters - std::floor(quarters)) * quarterTurn);
    }
}

Outline readOutline(const ObjectFields& fields, double pixelsPerTile) {
    const Vec2 size = fields.size();
    const Box box = boundsOf(std::array{Vec2{}, size});

    std::optional<Outline> shape = namedShapeOf(fields.instance, box, pixelsPerTile);
    if (!shape && fields.base) {
        shape = namedShapeOf(*fields.base, box, pixelsPerTile);
    }

    Outline outline = shape.value_or(rectangleOf(box));
    fields.place(outline.points);
    return outline;
}

}  // namespace cinderpath
