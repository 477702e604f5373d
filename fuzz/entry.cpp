/// What libFuzzer calls. It passes over the arguments that start with two dashes, which are ours:
/// `--loader=NAME`, and `--seeds=FOLDER` to have that loader's first samples written there.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "core/input_error.h"
#include "fuzz/json_mutation.h"
#include "fuzz/loaders.h"
#include "io/text_file.h"

namespace cinderpath {
namespace {

const FuzzedLoader*& chosenLoader() {
    static const FuzzedLoader* loader = nullptr;
    return loader;
}

std::string_view valueOf(std::string_view option, std::span<char*> arguments) {
    for (const std::string_view argument : arguments) {
        if (argument.starts_with(option)) {
            return argument.substr(option.size());
        }
    }
    return {};
}

/// With no loader of that name, it lists them and ends the program.
void choose(std::string_view name) {
    const auto found = std::ranges::find(fuzzedLoaders(), name, &FuzzedLoader::name);
    if (found == fuzzedLoaders().end()) {
        for (const FuzzedLoader& loader : fuzzedLoaders()) {
            std::cout << loader.name << '\n';
        }
        std::exit(name.empty() ? 0 : 2);
    }
    chosenLoader() = &*found;
}

void writeSeeds(const std::filesystem::path& folder) {
    int count = 0;
    for (const std::string& seed : chosenLoader()->seeds()) {
        openForWriting(folder / ("seed-" + std::to_string(++count))) << seed;
    }
}

FuzzSample sampleOf(const char* bytes, std::size_t size) {
    return FuzzSample::of({bytes, size});
}

/// The size of what is written to `out`, or 0 if the sample is no JSON or grows too large.
std::size_t mutateInto(std::span<char> out, FuzzSample sample, FuzzSample donor, unsigned seed) {
    const std::optional<std::string> text = mutateJson(sample.text, donor.text, seed);
    const std::string bytes = text ? FuzzSample{sample.origin, *text}.bytes() : "";
    return bytes.size() <= out.size() ? bytes.copy(out.data(), bytes.size()) : 0;
}

}  // namespace
}  // namespace cinderpath

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chose these names.
extern "C" {

std::size_t LLVMFuzzerMutate(char* bytes, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    using namespace cinderpath;
    const std::span all(*arguments, *count);
    choose(valueOf("--loader=", all));
    if (const std::string_view folder = valueOf("--seeds=", all); !folder.empty()) {
        writeSeeds(folder);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    using namespace cinderpath;
    try {
        chosenLoader()->load(sampleOf(bytes, size));
    } catch (const InputError& error) {
        // A refusal is a right answer, so long as it says where and why.
        if (error.file().empty() || error.cause().empty()) {
            throw;
        }
    }
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t room,
                                    unsigned seed) {
    using namespace cinderpath;
    const FuzzSample sample = sampleOf(bytes, size);
    const std::size_t written = seed % 4 == 0 ? 0 : mutateInto({bytes, room}, sample, sample, seed);
    return written > 0 ? written : LLVMFuzzerMutate(bytes, size, room);
}

std::size_t LLVMFuzzerCustomCrossOver(const char* bytes, std::size_t size, const char* donor,
                                      std::size_t donorSize, char* out, std::size_t room,
                                      unsigned seed) {
    using namespace cinderpath;
    return mutateInto({out, room}, sampleOf(bytes, size), sampleOf(donor, donorSize), seed);
}
}
// NOLINTEND(readability-identifier-naming)
