/// Does numbered pieces of work on several threads, and hands them back as one thread would.
#pragma once

#include <cstddef>
#include <functional>

namespace cinderpath {

/// Calls `work` for each number below `count`, on up to `jobs` threads, and `finish` for each in
/// rising order on the calling thread, once its work is done. With one job no thread is started.
/// What either throws reaches the caller at that number's turn, and nothing later is finished.
void runInOrder(std::size_t count, std::size_t jobs, const std::function<void(std::size_t)>& work,
                const std::function<void(std::size_t)>& finish);

}  // namespace cinderpath
