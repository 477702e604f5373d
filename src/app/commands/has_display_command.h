/// `cinderpath has-display`: lets a script ask whether a window could open.
#pragma once

namespace cinderpath {

/// Returns the exit status.
int hasDisplayCommand();

}  // namespace cinderpath
