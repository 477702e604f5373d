/// How a map's pictures are measured, and which are too large to unpack.
#include <gmock/gmock.h>

#include "io/picture_size.h"
#include "support/files.h"
#include "support/maps.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;

std::string pngOf(std::uint32_t width, std::uint32_t height) {
    std::string bytes = "\x89PNG" + std::string(12, ' ');
    for (const std::uint32_t side : {width, height}) {
        for (const unsigned shift : {24, 16, 8, 0}) {
            bytes += static_cast<char>(side >> shift);
        }
    }
    return bytes;
}

TEST(MapPictures, APictureThatIsTooLargeIsLeftOut) {
    const ScratchFolder folder;
    folder.write("wide.png", pngOf(32'769, 1));
    folder.write("large.png", pngOf(20'000, 10'000));
    folder.write("dot.png", pngOf(1, 1));
    const LoadedMap map = loadTestMap(folder.write(
        "map.tmj",
        mapText(R"({"image": "wide.png"}, {"image": "large.png"}, {"image": "dot.png"})")));

    EXPECT_THAT(map.warnings, testing::ElementsAre(HasSubstr("is 32769 by 1 pixels"),
                                                   HasSubstr("more than 200000000 pixels")));
    EXPECT_TRUE(map.art.images.at(0).isMissing);
    EXPECT_FALSE(map.art.images.at(1).isMissing);
    EXPECT_TRUE(map.art.images.at(2).isMissing);
}

TEST(MapPictures, PicturesOfEveryFormatAreMeasured) {
    const ScratchFolder folder;
    using namespace std::string_literals;
    const std::string gap(12, '(');
    for (const auto& [name, bytes] : std::vector<std::pair<std::string, std::string>>{
             {"a.png", pngOf(258, 3)},
             {"a.gif", "GIF89a\2\1\3\0"s},
             {"a.bmp", "BM" + gap + "(\0\0\0\2\1\0\0\xFD\xFF\xFF\xFF"s},
             {"a.TGA", gap + "\2\1\3\0"s},
             {"a.jpg", "\xFF\xD8\xFF\xE0\0\4..\xFF\xC2\0\21\10\0\3\1\2"s}}) {
        EXPECT_EQ(pictureSizeOf(folder.write(name, bytes)), (Vec2{258, 3})) << name;
    }
}

}  // namespace
}  // namespace cinderpath
