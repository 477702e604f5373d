#include "view/signs/order_marks.h"

#include <algorithm>

#include "effects/signs/ground_signs.h"

namespace cinderpath {
namespace {

/// A goal that moves again within this many ticks is being steered, not clicked.
constexpr Ticks steeringTicks = 8;

}  // namespace

void drawQueueNumbers(const HudFrame& frame, const std::vector<QueuedLeg>& legs) {
    constexpr double size = 19;
    std::vector<Box> taken;
    for (const QueuedLeg& leg : legs) {
        const Footprint ring = ringOf(leg, frame.scene);
        const Vec2 foot = frame.scene.camera.toScreen(ring.at + Vec2{0, ring.radius});
        Box box = frame.around(foot + Vec2{0, 9} * frame.scale, size, size);
        while (
            std::ranges::any_of(taken, [&box](const Box& other) { return other.overlaps(box); })) {
            box = frame.around(box.centre() + Vec2{size + 2, 0} * frame.scale, size, size);
        }

        taken.push_back(box);
        frame.easel.plaque(onWholePixels(box), frame.scale, palette::bronze, 0.9);
        frame.easel.letters.write(std::to_string(taken.size()), box.centre(),
                                  {14 * frame.scale, leg.reaches ? palette::gold : palette::alarm});
    }
}

void drawPendingOrders(const HudFrame& frame, std::span<const Command> commands) {
    const World& world = frame.scene.world();
    std::vector<Vec2> goals;
    for (const Command& command : commands) {
        const auto* order = std::get_if<GiveOrder>(&command);
        if (std::holds_alternative<Stop>(command) || (order != nullptr && !order->isQueued)) {
            goals.clear();
        }
        if (order != nullptr) {
            goals.push_back(world.isPresent(order->target) ? world.positionOf(order->target)
                                                           : order->point);
        }
    }

    const Camera& camera = frame.scene.camera;
    Canvas& canvas = frame.easel.canvas;
    const double radius = 0.42 * camera.pixelsPerTile;
    for (std::size_t index = 0; index < goals.size(); ++index) {
        const Vec2 at = camera.toScreen(goals[index]);
        canvas.disc(at, radius, faded(palette::ink, 0.55));
        canvas.ring(at, radius, 6 * frame.scale, palette::ink);
        canvas.ring(at, radius, 3 * frame.scale, palette::gold);
        if (goals.size() == 1) {
            canvas.disc(at, 4 * frame.scale, palette::white);
        } else {
            frame.easel.letters.write(
                std::to_string(index + 1), at,
                {.size = 18 * frame.scale, .colour = palette::white, .face = Face::Bold});
        }
    }
}

void ClickMarker::observe(const Simulation& simulation) {
    const Ticks now = simulation.world().now;
    const Order* order = simulation.state().orders.find(simulation.state().focus);
    const bool walks = order != nullptr && order->kind == OrderKind::MoveTo && !order->wasQueued &&
                       !simulation.state().queues.contains(simulation.state().focus);
    if (walks && (!isWalking_ || order->point != at_)) {
        placedAt_ = now - movedAt_ > steeringTicks ? now : placedAt_;
        movedAt_ = now;
        at_ = order->point;
    }

    endedAt_ = walks ? now : endedAt_;
    isWalking_ = walks;
}

void ClickMarker::draw(const HudFrame& frame) const {
    const Camera& camera = frame.scene.camera;
    const double age = frame.secondsSince(placedAt_);
    const double landing = 1 - eased(age, -0.2, 0.25);

    // While the button is held the goal jumps about under the cursor, which shows it well enough.
    const bool isSteered = movedAt_ != placedAt_ && frame.secondsSince(movedAt_) < 0.25;
    const double opacity = (1 - eased(frame.secondsSince(endedAt_), 0, 0.2)) *
                           (isSteered ? 0 : 1 - 0.35 * eased(age, 0.3, 0.8));

    const Vec2 halfSize = Vec2{0.42, 0.42} * camera.pixelsPerTile;
    frame.easel.pictures.draw("click", Box::around(camera.toScreen(at_), halfSize),
                              {.tint = faded(palette::white, opacity),
                               .turn = 0.785 - landing,
                               .zoom = 1 + 1.4 * landing});
}

}  // namespace cinderpath
