#include "io/tiled/format/tile_data.h"

#include <array>
#include <limits>

#define ZLIB_CONST
#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

namespace cinderpath {
namespace {

using Bytes = std::vector<unsigned char>;

constexpr std::size_t bytesPerId = 4;

Bytes fromBase64(const JsonNode& data) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    constexpr std::string_view skipped = "= \t\r\n";

    Bytes bytes;
    std::uint32_t pending = 0;
    unsigned pendingBits = 0;
    for (const char character : data.text()) {
        const std::size_t digit = digits.find(character);
        if (digit == std::string_view::npos) {
            if (skipped.find(character) == std::string_view::npos) {
                data.fail("the tile data is text, but not base64");
            }
            continue;
        }

        pending = (pending << 6U) | static_cast<std::uint32_t>(digit);
        pendingBits += 6;
        if (pendingBits >= 8) {
            pendingBits -= 8;
            bytes.push_back(static_cast<unsigned char>(pending >> pendingBits));
        }
    }
    return bytes;
}

/// Stops at `most` bytes.
Bytes fromZlibOrGzip(const Bytes& packed, std::size_t most, const JsonNode& data) {
    Bytes bytes(most);
    z_stream stream{.next_in = packed.data(),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = bytes.data(),
                    .avail_out = static_cast<uInt>(most)};

    constexpr int acceptEitherHeader = 32;
    int status = inflateInit2(&stream, MAX_WBITS + acceptEitherHeader);
    if (status == Z_OK) {
        status = inflate(&stream, Z_FINISH);
        inflateEnd(&stream);
    }

    if (status != Z_STREAM_END && stream.avail_out > 0) {
        data.fail("the compressed tile data is damaged or cut short");
    }
    bytes.resize(stream.total_out);
    return bytes;
}

/// Stops at `most` bytes.
Bytes fromZstd(const Bytes& packed, std::size_t most, const JsonNode& data) {
    Bytes bytes(most);
    const std::size_t result = ZSTD_decompress(bytes.data(), most, packed.data(), packed.size());
    if (ZSTD_isError(result) == 0) {
        bytes.resize(result);
    } else if (ZSTD_getErrorCode(result) != ZSTD_error_dstSize_tooSmall) {
        data.fail("the compressed tile data is damaged or cut short");
    }
    return bytes;
}

Bytes unpack(const JsonNode& data, const JsonNode& layer, std::size_t most) {
    constexpr auto encodings = std::to_array<std::string_view>({"base64", "csv"});
    constexpr auto compressions = std::to_array<std::string_view>({"zlib", "gzip", "zstd"});

    const std::optional<JsonNode> encoding = layer.find("encoding");
    if (encoding && encodings.at(encoding->choice("encoding", encodings)) == "csv") {
        data.fail("expected a list in [ ], since the encoding is csv");
    }

    Bytes packed = fromBase64(data);
    if (layer.textOr("compression", "").empty()) {
        return packed;
    }
    if (compressions.at(layer["compression"].choice("compression", compressions)) == "zstd") {
        return fromZstd(packed, most, data);
    }
    return fromZlibOrGzip(packed, most, data);
}

}  // namespace

std::vector<std::uint32_t> readTileData(const JsonNode& data, const JsonNode& layer, int columns,
                                        int rows) {
    const std::size_t count = static_cast<std::size_t>(columns) * rows;
    const auto failWith = [&](const std::string& found) {
        data.fail(fmt::format("layer '{}': expected {} tiles ({} by {}), found {}",
                              layer.textOr("name", ""), count, columns, rows, found));
    };

    std::vector<std::uint32_t> ids;
    if (!data.isText()) {
        for (const JsonNode& element : data.elements()) {
            ids.push_back(readTileId(element));
        }
        if (ids.size() != count) {
            failWith(std::to_string(ids.size()));
        }
        return ids;
    }

    // One byte to spare tells "too much" from "just enough".
    const Bytes bytes = unpack(data, layer, count * bytesPerId + 1);
    if (bytes.size() != count * bytesPerId) {
        failWith(bytes.size() > count * bytesPerId ? "more"
                                                   : std::to_string(bytes.size() / bytesPerId));
    }

    ids.resize(count);
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        ids[index / bytesPerId] |= std::uint32_t{bytes[index]} << (index % bytesPerId * 8);
    }
    return ids;
}

std::uint32_t readTileId(const JsonNode& node) {
    return static_cast<std::uint32_t>(node.integer(0, std::numeric_limits<std::uint32_t>::max()));
}

}  // namespace cinderpath
