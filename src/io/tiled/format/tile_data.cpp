#include "io/tiled/format/tile_data.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <optional>
#include <utility>

#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "io/tiled/format/tile.h"
#include "io/tiled/format/tiled_forms.h"

namespace cinderpath {
namespace {

using Bytes = std::vector<unsigned char>;

constexpr std::size_t bytesPerId = 4;

constexpr std::string_view listBlanks = " \t\r\n";

// What a byte of base64 is, when it is not a digit.
constexpr std::uint8_t base64Padding = 64;
constexpr std::uint8_t notBase64 = 65;

constexpr std::array<std::uint8_t, 256> base64Digits = [] {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::array<std::uint8_t, 256> table{};
    table.fill(notBase64);
    for (std::size_t digit = 0; digit < digits.size(); ++digit) {
        table.at(digits[digit]) = static_cast<std::uint8_t>(digit);
    }
    for (const char letter : std::string_view("= \t\r\n")) {
        table.at(letter) = base64Padding;
    }
    return table;
}();

Bytes fromBase64(const JsonNode& data) {
    Bytes bytes;
    bytes.reserve(data.text().size() / 4 * 3 + 2);
    std::uint32_t pending = 0;
    unsigned pendingBits = 0;
    for (const unsigned char character : data.text()) {
        const std::uint8_t digit = base64Digits.at(character);
        if (digit == notBase64) {
            data.fail("the tile data is text, but not base64");
        }
        if (digit == base64Padding) {
            continue;
        }

        pending = (pending << 6U) | digit;
        pendingBits += 6;
        if (pendingBits >= 8) {
            pendingBits -= 8;
            bytes.push_back(static_cast<unsigned char>(pending >> pendingBits));
        }
    }
    return bytes;
}

/// As `parseJsonWithBulk` leaves one.
bool isInBulk(const JsonNode& data) {
    return data.isText() && data.text().starts_with('[') && data.text().ends_with(']');
}

std::size_t pastBlanks(std::string_view text, std::size_t offset) {
    while (offset < text.size() && text[offset] <= ' ' && text[offset] > 0) {
        ++offset;
    }
    return offset;
}

/// Ids with commas between them, of which there are `count`. `list` starts one byte into `data`.
std::vector<std::uint32_t> fromList(std::string_view list, std::size_t count,
                                    const JsonNode& data) {
    std::vector<std::uint32_t> ids(count);
    std::size_t offset = 0;
    for (std::uint32_t& id : ids) {
        offset = pastBlanks(list, offset);
        const auto [end, error] =
            std::from_chars(list.data() + offset, list.data() + list.size(), id);
        if (error != std::errc{}) {
            data.shifted(offset + 1)
                .fail(fmt::format("expected a tile id: a whole number from 0 to {}",
                                  std::numeric_limits<std::uint32_t>::max()));
        }

        offset = pastBlanks(list, end - list.data());
        if (offset < list.size() && list[offset] != ',') {
            data.shifted(offset + 1).fail("a comma is missing before this");
        }
        ++offset;
    }
    return ids;
}

/// A comma at the end is not counted.
std::size_t countInList(std::string_view list) {
    const std::size_t last = list.find_last_not_of(listBlanks);
    return last == std::string_view::npos ? 0 : std::ranges::count(list.substr(0, last), ',') + 1;
}

/// Points at a comma that is missing or doubled, which a bare count would leave to be hunted for.
void refuseSlipIn(std::string_view list, std::size_t count, const JsonNode& data) {
    fromList(list, std::min(count, countInList(list)), data);
}

/// In a list that is written a row to a line, the first row of another length. Otherwise, all of
/// it.
JsonNode oddRowIn(std::string_view list, int columns, const JsonNode& data) {
    std::optional<std::size_t> oddRow;
    bool hasWholeRow = false;
    for (std::size_t start = pastBlanks(list, 0); start < list.size();) {
        const std::size_t end = std::min(list.find_first_of("\r\n", start), list.size());
        if (std::cmp_equal(countInList(list.substr(start, end - start)), columns)) {
            hasWholeRow = true;
        } else if (!oddRow) {
            oddRow = start;
        }
        start = pastBlanks(list, end);
    }
    return hasWholeRow && oddRow ? data.shifted(*oddRow + 1) : data;
}

/// Stops at `most` bytes.
Bytes fromZlibOrGzip(const Bytes& packed, std::size_t most, const JsonNode& data) {
    Bytes bytes(most);

    // zlib only reads its input, but does not declare so.
    z_stream stream{.next_in = const_cast<Bytef*>(packed.data()),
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

    if (!layer.textOr("encoding", "").empty()) {
        layer["encoding"].choice("encoding", encodings);
    }

    Bytes packed = fromBase64(data);
    if (layer.textOr("compression", "").empty() || hasWord(layer, "compression", "none")) {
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
    const auto failAt = [&](const JsonNode& place, const std::string& found) {
        place.fail(fmt::format("layer '{}': expected {} tiles ({} by {}), found {}",
                               labelOf(layer, "name"), count, columns, rows, found));
    };

    std::vector<std::uint32_t> ids;
    if (!data.isText()) {
        if (data.size() != count) {
            failAt(data, std::to_string(data.size()));
        }
        std::ranges::transform(data.elements(), std::back_inserter(ids), readTileId);
        return ids;
    }

    // Converters from XML leave its CSV as text.
    if (isInBulk(data) || hasWord(layer, "encoding", "csv")) {
        const std::size_t brackets = isInBulk(data) ? 1 : 0;
        const std::string_view list =
            std::string_view(data.text()).substr(brackets, data.text().size() - 2 * brackets);
        if (countInList(list) != count) {
            refuseSlipIn(list, count, data);
            failAt(oddRowIn(list, columns, data), std::to_string(countInList(list)));
        }
        return fromList(list, count, data);
    }

    // One byte to spare tells "too much" from "just enough".
    const Bytes bytes = unpack(data, layer, count * bytesPerId + 1);
    if (bytes.size() != count * bytesPerId) {
        failAt(data, bytes.size() > count * bytesPerId ? "more"
                                                       : std::to_string(bytes.size() / bytesPerId));
    }

    ids.resize(count);
    for (std::size_t index = 0; index < count; ++index) {
        const unsigned char* id = &bytes[index * bytesPerId];
        ids[index] = id[0] | (id[1] << 8U) | (id[2] << 16U) | (std::uint32_t{id[3]} << 24U);
    }
    return ids;
}

JsonNode TileIdFinder::placeOf(std::size_t index) {
    if (!isInBulk(data_)) {
        return data_.isArray() ? data_.element(index) : data_;
    }

    for (; index_ < index; ++index_) {
        offset_ = data_.text().find(',', offset_) + 1;
    }
    return data_.shifted(pastBlanks(data_.text(), offset_));
}

std::uint32_t readTileId(const JsonNode& node) {
    // Programs with only signed numbers write a flipped tile as one far below zero.
    constexpr std::int64_t highestSigned = -std::int64_t{~tileFlagBits} - 2;
    if (node.number() <= highestSigned) {
        return static_cast<std::uint32_t>(
            node.integer(std::numeric_limits<std::int32_t>::min(), highestSigned));
    }
    return static_cast<std::uint32_t>(node.integer(0, std::numeric_limits<std::uint32_t>::max()));
}

}  // namespace cinderpath
