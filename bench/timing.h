/// How the benchmarks tell the time, and sum up what they measure.
#pragma once

#include <algorithm>
#include <cmath>
#include <ctime>
#include <numeric>
#include <vector>

namespace cinderpath {

/// Of the processor, so that other programs on the machine matter less.
inline double secondsUsed() {
    timespec now{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

template <typename Work>
double secondsFor(Work work) {
    const double start = secondsUsed();
    work();
    return secondsUsed() - start;
}

inline double meanOf(const std::vector<double>& values) {
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

/// The value that `share` of them do not exceed.
inline double percentileOf(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.at(std::lround(share * static_cast<double>(values.size() - 1)));
}

}  // namespace cinderpath
