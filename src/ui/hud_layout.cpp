#include "ui/hud_layout.h"

#include <algorithm>

namespace cinderpath {
namespace {

// In pixels at an interface scale of 1.
constexpr double margin = 10;
constexpr double slotSide = 48;
constexpr double slotGap = 5;
constexpr double healthWidth = 190;
constexpr double weaponWidth = 200;

constexpr std::size_t slotsInARow = 12;

}  // namespace

std::optional<std::size_t> HudLayout::slotAt(Vec2 pixel) const {
    const auto found =
        std::ranges::find_if(slots, [pixel](const Box& slot) { return slot.contains(pixel); });
    return found == slots.end() ? std::nullopt : std::optional<std::size_t>(found - slots.begin());
}

HudLayout layOutHud(const Camera& camera, std::size_t bagSlots) {
    constexpr double pitch = slotSide + slotGap;
    const auto columns = static_cast<double>(std::min(bagSlots, slotsInARow));
    const double rows = std::max(1.0, std::ceil(static_cast<double>(bagSlots) / slotsInARow));
    const double bagLeft = healthWidth + weaponWidth + 3 * margin;
    const Vec2 size{bagLeft + columns * pitch - slotGap + margin,
                    rows * pitch - slotGap + 2 * margin};

    const double scale = camera.interfaceScale();
    const Vec2 corner{(camera.screenSize.x - size.x * scale) / 2,
                      camera.screenSize.y - (size.y + margin) * scale};
    const auto boxAt = [&](Vec2 offset, Vec2 extent) {
        return Box{corner + offset * scale, corner + (offset + extent) * scale};
    };

    HudLayout hud{.panel = boxAt({}, size),
                  .health = boxAt({margin, margin}, {healthWidth, slotSide}),
                  .weapon = boxAt({healthWidth + 2 * margin, margin}, {weaponWidth, slotSide})};
    for (std::size_t slot = 0; slot < bagSlots; ++slot) {
        const std::size_t row = slot / slotsInARow;
        const Vec2 cell{static_cast<double>(slot % slotsInARow), static_cast<double>(row)};
        hud.slots.push_back(boxAt(Vec2{bagLeft, margin} + cell * pitch, {slotSide, slotSide}));
    }
    return hud;
}

}  // namespace cinderpath
