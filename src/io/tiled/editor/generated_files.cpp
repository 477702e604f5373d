#include "io/tiled/editor/generated_files.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/input_error.h"
#include "io/checksum.h"
#include "io/file_paths.h"
#include "io/json/json_document.h"
#include "io/json/json_text.h"
#include "io/replace_file.h"
#include "io/text_file.h"
#include "io/tiled/editor/merge_json.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

std::string checksumText(std::string_view bytes) {
    return fmt::format("{:08x}", checksumOf(bytes));
}

/// A checksum of each file, and a copy of each document.
std::string noteOf(const GeneratedFiles& generated) {
    std::vector<std::string> lines;
    lines.reserve(generated.files.size() + generated.documents.size());
    for (const auto& [path, bytes] : generated.files) {
        lines.push_back(fmt::format(R"({}: "{}")", asJsonText(path), checksumText(bytes)));
    }
    for (const auto& [path, document] : generated.documents) {
        lines.push_back(fmt::format("{}: {}", asJsonText(path), printJson(document)));
    }
    return fmt::format("{{\n{}\n}}\n", fmt::join(lines, ",\n"));
}

JsonValue readJson(const fs::path& file) {
    return JsonDocument(file).root().value();
}

bool isAsNoted(const fs::path& file, const JsonValue* noted) {
    const auto* checksum = noted != nullptr ? std::get_if<std::string>(&noted->content) : nullptr;
    return checksum != nullptr && isRegularFile(file) &&
           checksumText(readBinaryFile(file)) == *checksum;
}

/// A note may have come from anywhere, with the rest of its folder.
bool staysInside(const fs::path& path) {
    return path.is_relative() && std::ranges::count(path, fs::path("..")) == 0;
}

/// Such as a map that was saved under the project's name. Merging would keep all of it and no more.
bool isOfAnotherType(const JsonValue& found, const JsonValue& fresh) {
    const JsonValue* type = found.find("type");
    const JsonValue* wanted = fresh.find("type");
    return type != nullptr && (wanted == nullptr || printJson(*type) != printJson(*wanted));
}

JsonValue mergedWith(const fs::path& file, const JsonValue* former, const JsonValue& fresh) {
    if (!isTaken(file)) {
        return fresh;
    }

    const JsonValue found = readJson(file);
    if (found.content.index() != fresh.content.index() || isOfAnotherType(found, fresh)) {
        throw InputError(file.string(), "",
                         "this is not what Tiled keeps under that name; move it out of the way");
    }
    return mergeJson(former, fresh, found);
}

void writeIfChanged(const fs::path& file, std::string_view bytes) {
    if (!isTaken(file) || readBinaryFile(file) != bytes) {
        replaceFile(file, bytes);
    }
}

}  // namespace

FolderUpdate planUpdate(const fs::path& folder, const GeneratedFiles& generated) {
    FolderUpdate update{.note = noteOf(generated), .isFirst = !isTaken(folder / noteFileName)};
    const JsonValue note = update.isFirst ? JsonValue{} : readJson(folder / noteFileName);

    for (const auto& [path, fresh] : generated.documents) {
        update.documents[path] = mergedWith(folder / path, note.find(path), fresh);
    }

    for (const auto& [path, bytes] : generated.files) {
        const fs::path file = folder / path;
        if (!isTaken(file) || isAsNoted(file, note.find(path))) {
            update.files[path] = bytes;
        } else if (readBinaryFile(file) != bytes) {
            update.kept.push_back(path);
        }
    }

    if (const auto* noted = std::get_if<JsonValue::Object>(&note.content)) {
        for (const auto& [path, checksum] : *noted) {
            if (!generated.files.contains(path) && staysInside(path) &&
                isAsNoted(folder / path, &checksum)) {
                update.leftOver.push_back(path);
            }
        }
    }
    return update;
}

void applyUpdate(const fs::path& folder, const FolderUpdate& update) {
    for (const auto& [path, bytes] : update.files) {
        writeIfChanged(folder / path, bytes);
    }
    for (const auto& [path, document] : update.documents) {
        writeIfChanged(folder / path, printJsonInLines(document));
    }

    for (const std::string& path : update.leftOver) {
        std::error_code error;
        if (!fs::remove(folder / path, error) && error) {
            throw InputError((folder / path).string(), "", "cannot delete it: " + error.message());
        }
    }
    writeIfChanged(folder / noteFileName, update.note);
}

bool isTaken(const fs::path& path) {
    std::error_code notThere;
    return exists(symlink_status(path, notThere));
}

}  // namespace cinderpath
