#include "window/running_game.h"

#include <chrono>
#include <sstream>
#include <thread>

#include <gtest/gtest.h>

#include "io/json/json_forms.h"
#include "io/text_file.h"

namespace cinderpath {
namespace {

constexpr double tilesDownTheScreen = 15;
constexpr Vec2 startOfYard{8.5, 8.5};

std::string wholeNumber(double number) {
    return std::to_string(std::lround(number));
}

std::string windowId() {
    const std::string ids = Program({"xdotool", "search", "--name", "^Cinderpath$"}).wait().output;
    return ids.substr(0, ids.find('\n'));
}

}  // namespace

bool waitUntil(const std::function<bool()>& condition) {
    for (int attempt = 0; attempt < 1200; ++attempt) {
        if (condition()) {
            return true;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    return false;
}

bool eventuallyHolds(const std::filesystem::path& file, const std::string& text) {
    return waitUntil([&] { return readTextFile(file).find(text) != std::string::npos; });
}

std::size_t countOf(const std::string& part, const std::string& text) {
    std::size_t count = 0;
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

void xdotool(std::vector<std::string> words) {
    words.insert(words.begin(), "xdotool");
    EXPECT_EQ(Program(words).wait().status, 0);
}

void pointAtPixel(Vec2 pixel) {
    xdotool({"mousemove", "--window", windowId(), wholeNumber(pixel.x), wholeNumber(pixel.y)});
}

Vec2 windowSize() {
    const std::string answer = Program({"xdotool", "getwindowgeometry", windowId()}).wait().output;
    std::istringstream geometry(answer.substr(answer.rfind(' ') + 1));
    int width = 0;
    int height = 0;
    (geometry >> width).ignore() >> height;
    return {1.0 * width, 1.0 * height};
}

std::string yard() {
    return sourceFolder() / "tests" / "window" / "yard.tmj";
}

Home::Home() {
    const std::filesystem::path game = folder.path() / "game";
    folder.write("game/maps/first.tmj", readTextFile(yard()));
    folder.write("game/maps/second.tmj", readTextFile(yard()));
    copy(sourceFolder() / "data", game / "data", std::filesystem::copy_options::recursive);
    create_directory_symlink(sourceFolder() / "assets", game / "assets");
    folder.write("game/data/places.json", R"([{"map": "first.tmj", "name": "First"},
                                              {"map": "second.tmj", "name": "Second"}])");
}

void Home::replaceInGameFile(const std::string& name, const std::string& from,
                             const std::string& to) const {
    std::string text = readTextFile(folder.path() / "game" / name);
    folder.write("game/" + name, text.replace(text.find(from), from.size(), to));
}

void Home::setHero(const std::string& key, double value) const {
    const std::string name = "game/data/pawns/hero.json";
    JsonValue hero = parseJson(readTextFile(folder.path() / name), name);
    for (JsonMember& member : std::get<JsonValue::Object>(hero.content)) {
        member.value = member.key == key ? toJson(value) : member.value;
    }
    folder.write(name, printJson(hero));
}

std::string Home::firstMap() const {
    return folder.path() / "game/maps/first.tmj";
}

std::filesystem::path Home::settingsFile() const {
    return folder.path() / "config" / "cinderpath" / "settings.json";
}

void Home::writeSettings(const std::string& text) const {
    folder.write("config/cinderpath/settings.json", text);
}

bool Home::eventuallySaves(const std::string& text) const {
    return waitUntil([&] {
        std::ostringstream saved;
        saved << std::ifstream(settingsFile()).rdbuf();
        return saved.str().find(text) != std::string::npos;
    });
}

std::vector<std::string> Home::command(const std::vector<std::string>& arguments) const {
    const std::string root = folder.path();
    std::vector<std::string> words{"env",
                                   "HOME=" + root,
                                   "XDG_CONFIG_HOME=" + root + "/config",
                                   "XDG_DATA_HOME=" + root + "/share",
                                   "XDG_CACHE_HOME=" + root + "/cache",
                                   "XDG_STATE_HOME=" + root + "/state",
                                   "CINDERPATH_HOME=" + root + "/game",
                                   "ALSOFT_DRIVERS=null",
                                   CINDERPATH_PROGRAM};
    words.insert(words.end(), arguments.begin(), arguments.end());
    return words;
}

RunningGame::RunningGame(const Home& home) : RunningGame(home, startOfYard, {"play"}) {}

RunningGame::RunningGame(const Home& home, std::initializer_list<std::string> arguments)
    : RunningGame(home, startOfYard, arguments) {}

RunningGame::RunningGame(const Home& home, Vec2 start)
    : RunningGame(home, start,
                  {"play", home.firstMap(), "--spawn",
                   std::to_string(start.x) + "," + std::to_string(start.y)}) {}

RunningGame::RunningGame(const Home& home, Vec2 start, std::vector<std::string> arguments)
    : start_(start), program_(home.command(withOutputs(std::move(arguments)))) {
    EXPECT_TRUE(waitUntil([this] { return exists(folder_.path() / "frame.png"); }));

    // With no window manager, keys go to the window under the pointer.
    pointAtPixel({5, 300});
}

std::vector<std::string> RunningGame::withOutputs(std::vector<std::string> arguments) const {
    arguments.insert(arguments.end(), {"--trace", folder_.write("trace", ""), "--screenshot",
                                       folder_.path() / "frame.png"});
    return arguments;
}

void RunningGame::pointAt(Vec2 point) const {
    const double pixelsPerTile = std::round(size_.y / tilesDownTheScreen);
    pointAtPixel(size_ / 2 + (point - heroTrail().back()) * pixelsPerTile);
}

void RunningGame::clickOn(Vec2 point) const {
    pointAt(point);
    xdotool({"click", "1"});
}

void RunningGame::resize(Vec2 size) {
    xdotool({"windowsize", "--sync", windowId(), wholeNumber(size.x), wholeNumber(size.y)});
    size_ = size;
}

std::string RunningGame::trace() const {
    return readTextFile(folder_.path() / "trace");
}

bool RunningGame::eventuallyTraces(const std::string& text) const {
    return eventuallyHolds(folder_.path() / "trace", text);
}

std::vector<Vec2> RunningGame::heroTrail() const {
    std::vector<Vec2> trail{start_};
    std::istringstream lines(trace());
    for (std::string line; std::getline(lines, line) && !lines.eof();) {
        if (line.find(R"("moved", "entity": "hero")") != std::string::npos) {
            trail.push_back(readPoint(JsonDocument("trace", line).root()["at"]));
        }
    }
    return trail;
}

Outcome RunningGame::end() {
    program_.askToEnd();
    return program_.wait();
}

Outcome RunningGame::endBy(int signal) {
    program_.send(signal);
    return program_.wait();
}

sf::Image RunningGame::lastFrame() const {
    sf::Image frame;
    EXPECT_TRUE(frame.loadFromFile(folder_.path() / "frame.png"));
    return frame;
}

}  // namespace cinderpath
