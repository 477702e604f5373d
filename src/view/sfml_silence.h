/// Keeps SFML's own complaints off standard error, since ours say more.
#pragma once

#include <ostream>

#include <SFML/System/Err.hpp>

namespace cinderpath {

/// It holds for as long as it lives.
class SfmlSilence {
public:
    SfmlSilence() : previous_(sf::err().rdbuf(nullptr)) {}
    SfmlSilence(const SfmlSilence&) = delete;
    SfmlSilence& operator=(const SfmlSilence&) = delete;
    ~SfmlSilence() { sf::err().rdbuf(previous_); }

private:
    std::streambuf* previous_;
};

}  // namespace cinderpath
