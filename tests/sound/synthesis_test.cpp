#include <numeric>

#include <gmock/gmock.h>

#include "sound/synthesis/synthesiser.h"
#include "support/hearing.h"

namespace cinderpath {
namespace {

/// One layer that holds for a second.
Samples held(const std::string& keys, int semitones = 0, std::uint64_t seed = 1) {
    const Sounds sounds =
        soundsFrom({{"it", R"({"layers": [{"hold": 1, "release": 0.01, )" + keys + "}]}"}});
    return synthesise(*sounds.recipe(SoundId{}), seed, semitones);
}

TEST(Synthesis, ASineHasItsPitchAndItsLoudness) {
    const Samples tone = held(R"("wave": "sine", "pitch": 440)");

    EXPECT_NEAR(levelAt(tone, 440), -20, 1);
    EXPECT_LT(levelAt(tone, 466), -70);
    EXPECT_NEAR(levelAt(held(R"("wave": "sine", "pitch": 220)", 12), 440), -20, 1);
}

TEST(Synthesis, APitchGlidesThroughItsList) {
    const Samples glide = held(R"("wave": "sine", "pitch": [300, 300, 900, 900])");

    EXPECT_GT(levelAt(between(glide, 0, 0.3), 300), levelAt(between(glide, 0, 0.3), 900) + 40);
    EXPECT_GT(levelAt(between(glide, 0.7, 1), 900), levelAt(between(glide, 0.7, 1), 300) + 40);
}

TEST(Synthesis, OvertonesHaveTheirLevelsAndDieAtTheirOwnRates) {
    const Samples bell =
        held(R"("wave": "sine", "pitch": 400, "overtones": [[1, 0], [2.5, -12], [4, 0, 1]])");

    EXPECT_NEAR(levelAt(bell, 400) - levelAt(bell, 1000), 12, 0.2);
    EXPECT_NEAR(levelAt(between(bell, 0.1, 0.2), 1600) - levelAt(between(bell, 0.6, 0.7), 1600), 30,
                0.5);
}

TEST(Synthesis, FiltersKeepWhatTheyPass) {
    const auto tilt = [](const std::string& filter) {
        const Samples saw = held(R"("wave": "saw", "pitch": 200)" + filter);
        return levelAt(saw, 2000) - levelAt(saw, 200);
    };

    EXPECT_NEAR(tilt(""), -20, 0.5);
    EXPECT_NEAR(tilt(R"(, "lowpass": 500)"), -44, 1);
    EXPECT_NEAR(tilt(R"(, "highpass": 800)"), 4, 1);
    EXPECT_NEAR(tilt(R"(, "bands": [2000], "resonance": 10)"), 20, 1);
}

TEST(Synthesis, AHighSawFoldsBackNoFalseTone) {
    // Its fourteenth harmonic is at 42,000 Hz, which would be heard at 2,100 Hz, 23 dB down.
    const Samples saw = held(R"("wave": "saw", "pitch": 3000)");
    EXPECT_LT(levelAt(saw, 2100), levelAt(saw, 3000) - 60);
}

TEST(Synthesis, TheSeedAloneChoosesTheTake) {
    const std::string noise = R"("wave": "noise")";
    EXPECT_TRUE(held(noise, 0, 1) == held(noise, 0, 1));
    EXPECT_FALSE(held(noise, 0, 1) == held(noise, 0, 2));
}

void expectClean(const Samples& take) {
    const double offset =
        std::accumulate(take.begin(), take.end(), 0.0) / static_cast<double>(take.size());

    EXPECT_GT(peakOf(take), 0.01);
    EXPECT_LE(peakOf(take), 1);
    EXPECT_NEAR(offset, 0, 0.002);
    EXPECT_NEAR(take.front(), 0, 1e-9);
    EXPECT_EQ(take.back(), 0);
}

TEST(ShippedSounds, EveryRecipeIsAudibleCentredAndSilentAtBothEnds) {
    const Sounds& sounds = shippedSounds();
    for (const std::string& name : sounds.names) {
        SCOPED_TRACE(name);
        if (const SoundRecipe* recipe = sounds.recipe(sounds.find(name).value())) {
            expectClean(synthesise(*recipe, 1));
        }
    }
}

}  // namespace
}  // namespace cinderpath
