#include "soak/case_file.h"

#include <algorithm>

#include <fmt/format.h>

#include "io/data/forms/ground_forms.h"
#include "io/json/json_value.h"
#include "playthrough/recording/command_parts.h"
#include "scenario/conversion/step_form.h"
#include "soak/random_map.h"

namespace cinderpath {
namespace {

std::string quoted(const std::string& text) {
    return printJson({text});
}

std::string listText(const std::vector<std::string>& members) {
    return fmt::format("[\n    {}\n  ]", fmt::join(members, ",\n    "));
}

std::string groundText(const Terrain& ground) {
    std::string text;
    for (const GroundForm& form : groundForms) {
        std::vector<std::string> areas;
        std::ranges::transform(ground.*form.areas, std::back_inserter(areas), wallText);
        if (!areas.empty()) {
            text += fmt::format("\n  \"{}\": {},", form.key, listText(areas));
        }
    }
    return text;
}

}  // namespace

std::string CaseFile::text() const {
    const std::vector<std::string> rows(randomMapSide, quoted(std::string(randomMapSide, '.')));
    return fmt::format(R"({{
  "about": {},
  "seed": {},
  "seconds": {:.3f},
  "expect": [{}],
  "map": {},
  "walls": {},{}
  "entities": {},
  "steps": {}
}}
)",
                       quoted(about), seed, toSeconds(duration), expectation, listText(rows),
                       listText(walls), groundText(ground), listText(entities), listText(steps));
}

std::string pointText(Vec2 point) {
    // With every digit, since the last one can change what happens.
    return fmt::format("[{}, {}]", point.x, point.y);
}

std::string wallText(const Polygon& wall) {
    std::vector<std::string> corners;
    corners.reserve(wall.size());
    for (const Vec2 corner : wall) {
        corners.push_back(fmt::format("[{:.4f}, {:.4f}]", corner.x, corner.y));
    }
    return fmt::format("[{}]", fmt::join(corners, ", "));
}

std::string stepText(const Command& command, const World& world) {
    NamedCommand named{.tick = world.now + 1, .command = command};
    named.subject = world.identities.at(subjectOf(named.command)).name;
    if (const Entity* target = targetOf(named.command); target != nullptr && *target) {
        named.target = world.identities.at(*target).name;
    }
    return printJson(stepOf(std::move(named)));
}

}  // namespace cinderpath
