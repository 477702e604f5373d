/// Puts the pictures and the recording of a failed case in a folder.
#pragma once

#include <filesystem>

#include "scenario/report/verdict.h"

namespace cinderpath {

/// Makes the folder if there is anything to save, and notes in the verdict where each file went.
/// A name ends in a hash of the case and its file's whole path, so it replaces only what an
/// earlier run of that same case left. Throws `InputError`.
void saveExhibits(Verdict& verdict, const std::filesystem::path& folder);

/// Deletes what an earlier run of that same case left, if it can.
void removeExhibits(const Verdict& verdict, const std::filesystem::path& folder);

}  // namespace cinderpath
