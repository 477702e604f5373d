#include "ui/reports/note_layout.h"

#include <gtest/gtest.h>

namespace cinderpath {
namespace {

constexpr Box picture{{0, 0}, {900, 600}};
constexpr Vec2 note{200, 40};

TEST(NoteLayout, NotesOnOnePointInACornerStayApartAndInThePicture) {
    NoteLayout layout(picture);
    std::vector<Box> boxes{Box::around({5, 5}, {15, 15})};
    layout.keepClear(boxes.front());

    for (int count = 0; count < 5; ++count) {
        const Box box = layout.place({5, 5}, note).value();
        EXPECT_TRUE(picture.grown(1e-9).contains(box.min) && picture.grown(1e-9).contains(box.max));
        for (const Box& other : boxes) {
            EXPECT_FALSE(other.overlaps(box));
        }
        boxes.push_back(box);
    }
}

TEST(NoteLayout, ANoteThatIsWiderThanThePictureHasNoPlace) {
    EXPECT_EQ(NoteLayout(picture).place({450, 300}, {901, 40}), std::nullopt);
}

TEST(NoteLayout, ANoteIsLeftOutRatherThanPutFarFromItsPoint) {
    NoteLayout layout({{0, 0}, {5000, 5000}});
    layout.keepClear({{0, 0}, {1000, 1000}});
    EXPECT_EQ(layout.place({100, 100}, note), std::nullopt);
}

}  // namespace
}  // namespace cinderpath
