#include "bench/crowds/crowd_scenes.h"

#include <utility>

#include "ai/alerting.h"

namespace cinderpath {
namespace {

constexpr int yardSide = 128;
constexpr double endlessHealth = 1e9;

Kind kindCalled(std::string_view id, const Catalog& catalog) {
    return catalog[catalog.findKind(id).value()];
}

}  // namespace

CrowdScene::CrowdScene(const Catalog& shipped, int side)
    : catalog_(std::make_unique<Catalog>(shipped)),
      yard_(side),
      level_(yard_.levelFor(unkillable(heroId))) {}

KindId CrowdScene::unkillable(std::string_view id) const {
    Kind kind = kindCalled(id, *catalog_);
    kind.pawn->health = endlessHealth;
    return catalog_->add(std::move(kind));
}

KindId CrowdScene::hunter(std::string_view id, std::string_view team) const {
    Kind kind = (*catalog_)[unkillable(id)];
    kind.pawn->team = catalog_->teamNamed(team);
    kind.pawn->mind->sight = 10;
    kind.pawn->mind->peripheralLimit = -1;
    kind.pawn->mind->memory = 600 * ticksPerSecond;
    return catalog_->add(std::move(kind));
}

void CrowdScene::begin() {
    simulation_ = std::make_unique<Simulation>(*catalog_, level_, 1);
}

CrowdScene CrowdScene::chase(const Catalog& shipped, std::size_t count, bool heroRuns,
                             std::size_t sparseness) {
    CrowdScene scene(shipped, yardSide);
    scene.heroRuns_ = heroRuns;
    scene.places_ = scene.yard_.placesRound(scene.yard_.middle(), 14, count, sparseness);

    placeEach(scene.unkillable("ghoul"), scene.places_, scene.level_);
    scene.begin();
    scene.simulation_->restore([](State& state) {
        for (auto& [ghoul, brain] : state.brains) {
            state.world.hordeMembers.set(ghoul, {});
            fixOn(brain, state.focus, state.world);
        }
    });
    return scene;
}

CrowdScene CrowdScene::siege(const Catalog& shipped, std::size_t count) {
    CrowdScene scene(shipped, yardSide);
    Level& level = scene.level_;

    constexpr double wall = 112;
    level.start = level.placements.front().at = {wall + 1.6, 64};
    for (const auto& [top, bottom] : {std::pair{0.0, 63.0}, {65.0, 110.0}}) {
        level.terrain.solids.push_back(Box{{wall, top}, {wall + 1, bottom}}.corners());
    }
    level.placements.push_back(
        {"door", shipped.findKind("door").value(), {wall + 0.5, 64}, {0.5, 1}});
    level.placements.push_back({"crate", shipped.findKind("crate").value(), {wall - 2, 64}});

    Kind ghoul = (*scene.catalog_)[scene.unkillable("ghoul")];
    ghoul.pawn->mind.reset();
    scene.places_ = scene.yard_.placesRound({32, 64}, 0, count, 2);
    placeEach(scene.catalog_->add(std::move(ghoul)), scene.places_, level);
    scene.begin();

    std::vector<Command> orders;
    for (const auto& [entity, pawn] : scene.simulation().world().pawns) {
        if (pawn.team == kindCalled("ghoul", shipped).pawn->team) {
            orders.emplace_back(GiveOrder{entity, OrderKind::Attack, scene.hero()});
        }
    }
    scene.tick(orders);
    return scene;
}

CrowdScene CrowdScene::battle(const Catalog& shipped, std::size_t count) {
    CrowdScene scene(shipped, yardSide);
    Catalog& catalog = *scene.catalog_;
    catalog.rules.stasisDistance = 2 * yardSide;
    scene.level_.start = scene.level_.placements.front().at = {1, 1};

    // A slow arrow from a quick bow.
    Weapon bow = catalog[catalog.findWeapon("bone_bow").value()];
    FireMode& shot = bow.modes.front();
    shot.windup = shot.windup / 4;
    shot.interval = shot.interval / 4;
    shot.speed = 1.5;
    shot.lifespan = 6;
    const WeaponId quickBow = catalog.add(std::move(bow));

    std::vector<KindId> kinds;
    for (const std::string_view team : {"red", "blue"}) {
        Kind archer = catalog[scene.hunter("skeleton_archer", team)];
        archer.pawn->weapon = quickBow;
        kinds.push_back(catalog.add(std::move(archer)));
        kinds.push_back(scene.hunter("ghoul", team));
    }

    scene.places_ = scene.yard_.placesRound(scene.yard_.middle(), 0, count, 6);
    for (std::size_t index = 0; index < scene.places_.size(); ++index) {
        placeEach(kinds[index % kinds.size()], {&scene.places_[index], 1}, scene.level_);
    }
    scene.begin();
    return scene;
}

CrowdScene CrowdScene::stasis(const Catalog& shipped, std::size_t count) {
    CrowdScene scene(shipped, 2 * yardSide);
    scene.heroRuns_ = true;
    scene.places_ = scene.yard_.placesRound(scene.yard_.middle(), 50, count, 4);
    placeEach(shipped.findKind("ghoul").value(), scene.places_, scene.level_);
    scene.begin();
    return scene;
}

void CrowdScene::tick(std::vector<Command> commands) {
    const Ticks now = simulation_->world().now + 1;
    const Order* order = simulation_->state().orders.find(hero());
    const Vec2 goal = yard_.goalOfHeroAt(now);
    if (heroRuns_ && (order == nullptr || order->point != goal)) {
        commands.emplace_back(GiveOrder{hero(), OrderKind::MoveTo, {}, goal});
    }
    simulation_->tick(commands);
}

}  // namespace cinderpath
