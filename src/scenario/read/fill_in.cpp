#include "scenario/read/fill_in.h"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "core/input_error.h"
#include "core/spelling.h"

namespace cinderpath {
namespace {

/// A long value that is used many times could otherwise fill the memory.
constexpr std::size_t fillingLimit = 1 << 20U;

bool isVariable(const JsonNode& node) {
    return node.isText() && node.text().starts_with('$');
}

void refuseVariablesIn(const JsonNode& node) {
    if (isVariable(node)) {
        node.fail("a value of the matrix cannot hold a variable");
    }
    if (node.isArray()) {
        std::ranges::for_each(node.elements(), refuseVariablesIn);
    } else if (node.isObject()) {
        for (const auto& [key, member] : node.members()) {
            refuseVariablesIn(member);
        }
    }
}

struct Filler {
    const Combination& combination;

    /// As they are written: "$NAME" or "$NAME.KEY".
    std::set<std::string> used;
    std::size_t bytesAdded = 0;

    JsonNode valueOf(const JsonNode& use) {
        const std::size_t dot = use.text().find('.');
        const std::string variable = use.text().substr(0, dot);
        const auto found = std::ranges::find(combination, variable, &MatrixValue::variable);
        if (found == combination.end()) {
            std::vector<std::string_view> known;
            known.reserve(combination.size());
            for (const MatrixValue& each : combination) {
                known.emplace_back(each.variable);
            }
            use.fail(describeUnknown("variable", variable, known));
        }

        if (dot == std::string::npos) {
            used.insert(variable);
            return found->value;
        }

        const std::string key = use.text().substr(dot + 1);
        if (found->value.value().find(key) == nullptr) {
            use.fail(
                fmt::format("the value '{}' of '{}' has no '{}'", found->label, variable, key));
        }
        for (const auto& [spelling, member] : found->value.members()) {
            if (isSameName(spelling, key)) {
                used.insert(fmt::format("{}.{}", variable, spelling));
            }
        }
        return found->value[key];
    }

    JsonValue fill(const JsonNode& node) {
        JsonValue filled{.offset = node.value().offset};
        if (node.isArray()) {
            auto& elements = filled.content.emplace<JsonValue::Array>();
            for (const JsonNode& element : node.elements()) {
                elements.push_back(fill(element));
            }
        } else if (node.isObject()) {
            auto& members = filled.content.emplace<JsonValue::Object>();
            for (const auto& [key, member] : node.members()) {
                members.push_back({std::string(key), fill(member)});
            }
        } else if (isVariable(node)) {
            filled = valueOf(node).value();
            bytesAdded += printJson(filled).size();
            if (bytesAdded > fillingLimit) {
                node.fail(
                    fmt::format("the variables add more than {} bytes to one case", fillingLimit));
            }
        } else {
            filled = node.value();
        }
        return filled;
    }

    void refuseIfUnused(const MatrixValue& value) const {
        const auto require = [this](const std::string& use, const JsonNode& node) {
            if (!used.contains(use)) {
                node.fail(fmt::format(R"(nothing uses this: write "{}" where it should go)", use));
            }
        };

        const bool isUsedByKey = std::ranges::any_of(used, [&value](const std::string& use) {
            return use.starts_with(value.variable + ".");
        });
        if (!isUsedByKey || used.contains(value.variable)) {
            require(value.variable, value.value);
            return;
        }
        for (const auto& [key, member] : value.value.members()) {
            require(fmt::format("{}.{}", value.variable, key), member);
        }
    }
};

}  // namespace

JsonValue filledIn(const JsonNode& root, const Combination& combination) {
    Filler filler{combination};
    JsonValue::Object members;
    for (const auto& [key, member] : root.members()) {
        if (!isSameName(key, "matrix")) {
            members.push_back({std::string(key),
                               isSameName(key, "about") ? member.value() : filler.fill(member)});
        }
    }

    for (const MatrixValue& value : combination) {
        refuseVariablesIn(value.value);
        filler.refuseIfUnused(value);
    }
    return {std::move(members), root.value().offset};
}

void blameMissingMatrix(const JsonNode& node, std::string_view error) {
    if (node.isArray()) {
        for (const JsonNode& element : node.elements()) {
            blameMissingMatrix(element, error);
        }
    } else if (node.isObject()) {
        for (const auto& [key, member] : node.members()) {
            blameMissingMatrix(member, error);
        }
    } else if (isVariable(node) && error.find(node.place()) != std::string_view::npos) {
        node.fail(fmt::format(
            R"('{0}' is a variable, and there is no matrix to give it values: add "matrix": {{"{0}": [...]}})",
            node.text().substr(0, node.text().find('.'))));
    }
}

}  // namespace cinderpath
