#include "core/input_error.h"

#include "core/spelling.h"

namespace cinderpath {
namespace {

constexpr std::string_view joint = ": ";

std::string joined(std::string_view file, std::string_view place, std::string_view cause) {
    std::string message(file);
    if (!place.empty()) {
        message.append(joint).append(place);
    }
    return message.append(joint).append(cause);
}

}  // namespace

InputError::InputError(std::string_view file, std::string_view place, std::string_view cause)
    : std::runtime_error(joined(file, place, cause)),
      fileLength_(file.size()),
      placeLength_(place.size()) {}

std::string_view InputError::file() const {
    return {what(), fileLength_};
}

std::string_view InputError::place() const {
    return {what() + fileLength_ + joint.size(), placeLength_};
}

std::string_view InputError::cause() const {
    return place().data() + (placeLength_ == 0 ? 0 : placeLength_ + joint.size());
}

std::string describeUnknown(std::string_view what, std::string_view name,
                            std::span<const std::string_view> known) {
    std::string message = "unknown ";
    message.append(what).append(" '").append(name).append("'");
    if (known.empty()) {
        return message;
    }

    if (const std::string_view nearest = nearestName(name, known); !nearest.empty()) {
        return message.append("; did you mean '").append(nearest).append("'?");
    }

    std::string_view separator = "; expected one of: ";
    for (const std::string_view option : known) {
        message.append(separator).append(option);
        separator = ", ";
    }
    return message;
}

}  // namespace cinderpath
