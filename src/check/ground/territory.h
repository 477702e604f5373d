/// The part of a floor plan that a body has got to. It only grows.
#pragma once

#include <optional>
#include <vector>

#include "check/ground/level_survey.h"
#include "physics/reach.h"

namespace cinderpath {

/// How something was got to.
struct Access {
    /// The last barrier on the way that had to be forced.
    std::optional<std::size_t> behind;
};

class Territory {
public:
    /// The survey must outlive it.
    Territory(const LevelSurvey& survey, const BodyBuild& build);

    const LevelSurvey& survey() const { return *survey_; }
    const FloorPlan& plan() const { return *plan_; }
    const BodyBuild& build() const { return build_; }

    /// In the order in which they were entered.
    const std::vector<std::size_t>& patches() const { return patches_; }

    bool has(std::size_t patch) const { return turnOf_[patch].has_value(); }
    Access accessTo(std::size_t patch) const { return accesses_[*turnOf_[patch]]; }
    std::optional<Access> accessAt(Vec2 point) const;

    /// Whether a body that is put down beside the point is in it.
    bool hasFootholdAt(Vec2 point) const;

    /// A patch that a barrier covers is entered once that has opened.
    void enter(std::size_t patch, Access access);
    void enterBeside(Vec2 point, Access access);

    /// Enters wherever `other` is, leaving out so many of its first patches. Its body must be able
    /// to go wherever the other's can.
    void enterAllOf(const Territory& other, std::size_t skipped = 0);

    /// Walks as far as the barriers now allow.
    void spread();

    /// Whether there is a place in it from which the game's own test of reach passes.
    std::optional<Access> accessToReach(const Footprint& target, Reach reach, Entity entity) const;
    std::optional<Access> accessToTouch(std::size_t thing) const;
    std::optional<Access> accessToArea(const Polygon& area) const;

private:
    /// Those of its faces that are near the box, earliest first.
    std::vector<std::size_t> facesNear(const Box& box) const;

    const LevelSurvey* survey_;
    const FloorPlan* plan_;
    BodyBuild build_;

    std::vector<std::size_t> patches_;
    std::vector<Access> accesses_;

    /// For each patch of the plan, its place in those two.
    std::vector<std::optional<std::size_t>> turnOf_;

    /// How many of the patches have had their neighbours tried.
    std::size_t spreadFrom_ = 0;

    std::vector<std::pair<std::size_t, Access>> barred_;
};

}  // namespace cinderpath
