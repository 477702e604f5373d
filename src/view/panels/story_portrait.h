/// The face of whoever the hero is talking to, drawn from its model.
#pragma once

#include <optional>
#include <string>

#include <SFML/Graphics/Texture.hpp>

#include "figures/model_library.h"
#include "view/hud/hud_frame.h"

namespace cinderpath {

class SpeakerPortrait {
public:
    /// The assets must outlive it.
    explicit SpeakerPortrait(const Assets& assets) : models_(assets) {}

    /// In a round frame. The picture is made once for each speaker.
    void draw(const HudFrame& frame, Entity speaker, const Box& box);

private:
    void paint(const std::string& model, int side);

    ModelLibrary models_;
    sf::Texture texture_;

    /// The model and the size that the texture is of.
    std::pair<std::string, int> painted_;
};

}  // namespace cinderpath
