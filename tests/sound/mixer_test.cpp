#include "sound/mixing/mixer.h"

#include <set>

#include <gmock/gmock.h>

#include "sound/audition.h"
#include "support/hearing.h"

namespace cinderpath {
namespace {

/// A mixer with a few plain sounds, all made.
class Mixing : public testing::Test {
protected:
    Mixing() {
        for (const std::string& name : sounds.names) {
            bank.make(id(name));
        }
    }

    SoundId id(std::string_view name) const { return sounds.find(name).value(); }

    std::vector<StereoFrame> run(double seconds) {
        std::vector<StereoFrame> frames(toFrames(seconds));
        mixer.fill(frames);
        return frames;
    }

    double levelOfCue(const Cue& cue) {
        mixer.play(cue);
        return levelOf(between(leftOf(run(1.5)), 0.1, 0.9));
    }

    Sounds sounds = soundsFrom({
        {"tone", R"({"echo": 0, "layers": [
            {"wave": "sine", "pitch": 220, "attack": 0.02, "hold": 1, "release": 0.02}]})"},
        {"loud", R"({"echo": 0, "loudness": -6, "most": 16, "gap": 0, "layers": [
            {"wave": "sine", "pitch": 220, "attack": 0.02, "hold": 1, "release": 0.02}]})"},
        {"hiss", R"({"echo": 0, "layers": [{"wave": "noise", "hold": 1, "release": 0.02}]})"},
        {"step", R"({"takes": 2, "vary": 3, "echo": 0, "layers": [
            {"wave": "sine", "pitch": 440, "hold": 0.1, "release": 0.02}]})"},
        {"clap", R"({"layers": [{"wave": "noise", "lowpass": 1000, "decay": 0.05}]})"},
        {"hum",
         R"({"fade_in": 0.5, "fade_out": 0.5, "parts": [{"sound": "tone", "every": 1.04}]})"},
        {"tune", R"({"fade_in": 0.01, "bar": 1, "sections": ["a"],
            "parts": [{"sound": "tone", "release": 0.3, "phrases": {"a": "C4 E5"}}]})"},
    });
    SoundBank bank{sounds};
    Mixer mixer{bank};
};

TEST_F(Mixing, PanMovesASoundAndKeepsItsPower) {
    const double middle = levelOfCue({.sound = id("tone")});
    mixer.play({.sound = id("tone"), .bearing = {.pan = -1}});
    const std::vector<StereoFrame> frames = run(1);

    EXPECT_NEAR(levelOf(between(leftOf(frames), 0.1, 0.9)), middle + 3, 0.1);
    EXPECT_LT(levelOf(rightOf(frames)), -100);
}

TEST_F(Mixing, MufflingTakesTrebleAndLeavesBass) {
    const Bearing muffled{.muffle = 0.85};
    EXPECT_LT(levelOfCue({id("hiss"), muffled}), levelOfCue({id("hiss")}) - 8);
    EXPECT_NEAR(levelOfCue({id("tone"), muffled}), levelOfCue({id("tone")}), 0.5);
}

TEST_F(Mixing, FarTooMuchIsTurnedDownAndNotCutOff) {
    for (int copy = 0; copy < 16; ++copy) {
        mixer.play({.sound = id("loud")});
    }
    const Samples left = leftOf(run(1));

    EXPECT_NEAR(peakOf(left), loudestSample, 1e-4);
    EXPECT_LT(levelAt(left, 660), levelAt(left, 220) - 50);
}

TEST_F(Mixing, ACrowdThatMakesOneSoundAtOnceIsHeardAsItsNearest) {
    const double alone = levelOfCue({.sound = id("tone")});
    for (int copy = 0; copy < 20; ++copy) {
        mixer.play({.sound = id("tone"), .bearing = {.gain = 0.3}});
    }
    EXPECT_NEAR(levelOfCue({.sound = id("tone")}), alone, 0.1);
}

TEST_F(Mixing, RepeatsDifferInPitch) {
    std::set<int> pitches;
    for (int repeat = 0; repeat < 10; ++repeat) {
        mixer.play({.sound = id("step")});
        const Samples left = leftOf(run(0.2));

        int loudest = 360;
        for (int hertz = loudest; hertz < 540; hertz += 4) {
            loudest = levelAt(left, hertz) > levelAt(left, loudest) ? hertz : loudest;
        }
        pitches.insert(loudest);
    }
    EXPECT_GE(pitches.size(), 5);
}

