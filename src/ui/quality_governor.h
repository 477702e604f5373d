/// Lowers the quality when frames run long, and raises it again only when that looks safe.
#pragma once

#include <array>
#include <vector>

#include "content/options/quality.h"

namespace cinderpath {

class QualityGovernor {
public:
    /// From the start of one frame to the start of the next.
    void noteFrame(double seconds);

    Quality quality() const { return quality_; }

private:
    void judge(double medianSeconds, double spellSeconds);

    Quality quality_ = Quality::High;
    double age_ = 0;

    /// The frames since the last verdict.
    std::vector<double> spell_;
    double spellSeconds_ = 0;

    /// How long frames have been quick without a break.
    double quickSeconds_ = 0;

    /// How often each quality has proved too slow.
    std::array<int, 3> failures_{};
};

}  // namespace cinderpath
