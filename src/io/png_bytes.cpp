#include "io/png_bytes.h"

#include <new>

#include <zlib.h>

#include "io/checksum.h"

namespace cinderpath {
namespace {

using namespace std::string_literals;

std::string bigEndianBytesOf(std::size_t number) {
    return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U),
            static_cast<char>(number >> 8U), static_cast<char>(number)};
}

std::string pngChunk(const std::string& type, const std::string& content) {
    const std::string body = type + content;
    return bigEndianBytesOf(content.size()) + body + bigEndianBytesOf(checksumOf(body));
}

std::string deflated(const std::string& plain) {
    uLongf size = compressBound(plain.size());
    std::string packed(size, '\0');
    if (compress(reinterpret_cast<Bytef*>(packed.data()), &size,
                 reinterpret_cast<const Bytef*>(plain.data()), plain.size()) != Z_OK) {
        throw std::bad_alloc();
    }
    packed.resize(size);
    return packed;
}

}  // namespace

std::string pngBytesOf(std::span<const Colour> pixels, int width) {
    std::string rows;
    for (std::size_t index = 0; index < pixels.size(); ++index) {
        if (index % width == 0) {
            rows += '\0';  // the row has no filter
        }
        const auto [red, green, blue, alpha] = pixels[index];
        for (const std::uint8_t channel : {red, green, blue, alpha}) {
            rows += static_cast<char>(channel);
        }
    }

    // Eight bits for each of red, green, blue and alpha, and no interlacing.
    const std::string header =
        bigEndianBytesOf(width) + bigEndianBytesOf(pixels.size() / width) + "\x08\x06\0\0\0"s;
    return "\x89PNG\r\n\x1a\n" + pngChunk("IHDR", header) + pngChunk("IDAT", deflated(rows)) +
           pngChunk("IEND", "");
}

}  // namespace cinderpath
