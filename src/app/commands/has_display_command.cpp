#include "app/commands/has_display_command.h"

#include "app/commands/exit_status.h"
#include "view/display.h"

namespace cinderpath {

int hasDisplayCommand() {
    return whyNoDisplay() ? exitAnswerIsNo : exitSuccess;
}

}  // namespace cinderpath
