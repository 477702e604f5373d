/// What lingers after things happen: bursts of particles, marks on the ground and the camera's
/// shake. It hears the simulation's messages, and paints nothing.
#pragma once

#include <deque>
#include <map>
#include <vector>

#include "content/look/scenery.h"
#include "effects/particles.h"
#include "sim/simulation.h"

namespace cinderpath {

class Aftermath {
public:
    /// The oldest mark gives way when there are this many.
    static constexpr std::size_t mostDecals = 300;

    /// Likewise for bursts, by their particles and by the square tiles that those may cover.
    static constexpr int mostParticles = 2500;
    static constexpr float mostCover = 1800;

    static constexpr std::size_t mostBolts = 40;

    /// Of a horde's wounds, deaths or bursts in one tick, only about this many show.
    static constexpr std::size_t mostHordeWounds = 6;

    struct TimedBurst {
        Burst burst;
        Ticks born = 0;
    };

    struct Swing {
        Arc sweep;
        Vec3 colour;
        Ticks born = 0;
    };

    struct Bolt {
        /// None unless it starts at a muzzle.
        Entity shooter;

        /// On the ground.
        Vec2 from;
        Vec2 to;

        Vec3 colour;
        Ticks born = 0;

        /// Lightning, rather than a straight ray.
        bool isJagged = false;
        int seed = 0;
    };

    struct Stain {
        Vec3 colour;
        Ticks born = 0;
        float seconds = 0;
    };

    /// Both must outlive it. The scenery is null for a map with tiles of its own.
    Aftermath(const EffectStyles& styles, const Scenery* scenery)
        : styles_(&styles), scenery_(scenery) {}

    /// Call it after every tick.
    void observe(const Simulation& simulation);

    /// In tiles.
    Vec2 shake(double tickShare) const;

    /// In seconds.
    float ageOf(Ticks born, double tickShare) const {
        return static_cast<float>(toSeconds(now_ - born) + tickShare * secondsPerTick);
    }

    const EffectStyles& styles() const { return *styles_; }
    const std::vector<TimedBurst>& bursts() const { return bursts_; }
    const std::vector<Swing>& swings() const { return swings_; }
    const std::vector<Bolt>& bolts() const { return bolts_; }

    /// Each one's style has a decal.
    const std::deque<TimedBurst>& decals() const { return decals_; }

    const std::map<Entity, Stain>& stains() const { return stains_; }

private:
    /// In tiles: where an effect on the ground starts, and how far from the hero anything shakes
    /// the camera or leaves dust or ripples.
    static constexpr float footHeight = 0.05F;
    static constexpr float noticeDistance = 16;

    /// Where a shot has met something, or ended.
    struct Touch {
        ModeId mode;
        Vec2 at;
        double height = 0;
        Vec2 direction;

        /// Out of a wall or a body; zero for the ground and the air.
        Vec2 normal;
        Entity body;
    };

    void dropExcess();

    /// For one of `count` alike. Those that are left are spread through the crowd.
    static bool isLostInHorde(Entity victim, std::size_t count, const World& world);

    Burst burstOn(Entity victim, Entity source, bool isDeath, const Simulation& simulation) const;

    void dropWhatIsOver();
    void hearWounds(const Simulation& simulation);
    void hearItemsAndDoors(const Simulation& simulation);
    void hearSteps(const Simulation& simulation);

    // In shot_aftermath.cpp.
    void hearBlows(const Simulation& simulation);
    void hearLunges(const Simulation& simulation);
    void hearShots(const Simulation& simulation);
    void touch(std::string_view beat, const Touch& touch, const Simulation& simulation);
    void hearBeams(const Simulation& simulation);
    void hearBlasts(const Simulation& simulation);
    void throwForks(const Blasted& blast, const Simulation& simulation);
    void callDownLightning(const Blasted& pulse, const Simulation& simulation);

    // In pawn_aftermath.cpp.
    void hearLeaps(const Simulation& simulation);
    void hearWater(const Simulation& simulation);
    void hearTravel(const Simulation& simulation);
    void hearWariness(const Simulation& simulation);
    void hearDefences(const Simulation& simulation);
    void hearMaiming(const Simulation& simulation);

    // In trigger_aftermath.cpp.
    void hearLocks(const Simulation& simulation);
    void hearTriggers(const Simulation& simulation);

    // In career_aftermath.cpp.
    void hearGrowth(const Simulation& simulation);
    void hearLoot(const Simulation& simulation);
    void hearStory(const Simulation& simulation);

    /// The effect of that name where a thing is, at its size.
    void startOn(Entity entity, std::string_view effect, float height, const Simulation& simulation,
                 Vec2 direction = {0, 1});

    /// Does nothing if its style is null.
    void start(Burst burst);

    const EffectStyles* styles_;
    const Scenery* scenery_;

    Ticks now_ = 0;
    Vec2 heroAt_;
    int started_ = 0;

    /// How far the camera swings, in tiles.
    float tremor_ = 0;

    std::vector<TimedBurst> bursts_;
    std::vector<Swing> swings_;
    std::vector<Bolt> bolts_;
    std::deque<TimedBurst> decals_;
    std::map<Entity, Stain> stains_;
};

}  // namespace cinderpath
