/// A small arena whose waves a test writes out.
#pragma once

#include <string>

#include "io/data/read_horde.h"
#include "playthrough/playthrough.h"
#include "support/stage.h"

namespace cinderpath {

/// Waves of 4, 8 and then 16, three seconds apart.
inline const std::string smallHorde = R"({
  "waves": {"first_size": 4, "growth": 2, "most_alive": 16, "first_rest": 0.5, "rest": 1, "time": 3,
            "clearing_score": 100},
  "entry": {"time": 0, "most_per_tick": 3, "monsters_per_gate": 4, "gate_radius": 2, "clearance": 6},
  "corpses": {"time": 2, "most": 5},
  "toughening": {"health": 0.5, "stats": {"damage": 0.25}},
  "hero": {"weapon": "reaper", "stats": {"health": 100000}},
  "monsters": [{"kind": "cinderling", "score": 2},
               {"kind": "brute", "wave": 2, "frequency": 1000, "most_alive": 1, "score": 2}],
  "supplies": [{"item": "health_potion", "every": 1, "count": 2}, {"item": "bow", "wave": 2}]})";

inline std::string withText(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

inline Catalog catalogWithHorde(const std::string& text) {
    Catalog catalog = shippedData().catalog;
    catalog.hordes = {std::make_shared<const Horde>(
        readHorde(JsonDocument("small.json", text).root(), "small", catalog))};
    return catalog;
}

/// The hero is at the west end. A wall hides it from the two gates, further off than stasis begins.
inline Level smallArena(const Catalog& catalog) {
    return withHero(
        {.terrain = {.bounds = {{0, 0}, {50, 16}}, .solids = {Box{{20, 0}, {21, 12}}.corners()}},
         .start = {4, 4},
         .placements = {{"keg", catalog.findKind("powder_keg").value(), {4, 14}}},
         .arena = Arena{"small", {{45, 4}, {45, 12}}}},
        catalog);
}

struct ArenaRun {
    explicit ArenaRun(const std::string& horde = smallHorde)
        : catalog(catalogWithHorde(horde)), playthrough(catalog, smallArena(catalog), 1, "arena") {}

    const Simulation& simulation() const { return playthrough.simulation(); }
    const World& world() const { return simulation().world(); }
    const HordeRun& run() const { return simulation().state().horde.value(); }
    Entity hero() const { return simulation().state().focus; }

    template <typename Message>
    std::span<const Message> messages() const {
        return simulation().bus().messages<Message>();
    }

    void tick(int count = 1) {
        for (; count > 0; --count) {
            playthrough.tick({});
        }
    }

    void runUntilWave(int wave) {
        while (run().wave < wave) {
            tick();
        }
    }

    std::vector<Entity> living() const {
        std::vector<Entity> monsters;
        for (const auto& [entity, member] : world().hordeMembers) {
            if (world().isPresent(entity)) {
                monsters.push_back(entity);
            }
        }
        return monsters;
    }

    /// They burn to death on the next tick.
    void slay(const std::vector<Entity>& victims) {
        auto& mortal = const_cast<World&>(world());
        for (const Entity victim : victims) {
            mortal.healths.at(victim).current = 2.5;
            Afflictions fire{.burner = hero(), .burnsAt = mortal.now + 1};
            fire.until.at(static_cast<std::size_t>(Status::Burning)) = mortal.now + 10;
            mortal.afflictions.set(victim, fire);
        }
        tick();
    }

    Catalog catalog;
    Playthrough playthrough;
};

}  // namespace cinderpath
