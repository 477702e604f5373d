/// How a hero that a live reload has put back is written, in a recording or a scenario.
#pragma once

#include "content/resumption.h"
#include "io/json/json_document.h"

namespace cinderpath {

/// It reads back as the very same.
JsonValue describeResumption(const Resumption& resumption);

/// Throws `InputError`.
Resumption readResumption(const JsonNode& node);

}  // namespace cinderpath
