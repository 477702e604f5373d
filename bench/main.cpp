/// `cinderpath-bench`: measures what the docs give figures for.
#include <algorithm>
#include <array>
#include <exception>
#include <span>
#include <string_view>
#include <vector>

#include <fmt/core.h>

#include "bench/crowds/crowd_bench.h"
#include "bench/load/load_bench.h"
#include "bench/paths/path_bench.h"

namespace {

struct Benchmark {
    std::string_view name;
    std::string_view usage;

    /// Takes the arguments after the name, and returns the exit status.
    int (*run)(std::span<const std::string_view>);
};

constexpr std::array benchmarks{
    Benchmark{
        "load",
        "[FOLDER]  Times the loading of maps of two sizes. They are kept if a folder is given",
        cinderpath::runLoadBench},
    Benchmark{"paths",
              "[MAP or FOLDER...]  Times and measures paths beside stock Detour, on Moving AI maps "
              "or made-up ones",
              cinderpath::runPathBench},
    Benchmark{"crowds",
              "[chase|surround|growth|battle|stasis|doors...]  Times whole ticks with thousands of "
              "monsters",
              cinderpath::runCrowdBench},
};

}  // namespace

int main(int count, char** words) {
    const std::vector<std::string_view> arguments(words + 1, words + count);
    const auto* chosen =
        std::ranges::find(benchmarks, arguments.empty() ? "" : arguments.front(), &Benchmark::name);
    try {
        if (chosen != benchmarks.end()) {
            return chosen->run(std::span(arguments).subspan(1));
        }

        fmt::print(stderr, "Usage:\n");
        for (const Benchmark& benchmark : benchmarks) {
            fmt::print(stderr, "  cinderpath-bench {} {}\n", benchmark.name, benchmark.usage);
        }
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());  // NOLINT(modernize-use-std-print)
    }
    return 2;
}
