/// All that the player hears. No call waits for sound to be made or played.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "content/sound/sounds.h"
#include "sound/cue.h"
#include "sound/surroundings.h"

namespace cinderpath {

class Simulation;
class Soundscape;
class SoundOutput;

class Speakers {
public:
    /// Opens the sound device. With none, every call does nothing. The sounds must outlive it.
    explicit Speakers(const Sounds& sounds);
    Speakers(const Speakers&) = delete;
    Speakers& operator=(const Speakers&) = delete;
    ~Speakers();

    /// Plays these from now on, and lets go of the last. Enter the title or the map again.
    void replaceSounds(const Sounds& sounds);

    /// What the player should be told and has not been: that there is no device, or that a map
    /// names a sound that there is not.
    std::vector<std::string> takeWarnings();

    /// Fades to the music of the title screen.
    void enterTitle();

    /// The map's ambience and music fade in from its first tick.
    void enterMap(Surroundings surroundings);

    /// Call it after each tick of the map that was entered.
    void observe(const Simulation& simulation);

    /// Call it on a frame in which the game is held still.
    void hush();

    void play(InterfaceSound sound);
    void setVolumes(const Volumes& volumes);

private:
    const Sounds* sounds_;
    std::vector<std::string> warnings_;
    std::unique_ptr<Soundscape> soundscape_;

    /// Until it has been hushed, what would then play.
    std::optional<Background> stillBackground_;

    /// Null if there is no device.
    std::unique_ptr<SoundOutput> output_;
};

}  // namespace cinderpath
