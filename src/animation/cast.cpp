#include "animation/cast.h"

#include "animation/manner.h"
#include "animation/skill_poses.h"

namespace cinderpath {
namespace {

constexpr std::string_view standInPawn = "stand_in_pawn";

std::string_view standInFor(const Kind& kind) {
    switch (kind.fixture) {
        case Fixture::Door:
            return "door";
        case Fixture::Gate:
            return "gate";
        case Fixture::Lever:
        case Fixture::Stash:
        case Fixture::Checkpoint:
            return "lever";
        case Fixture::Ladder:
            return "ladder";
        case Fixture::Portal:
        case Fixture::Waystone:
            return "portal";
        case Fixture::None:
            break;
    }
    return kind.pawn ? standInPawn : "stand_in_item";
}

}  // namespace

Figure Cast::figureOf(const Kind& kind, const Weapon* weapon) {
    const Mesh* own = find(kind.model);
    return {.body = own != nullptr ? own : find(standInFor(kind)),
            .weapon = weapon != nullptr ? find(weapon->model) : nullptr};
}

Figure Cast::remainsOf(const Kind& kind) {
    return {.body = library_->meshOf(kind.model + "_broken")};
}

const Mesh* Cast::lockFor(const Kind& key) {
    const Mesh* own = library_->meshOf(key.model + "_lock");
    return own != nullptr ? own : find("lock");
}

Figure Cast::armedFor(std::string_view clip, Figure figure, const Weapon* held) {
    const Model* model = figure.weapon != nullptr ? figure.weapon->model : nullptr;
    const std::string style = model != nullptr && model->grip ? model->grip->style : "";
    const std::string_view conjured = conjuredFor(clip, held, style);
    if (!conjured.empty() && figure.action(clip) != nullptr) {
        figure.weapon = find(conjured);
    }
    return figure;
}

const Clip* Cast::actionOf(const Figure& figure, std::string_view name) {
    if (name.empty()) {
        return nullptr;
    }

    const Figure standIn{.body = find(standInPawn)};
    for (const Figure& player : {figure, standIn}) {
        const std::string_view nearest = player.body != nullptr ? nearestClip(player, name) : "";
        if (!nearest.empty()) {
            return player.action(nearest);
        }
    }
    return nullptr;
}

const Mesh* Cast::find(std::string_view model) {
    const Mesh* mesh = library_->meshOf(model);
    if (mesh == nullptr && !model.empty() && missing_.emplace(model).second) {
        warnings_.push_back("there is no model '" + std::string(model) + "' in assets/models");
    }
    return mesh;
}

}  // namespace cinderpath
