/// A command as a scenario's step writes it.
#pragma once

#include "io/json/json_value.h"
#include "io/recording/recording.h"

namespace cinderpath {

JsonValue stepOf(NamedCommand named, const Campaign* campaign = nullptr);

}  // namespace cinderpath
