/// A command as a scenario's step writes it.
#pragma once

#include "io/json/json_value.h"
#include "io/recording/recording.h"

namespace cinderpath {

JsonValue stepOf(NamedCommand named);

}  // namespace cinderpath
