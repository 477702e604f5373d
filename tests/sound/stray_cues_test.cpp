#include "sound/stray_cues.h"

#include <gmock/gmock.h>

#include "support/hearing.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(StrayCues, TheGameShipsNone) {
    EXPECT_THAT(describeStrayCues(shippedSounds().cues, shippedData().catalog,
                                  *shippedData().conventions.scenery),
                IsEmpty());
}

TEST(StrayCues, AMisspeltKindWeaponOrStepIsWarnedOf) {
    const Sounds sounds = soundsFrom({{"cues", R"({"kinds": {"goul": {}, "hero": {}},
        "weapons": {"claws": [{}, {}], "swort": [], "bow": [{}]}})"}});

    EXPECT_THAT(describeStrayCues(sounds.cues, shippedData().catalog,
                                  {.grounds = {{.name = "pit", .steps = "ash"}}}),
                ElementsAre(HasSubstr("'ghoul'"), HasSubstr("more fire modes"),
                            HasSubstr("'sword'"), HasSubstr("pit: unknown steps 'ash'")));
}

}  // namespace
}  // namespace cinderpath
