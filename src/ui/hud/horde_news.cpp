#include "ui/hud/horde_news.h"

#include "content/horde.h"
#include "core/translation.h"

namespace cinderpath {
namespace {

std::string wordsOfWave(const WaveBegan& began, const Horde& horde, const Catalog& catalog) {
    const FilledBlank count{"count", wordsOfScore(began.size)};
    for (const HordeBreed& breed : horde.breeds) {
        if (breed.wave == began.wave && began.wave > 1) {
            return translated("{count} are coming. New among them: {monster}",
                              {count, {"monster", translated(catalog[breed.kind].name)}});
        }
    }
    return horde.growthsBy(began.wave) < began.wave - 1
               ? translated("{count} are coming, tougher than the last", {count})
               : translated("{count} are coming", {count});
}

}  // namespace

std::string wordsOfScore(std::int64_t score) {
    constexpr std::int64_t group = 1000;
    if (score < group) {
        return std::to_string(score);
    }
    return translated("{thousands},{units}",
                      {{"thousands", wordsOfScore(score / group)},
                       {"units", std::to_string(group + score % group).substr(1)}});
}

void HordeNews::observe(const Simulation& simulation) {
    const std::optional<HordeRun>& run = simulation.state().horde;
    if (!run) {
        return;
    }

    const Ticks now = simulation.world().now;
    const Horde& horde = *findHorde(run->id, simulation.catalog());
    for (const Scored& scored : simulation.bus().messages<Scored>()) {
        const int before = now - streak_.grewAt > streakPause ? 0 : streak_.kills;
        streak_ = {.kills = before + scored.kills, .grewAt = now};
    }

    for (const WaveCleared& cleared : simulation.bus().messages<WaveCleared>()) {
        const std::int64_t bonus = std::int64_t{horde.clearingScore} * cleared.wave;
        banner_ = {translated("Wave {number} cleared", {{"number", std::to_string(cleared.wave)}}),
                   bonus > 0 ? translated("+{score} points", {{"score", wordsOfScore(bonus)}}) : "",
                   now};
    }
    for (const WaveBegan& began : simulation.bus().messages<WaveBegan>()) {
        banner_ = {translated("Wave {number}", {{"number", std::to_string(began.wave)}}),
                   wordsOfWave(began, horde, simulation.catalog()), now};
    }
}

}  // namespace cinderpath
