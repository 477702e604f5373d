#include "io/data/read_scenery.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "content/low_cover.h"
#include "io/json/json_forms.h"
#include "io/json/light_forms.h"
#include "io/overlay/merged_file.h"
#include "io/plain_text.h"

namespace cinderpath {
namespace {

/// The largest that a prop may be each way, in tiles.
constexpr double propSizeLimit = 8;

template <typename Choice, std::size_t Count>
Choice choiceOr(const JsonNode& owner, std::string_view key,
                const std::array<std::string_view, Count>& options) {
    const std::optional<JsonNode> node = owner.find(key);
    return static_cast<Choice>(node ? node->choice(key, options) : 0);
}

/// Each member of the file is one style, named by its key.
template <typename Read>
auto stylesFrom(const JsonNode& root, Read read) {
    std::vector<decltype(read(root))> styles;
    for (const auto& [name, node] : root.members()) {
        if (name.empty() || name != lowerCase(name) || name == wallClass) {
            node.fail(fmt::format("a name must be in lower case, and not '{}'", wallClass));
        }
        styles.push_back(read(node));
        styles.back().name = name;
    }

    if (styles.empty()) {
        root.fail("expected at least one entry");
    }
    return styles;
}

template <typename Read>
auto readStyles(const std::filesystem::path& folder, const std::string& name, Overlays overlays,
                Read read) {
    return readMerged(folder / name, "scenery/" + name, overlays,
                      [&read](const JsonNode& root) { return stylesFrom(root, read); });
}

Flame readFlame(const JsonNode& node) {
    node.allowOnly({"at", "size"});
    const std::vector<JsonNode> parts = node["at"].elements();
    if (parts.size() != 3) {
        node["at"].fail("expected three numbers: east, south and up");
    }

    const auto part = [&](std::size_t index) {
        return static_cast<float>(parts[index].number(-propSizeLimit, propSizeLimit));
    };
    return {{part(0), part(1), part(2)}, readFloatOr(node, "size", 1, 0.01, 4)};
}

void readPropFootprint(const JsonNode& node, PropStyle& style) {
    if (!node.isArray()) {
        style.radius = node.number(0.05, propSizeLimit / 2);
        return;
    }

    const std::vector<JsonNode> sides = node.elements();
    if (sides.size() != 2) {
        node.fail("expected a radius, or a width and a depth");
    }
    style.halfSize =
        Vec2{sides[0].number(0.1, propSizeLimit), sides[1].number(0.1, propSizeLimit)} / 2;
}

PropStyle readProp(const JsonNode& node) {
    node.allowOnly({"models", "solid", "flat", "mounted", "turns", "blocks_light", "low_cover",
                    "sway", "flames", "light", "sound"});
    PropStyle style{.isFlat = node.booleanOr("flat", false),
                    .isMounted = node.booleanOr("mounted", false),
                    .turns = node.booleanOr("turns", false),
                    .blocksLight = node.booleanOr("blocks_light", false),
                    .isLowCover = node.booleanOr("low_cover", false),
                    .sway = readFloatOr(node, "sway", 0, 0, 1),
                    .sound = node.textOr("sound", "")};

    for (const JsonNode& model : node.elementsUnder("models")) {
        style.models.push_back(model.text());
    }
    for (const JsonNode& flame : node.elementsUnder("flames")) {
        style.flames.push_back(readFlame(flame));
    }
    if (const std::optional<JsonNode> solid = node.find("solid")) {
        readPropFootprint(*solid, style);
        if (style.turns && solid->isArray()) {
            solid->fail("a prop that turns by itself needs a radius, since only its picture turns");
        }
    }
    if (style.isLowCover && !node.find("solid")) {
        node["low_cover"].fail("low cover needs a 'solid' shape");
    }
    if (const std::optional<JsonNode> light = node.find("light")) {
        style.glow = readGlow(*light);
    }
    return style;
}

Litter readLitter(const JsonNode& node, const std::vector<PropStyle>& props) {
    constexpr auto places =
        std::to_array<std::string_view>({"anywhere", "border", "inside", "by_walls"});

    node.allowOnly({"prop", "spacing", "chance", "place"});
    const std::size_t prop = node["prop"].choice("prop", namesOf(props));
    if (props[prop].glow || !props[prop].sound.empty()) {
        node["prop"].fail("litter gives no light or sound, so place this prop in the map instead");
    }

    return {.prop = prop,
            .spacing = node.numberOr("spacing", 1, 0.5, 100),
            .chance = node.numberOr("chance", 1, 0, 1),
            .place = choiceOr<LitterPlace>(node, "place", places)};
}

GroundStyle readGround(const JsonNode& node, const std::vector<PropStyle>& props) {
    constexpr auto patterns = std::to_array<std::string_view>(
        {"slabs", "cobbles", "soil", "blades", "ripples", "planks", "weave", "chequers"});
    constexpr auto edges = std::to_array<std::string_view>({"ragged", "soft", "straight"});

    node.allowOnly({"pattern", "colour", "second_colour", "detail_colour", "edge", "level", "solid",
                    "steps", "litter"});
    const Vec3 colour = readShade(node["colour"]);
    GroundStyle style{
        .pattern = static_cast<GroundPattern>(node["pattern"].choice("pattern", patterns)),
        .colour = colour,
        .secondColour = readShadeOr(node, "second_colour", colour),
        .detailColour = readShadeOr(node, "detail_colour", colour * 0.4F),
        .edge = choiceOr<Edge>(node, "edge", edges),
        .level = node.integerOr("level", 0, -1000, 1000),
        .isSolid = node.booleanOr("solid", false),
        .steps = node.textOr("steps", "stone")};
    for (const JsonNode& litter : node.elementsUnder("litter")) {
        style.litter.push_back(readLitter(litter, props));
    }
    return style;
}

Vec3 readAmbient(const JsonNode& node) {
    node.allowOnly({"colour", "strength"});
    return readShade(node["colour"]) * readFloatOr(node, "strength", 1, 0, strengthLimit);
}

Vec2 readSunShadow(const JsonNode& node) {
    const Vec2 shadow = readPoint(node);
    if (std::abs(shadow.x) > 1 || shadow.y < 0.1 || shadow.y > 1) {
        node.fail("expected an eastward part from -1 to 1, and a southward part from 0.1 to 1");
    }
    return shadow;
}

Motes readMotes(const JsonNode& node) {
    node.allowOnly({"colour", "size", "count"});
    return {.colour = readShade(node["colour"]),
            .size = readFloatOr(node, "size", 0.06F, 0.01, 1),
            .count = readFloatOr(node, "count", 10, 0, 100)};
}

Mood readMood(const JsonNode& node) {
    node.allowOnly({"ambient", "cloud_shade", "sun_shadow", "hero_light", "motes", "melt",
                    "wall_colour", "wall_second_colour", "wall_tops", "ambience", "music"});
    const Vec3 wallColour = readShade(node["wall_colour"]);
    Mood mood{.ambient = readAmbient(node["ambient"]),
              .cloudShade = readShadeOr(node, "cloud_shade", {1, 1, 1}),
              .wallColour = wallColour,
              .wallSecondColour = readShadeOr(node, "wall_second_colour", wallColour),
              .wallTops = readFloatOr(node, "wall_tops", 0.1F, 0, 1),
              .ambience = node.textOr("ambience", ""),
              .music = node.textOr("music", "")};

    if (const std::optional<JsonNode> shadow = node.find("sun_shadow")) {
        mood.sunShadow = readSunShadow(*shadow);
    }
    if (const std::optional<JsonNode> light = node.find("hero_light")) {
        mood.heroGlow = readGlow(*light);
    }
    if (const std::optional<JsonNode> motes = node.find("motes")) {
        mood.motes = readMotes(*motes);
    }
    if (const std::optional<JsonNode> melt = node.find("melt")) {
        mood.melt = readGlow(*melt);
    }
    return mood;
}

template <typename Style>
void moveToFront(std::vector<Style>& styles, std::string_view what, const JsonNode& name) {
    std::swap(styles.front(), styles[name.choice(what, namesOf(styles))]);
}

/// Maps name tiles by their place, so a designer's are added after those that there are.
void addToPalette(const JsonNode& root, SceneryStyles& styles) {
    root.allowOnly({"tiles", "default_ground", "default_mood"});
    moveToFront(styles.grounds, "ground", root["default_ground"]);
    moveToFront(styles.moods, "mood", root["default_mood"]);

    const std::vector<std::string> earlier = styles.palette;
    std::vector<std::string_view> classes = namesOf(styles.grounds);
    classes.insert(classes.end(), {wallClass, lowCoverClass, pitTile, crawlwayTile});
    for (const JsonNode& tile : root["tiles"].elements()) {
        const std::string_view name = classes[tile.choice("ground", classes)];
        if (std::ranges::count(earlier, name) == 0) {
            styles.palette.emplace_back(name);
        }
    }

    if (styles.palette.empty()) {
        root["tiles"].fail("expected at least one tile");
    }
}

}  // namespace

SceneryStyles readSceneryStyles(const std::filesystem::path& folder, Overlays overlays) {
    SceneryStyles styles{.props = readStyles(folder, "props.json", overlays, readProp)};
    for (PropStyle& prop : styles.props) {
        if (prop.models.empty()) {
            prop.models.push_back(prop.name);
        }
    }

    styles.grounds = readStyles(folder, "grounds.json", overlays, [&styles](const JsonNode& node) {
        return readGround(node, styles.props);
    });
    styles.moods = readStyles(folder, "moods.json", overlays, readMood);
    forEachMerge(folder / "palette.json", "scenery/palette.json", overlays,
                 [&styles](const JsonNode& root) { addToPalette(root, styles); });
    return styles;
}

}  // namespace cinderpath
