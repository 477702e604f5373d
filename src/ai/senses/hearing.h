/// Who hears each of a tick's noises.
#pragma once

#include <vector>

#include "ai/senses/acoustics.h"
#include "core/channel.h"
#include "world/messages.h"

namespace cinderpath {

/// What a mind makes of a `NoiseHeard`.
struct Overheard {
    Entity listener;
    NoiseMade noise;

    /// Its distance as a share of the range at which it could be heard.
    double faintness = 1;

    bool isOfAlly = false;
};

/// Nobody hears its own noise or an ally's steps, and a hunter heeds only the calls of its allies.
std::vector<Overheard> hearNoises(Reader<NoiseMade> noises, const Acoustics& acoustics,
                                  Writer<NoiseHeard> heard);

}  // namespace cinderpath
