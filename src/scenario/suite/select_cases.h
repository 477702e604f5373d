/// Which of the cases a run takes: those that pass a filter, and of those one shard.
#pragma once

#include <string_view>
#include <vector>

#include "scenario/suite/find_cases.h"

namespace cinderpath {

/// The `number`th of `count` shares, from 1.
struct Shard {
    std::size_t number = 1;
    std::size_t count = 1;
};

/// From "I/N". Throws `InputError`.
Shard parseShard(std::string_view text);

/// Whether the name holds the filter's text, in which a `*` stands for anything.
bool matchesFilter(std::string_view name, std::string_view filter);

/// A file that cannot be read stays, since nobody knows what its cases are called. Throws
/// `InputError` if nothing matches.
void keepMatching(std::vector<SuiteCase>& cases, std::string_view filter);

/// Of a file that `paths` name only by its cases, keeps those cases. Throws `InputError` for one
/// that the file does not have.
void keepNamed(std::vector<SuiteCase>& cases, std::span<const std::string> paths);

/// Cases are dealt out in turn, so that a slow matrix is spread over all the shards.
void keepShard(std::vector<SuiteCase>& cases, Shard shard);

}  // namespace cinderpath
