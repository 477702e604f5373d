/// The tuning that belongs to no one kind or weapon. Distances are in tiles.
#pragma once

#include <cstddef>

#include "content/harm.h"
#include "content/mind.h"
#include "content/ways_of_moving.h"
#include "core/ticks.h"

namespace cinderpath {

struct Rules {
    /// How near a point counts as standing on it.
    double arrivalTolerance = 0;

    /// For picking up and interacting, edge to edge.
    double handReach = 0;

    /// A follower stops within the first and sets off beyond the second, centre to centre.
    double followNear = 0;
    double followFar = 0;

    /// A goal that has moved less than this since its path was planned only has the tail mended.
    double mendDistance = 0;

    /// How long without progress before a walker looks for a way round.
    Ticks stallTime = 0;

    /// How far from a stalled walker a way round is looked for.
    double wayRoundRange = 0;

    /// How long a walker waits in a queue that does not move before it gives up.
    Ticks queueTime = 0;

    /// How far out of reach of a standing pawn those that are after it pick places round it, and
    /// the gap that they like between them.
    double surroundDistance = 0;
    double surroundSpacing = 0;

    /// How far beyond its range a blow that has begun still lands.
    double graceDistance = 0;

    /// How fast a push wears off, in tiles a second each second.
    double pushFriction = 0;

    /// How often a mind looks round and decides.
    Ticks thinkInterval = 0;

    /// How long a mind waits before it tries again an attack that has failed.
    Ticks retryPause = 0;

    /// The mean rest between two strolls.
    Ticks wanderPause = 0;

    /// How far from its owner a dropped item lands.
    double tossDistance = 0;

    /// How long the dead lie before they vanish.
    Ticks corpseTime = 0;

    /// How many orders may wait behind an actor's present one.
    std::size_t waitingOrders = 0;

    /// How far aside a steered pawn slips to get round a corner that it has walked into.
    double cornerSlip = 0;

    /// How high shots start, and how high a lob must be to pass over bodies.
    double shotHeight = 0;
    double bodyHeight = 0;

    /// How often a seeker's target is warned.
    Ticks lockWarningInterval = 0;

    /// How long a switch that has been hit ignores further hits.
    Ticks switchRest = 0;

    /// How long a loose prop that cannot be shoved holds a walker up before it lets it by.
    Ticks jamTime = 0;

    /// How far from the focus an idle pawn goes into stasis.
    double stasisDistance = 0;

    StatusRules statuses;
    DyingRules dying;
    MovingRules moving;
    NoiseRules noise;
    AlertnessRules alertness;
    SkillRules skill;
};

}  // namespace cinderpath
