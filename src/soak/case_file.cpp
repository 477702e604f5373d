#include "soak/case_file.h"

#include <fmt/format.h>

#include "control/order.h"
#include "io/json/json_value.h"
#include "io/trace/vocabulary.h"
#include "soak/random_map.h"

namespace cinderpath {
namespace {

std::string quoted(const std::string& text) {
    return printJson({text});
}

std::string listText(const std::vector<std::string>& members) {
    return fmt::format("[\n    {}\n  ]", fmt::join(members, ",\n    "));
}

std::string nameText(Entity entity, const World& world) {
    return quoted(world.identities.at(entity).name);
}

std::string orderKeys(const GiveOrder& order, const World& world) {
    std::string keys = fmt::format(R"("actor": {}, "order": "{}")", nameText(order.actor, world),
                                   orderNames.at(static_cast<std::size_t>(order.order)));
    if (takesTarget(order.order)) {
        keys += R"(, "target": )" + nameText(order.target, world);
    } else if (takesPoint(order.order)) {
        keys += R"(, "to": )" + pointText(order.point);
    }
    if (order.order == OrderKind::Walk || order.direction != Vec2{}) {
        keys += R"(, "direction": )" + pointText(order.direction);
    }
    return keys + (order.mode == 1 ? R"(, "mode": 2)" : "") +
           (order.isQueued ? R"(, "queued": true)" : "");
}

std::string commandKeys(const Command& command, const World& world) {
    if (const auto* order = std::get_if<GiveOrder>(&command)) {
        return orderKeys(*order, world);
    }
    if (const auto* stop = std::get_if<Stop>(&command)) {
        return fmt::format(R"("actor": {}, "order": "stop")", nameText(stop->actor, world));
    }
    if (const auto* veer = std::get_if<Veer>(&command)) {
        return fmt::format(R"("actor": {}, "order": "veer", "direction": {})",
                           nameText(veer->actor, world), pointText(veer->direction));
    }
    if (const auto* steer = std::get_if<SteerShot>(&command)) {
        return fmt::format(R"("actor": {}, "steer_shot": {})", nameText(steer->actor, world),
                           pointText(steer->point));
    }
    if (const auto* burst = std::get_if<BurstShot>(&command)) {
        return fmt::format(R"("actor": {}, "burst_shot": true)", nameText(burst->actor, world));
    }
    if (const auto* use = std::get_if<UseBag>(&command)) {
        if (!takesSlot(use->action)) {
            return fmt::format(R"("actor": {}, "wield": "{}")", nameText(use->actor, world),
                               use->action == BagAction::NextWeapon ? "next" : "last");
        }
        return fmt::format(R"("actor": {}, "{}": {})", nameText(use->actor, world),
                           use->action == BagAction::Use ? "use" : "drop", use->slot + 1);
    }
    return R"("remove": )" + nameText(std::get<Remove>(command).entity, world);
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
  "walls": {},
  "entities": {},
  "steps": {}
}}
)",
                       quoted(about), seed, toSeconds(duration), expectation, listText(rows),
                       listText(walls), listText(entities), listText(steps));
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
    return fmt::format(R"({{"time": {:.3f}, {}}})", toSeconds(world.now + 1),
                       commandKeys(command, world));
}

}  // namespace cinderpath
