#include "scenario/failure.h"

namespace cinderpath {

std::string describe(const Failure& failure) {
    const std::string place = failure.place.empty() ? "" : failure.place + ": ";
    return place + "expected " + failure.expected + "\n  but " + failure.instead;
}

}  // namespace cinderpath
