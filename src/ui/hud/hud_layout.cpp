#include "ui/hud/hud_layout.h"

#include <algorithm>
#include <span>

#include "world/might.h"

namespace cinderpath {
namespace {

// In pixels at an interface scale of 1, as the pictures in assets/interface have them.
constexpr Vec2 barSize{580, 92};
constexpr Vec2 frameSize{200, 150};
constexpr Vec2 glassInFrame{130, 84};
constexpr double glassRadius = 54;
constexpr double rimWidth = 11;
constexpr double frameOverlap = 22;

constexpr Vec2 firstAttack{29, 29};
constexpr double attackSide = 54;
constexpr double attackPitch = 57;

constexpr Vec2 firstSlot{156, 37};
constexpr double slotSide = 40;
constexpr double slotPitch = 40.5;
constexpr std::size_t slotsInARow = 10;

constexpr Vec2 firstSkill{156, 37};
constexpr double skillSide = 46;
constexpr double skillPitch = 47;

constexpr Vec2 firstBeltSlot{351, 48};
constexpr double beltSide = 35;
constexpr std::size_t beltSlotsShown = 6;

constexpr Vec2 experienceCorner{156, 23};
constexpr Vec2 experienceSize{405, 10};

constexpr std::size_t panelButtonCount = 4;
constexpr double buttonSide = 36;
constexpr double buttonPitch = 38;

constexpr double moveSide = 44;
constexpr double movePitch = 46;

constexpr double minimapSide = 180;
constexpr Vec2 targetSize{380, 36};

/// Further rows stand above the bar.
Vec2 cornerOfSlot(std::size_t slot) {
    const std::size_t row = slot / slotsInARow;
    const double lift = static_cast<double>(row) * slotPitch + (row > 0 ? firstSlot.y : 0);
    return firstSlot + Vec2{static_cast<double>(slot % slotsInARow) * slotPitch, -lift};
}

/// Beside the mana globe if they fit. Above it they take clicks that were meant for the world.
Vec2 cornerOfMoves(Vec2 manaFrame, Vec2 room) {
    constexpr double margin = 10;
    const double left = manaFrame.x + frameSize.x + margin / 2;
    if (left + 3 * movePitch + margin <= room.x) {
        return {left, room.y - moveSide - margin};
    }
    return manaFrame + Vec2{frameSize.x - glassInFrame.x - movePitch - moveSide / 2, -moveSide - 2};
}

/// Beside the health globe if they fit, and else above it.
Vec2 cornerOfPanelButtons(Vec2 healthFrame, Vec2 room) {
    constexpr double margin = 10;
    constexpr double width = panelButtonCount * buttonPitch;
    if (const double left = healthFrame.x - width - margin / 2; left >= margin) {
        return {left, room.y - buttonSide - margin};
    }
    return healthFrame + Vec2{glassInFrame.x - width / 2, -buttonSide - 2};
}

std::optional<std::size_t> indexOfBoxAt(Vec2 pixel, std::span<const Box> boxes) {
    const auto found =
        std::ranges::find_if(boxes, [pixel](const Box& box) { return box.contains(pixel); });
    return found == boxes.end() ? std::nullopt : std::optional<std::size_t>(found - boxes.begin());
}

}  // namespace

std::optional<std::size_t> HudLayout::slotAt(Vec2 pixel) const {
    return indexOfBoxAt(pixel, slots);
}

std::optional<std::size_t> HudLayout::skillAt(Vec2 pixel) const {
    return indexOfBoxAt(pixel, skills);
}

std::optional<std::size_t> HudLayout::panelButtonAt(Vec2 pixel) const {
    return indexOfBoxAt(pixel, panelButtons);
}

std::optional<std::size_t> HudLayout::moveAt(Vec2 pixel) const {
    return indexOfBoxAt(pixel, moves);
}

bool HudLayout::takesClickAt(Vec2 pixel) const {
    const double reach = health.size().x / 2 * (1 + rimWidth / glassRadius);
    return bar.contains(pixel) || slotAt(pixel) || moveAt(pixel) || panelButtonAt(pixel) ||
           distance(pixel, health.centre()) <= reach || distance(pixel, mana.centre()) <= reach;
}

Box HudLayout::foot() const {
    return {{healthFrame.min.x, std::min(healthFrame.min.y, topOfSlots())}, manaFrame.max};
}

double HudLayout::topOfSlots() const {
    return slots.empty() ? bar.min.y : std::min(bar.min.y, slots.back().min.y);
}

HudLayout layOutHud(const Camera& camera, std::size_t bagSlots, bool hasCareer) {
    const double scale = camera.interfaceScale();
    const Vec2 room = camera.screenSize / scale;
    const auto boxAt = [scale](Vec2 corner, Vec2 size) {
        return onWholePixels({corner * scale, (corner + size) * scale});
    };

    const Vec2 bar{(room.x - barSize.x) / 2, room.y - barSize.y};
    const Vec2 leftFrame{bar.x + frameOverlap - frameSize.x, room.y - frameSize.y};
    const Vec2 rightFrame{bar.x + barSize.x - frameOverlap, leftFrame.y};
    const Vec2 halfGlass{glassRadius, glassRadius};
    const Vec2 mirroredGlass{frameSize.x - glassInFrame.x, glassInFrame.y};
    const Vec2 target{(room.x - targetSize.x) / 2, 30};

    HudLayout hud{
        .bar = boxAt(bar, barSize),
        .health = boxAt(leftFrame + glassInFrame - halfGlass, halfGlass * 2),
        .mana = boxAt(rightFrame + mirroredGlass - halfGlass, halfGlass * 2),
        .healthFrame = boxAt(leftFrame, frameSize),
        .manaFrame = boxAt(rightFrame, frameSize),
        .weaponName = boxAt(bar + Vec2{32, 6}, {98, 15}),
        .attacks = {boxAt(bar + firstAttack, {attackSide, attackSide}),
                    boxAt(bar + firstAttack + Vec2{attackPitch, 0}, {attackSide, attackSide})},
        .minimap = boxAt({room.x - minimapSide - 12, 34}, {minimapSide, minimapSide}),
        .target = boxAt(target, targetSize),
        .objective = boxAt({16, 14}, {std::min(target.x - 24, 330.0), 96})};
    Vec2 move = cornerOfMoves(rightFrame, room);
    for (Box& box : hud.moves) {
        box = boxAt(move, {moveSide, moveSide});
        move.x += movePitch;
    }
    if (!hasCareer) {
        for (std::size_t slot = 0; slot < bagSlots; ++slot) {
            hud.slots.push_back(boxAt(bar + cornerOfSlot(slot), {slotSide, slotSide}));
        }
        return hud;
    }

    const auto rowOf = [&boxAt](std::size_t count, Vec2 corner, double side, double pitch) {
        std::vector<Box> row(count);
        for (Box& box : row) {
            box = boxAt(corner, {side, side});
            corner.x += pitch;
        }
        return row;
    };
    hud.slots = rowOf(std::min(bagSlots, beltSlotsShown), bar + firstBeltSlot, beltSide, beltSide);
    hud.skills = rowOf(skillSlotCount, bar + firstSkill, skillSide, skillPitch);
    hud.panelButtons =
        rowOf(panelButtonCount, cornerOfPanelButtons(leftFrame, room), buttonSide, buttonPitch);
    hud.experience = boxAt(bar + experienceCorner, experienceSize);
    return hud;
}

}  // namespace cinderpath
