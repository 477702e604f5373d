/// Each loader as a fuzzer sees it. It may take a sample or throw `InputError`, and anything else
/// is a fault.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "fuzz/sample.h"

namespace cinderpath {

struct GameData;

struct FuzzedLoader {
    std::string_view name;

    /// The bytes of the samples to start from.
    std::vector<std::string> (*seeds)();

    void (*load)(const FuzzSample&);
};

std::span<const FuzzedLoader> fuzzedLoaders();

/// Read once.
const GameData& shippedGameData();

// Those that need more than a line.
void loadMapSample(const FuzzSample& sample);
void loadMapPartSample(const FuzzSample& sample);
void loadDataSample(const FuzzSample& sample);
void loadArtSample(const FuzzSample& sample);
void loadSoundSample(const FuzzSample& sample);
std::vector<std::string> saveSeeds();
void loadSaveSample(const FuzzSample& sample);

}  // namespace cinderpath
