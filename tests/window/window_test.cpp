/// The real window on a virtual display, driven by real clicks and keys.
#include <chrono>
#include <sstream>
#include <thread>

#include <SFML/Graphics/Image.hpp>
#include <gmock/gmock.h>

#include "core/geometry.h"
#include "io/json/json_forms.h"
#include "io/text_file.h"
#include "support/program.h"

namespace cinderpath {
namespace {

constexpr double pixelsPerTile = 48;
constexpr Vec2 middleOfWindow{640, 360};

/// Polls, so that a slow machine only takes longer. False if it never comes true.
bool waitUntil(const std::function<bool()>& condition) {
    for (int attempt = 0; attempt < 1200; ++attempt) {
        if (condition()) {
            return true;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    return false;
}

const std::string yard = sourceFolder() / "tests" / "window" / "yard.tmj";

/// The game on the tests' own map, with the hero at `start`.
class Game {
public:
    explicit Game(Vec2 start)
        : start_(start),
          program_({CINDERPATH_PROGRAM, "play", yard, "--trace", folder_.write("trace", ""),
                    "--screenshot", screenshot(), "--spawn",
                    std::to_string(start.x) + "," + std::to_string(start.y)}) {
        EXPECT_TRUE(waitUntil([this] { return std::filesystem::exists(screenshot()); }));
        window_ = Program({"xdotool", "search", "--name", "^Cinderpath$"}).wait().output;
        window_.resize(window_.find('\n') == std::string::npos ? 0 : window_.find('\n'));
        EXPECT_NE(window_, "");
    }

    std::filesystem::path screenshot() const { return folder_.path() / "frame.png"; }

    /// The hero must be standing still.
    void pointAt(Vec2 point) const {
        const std::vector<Vec2> trail = heroTrail();
        const Vec2 pixel = middleOfWindow + (point - trail.back()) * pixelsPerTile;
        xdotool({"mousemove", "--window", window_, std::to_string(std::lround(pixel.x)),
                 std::to_string(std::lround(pixel.y))});
    }

    static void xdotool(std::vector<std::string> words) {
        words.insert(words.begin(), "xdotool");
        EXPECT_EQ(Program(words).wait().status, 0);
    }

    bool eventuallyTraces(const std::string& text) const {
        return waitUntil([&] { return trace().find(text) != std::string::npos; });
    }

    /// From its start to where it is.
    std::vector<Vec2> heroTrail() const {
        std::vector<Vec2> trail{start_};
        std::istringstream lines(trace());
        for (std::string line; std::getline(lines, line) && !lines.eof();) {
            if (line.find(R"("moved", "entity": "hero")") != std::string::npos) {
                trail.push_back(readPoint(JsonDocument("trace", line).root()["at"]));
            }
        }
        return trail;
    }

    Outcome end() {
        program_.askToEnd();
        return program_.wait();
    }

private:
    std::string trace() const { return readTextFile(folder_.path() / "trace"); }

    ScratchFolder folder_;
    Vec2 start_;
    Program program_;
    std::string window_;
};

TEST(Window, AClickOnAPotionWalksTheHeroRoundTheWallAndPicksItUp) {
    // A wall from x = 8 to 12 lies between the two.
    Game game({9.5, 9.5});
    game.pointAt({9.5, 12.5});
    Game::xdotool({"click", "1"});

    ASSERT_TRUE(game.eventuallyTraces(R"("picked_up", "entity": "hero", "target": "potion")"));
    EXPECT_LT(boundsOf(game.heroTrail()).min.x, 7.71);

    const Outcome outcome = game.end();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.output + outcome.errors, "");
}

TEST(Window, KeysAndButtonsReachTheHero) {
    Game game({13.5, 6.5});
    game.pointAt({15.5, 6.5});

    Game::xdotool({"keydown", "shift", "click", "1", "keyup", "shift"});
    ASSERT_TRUE(game.eventuallyTraces(R"("order": "fire", "result": "done")"));
    EXPECT_EQ(game.heroTrail().size(), 1);

    Game::xdotool({"keydown", "ctrl", "click", "1", "keyup", "ctrl", "key", "s"});
    ASSERT_TRUE(game.eventuallyTraces(R"("order": "follow", "result": "replaced")"));

    game.pointAt({15.5, 6.5});
    Game::xdotool({"click", "1"});
    EXPECT_TRUE(game.eventuallyTraces(R"("opened", "entity": "hall_door")"));
}

TEST(Window, TheDebugKeyTintsTheFloorWithTheNavmesh) {
    const auto bluenessOfFloor = [](bool pressesKey) {
        Game game({8.5, 8.5});
        game.pointAt({8.5, 7.5});
        Game::xdotool({"key", pressesKey ? "F3" : "F4", "click", "3"});
        EXPECT_TRUE(game.eventuallyTraces(R"("fired", "entity": "hero")"));
        game.end();

        sf::Image frame;
        EXPECT_TRUE(frame.loadFromFile(game.screenshot()));
        const sf::Color floor = frame.getPixel(900, 500);
        return floor.b - floor.r;
    };

    EXPECT_LT(bluenessOfFloor(false), 15);
    EXPECT_GT(bluenessOfFloor(true), 30);
}

TEST(Window, FramesPrintsAMedianAndLeaves) {
    const Outcome outcome = Program({CINDERPATH_PROGRAM, "play", yard, "--frames", "3"}).wait();

    EXPECT_EQ(outcome.status, 0);
    EXPECT_GT(JsonDocument("output", outcome.output).root()["frame_ms"].number(), 0);
}

}  // namespace
}  // namespace cinderpath
