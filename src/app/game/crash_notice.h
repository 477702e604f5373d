/// Last words on standard error, if the process is ended by a fault of its own.
#pragma once

#include <string_view>

namespace cinderpath {

/// It listens for as long as it lives. There may be only one at a time. After the words, the signal
/// does what it would have done, so a core dump or a sanitizer's report still follows.
class CrashNotice {
public:
    explicit CrashNotice(std::string_view words);
    CrashNotice(const CrashNotice&) = delete;
    CrashNotice& operator=(const CrashNotice&) = delete;
    ~CrashNotice();
};

}  // namespace cinderpath
