#include "view/hud/controls_list.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/translation.h"
#include "ui/hud/key_hint.h"
#include "view/hud/key_hints.h"

namespace cinderpath {
namespace {

using ControlList = std::vector<std::pair<std::string, std::string_view>>;

ControlList controlsOfPad() {
    return {{translated("Left stick"), translatable("Walk")},
            {translated("Right stick"), translatable("Aim")},
            {"RT, LT", translatable("Attack, second attack")},
            {"B", translatable("Dodge, kick a wall, get off")},
            {"X", translatable("Crouch, or dive")},
            {"LS", translatable("Walk slowly")},
            {"RB, RS", translatable("Next weapon, last weapon")},
            {"A", translatable("Take or use what is near")},
            {"Y", translatable("Drink")},
            {translated("Left, right"), translatable("Choose from the bag")},
            {translated("Up, down"), translatable("Use it, drop it")},
            {"Back", translatable("Large map")},
            {"Start", translatable("Pause and options")},
            {"LB", translatable("Hide this list")}};
}

ControlList controlsOfKeys(const HudFrame& frame) {
    const auto key = [&frame](Action action) { return legibleKey(frame.keys.keyOf(action)); };
    const auto click = [&key](Action action) {
        return translated("{key} + click", {{"key", key(action)}});
    };
    return {
        {legibleKey(keys::leftClick), translatable("Walk, take, attack, use")},
        {translated("Hold left"), translatable("Keep walking")},
        {key(Action::SteerUp) + " " + key(Action::SteerLeft) + " " + key(Action::SteerDown) + " " +
             key(Action::SteerRight),
         translatable("Steer; a click then attacks")},
        {key(Action::SecondAttack), translatable("Second attack")},
        {key(Action::Dodge), translatable("Dodge, kick a wall, get off")},
        {key(Action::Crouch), translatable("Crouch, or dive")},
        {key(Action::SlowWalk), translatable("Walk slowly")},
        {translated("{key}, wheel", {{"key", key(Action::NextWeapon)}}),
         translatable("Next weapon")},
        {key(Action::LastWeapon), translatable("Last weapon")},
        {click(Action::Stand), translatable("Stand and attack")},
        {click(Action::Follow), translatable("Follow")},
        {click(Action::Queue), translatable("Queue an order")},
        {key(Action::Walk), translatable("Walk, whatever is there")},
        {key(Action::Stop), translatable("Stop")},
        {key(actionOfSlot(0)) + ", " + key(actionOfSlot(1)) + " …",
         translatable("Use from the bag")},
        {key(Action::Map), translatable("Large map")},
        {key(Action::Debug), translatable("Paths and senses")},
        {key(Action::Pause), translatable("Pause")},
        {key(Action::OneTick), translatable("Run one tick")},
        {key(Action::Slower) + "  " + key(Action::Faster), translatable("Slower, faster")},
        {legibleKey(keys::escape),
         frame.isReplay ? translatable("Leave") : translatable("Menu and options")},
        {key(Action::Help), translatable("Hide this list")},
    };
}

/// A career's controls take the place of the line about the bag's slots.
ControlList controlsOf(const HudFrame& frame) {
    ControlList controls = frame.usesPad ? controlsOfPad() : controlsOfKeys(frame);
    if (frame.scene.simulation.career() == nullptr) {
        return controls;
    }
    if (frame.usesPad) {
        controls.insert(controls.end() - 3, {{"LB + A B X Y", translatable("Use a skill")},
                                             {translated("LB →"), translatable("Bag and gear")},
                                             {translated("LB ←"), translatable("Character")},
                                             {translated("LB ↑"), translatable("Skills")},
                                             {translated("LB ↓"), translatable("Quests")}});
        return controls;
    }

    const auto key = [&frame](Action action) { return legibleKey(frame.keys.keyOf(action)); };
    const auto slots = [&key](std::size_t first, std::size_t end) {
        return key(actionOfSlot(first)) + " … " + key(actionOfSlot(end - 1));
    };
    const auto bag =
        std::ranges::find(controls, "Use from the bag", &ControlList::value_type::second);
    controls.insert(controls.erase(bag),
                    {{slots(0, skillSlotCount), translatable("Use a skill")},
                     {slots(skillSlotCount, slotsWithKeys), translatable("Use from the belt")},
                     {key(Action::Inventory), translatable("Bag and gear")},
                     {key(Action::Character), translatable("Character")},
                     {key(Action::Skills), translatable("Skills")},
                     {key(Action::Quests), translatable("Quests")},
                     {key(Action::QuickSave) + ", " + key(Action::QuickLoad),
                      translatable("Quick save, quick load")}});
    return controls;
}

/// In a career it goes into columns, sooner than under the foot of the interface.
void drawControls(const HudFrame& frame, Vec2 corner) {
    constexpr Vec2 pitch{302, 20};
    const ControlList controls = controlsOf(frame);
    const double scale = frame.scale;
    const auto count = static_cast<double>(controls.size());
    const double room = (frame.scene.hud.foot().min.y - corner.y) / scale - 14;
    const double columns =
        frame.scene.simulation.career() == nullptr
            ? 1
            : std::clamp(std::ceil(count * pitch.y / std::max(room, 1.0)), 1.0, 3.0);
    const double rows = std::ceil(count / columns);
    frame.easel.plaque({corner, corner + Vec2{pitch.x * columns, 14 + pitch.y * rows} * scale},
                       scale, palette::trim, 0.94);

    double place = 0;
    for (const auto& [keys, job] : controls) {
        const Vec2 at = corner + Vec2{108 + pitch.x * std::floor(place / rows),
                                      17 + pitch.y * std::fmod(place, rows)} *
                                     scale;
        frame.easel.letters.write(keys, at,
                                  {.size = 15 * scale,
                                   .colour = palette::gold,
                                   .align = Align::Right,
                                   .room = 102 * scale});
        frame.easel.letters.write(translated(job), at + Vec2{12, 0} * scale,
                                  {.size = 15 * scale,
                                   .colour = palette::parchment,
                                   .align = Align::Left,
                                   .room = 190 * scale});
        ++place;
    }
}

void drawChiefKeys(const HudFrame& frame, Vec2 at) {
    const std::array<KeyHint, 3> hints{
        {{frame.usesPad ? "LB" : legibleKey(frame.keys.keyOf(Action::Help)),
          translated("Controls")},
         {frame.usesPad ? "Back" : legibleKey(frame.keys.keyOf(Action::Map)), translated("Map")},
         {frame.usesPad ? "Start" : legibleKey(keys::escape),
          frame.isReplay ? translated("Leave") : translated("Menu")}}};
    drawKeyHints(frame.easel, hints, at, frame.scale);
}

}  // namespace

void drawKeys(const HudFrame& frame, Vec2 at, bool showsHelp) {
    if (showsHelp) {
        drawControls(frame, at - Vec2{0, 6} * frame.scale);
    } else {
        drawChiefKeys(frame, at);
    }
}

}  // namespace cinderpath
