#include "effects/signs/ray_fan.h"

#include <algorithm>
#include <limits>

#include "art/blend.h"

namespace cinderpath {
namespace {

constexpr double piecesInTurn = 120;
constexpr double unstopped = std::numeric_limits<double>::infinity();

}  // namespace

RayFan::RayFan(const Arc& area, const Space& space, bool isOverLowCover)
    : RayFan(area, [&](Vec2 end) {
          const std::optional<Hit> wall = isOverLowCover ? space.sweepTallWalls(area.centre, end, 0)
                                                         : space.sweepWalls(area.centre, end, 0);
          return wall ? wall->at : end;
      }) {}

RayFan::RayFan(const Arc& area, const std::function<Vec2(Vec2)>& stopOf) : area_(area) {
    const int count =
        std::max(1, static_cast<int>(std::ceil(area.sweep / wholeTurn * piecesInTurn)));
    for (int ray = 0; ray <= count; ++ray) {
        const Vec2 end = area.pointAt(1.0 * ray / count, area.radius);
        const Vec2 stop = stopOf(end);
        reaches_.push_back(stop == end ? unstopped : distance(area.centre, stop));
    }
}

RayFan RayFan::ofBlast(Vec2 at, double radius, const Space& space) {
    return {{at, radius, {0, 1}, wholeTurn}, space, space.isOnLowCover(at)};
}

Vec2 RayFan::pointOn(int ray, double away) const {
    return area_.pointAt(1.0 * ray / pieces(), std::min(away, reaches_.at(ray)));
}

bool RayFan::isOpen(int piece, double away) const {
    return std::min(reaches_.at(piece), reaches_.at(piece + 1)) >= away;
}

double RayFan::reachToward(Vec2 way) const {
    const double angle = turnBetween(area_.towards, way);
    const double share = area_.sweep > 0 ? std::clamp(angle / area_.sweep + 0.5, 0.0, 1.0) : 0;
    return reaches_.at(std::lround(share * pieces()));
}

bool RayFan::meetsWall() const {
    return std::ranges::min(reaches_) < unstopped;
}

void RayFan::fill(Strokes& strokes, double radius, Paint inside, Paint outside) const {
    const auto paintOn = [&](int ray) -> Paint {
        const float share =
            reaches_.at(ray) < radius ? static_cast<float>(reaches_.at(ray) / radius) : 1;
        return {blend(inside.light, outside.light, share),
                blend(inside.cover, outside.cover, share)};
    };
    for (int ray = 0; ray < pieces(); ++ray) {
        strokes.add({Brush::Fill,
                     0,
                     {pointOn(ray, radius), pointOn(ray + 1, radius), area_.centre, area_.centre},
                     {paintOn(ray), paintOn(ray + 1), inside, inside}});
    }
}

void RayFan::outline(Strokes& strokes, Brush brush, double width, Paint paint) const {
    paintFront(strokes, brush, area_.radius, width, paint);
    for (int piece = 0; piece < pieces(); ++piece) {
        if (!isOpen(piece, area_.radius)) {
            strokes.line(brush, endOf(piece), endOf(piece + 1), width, paint, paint);
        }
    }
}

void RayFan::paintFront(Strokes& strokes, Brush brush, double radius, double width,
                        Paint paint) const {
    const double outer = radius + width / 2;
    const double inner = std::max(0.0, radius - width / 2);
    for (int ray = 0; ray < pieces(); ++ray) {
        if (isOpen(ray, radius)) {
            strokes.add({brush,
                         0,
                         {pointOn(ray, outer), pointOn(ray + 1, outer), pointOn(ray + 1, inner),
                          pointOn(ray, inner)},
                         {paint, paint, paint, paint}});
        }
    }
}

}  // namespace cinderpath
