/// What really leaves the game: the mix, through SFML and OpenAL, which writes it to a file.
#include "view/speakers.h"

#include <chrono>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <thread>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "support/files.h"
#include "support/hearing.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

constexpr std::size_t bytesPerFrame = 2 * sizeof(float);

/// OpenAL reads its settings once in a process, so every test records to the same file. Floats
/// with no limiter of OpenAL's own would show anything too loud just as it was.
std::filesystem::path recordingFile() {
    static const ScratchFolder folder;
    const std::filesystem::path file = folder.path() / "mix.wav";
    const std::string settings = fmt::format(
        "[general]\nchannels=stereo\nsample-type=float32\nfrequency={}\nhrtf=false\n"
        "output-limiter=false\n[wave]\nfile={}\n",
        sampleRate, file.string());
    setenv("ALSOFT_CONF", folder.write("alsoft.conf", settings).c_str(), 1);
    setenv("ALSOFT_DRIVERS", "wave", 1);
    return folder.write("mix.wav", "");
}

class Recording {
public:
    Recording() { speakers_->enterMap({.ambience = "silence", .music = "silence"}); }

    Speakers& speakers() { return *speakers_; }

    /// Ticks at the pace at which sound is written, however slow the machine.
    void play(Stage& stage, Ticks ticks, std::vector<Command> commands = {}) {
        for (Ticks tick = 0; tick < ticks; ++tick) {
            stage.simulation.tick(std::exchange(commands, {}));
            speakers_->observe(stage.simulation);

            frames_ += sampleRate / ticksPerSecond;
            while (std::filesystem::file_size(file_) < frames_ * bytesPerFrame) {
                std::this_thread::sleep_for(std::chrono::milliseconds(2));
            }
        }
    }

    std::vector<StereoFrame> soFar() const {
        const std::string bytes = readBytes(file_);
        const std::size_t first = bytes.find("data") + 8;
        std::vector<StereoFrame> frames((bytes.size() - first) / bytesPerFrame);
        std::memcpy(frames.data(), bytes.data() + first, frames.size() * bytesPerFrame);
        return frames;
    }

private:
    std::filesystem::path file_ = recordingFile();
    std::unique_ptr<Speakers> speakers_ = std::make_unique<Speakers>(shippedSounds());
    std::size_t frames_ = 0;
};

/// By how many decibels the left is louder than the right, when `shooter` fires towards a point.
double leftOverRight(std::string_view shooter, Vec2 towards) {
    Stage stage(R"({"name": "hero", "kind": "dummy", "at": [12, 7], "weapon": "bow"},
                   {"name": "archer", "kind": "dummy", "at": [6, 7], "weapon": "bow"})");
    Recording recording;
    if (!recording.speakers().takeWarnings().empty()) {
        throw std::runtime_error("OpenAL has no wave writer");
    }

    std::ptrdiff_t judged = 0;
    const auto shoot = [&] {
        recording.play(stage, 80, {GiveOrder{stage[shooter], OrderKind::Fire, {}, towards}});

        std::vector<StereoFrame> frames = recording.soFar();
        const std::ptrdiff_t earlier = std::exchange(judged, std::ssize(frames));
        frames.erase(frames.begin(), frames.begin() + earlier);
        const bool isHeard = peakOf(leftOf(frames)) + peakOf(rightOf(frames)) > 0.05;
        return isHeard ? levelOf(leftOf(frames)) - levelOf(rightOf(frames)) : 0.0;
    };

    // On a busy machine the first shots come before their sound is made. Then there is silence, or
    // only the drawing of the hero's bow, which is in the middle.
    int tries = 0;
    while (std::abs(shoot()) < 1 && tries < 30) {
        ++tries;
    }
    return shoot();
}

TEST(Speakers, AShotToTheLeftIsLouderOnTheLeft) {
    EXPECT_GT(leftOverRight("hero", {2, 7}), 3);
}

TEST(Speakers, AShotToTheRightIsLouderOnTheRight) {
    EXPECT_LT(leftOverRight("hero", {22, 7}), -3);
}

TEST(Speakers, AnArcherOnTheLeftIsHeardThere) {
    EXPECT_GT(leftOverRight("archer", {6, 1}), 6);
}

TEST(Speakers, NothingClipsInABigFight) {
    constexpr int mages = 6;
    std::string entities = R"({"name": "hero", "kind": "hero", "at": [12, 7], "health": 100000})";
    for (int index = 0; index < 30; ++index) {
        entities += fmt::format(R"(, {{"name": "foe{}", "kind": "{}", "at": [{}, {}]}})", index,
                                index % 3 == 0 ? "skeleton_archer" : "ghoul", 7.5 + index % 10,
                                3 + index / 10);
    }
    for (int index = 0; index < mages; ++index) {
        entities += fmt::format(R"(, {{"name": "mage{}", "kind": "hero", "at": [{}, 8],
                                       "weapon": "staff", "health": 100000}})",
                                index, 9.5 + index);
    }

    Stage stage(entities);
    Recording recording;
    ASSERT_THAT(recording.speakers().takeWarnings(), testing::IsEmpty());
    recording.speakers().enterMap({.ambience = "crypt_ambience", .music = "crypt_music"});

    // A busy machine takes longer to make the sounds, so the fight lasts until it has been loud.
    const auto hasBeenLoud = [&] {
        const std::vector<StereoFrame> heard = recording.soFar();
        return std::min(peakOf(leftOf(heard)), peakOf(rightOf(heard))) > 0.6;
    };
    for (int round = 0; round < 24 || (round < 240 && !hasBeenLoud()); ++round) {
        const Entity mage = stage[fmt::format("mage{}", round % mages)];
        recording.play(stage, 20,
                       {GiveOrder{mage, OrderKind::Fire, {}, {12, 6}, 1},
                        GiveOrder{stage["hero"], OrderKind::Fire, {}, {12, 6}}});
    }

    const std::vector<StereoFrame> frames = recording.soFar();
    for (const Samples& side : {leftOf(frames), rightOf(frames)}) {
        EXPECT_GT(peakOf(side), 0.6);
        EXPECT_LT(peakOf(side), 0.9);
    }
}

[[noreturn]] void playWithNoDevice() {
    setenv("ALSOFT_DRIVERS", "none", 1);
    {
        Stage stage(R"({"name": "hero", "kind": "hero", "at": [12, 7]})");
        Speakers speakers(shippedSounds());
        for (int game = 0; game < 2; ++game) {
            speakers.enterTitle();
            speakers.setVolumes({});
            speakers.play(InterfaceSound::Click);
            speakers.enterMap({});
            speakers.observe(stage.simulation);
            for (const std::string& warning : speakers.takeWarnings()) {
                fmt::print(stderr, "{}\n", warning);
            }
        }
    }
    std::exit(0);
}

TEST(Speakers, WithNoDeviceThereIsOneNoticeAndNothingElse) {
    // A process of its own, in which OpenAL has yet to choose a driver.
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_EXIT(playWithNoDevice(), testing::ExitedWithCode(0),
                testing::Eq("there is no sound device, so the game will be silent\n"));
}

}  // namespace
}  // namespace cinderpath
