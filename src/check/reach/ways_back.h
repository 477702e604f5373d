/// Whether one-way ladders and portals keep the hero from taking something to where it is needed.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "check/ground/level_survey.h"
#include "check/reach/wiring.h"

namespace cinderpath {

class WaysBack {
public:
    /// The survey must outlive it.
    WaysBack(const LevelSurvey& survey, const LevelWiring& wiring);

    /// False only if there would be no way with every door open and every pit bridged.
    bool mayLead(Vec2 from, Vec2 to);

private:
    std::optional<std::size_t> islandAt(Vec2 point) const;
    std::set<std::size_t> islandsBeyond(std::size_t first) const;

    const LevelSurvey* survey_;

    /// Null if every way leads back.
    const FloorPlan* plan_ = nullptr;

    std::map<std::size_t, std::vector<std::size_t>> passages_;

    /// Those to which a trigger takes the hero, and those with a way off the map.
    std::set<std::size_t> arrivals_;
    std::set<std::size_t> exits_;

    std::map<std::size_t, std::set<std::size_t>> beyond_;
};

}  // namespace cinderpath
