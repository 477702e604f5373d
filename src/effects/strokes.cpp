#include "effects/strokes.h"

namespace cinderpath {

void Strokes::dab(Brush brush, Vec2 at, Vec2 across, double halfHeight, Paint paint, int variant) {
    const Vec2 down = rightOf(directionOf(across)) * halfHeight;
    add({brush,
         variant,
         {at - across - down, at + across - down, at + across + down, at - across + down},
         {paint, paint, paint, paint}});
}

void Strokes::line(Brush brush, Vec2 from, Vec2 to, double width, Paint first, Paint last) {
    const Vec2 aside = rightOf(directionOf(to - from)) * (width / 2);
    add({brush,
         0,
         {from - aside, to - aside, to + aside, from + aside},
         {first, last, last, first}});
}

void Strokes::arc(Brush brush, const Arc& arc, double width, Paint paint) {
    const double inner = arc.radius - width / 2;
    const double outer = arc.radius + width / 2;
    for (int piece = 0; piece < arc.pieces(); ++piece) {
        const double from = 1.0 * piece / arc.pieces();
        const double to = (piece + 1.0) / arc.pieces();
        add({brush,
             0,
             {arc.pointAt(from, outer), arc.pointAt(to, outer), arc.pointAt(to, inner),
              arc.pointAt(from, inner)},
             {paint, paint, paint, paint}});
    }
}

}  // namespace cinderpath
