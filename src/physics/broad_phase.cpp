#include "physics/broad_phase.h"

#include <algorithm>
#include <new>

#include <chipmunk/chipmunk_structs.h>

namespace cinderpath {
namespace {

/// The solver goes over every contact this often. With many, it does so less, since a crowd can
/// bear to be a little squashed.
constexpr int mostIterations = 10;
constexpr int leastIterations = 3;
constexpr int contactsSolvedInAStep = 5000;

/// Two that stand and overlap by less would be eased apart too slowly to count as moving, in tiles.
constexpr double restingOverlap = contactSlop + 0.0035;

/// With more awake than this, such pairs are not solved at all. A pile then takes longer to be
/// still, and its steps take much less time.
constexpr std::size_t mostBodiesAtEase = 400;

/// Chipmunk sees only `base`, which must therefore come first.
struct GridIndex {
    cpSpatialIndex base;
    ChipmunkSpace* owner;
};

ChipmunkSpace& ownerOf(cpSpatialIndex* index) {
    return *reinterpret_cast<GridIndex*>(index)->owner;
}

/// False if the solver would have nothing to do. Two that stand may overlap by `slack`.
bool noteMeeting(Collider& a, Collider& b, double slack) {
    const double overlap = a.spec.radius + b.spec.radius - distance(a.at, b.at);
    const bool doesEitherMove = a.isMoving() || b.isMoving();
    if (overlap <= (doesEitherMove ? 0 : slack) || a.passesThrough(b)) {
        return false;
    }

    b.isMet = true;
    if (doesEitherMove || overlap > restingOverlap) {
        a.isStirred = true;
        b.isStirred = true;
    }
    return true;
}

void offerPairs(cpSpatialIndex* index, cpSpatialIndexQueryFunc collide, void* space) {
    ChipmunkSpace& chipmunk = ownerOf(index);
    const double slack = chipmunk.awake.size() > mostBodiesAtEase ? restingOverlap : contactSlop;
    int pairs = 1;  // not 0, since it is divided by
    for (Collider* mover : chipmunk.stepping) {
        const double radius = mover->spec.radius;
        cpShape* disc = mover->shapes.front().get();
        chipmunk.wallGrid.visit(
            mover->at, mover->at, radius, mover->obstacles,
            [&](const WallPiece& wall) { collide(disc, wall.shape, 0, space); });

        chipmunk.visitBodies(Box{mover->at, mover->at}.grown(radius), [&](const FiledBody& body) {
            Collider& other = *body.collider;
            const bool hasHadItsTurn = other.isInStep && !other.isResting &&
                                       other.placeAmongAwake <= mover->placeAmongAwake;
            if (!hasHadItsTurn && noteMeeting(*mover, other, slack)) {
                collide(disc, other.shapes.front().get(), 0, space);
                ++pairs;
            }
        });
    }
    cpSpaceSetIterations(chipmunk.space.get(), std::clamp(contactsSolvedInAStep / pairs,
                                                          leastIterations, mostIterations));
}

/// `Space` files each shape itself and keeps its box up to date, so the rest has nothing to do.
cpSpatialIndexClass& gridIndexClass() {
    static cpSpatialIndexClass methods{
        .destroy = [](auto...) {},
        .count = [](auto...) { return 0; },
        .each = [](auto...) {},
        .contains = [](auto...) -> cpBool { return cpFalse; },
        .insert = [](auto...) {},
        .remove = [](auto...) {},
        .reindex = [](auto...) {},
        .reindexObject = [](auto...) {},
        .reindexQuery = offerPairs,
        .query = [](auto...) {},
        .segmentQuery = [](auto...) {},
    };
    return methods;
}

void replaceIndex(cpSpatialIndex*& index, ChipmunkSpace& owner) {
    // Chipmunk frees it with the space.
    void* room = cpcalloc(1, sizeof(GridIndex));
    if (room == nullptr) {
        throw std::bad_alloc();
    }

    cpSpatialIndexFree(index);
    index = &(new (room) GridIndex{{.klass = &gridIndexClass()}, &owner})->base;
}

}  // namespace

void useGridsAsBroadPhase(ChipmunkSpace& chipmunk) {
    replaceIndex(chipmunk.space->dynamicShapes, chipmunk);
    replaceIndex(chipmunk.space->staticShapes, chipmunk);
}

}  // namespace cinderpath
