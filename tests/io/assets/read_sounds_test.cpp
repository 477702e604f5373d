#include <gmock/gmock.h>

#include "support/files.h"
#include "support/hearing.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;

const std::string ping = R"({"layers": [{"wave": "sine", "pitch": 220, "decay": 1}]})";

std::string errorInSound(const std::string& name, const std::string& text) {
    return inputErrorOf([&] {
        soundsFrom({{"ping", ping}, {"quiet", R"({"parts": []})"}, {name, text}});
    });
}

std::string errorOfLayer(const std::string& keys) {
    return errorInSound("bad", "{\"layers\": [\n{" + keys + "}]}");
}

std::string tune(const std::string& phrases, const std::string& sections) {
    return R"({"bar": 2, "parts": [{"sound": "ping", "phrases": {)" + phrases +
           R"(}}], "sections": [)" + sections + "]}";
}

Piece pieceFrom(const std::string& text) {
    const Sounds sounds = soundsFrom({{"ping", ping}, {"tune", text}});
    return *sounds.piece(sounds.find("tune").value());
}

TEST(ReadSounds, AMistakeInALayerIsReportedWithItsFileLineAndCause) {
    EXPECT_THAT(errorOfLayer(R"("wave": "sinus", "pitch": 220, "decay": 1)"),
                AllOf(HasSubstr("bad.json"), HasSubstr("line 2"), HasSubstr("layers[0].wave"),
                      HasSubstr("sine")));
    EXPECT_THAT(errorOfLayer(R"("wave": "saw", "decay": 1)"), HasSubstr("pitch"));
    EXPECT_THAT(errorOfLayer(R"("wave": "saw", "pitch": [220, 0], "decay": 1)"),
                HasSubstr("pitch[1]"));
    EXPECT_THAT(errorOfLayer(R"("wave": "noise", "decay": 1, "lopass": 9)"), HasSubstr("lowpass"));
    EXPECT_THAT(errorOfLayer(R"("wave": "noise")"), HasSubstr("either 'decay' or 'release'"));
    EXPECT_THAT(errorOfLayer(R"("wave": "noise", "decay": 1e9)"), HasSubstr("layers[0].decay"));
    EXPECT_THAT(errorOfLayer(R"("wave": "noise", "decay": 1, "tremolo": 3)"),
                HasSubstr("[times a second, depth]"));
    EXPECT_THAT(errorInSound("bad", R"({"layers": []})"), HasSubstr("from 1 to 32"));
}

TEST(ReadSounds, AKeyThatWouldDoNothingIsRefused) {
    EXPECT_THAT(errorOfLayer(R"("wave": "noise", "decay": 1, "pitch": 9)"),
                HasSubstr("'pitch' does nothing to noise"));
    EXPECT_THAT(errorOfLayer(R"("wave": "noise", "decay": 1, "resonance": 9)"),
                HasSubstr("without 'bands'"));
    EXPECT_THAT(errorOfLayer(R"("wave": "saw", "pitch": 9, "decay": 1, "overtones": [[1, 0]])"),
                HasSubstr("unless the wave is a sine"));
}

TEST(ReadSounds, ARecipeThatWouldTakeTooLongToMakeIsRefused) {
    EXPECT_THAT(errorInSound("bad", R"({"takes": 8, "layers": [{"wave": "noise", "hold": 20,
                                   "decay": 20, "start": [0, 1, 2, 3]}]})"),
                HasSubstr("1280 seconds"));
}

TEST(ReadSounds, TwoFilesOfOneNameAreRefused) {
    EXPECT_THAT(errorInSound("more/ping", ping), HasSubstr("another file already defines 'ping'"));
}

TEST(ReadSounds, NotesShareTheirBarAndAreHeldAcrossBars) {
    const Piece piece = pieceFrom(tune(R"("a": "A3 . C#4! Bb2+A4? | - x")", R"("a")"));

    EXPECT_EQ(piece.seconds, 4);
    EXPECT_THAT(
        piece.parts[0].notes,
        ElementsAre(FieldsAre(0, 0.5, 0, 0), FieldsAre(1, 0.5, 4, 4), FieldsAre(1.5, 1.5, -11, -7),
                    FieldsAre(1.5, 1.5, 12, -7), FieldsAre(3, 1, 0, 0)));
}

TEST(ReadSounds, SectionsFollowOneAnotherAndShortPhrasesRepeatToFillThem) {
    const Piece piece =
        pieceFrom(tune(R"("short": "x", "long": [".", "."])", R"("long", "short long")"));

    EXPECT_EQ(piece.seconds, 8);
    EXPECT_THAT(piece.parts[0].notes, ElementsAre(FieldsAre(4, 2, 0, 0), FieldsAre(6, 2, 0, 0)));
}

TEST(ReadSounds, AMistakeInAPieceNamesTheBarOrThePhrase) {
    EXPECT_THAT(errorInSound("bad", tune(R"("a": "A3 | H4")", R"("a")")),
                HasSubstr("bar 2: 'H4' is not a note"));
    EXPECT_THAT(errorInSound("bad", tune(R"("a": "A3 | | A3")", R"("a")")),
                HasSubstr("bar 2 is empty"));
    EXPECT_THAT(errorInSound("bad", tune(R"("verse": "A3")", R"("vers")")), HasSubstr("'verse'"));
    EXPECT_THAT(errorInSound("bad", tune(R"("a": "x | x", "b": "x | x | x")", R"("a b")")),
                HasSubstr("'a' has 2 bars"));
    EXPECT_THAT(errorInSound("bad", tune(R"("a": "x")", "")), HasSubstr("at least one section"));
    EXPECT_THAT(errorInSound("bad", R"({"parts": [{"sound": "ping"}]})"),
                HasSubstr("either 'phrases' or 'every'"));
    EXPECT_THAT(errorInSound("bad", R"({"parts": [{"sound": "ping", "every": [3, 2]}]})"),
                HasSubstr("every[1]"));
}

TEST(ReadSounds, CuesMustNameASoundOfTheRightSort) {
    EXPECT_THAT(
        errorInSound("cues", R"({"steps": {"stone": "pong"}})"),
        AllOf(HasSubstr("cues.json"), HasSubstr("unknown sound 'pong'"), HasSubstr("'ping'")));
    EXPECT_THAT(errorInSound("cues", R"({"title": "ping"})"), HasSubstr("this needs a piece"));
    EXPECT_THAT(errorInSound("cues", R"({"bounce": "quiet"})"), HasSubstr("'quiet' is a piece"));
    EXPECT_THAT(errorInSound("cues", R"({"kinds": {"hero": {"fire": "ping"}}})"),
                HasSubstr("kinds.hero.fire"));
}

}  // namespace
}  // namespace cinderpath
