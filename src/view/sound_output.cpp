#include "view/sound_output.h"

#include <array>
#include <cstdio>
#include <sstream>
#include <utility>

#include <SFML/System/Err.hpp>
#include <SFML/System/Sleep.hpp>
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include "sound/wave_file.h"

namespace cinderpath {
namespace {

/// 23 ms. SFML queues three, and OpenAL takes this many frames at a time: fewer would run dry.
constexpr std::size_t framesPerChunk = 1024;

/// A device that has stalled takes none, and what has piled up by then is stale.
constexpr std::size_t mostCuesWaiting = 512;

/// While it lives, SFML's complaints are kept, and those of OpenAL and ALSA are thrown away.
class Hush {
public:
    Hush() : sfmlBuffer_(sf::err().rdbuf(complaints_.rdbuf())), errors_(dup(STDERR_FILENO)) {
        const int nowhere = ::open("/dev/null", O_WRONLY | O_CLOEXEC);
        if (errors_ >= 0) {
            dup2(nowhere, STDERR_FILENO);
        }
        close(nowhere);
    }

    Hush(const Hush&) = delete;
    Hush& operator=(const Hush&) = delete;

    ~Hush() {
        std::fflush(stderr);
        dup2(errors_, STDERR_FILENO);
        close(errors_);
        sf::err().rdbuf(sfmlBuffer_);
    }

    bool hasSfmlComplained() const { return !complaints_.str().empty(); }

private:
    std::ostringstream complaints_;
    std::streambuf* sfmlBuffer_;
    int errors_;
};

void synthesiseUntilStopped(const std::stop_token& stop, SoundBank* bank) {
    // Drawing comes first. On Linux this lowers the priority of the calling thread alone.
    constexpr int niceness = 15;
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + niceness);

    while (!stop.stop_requested()) {
        if (!bank->makeNext()) {
            sf::sleep(sf::milliseconds(40));
        }
    }
}

}  // namespace

std::unique_ptr<SoundOutput> SoundOutput::open(const Sounds& sounds, const SoundOutput* before) {
    // SFML opens the device for its first source, and has no other way to say that it could not.
    const Hush hush;
    std::unique_ptr<SoundOutput> output(new SoundOutput(sounds));
    if (hush.hasSfmlComplained()) {
        return nullptr;
    }

    if (before != nullptr) {
        output->bank_.inherit(before->bank_);
    }
    output->start();
    return output;
}

SoundOutput::SoundOutput(const Sounds& sounds) : bank_(sounds), mixer_(bank_) {}

SoundOutput::~SoundOutput() {
    // SFML's thread must end before the mixer does.
    stop();
}

void SoundOutput::add(std::span<const Cue> cues) {
    startSynthesis();

    const std::scoped_lock lock(mutex_);
    if (requests_.cues.size() > mostCuesWaiting) {
        requests_.cues.clear();
    }
    requests_.cues.insert(requests_.cues.end(), cues.begin(), cues.end());
}

void SoundOutput::setBackground(Background background) {
    startSynthesis();

    const std::scoped_lock lock(mutex_);
    requests_.background = std::move(background);
}

void SoundOutput::setVolumes(const Volumes& volumes) {
    const std::scoped_lock lock(mutex_);
    requests_.volumes = volumes;
}

void SoundOutput::start() {
    constexpr unsigned channels = 2;
    initialize(channels, sampleRate);
    play();
}

void SoundOutput::startSynthesis() {
    if (!synthesis_.joinable()) {
        synthesis_ = std::jthread(synthesiseUntilStopped, &bank_);
    }
}

bool SoundOutput::onGetData(Chunk& chunk) {
    Requests requests;
    {
        const std::scoped_lock lock(mutex_);
        requests = requests_;
        requests_.cues.clear();
    }

    mixer_.setBackground(requests.background);
    mixer_.setVolumes(requests.volumes);
    for (const Cue& cue : requests.cues) {
        mixer_.play(cue);
    }

    std::array<StereoFrame, framesPerChunk> frames;
    mixer_.fill(frames);
    samples_ = toSixteenBits(frames);
    chunk = {.samples = samples_.data(), .sampleCount = samples_.size()};
    return true;
}

}  // namespace cinderpath
