#include "io/picture_size.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <fstream>
#include <string>

#include "core/spelling.h"

namespace cinderpath {
namespace {

/// Zeros past the file's end.
std::string bytesAt(std::ifstream& stream, std::streamoff offset, std::size_t count) {
    std::string bytes(count, '\0');
    stream.clear();
    stream.seekg(offset).read(bytes.data(), std::ssize(bytes));
    return bytes;
}

double fromBigEndian(std::string_view bytes) {
    double number = 0;
    for (const unsigned char byte : bytes) {
        number = number * 256 + byte;
    }
    return number;
}

double fromLittleEndian(std::string bytes) {
    std::ranges::reverse(bytes);
    return fromBigEndian(bytes);
}

Vec2 sizeOfBitmap(const std::string& head) {
    constexpr char oldestHeaderSize = 12;
    if (head[14] == oldestHeaderSize) {
        return {fromLittleEndian(head.substr(18, 2)), fromLittleEndian(head.substr(20, 2))};
    }

    // The height is negative if the rows run from the top.
    const auto height = static_cast<std::uint32_t>(fromLittleEndian(head.substr(22, 4)));
    return {fromLittleEndian(head.substr(18, 4)),
            std::abs(1.0 * static_cast<std::int32_t>(height))};
}

/// The size is in the segment that starts the frame, which may follow others of any length.
Vec2 sizeOfJpeg(std::ifstream& stream) {
    constexpr int mostSegments = 1000;
    std::streamoff offset = 2;
    for (int segment = 0; segment < mostSegments; ++segment) {
        const std::string head = bytesAt(stream, offset, 9);
        if (head[0] != '\xFF') {
            break;
        }
        if (head[1] == '\xC0' || head[1] == '\xC1' || head[1] == '\xC2') {
            return {fromBigEndian(head.substr(7, 2)), fromBigEndian(head.substr(5, 2))};
        }
        offset += head[1] == '\xFF' ? 1 : 2 + std::llround(fromBigEndian(head.substr(2, 2)));
    }
    return {};
}

}  // namespace

std::optional<Vec2> pictureSizeOf(const std::filesystem::path& file) {
    std::ifstream stream(file, std::ios::binary);
    const std::string head = bytesAt(stream, 0, 26);

    Vec2 size;
    if (head.starts_with("\x89PNG")) {
        size = {fromBigEndian(head.substr(16, 4)), fromBigEndian(head.substr(20, 4))};
    } else if (head.starts_with("\xFF\xD8")) {
        size = sizeOfJpeg(stream);
    } else if (head.starts_with("GIF8")) {
        size = {fromLittleEndian(head.substr(6, 2)), fromLittleEndian(head.substr(8, 2))};
    } else if (head.starts_with("BM")) {
        size = sizeOfBitmap(head);
    } else if (isSameName(file.extension().string(), ".tga")) {
        size = {fromLittleEndian(head.substr(12, 2)), fromLittleEndian(head.substr(14, 2))};
    }
    return size.x > 0 && size.y > 0 ? std::optional(size) : std::nullopt;
}

}  // namespace cinderpath
