/// The plaque that says why saved files are not being played, or that they are.
#pragma once

#include "ui/reports/reload_news.h"
#include "view/easel/easel.h"

namespace cinderpath {

/// Over play or any menu. It draws nothing if there is no news.
void drawReloadBanner(Easel& easel, const ReloadNews& news, Vec2 screenSize, double scale);

}  // namespace cinderpath
