#include "autoplay/bot.h"

#include <utility>

#include "autoplay/kit/spending.h"

namespace cinderpath {
namespace {

/// It watches for blows on every other tick, decides ten times a second, and sees to its loot and
/// its points twice a second.
constexpr Ticks glanceInterval = 2;
constexpr Ticks thoughtInterval = 6;
constexpr Ticks choreInterval = 30;

/// For how long a hurt puts an end to creeping.
constexpr Ticks alarmTime = 4 * ticksPerSecond;

bool isFreshlyHurt(const Outlook& view) {
    return view.health().lastAttacker && view.now - view.health().lastHurt < alarmTime &&
           !view.isRiding();
}

}  // namespace

Bot::Bot(const Walkthrough& walkthrough, const BotChoices& choices)
    : walkthrough_(&walkthrough),
      choices_(choices),
      appraisal_(walkthrough, choices.line, choices.usesGear),
      route_(walkthrough, choices.line),
      drinker_(walkthrough.manner) {}

std::vector<Command> Bot::play(const Outlook& view) {
    if (!view.world.isPresent(view.hero)) {
        wasDead_ = true;
        return {};
    }
    observe(view);

    const bool isAbsorbed = route_.isAbsorbed(view);
    if (!isAbsorbed && view.now % glanceInterval != 0) {
        return {};
    }

    BotHands hands(view);
    const Wardrobe wardrobe{view, appraisal_, [this](KindId kind) { return route_.needs(kind); }};
    if (isAbsorbed) {
        route_.act(wardrobe, hands);
        return hands.takeCommands();
    }

    const bool isThinking = view.now % thoughtInterval == 0;
    if (isThinking) {
        here_->foeWatch.look(view);
        drinker_.act(view, here_->foeWatch.foes(), hands);
    }

    Leeway leeway = Leeway::Free;
    if (choices_.dodges && !view.isRiding()) {
        leeway = here_->dodger.act(view, perilsIn(view, walkthrough_->manner, choices_.seed),
                                   here_->foeWatch.foes(), hands);
    }
    if (isThinking && leeway != Leeway::Evading) {
        think(wardrobe, leeway, hands);
    }
    return hands.takeCommands();
}

void Bot::observe(const Outlook& view) {
    // The bus of a map that it has just come to holds only what happened as it last left.
    if (!here_ || here_->area != view.state.area.id) {
        const BotManner& manner = walkthrough_->manner;
        here_.emplace(view.state.area.id, FoeWatch(manner.reaction),
                      Fighter(appraisal_, manner.aimError, ~choices_.seed), Dodger(), Looter());
        route_.takeUp(view);
        return;
    }

    if (std::exchange(wasDead_, false)) {
        route_.takeUp(view);
    }
    here_->fighter.observe(view);
    here_->looter.observe(view);
    route_.observe(view);
}

void Bot::think(const Wardrobe& wardrobe, Leeway leeway, BotHands& hands) {
    const Outlook& view = wardrobe.view;
    const bool isChoreTime = view.now % choreInterval == 0;
    if (isChoreTime) {
        here_->looter.look(view);
    }

    const bool isAtPeace = route_.wantsPeace(view) && !isFreshlyHurt(view);
    hands.takeStance(isAtPeace ? route_.stance() : Stance::Run);
    if (isAtPeace) {
        route_.act(wardrobe, hands);
        return;
    }

    const FightTerms terms{here_->foeWatch.foes(),
                           [&](Entity foe) { return route_.spares(view.nameOf(foe)); },
                           leeway == Leeway::Holding || view.isRiding()};
    if (here_->fighter.act(view, terms, hands) || leeway == Leeway::Holding) {
        return;
    }

    // A change to the bag moves its slots about, so nothing else is done in the same tick.
    if (isChoreTime &&
        (spendPoint(view, choices_.line, walkthrough_->lines.at(choices_.line), hands) ||
         wardrobe.dress(hands))) {
        return;
    }
    if (view.isRiding() || !here_->looter.act(wardrobe, hands)) {
        route_.act(wardrobe, hands);
    }
}

}  // namespace cinderpath
