/// What happened in a take that a tester would tell, as a scenario's expectations.
#pragma once

#include <set>
#include <string>

#include "io/recording/recording.h"
#include "playthrough/playthrough.h"

namespace cinderpath {

class Retelling {
public:
    /// The playthrough must be at its start, and outlive it.
    Retelling(const Take& take, const Playthrough& playthrough);

    /// Call it after every tick.
    void observe();

    /// The events in order, and then how each lead ends up. There is at least one.
    JsonValue::Array expectations() const;

private:
    bool isWorthTelling(const Event& event) const;
    JsonValue endingOf(const std::string& name) const;

    const Playthrough* playthrough_;

    /// Those who were given commands, or if nobody was, the hero or else everyone.
    std::set<std::string> leads_;

    JsonValue::Array events_;
};

}  // namespace cinderpath
