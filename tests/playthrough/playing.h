/// Loading a map and replaying a take, as the tests of playthroughs do them.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "io/tiled/load_map.h"
#include "playthrough/recording/replayer.h"
#include "support/stage.h"

namespace cinderpath {

/// A `MapLoader` that uses the game's own data, and reads the file anew each time.
inline std::shared_ptr<const LoadedMap> loadAfresh(const std::string& file) {
    return std::make_shared<const LoadedMap>(
        loadMap(file, shippedData().catalog, shippedData().conventions));
}

/// Replays all of the take.
inline std::optional<Divergence> divergenceOf(const Take& take) {
    Replayer replayer(take);
    while (!replayer.isOver()) {
        replayer.tick();
    }
    return replayer.divergence();
}

}  // namespace cinderpath
