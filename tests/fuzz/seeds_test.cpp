#include <gmock/gmock.h>

#include "core/input_error.h"
#include "fuzz/json_mutation.h"
#include "fuzz/loaders.h"
#include "io/json/json_value.h"

namespace cinderpath {
namespace {

/// Empty if it is taken.
std::string refusalOf(const FuzzedLoader& loader, const FuzzSample& sample) {
    try {
        loader.load(sample);
        return "";
    } catch (const InputError& error) {
        return std::string(sample.origin) + ": " + error.what() + "\n";
    }
}

// A fuzzer whose seeds are all refused would try nothing but the first refusal.
TEST(FuzzSeeds, MostAreTakenByTheirLoaders) {
    constexpr std::size_t tried = 20;
    for (const FuzzedLoader& loader : fuzzedLoaders()) {
        const std::vector<std::string> seeds = loader.seeds();
        int lead = 0;
        std::string refusals;
        for (std::size_t index = 0; index < seeds.size(); index += 1 + seeds.size() / tried) {
            const std::string refusal = refusalOf(loader, FuzzSample::of(seeds[index]));
            lead += refusal.empty() ? 1 : -3;
            refusals += refusal;
        }
        EXPECT_GT(lead, 0) << loader.name << " refused\n" << refusals;
    }
}

TEST(FuzzSeeds, ASampleReachesItsLoaderInPlaceOfItsSeed) {
    for (const FuzzedLoader& loader : fuzzedLoaders()) {
        const std::string seed = loader.seeds().at(0);
        EXPECT_NE(refusalOf(loader, {FuzzSample::of(seed).origin, "{\"cut short"}), "")
            << loader.name;
    }
}

TEST(JsonMutation, ChangesOneLineOfManyAndLeavesItJson) {
    const std::string first = R"({"a": [1, 2, true]})";
    int changes = 0;
    for (std::uint64_t seed = 0; seed < first.size(); ++seed) {
        const std::string text = mutateJson(first + "\n{\"b\": 2}", "[7]", seed).value();
        const std::string line = text.substr(0, text.find('\n'));

        EXPECT_THAT(text, testing::EndsWith("\n{\"b\": 2}"));
        EXPECT_NO_THROW(parseJson(line, "line"));
        changes += line == first ? 0 : 1;
    }
    EXPECT_GT(changes, 10);
}

}  // namespace
}  // namespace cinderpath
