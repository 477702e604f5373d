#include "ui/menu/adjust_setting.h"

#include <algorithm>

namespace cinderpath {
namespace {

/// In per cent.
constexpr int sliderNotch = 5;
constexpr std::array interfaceScales{leastInterfacePercent, 90, 100, 115, 130,
                                     mostInterfacePercent};

int& percentOf(Settings& settings, Job slider) {
    switch (slider) {
        case Job::MasterVolume:
            return settings.masterVolume;
        case Job::MusicVolume:
            return settings.musicVolume;
        case Job::EffectsVolume:
            return settings.effectsVolume;
        default:
            return settings.shake;
    }
}

std::size_t goRound(std::size_t index, int way, std::size_t count) {
    return (way > 0 ? index + 1 : index + count - 1) % count;
}

/// A file that was edited by hand may hold a scale between two of ours.
int nextInterfaceScale(int scale, int way) {
    const auto* next = std::ranges::lower_bound(interfaceScales, way > 0 ? scale + 1 : scale);
    const auto index = static_cast<std::size_t>(next - interfaceScales.begin());
    return interfaceScales.at(way > 0 ? index % interfaceScales.size()
                                      : goRound(index, way, interfaceScales.size()));
}

}  // namespace

void stepSetting(Settings& settings, Job job, int way) {
    if (job == Job::FullScreen) {
        settings.isFullScreen = !settings.isFullScreen;
    } else if (job == Job::Quality) {
        settings.quality =
            qualityAt(goRound(indexOfQuality(settings.quality), way, qualityNames.size()));
    } else if (job == Job::WallKick) {
        settings.kickStyle =
            settings.kickStyle == KickStyle::Mirror ? KickStyle::Normal : KickStyle::Mirror;
    } else if (job == Job::InterfaceScale) {
        settings.interfaceScale = nextInterfaceScale(settings.interfaceScale, way);
    } else {
        int& percent = percentOf(settings, job);
        percent = std::clamp(percent + way * sliderNotch, 0, 100);
    }
}

void slideSetting(Settings& settings, const MenuItem& slider, Vec2 pointer) {
    const double share = (pointer.x - slider.control.min.x) / slider.control.size().x;
    const double notches = std::round(std::clamp(share, 0.0, 1.0) * 100 / sliderNotch);
    percentOf(settings, slider.job) = static_cast<int>(notches) * sliderNotch;
}

}  // namespace cinderpath
