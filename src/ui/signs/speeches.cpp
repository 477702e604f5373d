#include "ui/signs/speeches.h"

#include <algorithm>
#include <utility>

#include "core/translation.h"
#include "progress/career.h"
#include "ui/input/picking.h"
#include "ui/text/text_wrap.h"
#include "world/captions.h"

namespace cinderpath {
namespace {

/// In tiles.
constexpr double readingDistance = 2.6;

FilledBlank spoken(const std::string& english) {
    return {"words", english.empty() ? "…" : translated(english)};
}

}  // namespace

void Speeches::observe(const Scene& scene) {
    const World& world = scene.world();
    const MessageBus& bus = scene.simulation.bus();
    std::erase_if(bubbles_, [&world](const Bubble& bubble) {
        return world.now > bubble.until || !world.isPresent(bubble.speaker);
    });

    for (const Interacted& talk : bus.messages<Interacted>()) {
        const std::optional<PawnPart>& pawn = scene.kindOf(talk.target).pawn;
        const bool converses =
            std::ranges::count(bus.messages<Addressed>(), talk.target, &Addressed::source) > 0;
        if (talk.entity == scene.hero() && pawn && !pawn->mount && !converses) {
            answer(talk.target, scene);
        }
    }

    for (const Said& said : bus.messages<Said>()) {
        if (const Speech* speech = world.speeches.find(said.entity)) {
            hush(said.entity);
            bubbles_.push_back({said.entity, translated("“{words}”", {spoken(said.text)}),
                                world.now, speech->until});
        }
    }
    readSigns(scene);

    // A panel has the words of whoever the hero is meeting.
    if (const Career* career = scene.simulation.career();
        career != nullptr && career->chronicle.meeting) {
        hush(career->chronicle.meeting->with);
    }
}

bool Speeches::isSpeaking(Entity pawn) const {
    return std::ranges::count(bubbles_, pawn, &Bubble::speaker) > 0;
}

void Speeches::answer(Entity speaker, const Scene& scene) {
    hush(std::exchange(answerer_, speaker));
    hush(speaker);

    const std::string& line = lineOf(speaker, scene.simulation.catalog(), scene.world());
    const FilledBlank name{"name", scene.nameOf(speaker)};
    const std::string words =
        isSign(speaker, scene) ? translated("{name}. {words}", {name, {"words", translated(line)}})
                               : translated("{name}: “{words}”", {name, spoken(line)});
    const Ticks now = scene.world().now;
    bubbles_.push_back({speaker, words, now, now + toTicks(secondsToRead(words))});
}

/// A sign is read on coming near it, and put away on leaving or on the first shot.
void Speeches::readSigns(const Scene& scene) {
    const World& world = scene.world();
    const Vec2 hero = scene.positionOf(scene.hero());
    Entity nearest;
    double least = readingDistance;
    for (const auto& [entity, pawn] : world.pawns) {
        if (const double away = distance(hero, world.positionOf(entity));
            away < least && isSign(entity, scene)) {
            nearest = entity;
            least = away;
        }
    }

    const bool hasFired = std::ranges::count(scene.simulation.bus().messages<Fired>(), scene.hero(),
                                             &Fired::entity) > 0;
    if (nearest != sign_ || hasFired) {
        hush(sign_);
    }
    if (std::exchange(sign_, nearest) != nearest && nearest) {
        answer(nearest, scene);
    }
}

void Speeches::hush(Entity speaker) {
    std::erase_if(bubbles_, [speaker](const Bubble& bubble) { return bubble.speaker == speaker; });
}

}  // namespace cinderpath
