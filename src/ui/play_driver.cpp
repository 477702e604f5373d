#include "ui/play_driver.h"

namespace cinderpath {

void PlayDriver::advance(double seconds, const TickRunner& tick) {
    // A held button reads the camera as of the tick, so it acts the same at any frame rate.
    pacer_.advance(seconds, [&] {
        return tick(input_.takeCommands(input_.framed(sceneAt_(1)), pacer_.speed()));
    });
}

void PlayDriver::startOver() {
    pacer_ = {};
    handle(FocusLost{});
    input_.takeCommands(sceneAt_(1));
}

}  // namespace cinderpath
