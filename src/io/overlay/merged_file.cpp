#include "io/overlay/merged_file.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/input_error.h"
#include "core/spelling.h"
#include "io/overlay/overlay_files.h"
#include "io/text_file.h"

namespace cinderpath {
namespace {

/// What a file inherits is not written in it, so errors point at the object that inherits it.
void placeAtHeir(JsonValue& value, const JsonValue& heir) {
    value.offset = heir.offset;
    if (auto* elements = std::get_if<JsonValue::Array>(&value.content)) {
        for (JsonValue& element : *elements) {
            placeAtHeir(element, heir);
        }
    } else if (auto* members = std::get_if<JsonValue::Object>(&value.content)) {
        for (JsonMember& member : *members) {
            placeAtHeir(member.value, heir);
        }
    }
}

JsonValue merged(JsonValue older, JsonValue newer) {
    auto* olderMembers = std::get_if<JsonValue::Object>(&older.content);
    auto* newerMembers = std::get_if<JsonValue::Object>(&newer.content);
    if (olderMembers == nullptr || newerMembers == nullptr) {
        return newer;
    }

    // A key that is given again in another letter case is kept apart, for the reader to refuse.
    placeAtHeir(older, newer);
    std::vector<bool> isTaken(olderMembers->size());
    for (JsonMember& member : *newerMembers) {
        const std::span inherited = std::span(*olderMembers).first(isTaken.size());
        const auto same = std::ranges::find_if(inherited, [&member](const JsonMember& each) {
            return isSameName(each.key, member.key);
        });
        if (same == inherited.end() || isTaken[same - inherited.begin()]) {
            olderMembers->push_back(std::move(member));
        } else {
            isTaken[same - inherited.begin()] = true;
            same->value = merged(std::move(same->value), std::move(member.value));
        }
    }
    return older;
}

}  // namespace

std::optional<std::filesystem::path> findFileInOverlay(const std::filesystem::path& overlay,
                                                       const std::filesystem::path& part) {
    const std::vector<std::filesystem::path> files = findInOverlay(overlay, part);
    if (files.size() > 1) {
        throw InputError(files[1].string(), "",
                         fmt::format("the folder has {} too; keep one of them", files[0].string()));
    }
    return files.empty() ? std::nullopt : std::optional(files.front());
}

void forEachMerge(const std::filesystem::path& gameFile, const std::filesystem::path& part,
                  Overlays overlays, const std::function<void(const JsonNode&)>& visit) {
    const JsonDocument game(gameFile);
    visit(game.root());

    std::optional<JsonValue> whole;
    for (const std::filesystem::path& overlay : overlays) {
        if (const std::optional<std::filesystem::path> file = findFileInOverlay(overlay, part)) {
            const std::string text = readTextFile(*file);
            whole = merged(whole.value_or(game.root().value()),
                           JsonDocument(*file, text).root().value());
            visit(JsonDocument(*file, text, *whole).root());
        }
    }
}

}  // namespace cinderpath
