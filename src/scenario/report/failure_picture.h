/// One failure on one page: what was expected, the map as it stood, a legend and the last messages.
#pragma once

#include <string>

#include "scenario/report/failure_scene.h"

namespace cinderpath {

/// The text of an SVG file.
std::string pictureOf(const FailureScene& scene, const Scenario& scenario);

}  // namespace cinderpath
