/// Two pawns in a room, and the effects of what they do.
#pragma once

#include <algorithm>

#include "effects/effect_frame.h"
#include "effects/signs/telegraphs.h"
#include "io/assets/read_effects.h"
#include "support/files.h"
#include "support/stage.h"

namespace cinderpath {

inline const EffectStyles& shippedEffects() {
    static const EffectStyles styles = readEffects(sourceFolder() / "assets/effects.json");
    return styles;
}

inline EffectStyles effectsFrom(std::string_view text) {
    const ScratchFolder folder;
    return readEffects(folder.write("effects.json", text));
}

inline Box boxAround(const Strokes& strokes) {
    Polygon corners;
    for (const Stroke& stroke : strokes.all()) {
        corners.insert(corners.end(), stroke.corners.begin(), stroke.corners.end());
    }
    return boundsOf(corners);
}

/// The inside of a scenario's `walls`. Its front is at y = 4.
constexpr std::string_view northWall = "[[1, 1], [23, 1], [23, 4], [1, 4]]";

/// The hero at (5, 7), and another pawn.
class Duel {
public:
    explicit Duel(const std::string& other, const std::string& weapon = "sword",
                  std::string_view walls = "", const std::string& kind = "dummy")
        : stage(R"({"name": "hero", "kind": "hero", "at": [5, 7], "weapon": ")" + weapon +
                    R"("}, {"name": "other", "kind": ")" + kind +
                    (kind == "dummy" ? R"(", "team": "monsters", )" : "\", ") + other + "}",
                walls) {}

    void attack(std::string_view attacker, std::string_view victim, std::uint8_t mode = 0) {
        stage.run(1, {GiveOrder{stage[attacker], OrderKind::Attack, stage[victim], {}, mode}});
        aftermath.observe(stage.simulation);
    }

    void fireAt(Vec2 point, std::uint8_t mode = 0) {
        stage.run(1, {GiveOrder{stage["hero"], OrderKind::Fire, {}, point, mode}});
        aftermath.observe(stage.simulation);
    }

    void wait(Ticks ticks) {
        for (Ticks tick = 0; tick < ticks; ++tick) {
            stage.run(1);
            aftermath.observe(stage.simulation);
        }
    }

    bool shows(std::string_view effect) const {
        return std::ranges::any_of(aftermath.bursts(), [&](const Aftermath::TimedBurst& timed) {
            return timed.burst.style == shippedEffects().find(effect);
        });
    }

    void waitFor(std::string_view effect) {
        for (int tick = 0; tick < 300 && !shows(effect); ++tick) {
            wait(1);
        }
    }

    Scene scene() const { return {stage.simulation, {1280, 720}, {}}; }

    Strokes telegraphs() const {
        Strokes strokes;
        paintTelegraphs(strokes, scene());
        return strokes;
    }

    Stage stage;
    Aftermath aftermath{shippedEffects(), nullptr};
};

}  // namespace cinderpath
