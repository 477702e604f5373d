/// The bus as events with names in place of ids: what a trace writes and a scenario checks.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/entity.h"
#include "io/json/json_value.h"

namespace cinderpath {

class Simulation;

/// A JSON object that starts with `tick`, `event` and `entity`.
using Event = JsonValue;

/// It remembers the names of things that have gone, such as the shooter of a shot still in the air.
class Tracer {
public:
    explicit Tracer(const Simulation& simulation);

    /// Call it after every tick.
    void noteSpawns();

    /// Call it after travellers have been admitted.
    void noteEveryone();

    /// The facts of the tick that has just run, in the order that they happened.
    std::vector<Event> eventsOfTick() const;

    /// The latest entity to have that name, even if it has gone; `Entity{}` if there never was one.
    Entity entityNamed(const std::string& name) const;

private:
    void remember(Entity entity);

    const Simulation* simulation_;
    std::map<Entity, std::string> names_;
    std::map<std::string, Entity> entities_;
};

}  // namespace cinderpath
