#include "check/check_level.h"

#include <algorithm>
#include <stdexcept>

#include "check/findings/leaky_doors.h"
#include "check/findings/misplaced.h"
#include "check/findings/out_of_reach.h"
#include "check/findings/tight_spots.h"
#include "check/findings/wide_monsters.h"

namespace cinderpath {
namespace {

/// One slip, such as a key behind its door, can give many of these.
bool mayFollowFromAnother(const Finding& finding) {
    return finding.code == "unreachable" || finding.code == "never_spawned" ||
           finding.code == "never_triggered";
}

void addFindingsOf(const JourneyOutcome& journey, const std::vector<bool>& isMisplaced,
                   const MapNaming& naming, const WallFinder& walls,
                   std::vector<Finding>& findings) {
    if (journey.ignoredPits) {
        findings.push_back({Severity::Warning,
                            "too_many_leaps",
                            {},
                            "there are too many leaps to try, so every pit is taken to be leapt"});
    }

    Expedition& expedition = *journey.home;
    const Achievements real = expedition.achievements();
    expedition.forceBarriers();

    const Territory& territory = expedition.territory();
    const std::vector<NarrowGap> gaps =
        findNarrowGaps(territory, leastRadiusIn(naming.review.map.level, naming.catalog));
    addNarrowGaps(gaps, naming, walls, findings);
    addCrampedArrivals(territory, naming, walls, findings);
    addLeakyDoors(territory, isMisplaced, naming, findings);
    addWideMonsters(expedition.survey(), naming, findings);

    HindranceFinder hindrances(territory, gaps, naming, walls);
    Inquest inquest(expedition, real, naming, hindrances);
    addOutOfReach(real, isMisplaced, naming, inquest, findings);
}

}  // namespace

void checkLevel(MapReview& review, const std::string& file, const Catalog& catalog,
                const LevelReader& read, const ExpeditionTerms& terms) {
    std::vector<Finding>& findings = review.findings;
    const MapNaming naming{review, catalog};
    const WallFinder walls(review.map.level.terrain);
    const std::vector<bool> isMisplaced = addMisplaced(naming, walls, findings);
    try {
        addFindingsOf(journeyFrom(review, file, catalog, read, terms), isMisplaced, naming, walls,
                      findings);
    } catch (const std::length_error& error) {
        findings.push_back({Severity::Error, "too_intricate", {}, error.what()});
    }

    for (Finding& finding : findings) {
        if (finding.site.file.empty()) {
            finding.site.file = file;
        }
    }
    std::ranges::stable_sort(findings, {}, [](const Finding& finding) {
        const MapSite& site = finding.site;
        return std::tuple<Severity, bool, std::string_view, bool, std::size_t, std::size_t>(
            finding.severity, mayFollowFromAnother(finding), site.file, site.line == 0, site.line,
            site.column);
    });
}

}  // namespace cinderpath
