/// The one way in which a fault in a user's file or argument is reported.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace cinderpath {

/// Reads "FILE: PLACE: CAUSE". The command line prints it and exits with status 2.
class InputError : public std::runtime_error {
public:
    /// `place` is empty when the whole file is at fault.
    InputError(std::string_view file, std::string_view place, std::string_view cause);

    // The parts of `what`.
    std::string_view file() const;
    std::string_view place() const;
    std::string_view cause() const;

private:
    // Lengths rather than copies, so that copying the error cannot throw.
    std::size_t fileLength_;
    std::size_t placeLength_;
};

/// "unknown WHAT 'NAME'", followed by the nearest of `known` if one is close, else by all of them.
std::string describeUnknown(std::string_view what, std::string_view name,
                            std::span<const std::string_view> known);

}  // namespace cinderpath
