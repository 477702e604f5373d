#include "scenario/rows.h"

#include <algorithm>

namespace cinderpath {

std::vector<Polygon> boxesOfRuns(std::span<const std::string> rows, char letter) {
    std::vector<Polygon> boxes;
    double y = 0;
    for (const std::string& row : rows) {
        for (std::size_t start = row.find(letter); start != std::string::npos;) {
            const std::size_t end = std::min(row.find_first_not_of(letter, start), row.size());
            boxes.push_back(
                Box{{static_cast<double>(start), y}, {static_cast<double>(end), y + 1}}.corners());
            start = row.find(letter, end);
        }
        ++y;
    }
    return boxes;
}

}  // namespace cinderpath