TEST_F(Mixing, ARoomRingsForAsLongAsItSays) {
    mixer.setBackground({.room = {.seconds = 2, .level = -10}});
    mixer.play({.sound = id("clap")});
    const Samples left = leftOf(run(1.5));

    EXPECT_NEAR(levelOf(between(left, 0.3, 0.5)) - levelOf(between(left, 1.3, 1.5)), 30, 4);
}

TEST_F(Mixing, EachSliderGovernsItsOwn) {
    const auto levels = [this](const Volumes& volumes) {
        mixer.setVolumes(volumes);
        mixer.setBackground({.loops = {{.piece = id("tune"), .isMusic = true}}});
        mixer.play({.sound = id("tone")});
        const Samples left = leftOf(run(2));
        return std::pair(levelAt(between(left, 0.1, 0.45), 220),
                         levelAt(between(left, 0.6, 0.95), 659.3));
    };
    const auto [effect, music] = levels({});
    const auto near = [](double level) { return testing::DoubleNear(level, 0.5); };

    EXPECT_THAT(levels({.music = 0.5}), testing::Pair(near(effect), near(music - 12)));
    EXPECT_THAT(levels({.effects = 0.5}), testing::Pair(near(effect - 12), near(music)));
    EXPECT_THAT(levels({.master = 0.5}), testing::Pair(near(effect - 12), near(music - 12)));
}

TEST_F(Mixing, APieceFadesInAndOutWithNoClick) {
    mixer.setBackground({.loops = {{.piece = id("hum")}}});
    const Samples rising = leftOf(run(0.9));
    mixer.setBackground({});
    const Samples falling = leftOf(run(1));

    EXPECT_NEAR(levelOf(between(rising, 0.2, 0.3)), levelOf(between(rising, 0.6, 0.9)) - 6, 0.5);
    EXPECT_NEAR(levelOf(between(falling, 0.2, 0.3)), levelOf(between(rising, 0.6, 0.9)) - 6, 0.5);
    EXPECT_LT(peakOf(between(falling, 0.55, 1)), 1e-6);
    EXPECT_LT(largestJumpOf(falling), largestJumpOf(rising) * 1.05);
}

TEST_F(Mixing, ATuneIsInTuneAndItsLastNoteRingsIntoTheNextRound) {
    mixer.setBackground({.loops = {{.piece = id("tune")}}});
    const Samples left = leftOf(run(2));

    EXPECT_GT(levelAt(between(left, 1.1, 1.5), 261.6), -23);
    EXPECT_GT(levelAt(between(left, 1.6, 2), 659.3), -23);
    EXPECT_GT(levelAt(between(left, 1.02, 1.12), 659.3), -30);
    EXPECT_LT(levelAt(between(left, 1.35, 1.5), 659.3), -70);
}

TEST_F(Mixing, ASoundThatIsMadeTooLateIsNotPlayed) {
    const auto peakAfter = [this](double wait) {
        SoundBank slowBank(sounds);
        Mixer slowMixer(slowBank);
        slowMixer.play({.sound = id("tone")});
        std::vector<StereoFrame> frames(toFrames(wait));
        slowMixer.fill(frames);
        slowBank.makeNext();
        slowMixer.fill(frames);
        return peakOf(leftOf(frames));
    };

    EXPECT_GT(peakAfter(0.1), 0.1);
    EXPECT_LT(peakAfter(0.5), 1e-6);
}

class ShippedMusic : public testing::TestWithParam<const char*> {};

TEST_P(ShippedMusic, NeverFallsSilentNorNeedsTheLimiter) {
    const SoundId piece = shippedSounds().find(GetParam()).value();
    const double round = shippedSounds().piece(piece)->seconds;
    const Samples left = leftOf(audition(shippedSounds(), piece));

    EXPECT_GT(round, 90);
    EXPECT_LT(peakOf(left), loudestSample * 0.9);
    EXPECT_NEAR(levelOf(left), -24, 4);
    for (int second = 3; second < round + 6; ++second) {
        EXPECT_GT(levelOf(between(left, second, second + 1)), -48) << "at " << second << " s";
    }
}

INSTANTIATE_TEST_SUITE_P(, ShippedMusic,
                         testing::Values("title_music", "camp_music", "crypt_music", "combat_music",
                                         "dawn_music", "fen_music", "choir_music", "ashfall_music",
                                         "furnace_music"));

}  // namespace
}  // namespace cinderpath
