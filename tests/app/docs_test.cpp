/// What can be checked of the docs without reading them.
#include <cctype>
#include <set>
#include <sstream>

#include <gmock/gmock.h>

#include "io/overlay/overlay_files.h"
#include "io/text_file.h"
#include "support/program.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> pagesOfDocs() {
    std::vector<fs::path> pages{sourceFolder() / "README.md"};
    for (const fs::path& file : entriesOf(sourceFolder() / "docs")) {
        if (file.extension() == ".md") {
            pages.push_back(file);
        }
    }
    return pages;
}

/// Those within the checkout.
std::vector<std::string> linksIn(const fs::path& page) {
    const std::string text = readTextFile(page);
    std::vector<std::string> links;
    for (auto at = text.find("]("); at != std::string::npos; at = text.find("](", at + 1)) {
        const std::string link = text.substr(at + 2, text.find(')', at) - at - 2);
        if (!link.starts_with("http")) {
            links.push_back(link);
        }
    }
    return links;
}

std::set<std::string> anchorsIn(const fs::path& page) {
    std::set<std::string> anchors;
    std::istringstream lines(readTextFile(page));
    for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with('#')) {
            continue;
        }

        std::string anchor = "#";
        for (const unsigned char letter : line.substr(line.find(' ') + 1)) {
            if (letter == ' ' || letter == '-' || letter == '_' || std::isalnum(letter) != 0) {
                anchor += letter == ' ' ? '-' : static_cast<char>(std::tolower(letter));
            }
        }
        anchors.insert(anchor);
    }
    return anchors;
}

TEST(Docs, LinkOnlyToFilesAndHeadingsThatExist) {
    for (const fs::path& page : pagesOfDocs()) {
        for (const std::string& link : linksIn(page)) {
            const std::size_t hash = link.find('#');
            const fs::path target = hash == 0 ? page : page.parent_path() / link.substr(0, hash);
            EXPECT_TRUE(exists(target) && (hash == std::string::npos ||
                                           anchorsIn(target).contains(link.substr(hash))))
                << page.filename() << " links to " << link;
        }
    }
}

TEST(Docs, AreAllListedInTheReadme) {
    const std::vector<fs::path> pages = pagesOfDocs();
    const std::vector<std::string> listed = linksIn(pages.front());
    for (std::size_t index = 1; index < pages.size(); ++index) {
        EXPECT_THAT(listed, testing::Contains("docs/" + pages[index].filename().string()));
    }
}

TEST(Docs, ExampleOfANewOrderStillFitsTheCode) {
    std::string patch;
    bool isInPatch = false;
    std::istringstream lines(readTextFile(sourceFolder() / "docs" / "adding-an-order.md"));
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("```")) {
            isInPatch = line == "```diff";
        } else if (isInPatch) {
            patch += line + '\n';
        }
    }

    // A reader who has followed the page has it applied already.
    const ScratchFolder folder;
    const bool isApplied = exists(sourceFolder() / "tests" / "scenarios" / "greet.json");
    const Outcome outcome = Program({"patch", "--dry-run", "--batch", "--fuzz=0", "--strip=1",
                                     isApplied ? "--reverse" : "--forward", "--directory",
                                     sourceFolder(), "--input", folder.write("greet.diff", patch)})
                                .wait();
    EXPECT_EQ(outcome.status, 0) << outcome.output << outcome.errors;
    EXPECT_THAT(outcome.output, testing::HasSubstr("user_control.cpp"));
}

}  // namespace
}  // namespace cinderpath
