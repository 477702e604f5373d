#include "view/hud/slot_marks.h"

#include <fmt/core.h>

namespace cinderpath {

Box faceOfSlot(const HudFrame& frame, const Box& slot) {
    constexpr double rim = 3.5;
    return slot.grown(-std::round(rim * frame.scale));
}

void lightSlotRim(const HudFrame& frame, const Box& slot, Colour colour) {
    frame.easel.canvas.frame(slot.grown(-frame.scale), 2 * frame.scale, colour);
}

void drawKey(const HudFrame& frame, const Box& slot, std::string_view key) {
    const Vec2 corner{slot.min.x, slot.max.y};
    if (key == keys::leftClick || key == keys::rightClick) {
        frame.easel.pictures.draw("mouse",
                                  frame.around(corner + Vec2{9, -10} * frame.scale, 16, 20),
                                  {.isMirrored = key == keys::rightClick});
    } else {
        frame.easel.letters.write(key, corner + Vec2{6, -10} * frame.scale,
                                  {.size = (key.size() > 2 ? 11 : 14) * frame.scale,
                                   .colour = palette::parchment,
                                   .align = Align::Left,
                                   .face = Face::Bold,
                                   .room = slot.size().x - 8 * frame.scale});
    }
}

void drawWait(const HudFrame& frame, const Box& face, double share) {
    constexpr int eighths = 8;
    const Vec2 hub = face.centre();
    const auto rimAt = [&](double turns) {
        const Vec2 way = rotated({0, -1}, turns * wholeTurn);
        return hub + way * (face.size().x / 2 / std::max(std::abs(way.x), std::abs(way.y)));
    };

    const Colour dark = faded(palette::ink, 0.74);
    for (int eighth = 0; eighth < eighths; ++eighth) {
        const double from = std::max(1 - share, static_cast<double>(eighth) / eighths);
        const double to = static_cast<double>(eighth + 1) / eighths;
        if (from < to) {
            frame.easel.canvas.band(hub, hub, dark, rimAt(from), rimAt(to), dark);
        }
    }
    frame.easel.canvas.line(hub, rimAt(1 - share), 1.4 * frame.scale, palette::gold);
}

void drawCost(const HudFrame& frame, const Box& slot, double cost, bool isAffordable) {
    if (!isAffordable) {
        const Box stroke = faceOfSlot(frame, slot).grown(-6 * frame.scale);
        frame.easel.canvas.line({stroke.min.x, stroke.max.y}, {stroke.max.x, stroke.min.y},
                                3 * frame.scale, palette::alarm);
    }

    const TextStyle style{14 * frame.scale, isAffordable ? palette::manaBlue : palette::alarm,
                          Align::Right, Face::Bold};
    const Vec2 end = slot.max - Vec2{15, 10} * frame.scale;
    frame.easel.shade(end - Vec2{2, 0} * frame.scale, Vec2{22, 11} * frame.scale, 0.9);
    frame.easel.letters.write(fmt::format("{:g}", cost), end, style);
    frame.easel.pictures.draw("drop", frame.around(end + Vec2{6, 0} * frame.scale, 13, 13));
}

}  // namespace cinderpath
