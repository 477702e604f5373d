#include "check/ground/leap_search.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "check/ground/flight.h"
#include "movement/leaps/wall_kick.h"

namespace cinderpath {
namespace {

/// The directions of take-off in a whole turn, and as many count as different for a kick.
constexpr int directionCount = 72;

/// Kicks that begin in one square of this side count as one, in tiles.
constexpr double kickGrain = 0.1;

/// Wide enough for `coordinateLimit` in those squares, either way.
constexpr unsigned coordinateBits = 24;

std::uint64_t cellAt(Vec2 point) {
    const auto bitsOf = [](double value) {
        const auto whole = static_cast<std::uint64_t>(std::llround(std::floor(value)));
        return whole & ((std::uint64_t{1} << coordinateBits) - 1);
    };
    return bitsOf(point.x) << coordinateBits | bitsOf(point.y);
}

std::uint64_t keyOfKick(Vec2 from, Vec2 direction) {
    const double turns = std::atan2(direction.y, direction.x) / wholeTurn + 0.5;
    return cellAt(from / kickGrain) * (directionCount + 1) +
           static_cast<std::uint64_t>(turns * directionCount);
}

void addOnce(std::vector<std::size_t>& numbers, std::size_t number) {
    if (numbers.empty() || numbers.back() != number) {
        numbers.push_back(number);
    }
}

}  // namespace

LeapSearch::LeapSearch(Territory& territory, const Kind& leaper, AreaEntries& areas,
                       std::size_t budget)
    : territory_(&territory),
      leaper_(&leaper),
      areas_(&areas),
      brinks_(brinksOf(territory)),
      flightsLeft_(budget) {
    markPrizes();
}

void LeapSearch::markPrizes() {
    for (std::size_t patch = 0; patch < brinks_.size(); ++patch) {
        for (const Brink& brink : brinks_[patch]) {
            if (brink.isAtHole) {
                addOnce(prizes_[cellAt(brink.edge)].patches, patch);
            }
        }
    }

    const Level& level = territory_->survey().level();
    const Box& bounds = level.terrain.bounds;
    std::vector<Polygon> outlines;
    for (std::size_t area = 0; area < level.triggerAreas.size(); ++area) {
        const Box whole = boundsOf(outlines.emplace_back(level.triggerAreas[area].outline));
        const Box box{bounds.nearestPointTo(whole.min), bounds.nearestPointTo(whole.max)};
        for (int row = 0; !(*areas_)[area] && row < box.size().y + 1; ++row) {
            for (int column = 0; column < box.size().x + 1; ++column) {
                const Vec2 point = box.nearestPointTo(box.min + Vec2{1.0 * column, 1.0 * row});
                if (isHoleAt(point, *territory_)) {
                    addOnce(prizes_[cellAt(point)].areas, area);
                }
            }
        }
    }
    areaIndex_ = AreaIndex(outlines, bounds);
}

bool LeapSearch::advance() {
    gaps_.clear();
    gatherLaunches();

    hasWon_ = false;
    while (!hasWon_ && !launches_.empty()) {
        const Launch launch = launches_.top();
        launches_.pop();

        // What it was queued for may have been won since.
        if (estimateFor(launch) != launch.rank.first) {
            queue(launch);
        } else if (flightsLeft_ == 0) {
            hasGivenUp_ = true;
            return false;
        } else if (launch.isFan) {
            flyFan(launch);
        } else {
            fly(launch);
        }
    }
    return hasWon_;
}

void LeapSearch::gatherLaunches() {
    const std::vector<std::size_t>& patches = territory_->patches();
    for (; patchesGathered_ < patches.size(); ++patchesGathered_) {
        const std::size_t patch = patches[patchesGathered_];
        for (const Brink& brink : brinks_[patch]) {
            if (brink.takeOff) {
                queue({.from = *brink.takeOff,
                       .direction = brink.outward,
                       .isFan = true,
                       .access = territory_->accessTo(patch)});
            }
        }
    }

    for (auto& [barrier, launches] : barred_) {
        if (!territory_->survey().isShut(barrier)) {
            for (Launch& launch : std::exchange(launches, {})) {
                if (territory_->survey().wasForced(barrier)) {
                    launch.access.behind = barrier;
                }
                queue(launch);
            }
        }
    }
}

/// None if nothing new is within its range.
std::optional<double> LeapSearch::estimateFor(const Launch& launch) {
    const double leap = Flight::lengthFor(*leaper_->pawn->dodge);
    const double estimate = launch.kicksUsed * leap + gapToPrize(launch.from);
    const int kicks = territory_->survey().catalog().rules.moving.kicks;
    return estimate <= (kicks + 1) * leap ? std::optional(estimate) : std::nullopt;
}

/// From the point's cell to the nearest that has a prize, so never more than the true distance.
double LeapSearch::gapToPrize(Vec2 point) {
    const auto [known, isNew] =
        gaps_.try_emplace(cellAt(point), std::numeric_limits<double>::infinity());
    double& gap = known->second;

    const LevelSurvey& survey = territory_->survey();
    const double range = std::min(
        (survey.catalog().rules.moving.kicks + 1) * Flight::lengthFor(*leaper_->pawn->dodge),
        length(survey.level().terrain.bounds.size()));
    for (int ring = 0; isNew && ring - 1 < std::min(gap, range); ++ring) {
        for (int along = -ring; along <= ring; ++along) {
            const Vec2 offset{1.0 * ring, 1.0 * along};
            for (const Vec2 side : {offset, rightOf(offset), -offset, -rightOf(offset)}) {
                if (hasPrize(cellAt(point + side))) {
                    gap = std::min(
                        gap, std::hypot(std::max(0, ring - 1), std::max(0, std::abs(along) - 1)));
                }
            }
        }
    }
    return gap;
}

bool LeapSearch::hasPrize(std::uint64_t cell) const {
    const auto found = prizes_.find(cell);
    return found != prizes_.end() &&
           (std::ranges::any_of(found->second.patches,
                                [this](std::size_t patch) { return !territory_->has(patch); }) ||
            std::ranges::any_of(found->second.areas,
                                [this](std::size_t area) { return !(*areas_)[area]; }));
}

void LeapSearch::queue(Launch launch) {
    if (const std::optional<double> estimate = estimateFor(launch)) {
        launch.rank = {*estimate, launchCount_++};
        launches_.push(launch);
    }
}

void LeapSearch::flyFan(const Launch& fan) {
    // None runs quite along a wall that is square to the brink, as that gives no kick.
    Launch launch = fan;
    launch.isFan = false;
    for (int step = 0; step < directionCount / 2; ++step) {
        launch.direction =
            rotated(fan.direction, wholeTurn * ((step + 0.5) / directionCount - 0.25));
        fly(launch);
    }
}

void LeapSearch::fly(const Launch& launch) {
    flightsLeft_ -= flightsLeft_ > 0 ? 1 : 0;

    const LevelSurvey& survey = territory_->survey();
    Flight flight(survey.space(), *leaper_, survey.catalog().rules, launch.from, launch.direction,
                  launch.kicksUsed > 0);
    bool hasLeftFloor = launch.kicksUsed > 0;
    std::optional<std::size_t> door;
    while (flight.advance()) {
        const Vec2 at = flight.at();
        hasLeftFloor = hasLeftFloor || survey.space().groundAt(at) != GroundClass::Floor;
        if (hasLeftFloor && comesDown(at, launch)) {
            return;
        }

        for (const Hit& hit : flight.ahead()) {
            if (hit.entity && std::exchange(door, hit.entity.index) != hit.entity.index) {
                barred_[*door].push_back(launch);
            } else if (!hit.entity && hasLeftFloor) {
                kick(at, hit, launch);
            }
        }
    }
}

/// Takes what is at the point. True if the flight need go no further: a new one from here would do
/// better, or a barrier is in the way.
bool LeapSearch::comesDown(Vec2 at, const Launch& launch) {
    for (const std::size_t area : areaIndex_.holding(at)) {
        if (!(*areas_)[area]) {
            (*areas_)[area] = launch.access;
            hasWon_ = true;
        }
    }

    const FloorPlan& plan = territory_->plan();
    const std::optional<std::size_t> face =
        isHoleAt(at, *territory_) ? std::nullopt : plan.faceAt(at);
    if (!face) {
        return false;
    }

    const std::size_t patch = plan.patchOf(*face);
    for (const std::size_t gate : plan.patches()[patch].gates) {
        if (territory_->survey().isShut(gate)) {
            barred_[gate].push_back(launch);
            return true;
        }
    }

    hasWon_ = hasWon_ || !territory_->has(patch);
    territory_->enter(patch, launch.access);
    return territory_->survey().space().groundAt(at) == GroundClass::Floor;
}

void LeapSearch::kick(Vec2 at, const Hit& wall, const Launch& launch) {
    const int kicksUsed = launch.kicksUsed + 1;
    if (dot(wall.normal, launch.direction) >= 0 ||
        kicksUsed > territory_->survey().catalog().rules.moving.kicks) {
        return;
    }

    for (const KickStyle style : {KickStyle::Mirror, KickStyle::Normal}) {
        const Vec2 direction =
            KickChance{.normal = wall.normal}.directionFor(style, launch.direction);
        const auto [tried, isNew] = kicksTried_.try_emplace(keyOfKick(at, direction), kicksUsed);
        if (isNew || kicksUsed < tried->second) {
            tried->second = kicksUsed;
            queue({.from = at,
                   .direction = direction,
                   .kicksUsed = kicksUsed,
                   .access = launch.access});
        }
    }
}

}  // namespace cinderpath
