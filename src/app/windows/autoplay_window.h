/// Shows the bot at play.
#pragma once

#include <optional>
#include <string>

#include "autoplay/bot_run.h"
#include "content/look/assets.h"

namespace cinderpath {

/// Opens a window, and runs the bot until a moment after its end, or until that is closed.
void showAutoplay(BotRun& run, const Assets& assets, const std::optional<std::string>& screenshot);

}  // namespace cinderpath
