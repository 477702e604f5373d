/// What the player is told of an arena's waves. Its words have been translated.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "sim/simulation.h"

namespace cinderpath {

/// In groups of three digits: "12,480".
std::string wordsOfScore(std::int64_t score);

struct WaveBanner {
    std::string heading;
    std::string words;
    Ticks since = 0;
};

/// Kills that have come with no pause between them.
struct KillStreak {
    int kills = 0;
    Ticks grewAt = 0;
};

class HordeNews {
public:
    /// A longer pause than this ends a streak.
    static constexpr Ticks streakPause = 2 * ticksPerSecond;

    /// Call it after every tick.
    void observe(const Simulation& simulation);

    /// The latest, however old.
    const std::optional<WaveBanner>& banner() const { return banner_; }
    const KillStreak& streak() const { return streak_; }

private:
    std::optional<WaveBanner> banner_;
    KillStreak streak_;
};

}  // namespace cinderpath
