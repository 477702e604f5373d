/// A scenario's `matrix`: the lists whose every combination is a case.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "io/json/json_document.h"

namespace cinderpath {

/// One of the values that a "$NAME" takes in turn.
struct MatrixValue {
    /// With its "$".
    std::string variable;

    /// What stands for it in the name of a case.
    std::string label;
    JsonNode value;
};

/// One value of each variable.
using Combination = std::vector<MatrixValue>;

struct Matrix {
    /// With no variables there is one, which is empty.
    std::vector<Combination> combinations{{}};

    /// Each is empty if the matrix does not vary it. A turn is an index into `turnNames`.
    std::vector<std::uint64_t> seeds;
    std::vector<std::size_t> turns;
};

/// Its values are valid while the document lives.
Matrix readMatrix(const JsonNode& node);

std::uint64_t readSeed(const JsonNode& node);

/// "speed=4,weapon=bow".
std::string nameOf(const Combination& combination);

}  // namespace cinderpath
