#include "view/hud/action_bar.h"

#include "combat/might_in_combat.h"
#include "core/translation.h"
#include "ui/hud/attack_status.h"
#include "ui/hud/hero_gauges.h"
#include "ui/hud/key_hint.h"
#include "ui/input/hero_orders.h"
#include "ui/input/window_event.h"
#include "view/hud/career_bar.h"
#include "view/hud/slot_marks.h"
#include "view/panels/item_marks.h"

namespace cinderpath {
namespace {

/// A button of the mouse has a picture, and any other key its name.
void drawKeyByName(const HudFrame& frame, const Box& slot, std::string_view key) {
    const bool isButton = key == keys::leftClick || key == keys::rightClick;
    drawKey(frame, slot, isButton ? std::string(key) : translated(key));
}

/// In a career the keys of the skills come first, and the belt's slots are too small for more
/// than a count at their feet.
void drawBeltMarks(const HudFrame& frame, std::size_t index, const Box& slot) {
    const std::optional<Item>& item = frame.scene.world().bags.at(frame.scene.hero()).slots[index];
    TextStyle style{13 * frame.scale, palette::white, Align::Right, Face::Bold};
    if (!item) {
        drawKeptPotion(frame.easel, index, faceOfSlot(frame, slot));
    } else if (item->count > 1) {
        frame.easel.letters.write(std::to_string(item->count), slot.max - Vec2{4, 8} * frame.scale,
                                  style);
    }

    if (!frame.usesPad) {
        style.colour = palette::gold;
        style.align = Align::Left;
        style.room = slot.size().x - 6 * frame.scale;
        const Action action = actionOfSlot(frame.scene.hud.skills.size() + index);
        frame.easel.letters.write(legibleKey(frame.keys.keyOf(action)),
                                  slot.min + Vec2{4, 9} * frame.scale, style);
    }
}

void drawMove(const HudFrame& frame, const MoveSlot& move, const Box& slot) {
    Easel& easel = frame.easel;
    const Box face = faceOfSlot(frame, slot);
    if (move.isOn) {
        easel.glow(slot.grown(18 * frame.scale), palette::gold);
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
        lightSlotRim(frame, slot);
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
            ? translated("{key} to get off",
                         {{"key", keyFor(Action::Dodge, frame.keys, frame.usesPad)}})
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

    // The attacks wait for a skill as they do for each other, but only a weapon is hastened.
    const Might* might = state.world.mights.find(state.focus);
    const auto ticksOf = [&](ModeId id) {
        const FireMode& mode = fireModeOf(simulation.catalog(), id);
        const Pawn* hero = state.world.pawns.find(state.focus);
        const bool isHastened = might != nullptr && hero != nullptr && hero->weapon == id.weapon;
        return toTicks(isHastened ? intervalOf(mode, might->stats) : mode.interval);
    };

    const Attacker* attacker = state.combat.attackers.find(state.focus);
    if (attacker != nullptr && attacker->blow) {
        lastInterval_ = ticksOf(attacker->blow->mode);
    }
    for (const Fired& blow : simulation.bus().messages<Fired>()) {
        if (blow.entity == state.focus) {
            lastInterval_ = ticksOf(blow.mode);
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
    if (scene.simulation.career() != nullptr) {
        drawCareerBar(frame);
    }
}

void ActionBar::drawAttack(const HudFrame& frame, std::size_t index) const {
    Easel& easel = frame.easel;
    const Box& slot = frame.scene.hud.attacks.at(index);
    easel.pictures.draw("slot", slot);

    const Box face = faceOfSlot(frame, slot);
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

    if (frame.isPointedAt(slot)) {
        lightSlotRim(frame, slot);
    }
    if (attack->mode->mana > 0) {
        drawCost(frame, slot, attack->mode->mana, attack->isAffordable);
    }
    if (frame.usesPad) {
        drawKey(frame, slot, translated(index == 0 ? "RT" : "LT"));
    } else {
        drawKeyByName(frame, slot,
                      index == 0 ? keys::leftClick : frame.keys.keyOf(Action::SecondAttack));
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
        easel.glow(slot.grown(20 * frame.scale), faded(palette::gold, newness));
        easel.pictures.draw(easel.iconOf(*scene.simulation.catalog()[*item].item),
                            faceOfSlot(frame, slot), {.zoom = 1 + 0.45 * newness * newness});
        if (frame.isPointedAt(slot)) {
            lightSlotRim(frame, slot);
        }
    } else if (frame.usesPad && frame.isPointedAt(slot)) {
        lightSlotRim(frame, slot);
    }

    if (!scene.hud.skills.empty()) {
        drawBeltMarks(frame, index, slot);
    } else if (index < slotsWithKeys && !frame.usesPad) {
        drawKeyByName(frame, slot, frame.keys.keyOf(actionOfSlot(index)));
    }
}

}  // namespace cinderpath
