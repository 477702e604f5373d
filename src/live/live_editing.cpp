#include "live/live_editing.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "io/plain_text.h"

namespace cinderpath {
namespace {

// In seconds.
constexpr double faultDelay = 0.15;
constexpr double noteTime = 2.5;
constexpr double findingsTime = 12;

constexpr std::size_t mostRemarks = 3;

std::vector<std::shared_ptr<const LoadedMap>> loadedOf(const MapsInPlay& maps) {
    std::vector<std::shared_ptr<const LoadedMap>> loaded;
    loaded.reserve(maps.all.size());
    for (const PlayedMap& played : maps.all) {
        loaded.push_back(played.map);
    }
    return loaded;
}

std::string verdictOn(const CheckedMap& checked) {
    const std::size_t errors = countOf(Severity::Error, {&checked, 1});
    const std::size_t warnings = countOf(Severity::Warning, {&checked, 1});
    if (errors > 0 && warnings > 0) {
        return countText(errors, "error") + " and " + countText(warnings, "warning");
    }
    if (errors + warnings == 0) {
        return "Nothing is wrong";
    }
    return errors > 0 ? countText(errors, "error") : countText(warnings, "warning");
}

/// As Tiled shows it, since the designer has that open.
std::string describeSite(const MapSite& site, double pixelsPerTile) {
    std::string words;
    if (site.objectId) {
        const std::string& name = site.name.empty() ? site.className : site.name;
        words = fmt::format("{} (object {})", name.empty() ? "No name" : name, *site.objectId);
    } else if (!site.layer.empty()) {
        words = fmt::format("Layer '{}'", site.layer);
    }
    if (site.at) {
        words += (words.empty() ? "At " : " at ") + pixelsText(*site.at, pixelsPerTile);
    }
    return words.empty() ? words : words + ": ";
}

}  // namespace

LiveEditing::LiveEditing(SaveWatch watch, EditionReaders readers, MapChecker checker)
    : watch_(std::move(watch)), readers_(std::move(readers)), check_(std::move(checker)) {}

void LiveEditing::update(double seconds, const Edition& edition, const MapsInPlay& maps,
                         const Applier& apply) {
    news_.secondsLeft = std::max(0.0, news_.secondsLeft - seconds);
    if (const std::optional<CheckedMap> checked = check_.takeResult()) {
        tellFindings(*checked);
    }

    // A fault may be that of a map which has been left.
    if (loadedOf(maps) != watched_) {
        watchSourcesOf(maps);
        if (news_.fault || heldFault_) {
            watch_.stir();
        }
    }

    if (std::optional<Saves> saves = watch_.update(seconds)) {
        attempt(std::move(*saves), edition, maps, apply);
        watchSourcesOf(maps);
    } else {
        showFaultIfDue(seconds);
    }
}

std::optional<std::string> LiveEditing::takeNewFault() {
    return std::exchange(newFault_, std::nullopt);
}

void LiveEditing::watchSourcesOf(const MapsInPlay& maps) {
    std::map<std::filesystem::path, FileTime> sources;
    for (const PlayedMap& played : maps.all) {
        for (const std::filesystem::path& file : played.map->sources) {
            sources.emplace(file, played.readAt);
        }
    }
    for (const std::filesystem::path& file : suspects_) {
        sources.emplace(file, suspectedAt_);
    }

    watch_.watchSources(sources);
    watched_ = loadedOf(maps);
}

void LiveEditing::attempt(Saves saves, const Edition& edition, const MapsInPlay& maps,
                          const Applier& apply) {
    heldFault_.reset();
    heldFor_ = 0;
    suspects_.clear();
    suspectedAt_ = FileTime::clock::now();

    // What only a version that has been given up, or a map that has been left, was made from.
    const bool isInUse =
        !saves.sorts.empty() || std::ranges::any_of(maps.all, [&saves](const PlayedMap& played) {
            return saves.hasAnyOf(played.map->sources);
        });
    if (!isInUse) {
        if (std::exchange(news_.fault, std::nullopt)) {
            tell("The files in play are sound again");
        }
        return;
    }

    try {
        const Reload reload = readReload(std::move(saves), edition, maps, readers_, suspects_);
        const bool isMapRead = reload.maps.present().map != maps.present().map;
        apply(reload);

        watch_.accept();
        suspects_.clear();
        news_.fault.reset();
        tell("Reloaded " + describeSaves(reload.saves));
        if (isMapRead) {
            check_.request(reload.maps.present().file, reload.edition.data);
        }
    } catch (const InputError& error) {
        heldFault_ = error;
    } catch (const std::exception& error) {
        heldFault_.emplace(maps.present().file, "", error.what());
    }
}

void LiveEditing::showFaultIfDue(double seconds) {
    heldFor_ += seconds;
    if (!heldFault_ || heldFor_ < faultDelay || watch_.isStirred()) {
        return;
    }

    const ReloadFault fault{printable(heldFault_->file()), printable(heldFault_->place()),
                            printable(heldFault_->cause())};
    if (std::exchange(news_.fault, fault) != fault) {
        newFault_ = heldFault_->what();
    }
    heldFault_.reset();
    check_.cancel();
    news_.secondsLeft = 0;
}

void LiveEditing::tell(std::string note) {
    news_ = {.note = std::move(note), .secondsLeft = noteTime};
}

void LiveEditing::tellFindings(const CheckedMap& checked) {
    news_.verdict = verdictOn(checked);
    news_.remarks.clear();
    for (const Finding& finding : checked.findings) {
        if (news_.remarks.size() == mostRemarks) {
            news_.remarks.push_back({fmt::format("and {} more, which 'cinderpath check' lists",
                                                 checked.findings.size() - mostRemarks)});
            break;
        }
        news_.remarks.push_back(
            {printable(
                 onOneLine(describeSite(finding.site, checked.pixelsPerTile) + finding.cause)),
             finding.severity == Severity::Error});
    }
    news_.secondsLeft = checked.findings.empty() ? noteTime : findingsTime;
}

std::string describeSaves(const Saves& saves) {
    const std::string first = printable(saves.files.at(0).path.filename().string());
    return saves.files.size() == 1 ? first
                                   : fmt::format("{} and {} more", first, saves.files.size() - 1);
}

}  // namespace cinderpath
