#include "io/recording/resumption_form.h"

#include "io/json/json_forms.h"

namespace cinderpath {
namespace {

Vec2 readExactFacing(const JsonNode& node) {
    constexpr double rounding = 1e-3;
    const Vec2 facing = readPoint(node);
    if (std::abs(length(facing) - 1) > rounding) {
        node.fail("expected a direction of length 1, such as [0, 1]");
    }
    return facing;
}

}  // namespace

JsonValue describeResumption(const Resumption& resumption) {
    JsonValue::Array bag;
    for (const std::string& item : resumption.bag) {
        bag.push_back({item});
    }

    JsonValue::Array followers;
    for (const Follower& follower : resumption.followers) {
        followers.push_back({JsonValue::Object{{"name", {follower.name}},
                                               {"kind", {follower.kind}},
                                               {"at", toExactJson(follower.at)}}});
    }

    return {JsonValue::Object{{"at", toExactJson(resumption.at)},
                              {"facing", toExactJson(resumption.facing)},
                              {"stance", wordFor(resumption.stance, stanceNames)},
                              {"bag", {std::move(bag)}},
                              {"weapon", {resumption.weapon}},
                              {"vehicle", {resumption.vehicle}},
                              {"followers", {std::move(followers)}}}};
}

Resumption readResumption(const JsonNode& node) {
    node.allowOnly({"at", "facing", "stance", "bag", "weapon", "vehicle", "followers"});
    Resumption resumption{
        .at = readPoint(node["at"]),
        .facing = readExactFacing(node["facing"]),
        .stance = static_cast<Stance>(node["stance"].choice("stance", stanceNames)),
        .weapon = node.textOr("weapon", ""),
        .vehicle = node.textOr("vehicle", "")};

    for (const JsonNode& item : node.elementsUnder("bag")) {
        resumption.bag.push_back(item.text());
    }
    for (const JsonNode& follower : node.elementsUnder("followers")) {
        follower.allowOnly({"name", "kind", "at"});
        resumption.followers.push_back(
            {follower["name"].text(), follower["kind"].text(), readPoint(follower["at"])});
    }
    return resumption;
}

}  // namespace cinderpath
