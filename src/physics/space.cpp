#include "physics/space.h"

#include <limits>
#include <utility>

#include "physics/chipmunk_space.h"
#include "physics/wall_guard.h"

namespace cinderpath {
namespace {

constexpr double neverSpins = std::numeric_limits<double>::infinity();

cpShape* addShape(cpSpace* space, cpShape* shape, cpBitmask category, Collider* owner) {
    cpShapeSetFilter(shape, cpShapeFilterNew(CP_NO_GROUP, category, CP_ALL_CATEGORIES));
    cpShapeSetUserData(shape, owner);
    return cpSpaceAddShape(space, shape);
}

WallPiece pieceOf(cpShape* segment) {
    return {fromChipmunk(cpSegmentShapeGetA(segment)), fromChipmunk(cpSegmentShapeGetB(segment)),
            cpShapeGetFilter(segment).categories, segment};
}

Box boundsOfOutlines(std::span<const Polygon> outlines) {
    std::vector<Vec2> corners;
    for (const Polygon& outline : outlines) {
        corners.insert(corners.end(), outline.begin(), outline.end());
    }
    return corners.empty() ? Box{} : boundsOf(corners);
}

/// Each segment knows its neighbours, so that bodies do not snag where two meet.
void addOutline(ChipmunkSpace& chipmunk, const Polygon& outline, cpBitmask category,
                Collider* owner, std::vector<Owned<cpShape>>& shapes) {
    cpSpace* space = chipmunk.space.get();
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const auto corner = [&](std::size_t ahead) {
            return toChipmunk(outline[(index + ahead) % outline.size()]);
        };

        cpShape* segment = cpSegmentShapeNew(cpSpaceGetStaticBody(space), corner(1), corner(2), 0);
        cpSegmentShapeSetNeighbors(segment, corner(0), corner(3));
        shapes.emplace_back(addShape(space, segment, category, owner));
        chipmunk.wallGrid.add(pieceOf(segment));
    }
}

void addBorder(ChipmunkSpace& chipmunk, GroundBorder border) {
    addOutline(chipmunk, border.outline, border.category, nullptr, chipmunk.walls);
    chipmunk.borders.push_back(std::move(border));
}

/// Tells Chipmunk what the body meets, which follows from its drive.
void setFilter(const ChipmunkSpace& chipmunk, Collider& collider) {
    collider.obstacles = chipmunk.obstaclesTo(collider.drive.crossings);

    const cpBitmask solid = bodyCategory | (collider.spec.isFixed ? fixedCategory : 0);
    collider.category = collider.drive.isSunken ? sunkenCategory : solid;

    const cpBitmask met = collider.obstacles | (collider.category & bodyCategory);
    cpShapeSetFilter(collider.shapes.front().get(),
                     cpShapeFilterNew(CP_NO_GROUP, collider.category, met));
}

}  // namespace

Space::Space(std::span<const Polygon> outlines)
    : chipmunk_(std::make_unique<ChipmunkSpace>(boundsOfOutlines(outlines))) {
    for (const Polygon& outline : outlines) {
        addBorder(*chipmunk_, {outline, wallCategory});
    }
}

Space::Space(Space&& other) noexcept = default;
Space& Space::operator=(Space&& other) noexcept = default;
Space::~Space() = default;

void Space::markGround(const Terrain& terrain, const GroundOutlines& outlines) {
    chipmunk_->ground = GroundIndex(terrain);
    chipmunk_->hasTallOutlines = !outlines.tallWalls.empty();

    const auto add = [this](const std::vector<Polygon>& borders, cpBitmask category) {
        for (const Polygon& outline : borders) {
            addBorder(*chipmunk_, {outline, category});
        }
    };
    add(outlines.tallWalls, tallCategory);
    add(outlines.water, shoreCategory);
    add(outlines.pits, brinkCategory);
    add(outlines.crawlways, crawlwayCategory);
}

