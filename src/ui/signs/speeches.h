/// The words that hang over pawns: what they say of their own accord, their answers to the hero,
/// and the sign that the hero stands by.
#pragma once

#include <string>
#include <vector>

#include "ui/scene.h"

namespace cinderpath {

struct Bubble {
    Entity speaker;
    std::string words;
    Ticks since = 0;
    Ticks until = 0;
};

class Speeches {
public:
    /// Call it after every tick.
    void observe(const Scene& scene);

    /// At most one for each speaker, oldest first.
    const std::vector<Bubble>& bubbles() const { return bubbles_; }

    bool isSpeaking(Entity pawn) const;

private:
    void answer(Entity speaker, const Scene& scene);
    void readSigns(const Scene& scene);
    void hush(Entity speaker);

    std::vector<Bubble> bubbles_;

    /// The one that the hero stands by.
    Entity sign_;

    /// Whoever was talked to or read last. It stops when the next begins.
    Entity answerer_;
};

}  // namespace cinderpath
