#include "scenario/read/matrix.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <set>

#include <fmt/format.h>

#include "scenario/read/turn.h"
#include "scenario/scenario.h"

namespace cinderpath {
namespace {

/// Every case of a file is in memory at once.
constexpr std::size_t caseLimit = 2000;

/// Names of cases are made of these, so that they are safe in commands and in names of files.
bool isWord(std::string_view text, std::string_view extraLetters) {
    return !text.empty() && std::ranges::all_of(text, [extraLetters](char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
               (letter >= '0' && letter <= '9') || letter == '_' ||
               extraLetters.find(letter) != std::string_view::npos;
    });
}

bool isLabel(std::string_view text) {
    return isWord(text, ".+-");
}

/// A list with nothing in it would leave no cases, and so nothing to fail.
std::vector<JsonNode> readDistinct(const JsonNode& list) {
    std::vector<JsonNode> nodes = list.elements();
    if (nodes.empty()) {
        list.fail("this list is empty, so there would be no cases");
    }

    std::set<std::string> seen;
    for (const JsonNode& node : nodes) {
        if (!seen.insert(node.isText() ? node.text() : printJson(node.value())).second) {
            node.fail("this is in the list twice");
        }
    }
    return nodes;
}

std::vector<MatrixValue> readLabelledValues(const std::string& variable, const JsonNode& node) {
    std::vector<MatrixValue> values;
    for (const auto& [label, value] : node.members()) {
        if (!isLabel(label)) {
            value.fail("a label is made of letters, digits, '_', '.', '+' and '-'");
        }
        values.push_back({variable, std::string(label), value});
    }
    if (values.empty()) {
        node.fail("this has no values, so there would be no cases");
    }
    return values;
}

std::vector<MatrixValue> readValues(const std::string& variable, const JsonNode& node) {
    if (!isWord(variable.substr(1), "")) {
        node.fail("a variable's name is '$' and then letters, digits and '_'");
    }
    if (variable == "$seed" || variable == "$turn") {
        node.fail(fmt::format("write '{}' with no '$'", variable.substr(1)));
    }
    if (node.isObject()) {
        return readLabelledValues(variable, node);
    }

    std::vector<MatrixValue> values;
    for (const JsonNode& value : readDistinct(node)) {
        const std::string label = value.isText() ? value.text() : printJson(value.value());
        if (!isLabel(label)) {
            value.fail(
                R"(this cannot be part of a case's name, so give each value a label: {"LABEL": VALUE, ...})");
        }
        values.push_back({variable, label, value});
    }
    return values;
}

std::vector<std::size_t> readTurns(const JsonNode& node) {
    std::vector<std::size_t> turns;
    if (node.isArray()) {
        for (const JsonNode& turn : readDistinct(node)) {
            if (!turn.isText()) {
                turn.fail(fmt::format("a turn is a name; expected one of: {}",
                                      fmt::join(turnNames, ", ")));
            }
            turns.push_back(turn.choice("turn", turnNames));
        }
    } else if (node.isWord("all")) {
        turns.resize(turnNames.size());
        std::iota(turns.begin(), turns.end(), 0);
    } else {
        node.fail(R"(expected "all", or a list of turns such as ["none", "cw90", "mirror"])");
    }
    return turns;
}

std::vector<Combination> crossed(const std::vector<Combination>& combinations,
                                 const std::vector<MatrixValue>& values) {
    std::vector<Combination> longer;
    for (const Combination& combination : combinations) {
        for (const MatrixValue& value : values) {
            longer.emplace_back(combination).push_back(value);
        }
    }
    return longer;
}

}  // namespace

Matrix readMatrix(const JsonNode& node) {
    if (node.members().empty()) {
        node.fail("this matrix is empty, so it varies nothing");
    }

    std::size_t cases = 1;
    const auto multiplyCasesBy = [&](std::size_t count) {
        cases *= count;
        if (cases > caseLimit) {
            node.fail(fmt::format("a matrix has at most {} cases", caseLimit));
        }
    };

    Matrix matrix;
    constexpr std::array<std::string_view, 2> keys{"seed", "turn"};
    for (const auto& [key, list] : node.members(keys)) {
        if (key == "seed") {
            std::ranges::transform(readDistinct(list), std::back_inserter(matrix.seeds), readSeed);
            multiplyCasesBy(matrix.seeds.size());
        } else if (key == "turn") {
            matrix.turns = readTurns(list);
            multiplyCasesBy(matrix.turns.size());
        } else if (key.starts_with('$')) {
            const std::vector<MatrixValue> values = readValues(std::string(key), list);
            multiplyCasesBy(values.size());
            matrix.combinations = crossed(matrix.combinations, values);
        } else {
            list.fail(fmt::format(
                "unknown key '{0}'; expected 'seed', 'turn' or a variable such as '${0}'", key));
        }
    }
    return matrix;
}

std::uint64_t readSeed(const JsonNode& node) {
    return node.integer(0, std::int64_t{seedLimit});
}

std::string nameOf(const Combination& combination) {
    std::string name;
    for (const MatrixValue& value : combination) {
        name +=
            fmt::format("{}{}={}", name.empty() ? "" : ",", value.variable.substr(1), value.label);
    }
    return name;
}

}  // namespace cinderpath
