/// The fuzzer's loader on a fixed run of its mutations, for a machine that has no fuzzer.
#include <cstdlib>

#include <gmock/gmock.h>

#include "core/input_error.h"
#include "fuzz/json_mutation.h"
#include "fuzz/loaders.h"

namespace cinderpath {
namespace {

TEST(AlteredSaves, AreRefusedWithACauseOrElsePlayOn) {
    const char* wanted = std::getenv("CINDERPATH_SAVE_MUTATIONS");
    const std::size_t count = wanted != nullptr ? std::stoul(wanted) : 1000;
    const std::vector<std::string> seeds = saveSeeds();

    std::size_t refused = 0;
    for (std::size_t number = 0; number < count; ++number) {
        const FuzzSample seed = FuzzSample::of(seeds.at(number % seeds.size()));
        const std::string text = mutateJson(seed.text, seed.text, number).value();
        try {
            loadSaveSample({seed.origin, text});
        } catch (const InputError& error) {
            ++refused;
            EXPECT_NE(error.file(), "");
            EXPECT_NE(error.cause(), "");
        } catch (const std::exception& error) {
            ADD_FAILURE() << "mutation " << number << " of " << seed.origin << ": " << error.what()
                          << "\nwas " << seed.text << "\nnow " << text;
        }
    }

    // Both ways were tried.
    EXPECT_GT(refused, count / 10);
    EXPECT_LT(refused, count * 19 / 20);
}

}  // namespace
}  // namespace cinderpath
