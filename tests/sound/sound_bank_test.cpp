#include "sound/synthesis/sound_bank.h"

#include <gtest/gtest.h>

#include "support/hearing.h"

namespace cinderpath {
namespace {

TEST(SoundBank, MakesWhatIsAskedForFirstAndNoMusicThatIsNot) {
    const std::string ping = R"({"layers": [{"wave": "sine", "pitch": 220, "decay": 0.1}]})";
    const Sounds sounds = soundsFrom({{"first", ping},
                                      {"second", ping},
                                      {"note", ping},
                                      {"tune", R"({"parts": [{"sound": "note", "every": 1}]})"}});
    SoundBank bank(sounds);

    EXPECT_FALSE(bank.request(sounds.find("second").value()));
    EXPECT_TRUE(bank.makeNext());
    EXPECT_TRUE(bank.request(sounds.find("second").value()));
    EXPECT_TRUE(bank.makeNext());
    EXPECT_TRUE(bank.request(sounds.find("first").value()));
    EXPECT_FALSE(bank.makeNext());

    EXPECT_FALSE(bank.request(sounds.find("tune").value()));
    EXPECT_TRUE(bank.makeNext());
    EXPECT_TRUE(bank.request(sounds.find("tune").value()));
}

TEST(SoundBank, TakesOverTheSamplesOfRecipesThatAreTheSame) {
    const std::string low = R"({"layers": [{"wave": "sine", "pitch": 220, "release": 0.02}]})";
    const std::string high = R"({"layers": [{"wave": "sine", "pitch": 440, "release": 0.02}]})";
    const Sounds first = soundsFrom({{"kept", low}, {"raised", low}, {"removed", low}});
    SoundBank before(first);
    while (before.makeNext()) {
    }

    const Sounds edited = soundsFrom({{"added", low}, {"kept", low}, {"raised", high}});
    SoundBank after(edited);
    after.inherit(before);
    ASSERT_TRUE(after.request(edited.find("kept").value()));
    EXPECT_EQ(after.takesOf(edited.find("kept").value()).data(),
              before.takesOf(first.find("kept").value()).data());
    EXPECT_FALSE(after.request(edited.find("raised").value()));
    EXPECT_FALSE(after.request(edited.find("added").value()));
}

}  // namespace
}  // namespace cinderpath
