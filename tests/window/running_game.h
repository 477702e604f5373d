/// The real program in its window, with a home of its own, driven by real clicks and keys.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include <SFML/Graphics/Image.hpp>

#include "core/vec2.h"
#include "support/program.h"

namespace cinderpath {

/// Polls, so that a slow machine only takes longer. False if it never comes true.
bool waitUntil(const std::function<bool()>& condition);

bool eventuallyHolds(const std::filesystem::path& file, const std::string& text);

/// How many times `part` comes in `text`.
std::size_t countOf(const std::string& part, const std::string& text);

void xdotool(std::vector<std::string> words);

/// In and of the game's window that is open now.
void pointAtPixel(Vec2 pixel);
Vec2 windowSize();

/// The tests' own map.
std::string yard();

/// A player's folders, and a copy of the game's data whose two places are both the yard.
class Home {
public:
    Home();

    /// Such as "data/pawns/hero.json".
    void replaceInGameFile(const std::string& name, const std::string& from,
                           const std::string& to) const;

    void setHero(const std::string& key, double value) const;

    /// The first of its places.
    std::string firstMap() const;

    std::filesystem::path settingsFile() const;
    void writeSettings(const std::string& text) const;
    bool eventuallySaves(const std::string& text) const;

    /// The words that start the program in this home, with no sound device.
    std::vector<std::string> command(const std::vector<std::string>& arguments) const;

    ScratchFolder folder;
};

class RunningGame {
public:
    /// At the title screen. Both wait for the first frame.
    explicit RunningGame(const Home& home);

    /// With these words on the command line, which must leave the hero's start as it is.
    RunningGame(const Home& home, std::initializer_list<std::string> arguments);

    /// In the yard, with the hero at `start`.
    RunningGame(const Home& home, Vec2 start);

    /// The hero must be standing still.
    void pointAt(Vec2 point) const;
    void clickOn(Vec2 point) const;

    void resize(Vec2 size);

    std::string trace() const;
    bool eventuallyTraces(const std::string& text) const;

    /// From its start to where it is.
    std::vector<Vec2> heroTrail() const;

    Outcome end();
    Outcome endBy(int signal);
    Outcome waitForEnd() { return program_.wait(); }

    /// Once it has ended.
    sf::Image lastFrame() const;

private:
    RunningGame(const Home& home, Vec2 start, std::vector<std::string> arguments);

    std::vector<std::string> withOutputs(std::vector<std::string> arguments) const;

    ScratchFolder folder_;
    Vec2 start_;
    Vec2 size_{1280, 720};
    Program program_;
};

}  // namespace cinderpath
