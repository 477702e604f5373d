#include "scenario/narration.h"

#include <gtest/gtest.h>

#include "io/json/json_document.h"
#include "io/trace/vocabulary.h"

namespace cinderpath {
namespace {

TEST(Narration, HasPhrasesForEveryEvent) {
    for (const EventForm& form : eventForms()) {
        EXPECT_TRUE(hasPhrases(form.name)) << form.name;
    }
    EXPECT_FALSE(hasPhrases("danced"));
}

TEST(Narration, FillsInTheFieldsAndLeavesOutAPhraseWhoseFieldIsMissing) {
    const auto told = [](const std::string& line) { return wordsOfEvent(parseJson(line, "line")); };

    EXPECT_EQ(told(R"({"event": "wave_began", "entity": "hero", "wave": 2, "amount": 12})"),
              "hero faced wave 2 of 12 monsters");
    EXPECT_EQ(told(R"({"event": "burst", "entity": "imp"})"), "imp's corpse burst");
}

}  // namespace
}  // namespace cinderpath
