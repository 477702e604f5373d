/// Turns each tick's messages and state into sounds, placed as the hero would hear them.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/rng.h"
#include "sim/simulation.h"
#include "sound/atmosphere.h"
#include "sound/casting.h"

namespace cinderpath {

struct Heard {
    std::vector<Cue> cues;
    Background background;

    /// What goes on when the ticks stop: the same, less the shots in flight.
    Background stillBackground;
};

class Soundscape {
public:
    /// Of one sound in one tick. The loudest are kept.
    static constexpr int mostAlike = 3;

    /// The sounds must outlive it.
    Soundscape(const Sounds& sounds, Surroundings surroundings);

    const std::vector<std::string>& warnings() const { return atmosphere_.warnings(); }

    /// Call it after each tick. It notices by itself when the level starts over.
    Heard listen(const Simulation& simulation);

private:
    /// What is remembered of a pawn from tick to tick.
    struct Memory {
        /// The share of a stride that it has gone since its last footfall.
        double stride = 0;
        Ticks lastMoved = -ticksPerSecond;

        Ticks blowReleasesAt = -1;
        Ticks quietUntil = 0;
    };

    // In soundscape.cpp.
    void hear(const Damaged& damaged);
    void hear(const Died& died);
    void hear(const Afflicted& afflicted);
    void hear(const Switched& switched);
    void hear(const PickedUp& pickedUp);
    void hear(const Dropped& dropped);
    void hear(const ItemUsed& used);
    void hear(const ItemRefused& refused);
    void hear(const Interacted& interacted);
    void hear(const DoorMoved& moved);
    void hear(const OrderEnded& ended);

    // In pawn_sounds.cpp.
    void hear(const Moved& moved);
    void hear(const Leapt& leapt);
    void hear(const WallKicked& kicked);
    void hear(const Fell& fell);
    void hear(const PostureChanged& changed);
    void hear(const Relocated& relocated);
    void hear(const Departed& departed);
    void hear(const Mounted& mounted);
    void hear(const Dismounted& dismounted);
    void hear(const Rammed& rammed);
    void hear(const WarinessChanged& changed);
    void hear(const Awoke& awoke);
    void hear(const Healed& healed);
    void hear(const ShieldRaised& raised);
    void hear(const ShieldBroke& broke);
    void hear(const Severed& severed);
    void hear(const CorpseBurst& burst);

    // In weapon_sounds.cpp.
    void hear(const Fired& fired);
    void hear(const Bounced& bounced);
    void hear(const Pierced& pierced);
    void hear(const Stuck& stuck);
    void hear(const Detonated& detonated);
    void hear(const Blasted& blasted);
    void hear(const LockWarned& warned);

    // In trigger_sounds.cpp.
    void hear(const Unlocked& unlocked);
    void hear(const Narrated& narrated);
    void hear(const Given& given);
    void hear(const Appeared& appeared);

    // In career_sounds.cpp.
    void hear(const LevelGained& gained);
    void hear(const SkillLearned& learned);
    void hear(const PhaseBegan& began);
    void hear(const GoldGained& gained);
    void hear(const ItemMoved& moved);
    void hear(const DecisionRefused& refused);
    void hear(const Addressed& addressed);
    void hear(const QuestAdvanced& advanced);
    void hear(const WaystoneFound& found);
    void hear(const CheckpointReached& reached);
    void hear(const Revived& revived);
    void hear(const ActEnded& ended);

    // In horde_sounds.cpp.
    void hear(const WaveBegan& began);
    void hear(const WaveCleared& cleared);

    /// The other messages make no sound.
    template <typename Message>
    void hear(const Message& /*message*/) {}

    void placeListener();
    void hearWeaponSwitch();
    void addFlights(std::vector<Loop>& loops) const;
    void hearWindups();
    void hearMinds();
    void hearTreasure(const Dropped& dropped);
    void step(Entity walker, const Casting& casting, Vec2 at);
    void refuse(Entity actor);

    /// Of a large horde, only some are heard to walk.
    bool isLostInCrowd(Entity pawn) const;

    /// A sound of the throat, unless the pawn has only just made one.
    void cry(Entity pawn, Moment moment);
    void sound(Entity entity, Moment moment);
    void sound(const Casting& casting, Moment moment, Vec2 at);
    void place(std::optional<SoundId> sound, Vec2 at, double pitch = 0, double gain = 1);

    /// From no place. The second is heard at most once in a tick.
    void chime(std::optional<SoundId> recipe);
    void chimeOnce(std::optional<SoundId> recipe);

    /// Chimes the recipe of that name once.
    void announce(std::string_view name);
    std::optional<SoundId> recipeNamed(std::string_view name) const;

    Casting castingOf(KindId kind) const;
    Casting castingOf(ModeId mode) const;
    const World& world() const { return simulation_->world(); }
    Entity hero() const { return simulation_->state().focus; }

    const Sounds* sounds_;
    Surroundings surroundings_;
    Atmosphere atmosphere_;
    Rng rng_{0};

    std::map<Entity, Memory> memories_;
    Ticks lastTick_ = -1;
    Ticks refusalsResume_ = 0;
    Vec2 listener_;
    bool isGuiding_ = false;
    std::optional<WeaponId> heroWeapon_;

    /// Props that have broken and are yet to explode.
    std::vector<Entity> litProps_;

    // Only while it listens.
    const Simulation* simulation_ = nullptr;
    std::vector<Cue> cues_;
};

}  // namespace cinderpath
