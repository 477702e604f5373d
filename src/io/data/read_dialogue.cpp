#include "io/data/read_dialogue.h"

#include <utility>

namespace cinderpath {

Dialogue readDialogue(const JsonNode& node, std::string id) {
    node.allowOnly({"lines"});
    return {.id = std::move(id), .lines = readSpokenLines(node["lines"])};
}

std::vector<std::string> readSpokenLines(const JsonNode& node) {
    std::vector<std::string> lines;
    for (const JsonNode& line : node.elements()) {
        if (lines.emplace_back(line.text()).empty()) {
            line.fail("this line is empty");
        }
    }
    if (lines.empty()) {
        node.fail("there must be at least one line");
    }
    return lines;
}

}  // namespace cinderpath
