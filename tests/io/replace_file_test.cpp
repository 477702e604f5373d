#include "io/replace_file.h"

#include <gmock/gmock.h>
#include <sys/stat.h>

#include "support/files.h"

namespace cinderpath {
namespace {

TEST(ReplaceFile, LeavesAPipeAsItIsThoughALinkLeadsToIt) {
    const ScratchFolder folder;
    const std::filesystem::path pipe = folder.path() / "pipe";
    const std::filesystem::path link = folder.path() / "settings.json";
    ASSERT_EQ(mkfifo(pipe.c_str(), S_IRUSR | S_IWUSR), 0);
    create_symlink(pipe, link);

    EXPECT_THAT(inputErrorOf([&] { replaceFile(link, "{}"); }),
                testing::HasSubstr("it is a device or a pipe"));
    EXPECT_TRUE(is_fifo(pipe));
}

}  // namespace
}  // namespace cinderpath