void Space::addBody(Entity entity, const BodySpec& spec) {
    remove(entity);

    cpSpace* space = chipmunk_->space.get();
    Collider& collider =
        *chipmunk_->colliders.set(entity, std::make_unique<Collider>(Collider{entity, spec}));

    cpBody* body = cpSpaceAddBody(space, cpBodyNew(collider.massInStep(), neverSpins));
    collider.body.reset(body);
    collider.drive.crossings = spec.crossings;
    collider.obstacles = chipmunk_->obstaclesTo(spec.crossings);
    collider.at = slideAlongWalls(*chipmunk_, collider, spec.at, spec.at);
    cpBodySetPosition(body, toChipmunk(collider.at));
    collider.slot = chipmunk_->gridOf(collider).add({collider.at, spec.radius, &collider});
    chipmunk_->addToAwake(collider);

    // Chipmunk moves bodies before it solves their contacts, so a new velocity would either skip
    // the solver or wait a step. `step` moves them afterwards instead.
    cpBodySetPositionUpdateFunc(body, [](cpBody* /*body*/, cpFloat /*seconds*/) {});

    cpShape* disc = cpCircleShapeNew(body, spec.radius, cpvzero);
    collider.shapes.emplace_back(addShape(space, disc, bodyCategory, &collider));
    setFilter(*chipmunk_, collider);
}

void Space::addBarrier(Entity entity, const Box& box) {
    remove(entity);

    Collider& collider =
        *chipmunk_->colliders.set(entity, std::make_unique<Collider>(Collider{entity}));
    addOutline(*chipmunk_, box.corners(), wallCategory | tallCategory, &collider, collider.shapes);
    for (Collider* body : chipmunk_->awake) {
        body->isStirred = true;
    }
}

void Space::remove(Entity entity) {
    if (!chipmunk_->colliders.contains(entity)) {
        return;
    }

    const Collider& collider = *chipmunk_->colliders.at(entity);
    for (const Owned<cpShape>& shape : collider.shapes) {
        if (!collider.body) {
            chipmunk_->wallGrid.remove(pieceOf(shape.get()));
        }
        cpSpaceRemoveShape(chipmunk_->space.get(), shape.get());
    }
    if (collider.body) {
        if (!collider.isResting) {
            chipmunk_->removeFromAwake(collider);
        }
        chipmunk_->gridOf(collider).remove(collider.slot);
        cpSpaceRemoveBody(chipmunk_->space.get(), collider.body.get());
    }
    chipmunk_->colliders.erase(entity);
}

/// The grids and Chipmunk's count of shapes remember all that was ever in them, and decide the
/// order in which contacts are solved. So the walls are made again too.
void Space::clear() {
    auto fresh = std::make_unique<ChipmunkSpace>(chipmunk_->bounds);
    fresh->ground = std::move(chipmunk_->ground);
    fresh->hasTallOutlines = chipmunk_->hasTallOutlines;
    for (GroundBorder& border : chipmunk_->borders) {
        addBorder(*fresh, std::move(border));
    }
    chipmunk_ = std::move(fresh);
}

bool Space::hasBody(Entity entity) const {
    const std::unique_ptr<Collider>* collider = chipmunk_->colliders.find(entity);
    return collider != nullptr && (*collider)->body;
}

void Space::placeBody(Entity entity, Vec2 at) {
    Collider& collider = *chipmunk_->colliders.at(entity);
    chipmunk_->put(collider, slideAlongWalls(*chipmunk_, collider, at, at));
}

void Space::setResting(Entity entity, bool isResting) {
    Collider& collider = *chipmunk_->colliders.at(entity);
    if (std::exchange(collider.isResting, isResting) == isResting) {
        return;
    }

    cpBody* body = collider.body.get();
    collider.drive = {.yields = true, .crossings = collider.drive.crossings};
    setFilter(*chipmunk_, collider);
    cpBodySetType(body, isResting ? CP_BODY_TYPE_STATIC : CP_BODY_TYPE_DYNAMIC);

    if (isResting) {
        chipmunk_->removeFromAwake(collider);
        return;
    }

    // A change of type forgets both.
    cpBodySetMass(body, collider.massInStep());
    cpBodySetMoment(body, neverSpins);
    chipmunk_->addToAwake(collider);
}

void Space::drive(Entity entity, const Drive& drive) {
    Collider& collider = *chipmunk_->colliders.at(entity);
    if (collider.isResting) {
        return;
    }

    const Drive former = std::exchange(collider.drive, drive);
    collider.isStirred = collider.isStirred || former != drive;
    if (former.crossings != drive.crossings || former.isSunken != drive.isSunken) {
        setFilter(*chipmunk_, collider);
    }
}

Vec2 Space::positionOf(Entity entity) const {
    return chipmunk_->colliders.at(entity)->at;
}

}  // namespace cinderpath
