/// How one sound is made, and how sounds are strung into music and ambience. Times are in seconds,
/// frequencies in hertz and levels in decibels.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace cinderpath {

enum class SoundId : std::uint32_t {};

enum class Wave : std::uint8_t { Sine, Triangle, Saw, Square, Noise, Crackle };

/// Frequencies spread evenly over a layer's length, with glides between. Empty if there is none.
using Sweep = std::vector<double>;

/// One of the sines of a bell or a string.
struct Overtone {
    double ratio = 1;
    double level = 0;

    /// How long it takes to fall by 60 dB. With 0 it does not fall.
    double decay = 0;

    friend bool operator==(const Overtone&, const Overtone&) = default;
};

struct Modulation {
    double rate = 0;
    double depth = 0;

    friend bool operator==(const Modulation&, const Modulation&) = default;
};

/// A source, through filters, under an envelope.
struct SoundLayer {
    Wave wave = Wave::Sine;

    /// For a crackle, the clicks a second.
    Sweep pitch;
    std::vector<Overtone> overtones;

    /// Two more oscillators, this many semitones to either side.
    double chorus = 0;

    /// The share of the source that is noise.
    double breath = 0;

    /// Of the pitch, in semitones: regular, and random.
    Modulation vibrato;
    Modulation wobble;

    /// Of the amplitude, as a share: regular, and random.
    Modulation tremolo;
    Modulation flutter;

    Sweep lowpass;
    Sweep highpass;

    /// Side by side, as the resonances of a throat are.
    std::vector<Sweep> bands;
    double resonance = 1;

    /// It sounds once from each.
    std::vector<double> starts{0};
    double attack = 0.002;
    double hold = 0;
    double fall = 0;

    /// It dies away as a struck thing does. Otherwise it falls as it rose.
    bool isStruck = true;

    /// Against the other layers, which are first made equally loud.
    double level = 0;

    double seconds() const { return attack + hold + fall; }

    friend bool operator==(const SoundLayer&, const SoundLayer&) = default;
};

struct SoundRecipe {
    std::vector<SoundLayer> layers;

    /// Of its loudest tenth of a second, against full scale.
    double loudness = -20;

    /// How many versions are made, and by how many semitones they may stray.
    int takes = 1;
    double vary = 0;

    /// How far off it can be heard, in tiles.
    double reach = 16;

    /// How many may sound at once, and how soon after one another.
    int most = 3;
    double gap = 0.05;

    /// The share that is sent to the room's reverberation.
    double echo = 1;

    friend bool operator==(const SoundRecipe&, const SoundRecipe&) = default;
};

struct Note {
    double start = 0;
    double seconds = 0;

    /// Semitones above the recipe as it is written, which counts as A3.
    int pitch = 0;
    double level = 0;
};

struct Pause {
    double least = 0;
    double most = 0;
};

/// One recipe's share in a piece: written notes, or chance ones.
struct PiecePart {
    SoundId sound{};
    double level = 0;

    /// From -1 (left) to 1, and how far from that each note may fall.
    double pan = 0;
    double spread = 0;

    /// How much quieter than `level` each note may be.
    double soften = 0;

    /// How long a note takes to fade once its time is up. With none it rings on.
    std::optional<double> release;

    /// In order of start.
    std::vector<Note> notes;
    std::optional<Pause> every;
};

struct Room {
    /// How long its reverberation takes to fall by 60 dB, and how loud it is.
    double seconds = 0.8;
    double level = -20;

    friend bool operator==(const Room&, const Room&) = default;
};

/// Music or ambience. It plays without end.
struct Piece {
    std::vector<PiecePart> parts;

    /// After this the written notes come round again.
    double seconds = 0;

    double level = 0;
    double fadeIn = 2;
    double fadeOut = 2;

    /// In tiles, when it comes from a place on the map.
    double reach = 9;

    /// Where everything is heard while this is the map's ambience.
    Room room;
};

}  // namespace cinderpath
