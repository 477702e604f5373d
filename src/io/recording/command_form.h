/// How a command is written in a recording.
#pragma once

#include "io/json/json_document.h"
#include "io/recording/recording.h"

namespace cinderpath {

/// `tick`, `command`, and the keys that this command has.
JsonValue::Object describeCommand(const NamedCommand& named);

/// Throws `InputError`.
NamedCommand readNamedCommand(const JsonNode& node);

}  // namespace cinderpath
