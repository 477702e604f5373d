/// The game's own models, meshed once for the tests that need no library to themselves.
#pragma once

#include "figures/model_library.h"
#include "support/models.h"

namespace cinderpath {

inline ModelLibrary& sharedLibrary() {
    static ModelLibrary shared(shippedModels());
    return shared;
}

}  // namespace cinderpath
