#include "check/ground/territory.h"

#include <algorithm>
#include <utility>

namespace cinderpath {
namespace {

/// Places to act from are tried this far apart, in tiles.
constexpr double spotSpacing = 0.04;

/// The places on a convex face that are worth acting from, within `range` of `target`. A clear line
/// from inside the face is also one from where it leaves the face, so the edges will do.
std::vector<Vec2> spotsOn(const Polygon& face, Vec2 target, double range) {
    if (isInside(target, face)) {
        return {target};
    }

    std::vector<Vec2> spots{nearestPointOnOutline(target, face)};
    Vec2 start = face.back();
    for (const Vec2 end : face) {
        const Vec2 along = directionOf(end - start);
        const double abreast = dot(target - start, along);
        const double first = std::max(0.0, abreast - range);
        const double last = std::min(distance(start, end), abreast + range);
        for (int step = 0; first + step * spotSpacing <= last; ++step) {
            spots.push_back(start + along * (first + step * spotSpacing));
        }
        start = end;
    }
    return spots;
}

bool overlap(const Polygon& face, const Polygon& area) {
    if (isInside(face.front(), area) || isInside(area.front(), face)) {
        return true;
    }

    Vec2 start = face.back();
    return std::ranges::any_of(
        face, [&](Vec2 end) { return gapToOutline(std::exchange(start, end), end, area) == 0; });
}

}  // namespace

Territory::Territory(const LevelSurvey& survey, const BodyBuild& build)
    : survey_(&survey),
      plan_(&survey.planFor(build)),
      build_(build),
      turnOf_(plan_->patches().size()) {}

std::optional<Access> Territory::accessAt(Vec2 point) const {
    const std::optional<std::size_t> face = plan_->faceAt(point);
    if (!face || !has(plan_->patchOf(*face))) {
        return std::nullopt;
    }
    return accessTo(plan_->patchOf(*face));
}

bool Territory::hasFootholdAt(Vec2 point) const {
    const std::optional<PlanPoint> foothold = survey_->footholdAt(point, build_.radius, *plan_);
    return foothold && has(plan_->patchOf(foothold->face));
}

void Territory::enter(std::size_t patch, Access access) {
    if (has(patch)) {
        return;
    }
    if (!survey_->isOpen(plan_->patches()[patch])) {
        barred_.emplace_back(patch, access);
        return;
    }

    for (const std::size_t gate : plan_->patches()[patch].gates) {
        if (survey_->wasForced(gate)) {
            access.behind = gate;
        }
    }
    turnOf_[patch] = patches_.size();
    patches_.push_back(patch);
    accesses_.push_back(access);
}

void Territory::enterBeside(Vec2 point, Access access) {
    if (const std::optional<PlanPoint> foothold =
            survey_->footholdAt(point, build_.radius, *plan_)) {
        enter(plan_->patchOf(foothold->face), access);
    }
}

void Territory::enterAllOf(const Territory& other, std::size_t skipped) {
    const FloorPlan& plan = other.plan();
    for (const std::size_t patch : std::span(other.patches()).subspan(skipped)) {
        enterBeside(plan.middleOf(plan.patches()[patch].faces.front()), other.accessTo(patch));
    }
    spread();
}

void Territory::spread() {
    for (const auto& [patch, access] : std::exchange(barred_, {})) {
        enter(patch, access);
    }
    for (; spreadFrom_ < patches_.size(); ++spreadFrom_) {
        for (const std::size_t next : plan_->patches()[patches_[spreadFrom_]].neighbours) {
            enter(next, accesses_[spreadFrom_]);
        }
    }
}

std::vector<std::size_t> Territory::facesNear(const Box& box) const {
    std::vector<std::size_t> faces = plan_->facesNear(box);
    std::erase_if(faces, [this](std::size_t face) { return !has(plan_->patchOf(face)); });
    std::ranges::stable_sort(faces, {},
                             [this](std::size_t face) { return turnOf_[plan_->patchOf(face)]; });
    return faces;
}

std::optional<Access> Territory::accessToReach(const Footprint& target, Reach reach,
                                               Entity entity) const {
    const double range = reach.range + build_.radius + target.radius;
    const auto willDo = [&](Vec2 spot) {
        return isInReach(survey_->space(), {spot, build_.radius}, target, reach, entity);
    };

    for (const std::size_t face : facesNear(target.box().grown(range))) {
        const Polygon& corners = plan_->faces()[face].corners;
        if (std::ranges::any_of(spotsOn(corners, target.at, range + length(target.halfSize)),
                                willDo)) {
            return accessTo(plan_->patchOf(face));
        }
    }
    return std::nullopt;
}

std::optional<Access> Territory::accessToTouch(std::size_t thing) const {
    return accessToReach(survey_->footprintOf(thing), {.range = survey_->catalog().rules.handReach},
                         LevelSurvey::entityOf(thing));
}

std::optional<Access> Territory::accessToArea(const Polygon& area) const {
    for (const std::size_t face : facesNear(boundsOf(area))) {
        if (overlap(plan_->faces()[face].corners, area)) {
            return accessTo(plan_->patchOf(face));
        }
    }
    return std::nullopt;
}

}  // namespace cinderpath
