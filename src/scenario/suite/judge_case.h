/// Runs one case to its verdict. Cases share nothing, so several threads may each judge one.
#pragma once

#include <ostream>

#include "scenario/report/verdict.h"
#include "scenario/suite/find_cases.h"

namespace cinderpath {

/// Where a run is written as it goes. Either may be null.
struct Transcripts {
    /// In words.
    std::ostream* story = nullptr;

    /// As JSON Lines.
    std::ostream* trace = nullptr;

    /// With several cases in one trace, each line says whose it is.
    bool namesCase = false;
};

/// Whatever goes wrong is in the verdict, so that one case cannot stop the others.
Verdict judgeCase(const SuiteCase& judged, const Transcripts& transcripts);

}  // namespace cinderpath
