/// The part of `hashes.h` that is about a level.
#include "playthrough/recording/hasher.h"
#include "playthrough/recording/hashes.h"

namespace cinderpath {
namespace {

class LevelHasher : public Hasher<LevelHasher> {
public:
    explicit LevelHasher(const Catalog& definitions) : Hasher(definitions) {}
    using Hasher::mix;

    void mix(const Level& level) {
        const auto& [terrain, start, placements, triggerAreas, triggers, landmarks, areaLevel,
                     arena] = level;
        const auto& [bounds, solids, lowCover, water, pits, crawlways, zones] = terrain;
        add(bounds, solids, lowCover, water, pits, crawlways, zones, placements, triggerAreas,
            triggers, landmarks, areaLevel);

        // Only if it is one, so that the saves of other maps still match.
        if (arena) {
            const auto& [horde, gates] = *arena;
            add(horde, gates);
        }
    }

    void mix(const Landmark& landmark) {
        const auto& [name, at] = landmark;
        add(name, at);
    }

    void mix(const Placement& placement) {
        const auto& [name, kind, at, halfSize, opens, leadsTo, map, facing, isAsleep, dormantUntil,
                     script, label, lines, key, isElite] = placement;
        add(name, kind, at, halfSize, opens, leadsTo, map, facing, isAsleep, dormantUntil, script,
            lines.empty(), key, isElite);
    }

    /// As with a thing's lines, it matters whether there are words but not what they are.
    void mix(const Trigger& trigger) {
        const auto& [name, cause, watches, repeats, opens, spawns, wakes, says, gives, arrival, map,
                     leadsTo, treasure] = trigger;
        add(name, cause, watches, repeats, opens, spawns, wakes, says.empty(), gives, arrival, map,
            leadsTo, treasure);
    }

    void mix(const Zone& zone) {
        const auto& [name, outline] = zone;
        add(name, outline);
    }

    void mix(const TriggerArea& trigger) {
        const auto& [name, outline] = trigger;
        add(name, outline);
    }

    void mix(const ScriptAction& action) {
        const auto& [verb, points, text, duration, range] = action;
        add(verb, points, text, duration, range);
    }
};

}  // namespace

std::uint64_t fingerprintOf(const Level& level, const Catalog& catalog) {
    return LevelHasher(catalog).of(level);
}

}  // namespace cinderpath
