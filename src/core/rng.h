/// Seeded random numbers that are the same everywhere, which the standard distributions are not.
#pragma once

#include <cstdint>

namespace cinderpath {

/// The SplitMix64 generator.
class Rng {
public:
    explicit Rng(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        state_ += 0x9e3779b97f4a7c15U;
        std::uint64_t mixed = state_;
        mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
        return mixed ^ (mixed >> 31U);
    }

    /// From `low` up to but not including `high`.
    double between(double low, double high) {
        const double fraction = static_cast<double>(next() >> 11U) * 0x1p-53;
        return low + (high - low) * fraction;
    }

    bool chance(double probability) { return between(0, 1) < probability; }

    /// The seed of a generator that goes on from here.
    std::uint64_t state() const { return state_; }

private:
    std::uint64_t state_;
};

}  // namespace cinderpath
