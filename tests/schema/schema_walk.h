/// Pairs each value of a sample with the part of a schema that describes it.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "schema/schemas.h"

namespace cinderpath {

struct SampleSpot {
    const Json* sample = nullptr;
    Json::json_pointer where;

    /// As an error gives it: "modes[0].damage".
    std::string path;

    /// The schema's node for it, and for the member that it is or is inside.
    const Json* node = nullptr;
    const Json* member = nullptr;

    /// The node, with references followed and the alternative that fits the value taken.
    const Json* shape = nullptr;

    const Json& value() const { return sample->at(where); }
};

std::vector<SampleSpot> spotsOf(const Json& samples, const std::string& schema);

/// The keys of the schema that no spot has, or that have no description.
std::vector<std::string> neglectedKeys(const std::string& schema,
                                       const std::vector<SampleSpot>& spots);

/// The keys that an object of this shape may have. None if it may have any.
std::set<std::string> keysOf(const Json& shape);

/// The words that text of this shape may be. None if it may be any.
std::set<std::string> wordsOfShape(const Json& shape);

}  // namespace cinderpath
