#include "ui/quality_governor.h"

#include <algorithm>

namespace cinderpath {
namespace {

/// A verdict goes by the median of at least this much, so that one hitch decides nothing.
constexpr double leastSpellSeconds = 1.5;
constexpr std::size_t leastSpellFrames = 8;

/// The first frames are slow while the ground and the music are made.
constexpr double warmingSeconds = 2;

/// Just under two refreshes of a screen at 60 a second.
constexpr double slowSeconds = 0.03;

/// A screen's refresh hides how much time is spare, so keeping up with 60 a second counts as
/// quick, and the higher quality is simply tried.
constexpr double quickSeconds = 0.0175;
constexpr double patienceSeconds = 20;

/// A quality that fails this often is not tried again, so the picture cannot keep changing.
constexpr int failureLimit = 2;

}  // namespace

void QualityGovernor::noteFrame(double seconds) {
    age_ += seconds;
    if (age_ < warmingSeconds) {
        return;
    }

    spell_.push_back(seconds);
    spellSeconds_ += seconds;
    if (spellSeconds_ < leastSpellSeconds || spell_.size() < leastSpellFrames) {
        return;
    }

    std::ranges::sort(spell_);
    const double median = spell_[spell_.size() / 2];
    judge(median, median * static_cast<double>(spell_.size()));
    spell_.clear();
    spellSeconds_ = 0;
}

void QualityGovernor::judge(double medianSeconds, double spellSeconds) {
    const auto level = static_cast<std::size_t>(quality_);
    quickSeconds_ = medianSeconds <= quickSeconds ? quickSeconds_ + spellSeconds : 0;

    if (medianSeconds > slowSeconds && quality_ != Quality::Low) {
        ++failures_.at(level);
        quality_ = static_cast<Quality>(level - 1);
    } else if (quickSeconds_ >= patienceSeconds && quality_ != Quality::High &&
               failures_.at(level + 1) < failureLimit) {
        quality_ = static_cast<Quality>(level + 1);
        quickSeconds_ = 0;
    }
}

}  // namespace cinderpath
