/// Lets Ctrl+C and a request to terminate close a window in good order.
#pragma once

namespace cinderpath {

/// It listens for as long as it lives. There may be only one at a time.
class EndSignal {
public:
    EndSignal();
    EndSignal(const EndSignal&) = delete;
    EndSignal& operator=(const EndSignal&) = delete;
    ~EndSignal();

    static bool hasCome();
};

}  // namespace cinderpath
