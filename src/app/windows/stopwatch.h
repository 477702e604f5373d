/// Time by the wall's clock, which the simulation never reads.
#pragma once

#include <chrono>
#include <utility>

namespace cinderpath {

class Stopwatch {
public:
    /// The seconds since it was made, or last asked.
    double lap() {
        const Clock::time_point before = std::exchange(last_, Clock::now());
        return std::chrono::duration<double>(last_ - before).count();
    }

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point last_ = Clock::now();
};

}  // namespace cinderpath
