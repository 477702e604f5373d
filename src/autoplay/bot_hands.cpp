#include "autoplay/bot_hands.h"

namespace cinderpath {

void BotHands::attack(Entity target, std::uint8_t mode) {
    give({.order = OrderKind::Attack, .target = target, .mode = mode});
}

void BotHands::fire(Vec2 point, std::uint8_t mode, Vec2 direction) {
    give({.order = OrderKind::Fire, .point = point, .mode = mode, .direction = direction});
}

void BotHands::steer(Vec2 direction) {
    give({.order = OrderKind::Walk, .direction = direction});
}

void BotHands::dodge(Vec2 toward) {
    commands_.emplace_back(GiveOrder{.actor = view_->hero,
                                     .order = OrderKind::Dodge,
                                     .point = toward,
                                     .kick = KickStyle::Mirror});
}

void BotHands::stop() {
    if (view_->order() != nullptr) {
        commands_.emplace_back(Stop{view_->hero});
    }
}

void BotHands::takeStance(Stance stance) {
    if (view_->pawn().stance != stance) {
        commands_.emplace_back(SetStance{view_->hero, stance});
    }
}

void BotHands::useSlot(std::size_t slot) {
    commands_.emplace_back(UseBag{view_->hero, BagAction::Use, slot});
}

void BotHands::dismount() {
    commands_.emplace_back(Dismount{view_->hero});
}

void BotHands::steerShot(Vec2 point) {
    commands_.emplace_back(SteerShot{view_->hero, point});
}

void BotHands::decide(const Decision& decision) {
    commands_.emplace_back(Decide{view_->hero, decision});
}

void BotHands::give(GiveOrder order) {
    order.actor = view_->hero;
    const Order* running = view_->order();
    if (running == nullptr || running->kind != order.order || running->target != order.target ||
        running->point != order.point || running->mode != order.mode) {
        commands_.emplace_back(order);
    } else if (running->direction != order.direction) {
        commands_.emplace_back(Veer{order.actor, order.direction});
    }
}

}  // namespace cinderpath
