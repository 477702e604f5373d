/// Holds a schema and its reader together, by changing sound samples in every small way and asking
/// both what they make of it.
#pragma once

#include <functional>
#include <string>

#include "schema/schemas.h"

namespace cinderpath {

/// Reads `changed`, and throws `InputError` if it is refused. For a file that is merged by key,
/// `changed` is the designer's and `sample` is the game's.
using SampleReader = std::function<void(const Json& changed, const Json& sample)>;

/// Fails the test unless:
/// - the samples use every key of the schema, and each key is described;
/// - both have the same keys for each object, and the same words for each choice;
/// - what the schema refuses, the reader refuses;
/// - what the schema accepts, the reader does not refuse for its keys, types, lengths or ranges.
void expectAgreement(const std::string& schema, const Json& samples, const SampleReader& read);

}  // namespace cinderpath
