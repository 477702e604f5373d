#include "view/hud/action_bar.h"

#include <fmt/core.h>

#include "core/translation.h"
#include "ui/hero_gauges.h"
#include "ui/hero_orders.h"
#include "ui/hud_facts.h"
#include "ui/window_event.h"

namespace cinderpath {
namespace {

constexpr double rimOfSlot = 3.5;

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

/// Darkens `share` of a square, as a clock's hand uncovers it.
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

void drawCost(const HudFrame& frame, const Box& slot, const AttackStatus& attack) {
    const std::string cost = fmt::format("{:g}", attack.mode->mana);
    const TextStyle style{14 * frame.scale,
                          attack.isAffordable ? palette::manaBlue : palette::alarm, Align::Right,
                          Face::Bold};
    const Vec2 end = slot.max - Vec2{15, 10} * frame.scale;
    frame.easel.shade(end - Vec2{2, 0} * frame.scale, Vec2{22, 11} * frame.scale, 0.9);
    frame.easel.letters.write(cost, end, style);
    frame.easel.pictures.draw("drop", frame.around(end + Vec2{6, 0} * frame.scale, 13, 13));
}

void drawHighlight(const HudFrame& frame, const Box& slot) {
    frame.easel.canvas.frame(slot.grown(-frame.scale), 2 * frame.scale, palette::gold);
}

void drawMove(const HudFrame& frame, const MoveSlot& move, const Box& slot) {
    Easel& easel = frame.easel;
    const Box face = slot.grown(-std::round(rimOfSlot * frame.scale));
    if (move.isOn) {
        easel.pictures.draw("glow", slot.grown(18 * frame.scale),
                            {.tint = palette::gold, .isLight = true, .isSoft = true});
    }

    const bool isBright = move.isOn || move.action == Action::Dodge;
    const Colour usable = isBright ? palette::white : Colour{165, 160, 165};
    easel.pictures.draw("slot", slot);
    easel.pictures.draw("icons/" + std::string(move.icon), face,
                        {.tint = move.isUsable ? usable : Colour{60, 60, 72}});
    if (move.wait > 0) {
        drawWait(frame, face, move.wait);
    }
    if (move.isOn || frame.isPointedAt(slot)) {
        drawHighlight(frame, slot);
    }
    drawKey(frame, slot, keyFor(move.action, frame.keys, frame.usesPad));
}

/// With a word over them for how the hero is going, or for how to get off.
void drawMoves(const HudFrame& frame) {
    const Scene& scene = frame.scene;
    const std::array moves = moveSlotsOf(scene);
    for (std::size_t index = 0; index < moves.size(); ++index) {
        drawMove(frame, moves.at(index), scene.hud.moves.at(index));
    }

    const std::string caption =
        scene.world().rides.contains(scene.hero())
            ? keyFor(Action::Dodge, frame.keys, frame.usesPad) + " to get off"
            : gaitOf(scene);
    const Vec2 at{scene.hud.moves[1].centre().x, scene.hud.moves[1].min.y - 13 * frame.scale};
    frame.easel.shade(at, Vec2{90, 18} * frame.scale, caption.empty() ? 0 : 0.8);
    frame.easel.letters.write(caption, at, {16 * frame.scale, palette::gold});
}

/// That of the vehicle, for a rider.
std::string nameOfArms(const Scene& scene) {
    if (const Ride* ride = scene.world().rides.find(scene.hero())) {
        return scene.nameOf(ride->vehicle);
    }
    const Pawn* hero = scene.world().pawns.find(scene.hero());
    return hero != nullptr && hero->weapon
               ? translated(scene.simulation.catalog()[*hero->weapon].name)
               : std::string();
}

}  // namespace

void ActionBar::observe(const Simulation& simulation) {
    const State& state = simulation.state();
    const Bag& bag = state.world.bags.at(state.focus);
    slots_.resize(bag.slots.size());
    for (std::size_t index = 0; index < slots_.size(); ++index) {
        if (slots_[index].item != bag.itemIn(index)) {
            slots_[index] = {bag.itemIn(index), state.world.now};
        }
    }

    const Attacker* attacker = state.combat.attackers.find(state.focus);
    if (attacker != nullptr && attacker->blow) {
        lastInterval_ = toTicks(fireModeOf(simulation.catalog(), attacker->blow->mode).interval);
    }
    for (const Fired& blow : simulation.bus().messages<Fired>()) {
        if (blow.entity == state.focus) {
            lastInterval_ = toTicks(fireModeOf(simulation.catalog(), blow.mode).interval);
        }
    }
}

void ActionBar::draw(const HudFrame& frame) const {
    const Scene& scene = frame.scene;
    frame.easel.pictures.draw("bar", scene.hud.bar);

    frame.easel.letters.write(
        nameOfArms(scene), scene.hud.weaponName.centre(),
        {.size = 13 * frame.scale, .colour = palette::gold, .room = scene.hud.weaponName.size().x});

    for (std::size_t index = 0; index < scene.hud.attacks.size(); ++index) {
        drawAttack(frame, index);
    }
    for (std::size_t index = 0; index < scene.hud.slots.size(); ++index) {
        drawSlot(frame, index);
    }
    drawMoves(frame);
}

void ActionBar::drawAttack(const HudFrame& frame, std::size_t index) const {
    Easel& easel = frame.easel;
    const Box& slot = frame.scene.hud.attacks.at(index);
    easel.pictures.draw("slot", slot);

    const Box face = slot.grown(-std::round(rimOfSlot * frame.scale));
    if (index == 0 && isOnRam(frame.scene)) {
        easel.pictures.draw("icons/ram", face);
        drawKey(frame, slot, frame.usesPad ? "" : keys::leftClick);
    }

    const std::optional<AttackStatus> attack = statusOfAttack(index, frame.scene, lastInterval_);
    if (!attack) {
        return;
    }

    easel.pictures.draw(easel.iconOf(*attack->mode), face,
                        {.tint = attack->isAffordable ? palette::white : Colour{70, 76, 110}});
    if (attack->wait > 0) {
        drawWait(frame, face, attack->wait);
    }
    if (!attack->isAffordable) {
        const Box stroke = face.grown(-6 * frame.scale);
        easel.canvas.line({stroke.min.x, stroke.max.y}, {stroke.max.x, stroke.min.y},
                          3 * frame.scale, palette::alarm);
    }

    if (frame.isPointedAt(slot)) {
        drawHighlight(frame, slot);
    }
    if (attack->mode->mana > 0) {
        drawCost(frame, slot, *attack);
    }
    if (frame.usesPad) {
        drawKey(frame, slot, index == 0 ? "RT" : "LT");
    } else {
        drawKey(frame, slot, index == 0 ? keys::leftClick : frame.keys.keyOf(Action::SecondAttack));
    }
}

void ActionBar::drawSlot(const HudFrame& frame, std::size_t index) const {
    Easel& easel = frame.easel;
    const Scene& scene = frame.scene;
    const Box& slot = scene.hud.slots[index];
    easel.pictures.draw("slot", slot);

    if (const std::optional<KindId> item = scene.world().bags.at(scene.hero()).itemIn(index)) {
        const Ticks filledAt = index < slots_.size() ? slots_[index].filledAt : longAgo;
        const double newness = 1 - eased(frame.secondsSince(filledAt), 0, 0.7);
        easel.pictures.draw(
            "glow", slot.grown(20 * frame.scale),
            {.tint = faded(palette::gold, newness), .isLight = true, .isSoft = true});
        easel.pictures.draw(easel.iconOf(*scene.simulation.catalog()[*item].item),
                            slot.grown(-std::round(rimOfSlot * frame.scale)),
                            {.zoom = 1 + 0.45 * newness * newness});
        if (frame.isPointedAt(slot)) {
            drawHighlight(frame, slot);
        }
    } else if (frame.usesPad && frame.isPointedAt(slot)) {
        drawHighlight(frame, slot);
    }

    if (index < slotsWithKeys && !frame.usesPad) {
        drawKey(frame, slot, frame.keys.keyOf(actionOfSlot(index)));
    }
}

}  // namespace cinderpath
