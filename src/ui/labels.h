/// Finds room for the names of the items on screen.
#pragma once

#include <vector>

#include "ui/scene.h"

namespace cinderpath {

/// Each label is as near the top of its item as it can be without covering the hero, the interface
/// or another label, or leaving the screen. One for which there is no such place is left out.
std::vector<ItemLabel> layOutLabels(const Scene& scene, const GlyphWidths& glyphs);

}  // namespace cinderpath
