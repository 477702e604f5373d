/// The part of `Soundscape` that hears an arena.
#include "sound/soundscape.h"

namespace cinderpath {

void Soundscape::hear(const WaveBegan& /*began*/) {
    announce("wave_began");
}

void Soundscape::hear(const WaveCleared& /*cleared*/) {
    announce("wave_cleared");
}

bool Soundscape::isLostInCrowd(Entity pawn) const {
    // A few dozen pairs of feet already sound like any number.
    constexpr std::size_t mostHeard = 48;
    const Table<HordeMember>& horde = world().hordeMembers;
    return pawn.index % (1 + horde.size() / mostHeard) != 0 && horde.contains(pawn);
}

}  // namespace cinderpath
