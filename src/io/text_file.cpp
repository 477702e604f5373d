#include "io/text_file.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <iomanip>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <iconv.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/input_error.h"

namespace cinderpath {
namespace {

[[noreturn]] void failWithSystemError(const std::filesystem::path& file, std::string_view action) {
    const std::string cause = std::generic_category().message(errno);
    throw InputError(file.string(), "", fmt::format("cannot {} it: {}", action, cause));
}

/// Opening does not wait, as it otherwise would for ever on a pipe that has no writer.
struct OpenFile {
    explicit OpenFile(const std::filesystem::path& file)
        : descriptor(open(file.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY)) {}
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;

    ~OpenFile() {
        if (descriptor >= 0) {
            close(descriptor);
        }
    }

    int descriptor;
};

void requireSizeLimit(std::size_t size, const std::filesystem::path& file) {
    if (size > fileSizeLimit) {
        throw InputError(file.string(), "",
                         fmt::format("it is over the limit of {} MB", fileSizeLimit >> 20U));
    }
}

std::string fromUtf16(std::string bytes, const std::filesystem::path& file) {
    // Two bytes become at most three.
    std::string text(bytes.size() / 2 * 3, '\0');
    char* input = bytes.data();
    char* output = text.data();
    std::size_t inputLeft = bytes.size();
    std::size_t outputLeft = text.size();

    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    iconv(converter, &input, &inputLeft, &output, &outputLeft);
    iconv_close(converter);

    text.resize(text.size() - outputLeft);
    if (inputLeft > 0) {
        throw InputError(file.string(), describePosition(text, text.size()),
                         "this is not valid UTF-16; save the file as UTF-8");
    }
    return text;
}

}  // namespace

std::string readBinaryFile(const std::filesystem::path& file) {
    const OpenFile opened(file);
    struct stat status {};
    if (opened.descriptor < 0 || fstat(opened.descriptor, &status) != 0 ||
        fcntl(opened.descriptor, F_SETFL, 0) != 0) {
        failWithSystemError(file, "read");
    }
    if (S_ISCHR(status.st_mode) || S_ISBLK(status.st_mode)) {
        throw InputError(file.string(), "", "cannot read it: it is a device, not a file");
    }
    requireSizeLimit(status.st_size, file);

    std::string bytes;
    bytes.reserve(status.st_size);
    std::array<char, 65536> block{};
    while (const ssize_t count = read(opened.descriptor, block.data(), block.size())) {
        if (count > 0) {
            requireSizeLimit(bytes.size() + count, file);
            bytes.append(block.data(), count);
        } else if (errno != EINTR) {
            failWithSystemError(file, "read");
        }
    }

    if (bytes.empty() && S_ISFIFO(status.st_mode)) {
        throw InputError(file.string(), "", "it is a pipe, and nothing was written to it");
    }
    return bytes;
}

std::string readTextFile(const std::filesystem::path& file) {
    std::string text = readBinaryFile(file);
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        text = fromUtf16(std::move(text), file);
    }

    constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";
    if (text.starts_with(utf8Mark)) {
        text.erase(0, utf8Mark.size());
    }

    // Parsers take a zero byte for the end, and would drop what follows it without a word.
    if (const std::size_t zero = text.find('\0'); zero != std::string::npos) {
        throw InputError(file.string(), describePosition(text, zero),
                         "found a zero byte, so this is not text; save the file as UTF-8");
    }
    return text;
}

std::vector<std::filesystem::path> jsonFilesUnder(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    try {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
            const std::filesystem::path& file = entry.path();
            const bool isJson = strcasecmp(file.extension().c_str(), ".json") == 0;
            if (isJson && !file.filename().string().starts_with('.') && !entry.is_directory()) {
                files.push_back(file);
            }
        }
    } catch (const std::filesystem::filesystem_error& error) {
        throw InputError(folder.string(), "", "cannot list it: " + error.code().message());
    }

    std::ranges::sort(files);
    return files;
}

void refuseToReplaceHandiwork(const std::filesystem::path& output) {
    // A trace may be huge, and may have any word as a name. Neither a scenario nor a map starts so.
    std::error_code notThere;
    std::string start;
    if (!std::filesystem::is_regular_file(output, notThere) ||
        !(std::ifstream(output) >> std::setw(16) >> start) || start.starts_with(R"({"tick")") ||
        start.starts_with(R"({"scenario")") || start.starts_with("\x89PNG")) {
        return;
    }

    // A report is XML too, and may quote a scenario.
    const std::string text = readTextFile(output);
    const auto has = [&text](std::string_view key) { return text.find(key) != std::string::npos; };
    if (start.starts_with('<') ? has("<map")
                               : has(R"("expect")") || has(R"("entities")") || has(R"("layers")")) {
        throw InputError(output.string(), "",
                         "this is a scenario or a map, and would be overwritten; give the output a "
                         "name of its own");
    }
}

std::ofstream openForWriting(const std::filesystem::path& file) {
    std::ofstream stream(file, std::ios::binary);
    if (!stream) {
        failWithSystemError(file, "write");
    }
    return stream;
}

void flushOrFail(std::ofstream& stream, const std::filesystem::path& file) {
    if (!stream.flush()) {
        failWithSystemError(file, "write");
    }
}

}  // namespace cinderpath
