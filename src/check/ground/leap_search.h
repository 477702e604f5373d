/// Looks for dodges and chains of wall kicks that take a body to new ground, or through an area
/// that it has not entered. The likeliest are tried first, and none twice.
#pragma once

#include <cstdint>
#include <map>
#include <queue>
#include <unordered_map>
#include <vector>

#include "check/ground/brinks.h"

namespace cinderpath {

/// For each of a level's trigger areas, how it was entered.
using AreaEntries = std::vector<std::optional<Access>>;

class LeapSearch {
public:
    /// It adds what it finds to `territory` and `areas`, which must outlive it. It gives up after
    /// `budget` flights.
    LeapSearch(Territory& territory, const Kind& leaper, AreaEntries& areas, std::size_t budget);

    /// Goes on until it finds something new. False if there is nothing more for now.
    bool advance();

    bool hasGivenUp() const { return hasGivenUp_; }

private:
    struct Launch {
        Vec2 from;

        /// For a whole fan of take-offs, its middle.
        Vec2 direction;
        bool isFan = false;

        int kicksUsed = 0;
        Access access;

        /// The least length of any chain by it to something new, and then its age.
        std::pair<double, std::size_t> rank;

        bool operator<(const Launch& other) const { return rank > other.rank; }
    };

    /// What there is to be won in one cell of the map.
    struct Prizes {
        std::vector<std::size_t> patches;
        std::vector<std::size_t> areas;
    };

    void markPrizes();
    void gatherLaunches();
    std::optional<double> estimateFor(const Launch& launch);
    double gapToPrize(Vec2 point);
    bool hasPrize(std::uint64_t cell) const;
    void queue(Launch launch);

    void flyFan(const Launch& fan);
    void fly(const Launch& launch);
    bool comesDown(Vec2 at, const Launch& launch);
    void kick(Vec2 at, const Hit& wall, const Launch& launch);

    Territory* territory_;
    const Kind* leaper_;
    AreaEntries* areas_;
    AreaIndex areaIndex_;

    std::vector<std::vector<Brink>> brinks_;
    std::unordered_map<std::uint64_t, Prizes> prizes_;

    /// By cell. It holds until a prize is won.
    std::unordered_map<std::uint64_t, double> gaps_;

    std::priority_queue<Launch> launches_;
    std::size_t launchCount_ = 0;
    std::size_t patchesGathered_ = 0;

    /// By place and direction, the fewest kicks with which one has been queued.
    std::unordered_map<std::uint64_t, int> kicksTried_;

    /// By barrier, those to fly again once it is open.
    std::map<std::size_t, std::vector<Launch>> barred_;

    std::size_t flightsLeft_;
    bool hasWon_ = false;
    bool hasGivenUp_ = false;
};

}  // namespace cinderpath
