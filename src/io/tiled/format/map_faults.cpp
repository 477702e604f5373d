#include "io/tiled/format/map_faults.h"

#include <fmt/core.h>

namespace cinderpath {
namespace {

/// Finding a warning's place searches the whole file, and nobody reads more than this anyway.
constexpr std::size_t warningLimit = 100;

/// The cause, with the owner and the property worked in.
std::string sentenceOf(const MapFault& fault) {
    if (!fault.property.empty()) {
        return fmt::format("'{}' of {}: {}", fault.property,
                           fault.owner ? fault.owner->description : "the map", fault.cause);
    }
    if (!fault.owner) {
        return fault.cause;
    }
    return fault.cause.starts_with("it ") ? fault.owner->description + fault.cause.substr(2)
                                          : fault.owner->description + ": " + fault.cause;
}

InputError errorOf(const MapFault& fault) {
    if (fault.thrown) {
        return {fault.thrown->file(), fault.thrown->place(), sentenceOf(fault)};
    }
    return {fault.where.file().string(), fault.where.place(), sentenceOf(fault)};
}

}  // namespace

void MapFaults::add(MapFault fault) {
    if (!keepsAll_ && fault.gravity == Gravity::Fatal) {
        throw errorOf(fault);
    }
    if (!keepsAll_ && faults_.size() > warningLimit) {
        return;
    }

    // Objects with no id are described alike, and a review must still tell of each.
    const JsonValue* owner = keepsAll_ && fault.owner ? &fault.owner->node.value() : nullptr;
    const std::string words = fault.thrown ? fault.thrown->what() : sentenceOf(fault);
    if (said_.emplace(fault.where.file().string(), owner, words).second) {
        faults_.push_back(std::move(fault));
    }
}

bool MapFaults::attempt(const MapFault& fault, const std::function<void()>& read) {
    try {
        read();
        return true;
    } catch (const InputError& error) {
        MapFault caught = fault;
        caught.cause = error.cause();
        caught.thrown = error;
        add(std::move(caught));
        return false;
    }
}

std::vector<std::string> MapFaults::warnings() const {
    std::vector<std::string> lines;
    for (const MapFault& fault : faults_) {
        if (lines.size() == warningLimit) {
            lines.push_back(fault.where.file().string() + ": further warnings are left out");
            break;
        }
        lines.emplace_back(errorOf(fault).what());
    }
    return lines;
}

}  // namespace cinderpath
