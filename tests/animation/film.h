/// A yard, and the sprites that show what happens in it.
#pragma once

#include <utility>

#include <gtest/gtest.h>

#include "animation/shared_library.h"
#include "animation/troupe.h"
#include "support/yard.h"

namespace cinderpath {

/// A frame a tick, of a yard that is all in view.
struct Film {
    explicit Film(const std::string& entities) : yard(entities) { run(1); }

    Scene scene(double share = 1) const {
        return {yard.simulation, {3600, 720}, {}, share, &troupe.shapes()};
    }

    void run(Ticks ticks, std::vector<Command> commands = {}) {
        for (Ticks tick = 0; tick < ticks; ++tick) {
            yard.simulation.tick(std::exchange(commands, {}));
            troupe.observe(yard.simulation);
            troupe.prepare(scene(), Quality::Low);
        }
    }

    template <typename Message>
    void runUntil(const Command& command) {
        run(1, {command});
        for (int tick = 0; tick < 600 && !yard.has<Message>(); ++tick) {
            run(1);
        }
        ASSERT_TRUE(yard.has<Message>());
    }

    const Performer& of(std::string_view name) const { return troupe.performers().at(yard[name]); }
    double heightOf(std::string_view name) const { return of(name).carriage.height; }

    /// The name of the clip that it stands or goes in.
    std::string stanceOf(std::string_view name) const {
        const SpriteKey& key = of(name).wanted;
        for (const auto& [clipName, clip] : key.figure.model().clips) {
            if (&clip == key.pose.stance.clip) {
                return clipName;
            }
        }
        return "";
    }

    Yard yard;
    Troupe troupe{sharedLibrary()};
};

inline std::string heroAt(Vec2 at) {
    return entityAt("hero", "hero", at);
}

}  // namespace cinderpath
