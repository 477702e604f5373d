/// Keeps the bot's place in the walkthrough, and takes it from each area to the next.
#pragma once

#include <string>

#include "autoplay/route/step_work.h"

namespace cinderpath {

class RouteFollower {
public:
    RouteFollower(const Walkthrough& walkthrough, std::size_t line)
        : walkthrough_(&walkthrough), line_(line) {}

    /// Call it on every tick that the hero lives.
    void observe(const Outlook& view);

    /// When the hero has come to another map, or has risen from the dead.
    void takeUp(const Outlook& view);

    void act(const Wardrobe& wardrobe, BotHands& hands);

    /// In a leap, or guiding a shot: it must `act` on every tick, and nothing else may.
    bool isAbsorbed(const Outlook& view) const;

    /// It is creeping, talking or driving, and would sooner not fight or loot.
    bool wantsPeace(const Outlook& view) const;

    Stance stance() const;

    /// Whether a step that is still to come has plans for the pawn of that name, or needs the kind.
    bool spares(std::string_view name) const;
    bool needs(KindId kind) const;

    /// When it began the present step, or last took it up.
    Ticks stepSince() const { return stepSince_; }

    /// Such as "use toll_lever", with the step's place in the file and any hitch.
    std::string describe(const Outlook& view) const;

private:
    const RouteLeg& leg() const { return walkthrough_->legs.at(leg_); }

    /// Null once the leg has none left.
    const RouteStep* step() const;

    void beginStep(std::size_t number, Ticks now);
    void leaveFor(std::size_t area, const Wardrobe& wardrobe, BotHands& hands);

    const Walkthrough* walkthrough_;
    std::size_t line_;
    std::size_t leg_ = 0;
    std::size_t step_ = 0;
    Ticks stepSince_ = 0;
    StepProgress progress_;
    Wayfinder wayfinder_;
};

}  // namespace cinderpath
