#include "view/world/shaders.h"

#include "art/noise.h"
#include "core/input_error.h"
#include "view/world/batch.h"

namespace cinderpath {
namespace {

constexpr const char* placingSource = R"(
uniform vec4 lightArea;
varying vec2 place;
varying vec2 inLight;

void main() {
    gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;
    gl_TexCoord[0] = gl_TextureMatrix[0] * gl_MultiTexCoord0;
    gl_FrontColor = gl_Color;
    place = gl_Vertex.xy;
    inLight = (place - lightArea.xy) / lightArea.zw;
})";

constexpr const char* litSource = R"(
uniform sampler2D picture;
uniform sampler2D light;
varying vec2 inLight;

void main() {
    vec4 texel = texture2D(picture, gl_TexCoord[0].xy) * gl_Color;
    gl_FragColor = vec4(texel.rgb * texture2D(light, inLight).rgb * 2.0, texel.a);
})";

constexpr const char* groundSource = R"(
uniform sampler2D picture;
uniform sampler2D light;
varying vec2 inLight;

void main() {
    vec3 colour = texture2D(picture, gl_TexCoord[0].xy).rgb;
    gl_FragColor = vec4(colour * texture2D(light, inLight).rgb * 2.0, 1.0);
})";

/// The bounds are either side of `ChunkPicture::pitAlpha`. Where a pit is painted red, embers glow
/// through drifting smoke far below, without which it would be taken for the top of a wall.
constexpr const char* pitsSource = R"(
uniform sampler2D picture;
uniform sampler2D light;
uniform sampler2D waves;
uniform float drift;
varying vec2 place;
varying vec2 inLight;

void main() {
    vec4 texel = texture2D(picture, gl_TexCoord[0].xy);
    float isPit = step(0.93, texel.a) * step(texel.a, 0.97);
    float depth = max(0.0, texel.r - 1.5 * texel.g) * 8.0;
    float smoke = texture2D(waves, place * 0.08 + drift * vec2(1.0, 2.0)).r
                + texture2D(waves, place * 0.13 + drift * vec2(-2.0, 1.0)).g;
    float coals = texture2D(waves, place * 0.53).g;

    vec3 embers = smoothstep(0.8, 1.45, smoke) * depth
                * (vec3(0.13, 0.02, 0.01) + smoothstep(0.66, 0.85, coals) * vec3(0.55, 0.17, 0.02));
    vec3 stone = texel.rgb * texture2D(light, inLight).rgb * 2.0;
    gl_FragColor = vec4(stone * (1.0 - depth) + embers, isPit);
})";

/// A melt takes no light. Heat wells up through it, and shows most where it is already bright.
constexpr const char* meltSource = R"(
uniform sampler2D picture;
uniform sampler2D waves;
uniform float drift;
varying vec2 place;

void main() {
    vec4 texel = texture2D(picture, gl_TexCoord[0].xy);
    float isPit = step(0.93, texel.a) * step(texel.a, 0.97);
    float swell = texture2D(waves, place * vec2(0.05, 0.08) + drift * vec2(2.0, 1.0)).r
                + texture2D(waves, place * vec2(0.14, 0.22) + drift * vec2(-3.0, 4.0)).g - 1.0;

    float heat = max(texel.r, max(texel.g, texel.b));
    vec3 weaker = 1.0 - texel.rgb / (heat + 0.001);
    gl_FragColor = vec4(texel.rgb * (1.0 + swell * heat * (0.35 + 1.1 * weaker)), isPit);
})";

/// Two sheets of noise slide over each other. Where their crests meet, the water glints.
constexpr const char* waterSource = R"(
uniform sampler2D picture;
uniform sampler2D light;
uniform sampler2D waves;
uniform float drift;
varying vec2 place;
varying vec2 inLight;

void main() {
    vec4 texel = texture2D(picture, gl_TexCoord[0].xy);
    float wet = step(texel.a, 0.9);
    float swell = texture2D(waves, place * vec2(0.13, 0.36) + drift * vec2(2.0, 3.0)).r
                + texture2D(waves, place * vec2(0.19, 0.43) + drift * vec2(-3.0, 1.0)).g - 1.0;

    float glint = smoothstep(0.3, 0.42, swell) * 0.17;
    float foam = smoothstep(0.62, 0.8, texel.a + swell * 0.3) * 0.16;
    vec3 colour = texel.rgb + wet * (texel.rgb * swell * 0.4 + (glint + foam) * vec3(0.85, 1.0, 1.0));
    gl_FragColor = vec4(colour * texture2D(light, inLight).rgb * 2.0, 1.0);
})";

constexpr const char* tintedSource = R"(
uniform sampler2D picture;

void main() {
    gl_FragColor = texture2D(picture, gl_TexCoord[0].xy) * gl_Color * vec4(2.0, 2.0, 2.0, 1.0);
})";

/// Only the picture's shading is kept. A fading tint ends in a hard edge, as a stain does.
constexpr const char* recolouredSource = R"(
uniform sampler2D picture;

void main() {
    vec4 texel = texture2D(picture, gl_TexCoord[0].xy);
    float shade = pow(dot(texel.rgb, vec3(0.35, 0.5, 0.15)), 0.75);
    gl_FragColor = vec4(gl_Color.rgb * shade * 3.4, texel.a * smoothstep(0.15, 0.6, gl_Color.a));
})";

Bitmap paintWaves() {
    constexpr int side = 128;
    Bitmap waves = Bitmap::clear(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const float u = static_cast<float>(x) / side;
            const float v = static_cast<float>(y) / side;
            waves.at(x, y) = toColour({roughNoise(u, v, 11, 1), roughNoise(u, v, 9, 2), 0});
        }
    }
    return waves;
}

}  // namespace

Shaders::Shaders() {
    if (!sf::Shader::isAvailable() || !lit_.loadFromMemory(placingSource, litSource) ||
        !ground_.loadFromMemory(placingSource, groundSource) ||
        !pits_.loadFromMemory(placingSource, pitsSource) ||
        !melt_.loadFromMemory(placingSource, meltSource) ||
        !recoloured_.loadFromMemory(recolouredSource, sf::Shader::Fragment) ||
        !water_.loadFromMemory(placingSource, waterSource) ||
        !tinted_.loadFromMemory(tintedSource, sf::Shader::Fragment)) {
        throw InputError("the display", "",
                         "its driver lacks OpenGL 2.0; try again with LIBGL_ALWAYS_SOFTWARE=1");
    }

    light_.setSmooth(true);
    waves_.setSmooth(true);
    waves_.setRepeated(true);
    upload(paintWaves(), waves_);

    for (sf::Shader* shader : {&lit_, &ground_, &pits_, &water_}) {
        shader->setUniform("picture", sf::Shader::CurrentTexture);
        shader->setUniform("light", light_);
    }
    tinted_.setUniform("picture", sf::Shader::CurrentTexture);
    recoloured_.setUniform("picture", sf::Shader::CurrentTexture);
    water_.setUniform("waves", waves_);
    pits_.setUniform("waves", waves_);
    melt_.setUniform("picture", sf::Shader::CurrentTexture);
    melt_.setUniform("waves", waves_);
}

void Shaders::setLight(const Bitmap& picture, const Box& area, double seconds) {
    upload(picture, light_);

    const sf::Glsl::Vec4 where(static_cast<float>(area.min.x), static_cast<float>(area.min.y),
                               static_cast<float>(area.size().x),
                               static_cast<float>(area.size().y));
    for (sf::Shader* shader : {&lit_, &ground_, &pits_, &water_}) {
        shader->setUniform("lightArea", where);
    }

    // The waves slide by whole sheets in this time, so starting again does not show.
    constexpr double period = 110;
    const auto drift = static_cast<float>(std::fmod(seconds, period) / period);
    water_.setUniform("drift", drift);
    pits_.setUniform("drift", drift);
    melt_.setUniform("drift", drift);
}

}  // namespace cinderpath
