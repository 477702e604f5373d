#include "io/settings/settings_file.h"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "core/input_error.h"
#include "io/json/json_document.h"
#include "io/replace_file.h"

namespace cinderpath {
namespace {

/// A release that adds a key or changes a meaning raises it, and still reads the older ones.
constexpr int settingsFormat = 1;

class NewerFormat : public InputError {
public:
    using InputError::InputError;
};

void checkFormat(const JsonNode& node) {
    if (const std::int64_t format = node.integer(1, 1'000'000); format > settingsFormat) {
        throw NewerFormat(node.file().string(), node.place(),
                          fmt::format("format {} is from a newer Cinderpath, and this one reads "
                                      "up to format {}",
                                      format, settingsFormat));
    }
}

/// A default key that has since gone to a newer action.
struct FormerDefault {
    Action action;
    std::string_view key;
    Action heir;
};

constexpr std::array<FormerDefault, 2> formerDefaults{
    {{Action::Stop, "S", Action::SteerDown}, {Action::Walk, keys::space, Action::Dodge}}};

/// A file that the game wrote names every action of its day, so it has such keys though the player
/// never chose them.
bool isFormerDefault(Action action, std::string_view key, const JsonNode& keys) {
    constexpr std::size_t leastActionCount = 18;
    return keys.members().size() >= leastActionCount &&
           std::ranges::any_of(formerDefaults, [&](const FormerDefault& former) {
               return former.action == action && former.key == key &&
                      !keys.find(factsOf(former.heir).id);
           });
}

/// An action that the file leaves out keeps its default, or if that is taken, gets one given up.
KeyBindings readKeys(const JsonNode& node) {
    std::array<std::string_view, actionCount> ids;
    for (std::size_t index = 0; index < actionCount; ++index) {
        ids.at(index) = factsOf(static_cast<Action>(index)).id;
    }
    node.allowOnly(ids);

    KeyBindings bindings;
    std::set<Action> listed;
    for (const auto& [id, value] : node.members(ids)) {
        const auto action = static_cast<Action>(std::ranges::find(ids, id) - ids.begin());
        const std::string_view key = bindableKeys()[value.choice("key", bindableKeys())];
        if (isFormerDefault(action, key, node)) {
            continue;
        }
        if (const std::optional<Action> holder = bindings.bind(action, key);
            holder && listed.contains(*holder)) {
            value.fail(fmt::format("'{}' is already the key of '{}'", key, factsOf(*holder).id));
        }
        listed.insert(action);
    }
    return bindings;
}

Settings settingsFrom(const JsonNode& root) {
    checkFormat(root["format"]);
    root.allowOnly({"format", "master_volume", "music_volume", "effects_volume", "full_screen",
                    "quality", "interface_scale", "shake", "kick", "hidden_loot", "keys"});

    Settings settings;
    settings.masterVolume = root.integerOr("master_volume", settings.masterVolume, 0, 100);
    settings.musicVolume = root.integerOr("music_volume", settings.musicVolume, 0, 100);
    settings.effectsVolume = root.integerOr("effects_volume", settings.effectsVolume, 0, 100);
    settings.isFullScreen = root.booleanOr("full_screen", settings.isFullScreen);
    settings.interfaceScale = root.integerOr("interface_scale", settings.interfaceScale,
                                             leastInterfacePercent, mostInterfacePercent);
    settings.shake = root.integerOr("shake", settings.shake, 0, 100);

    if (const std::optional<JsonNode> quality = root.find("quality")) {
        settings.quality = qualityAt(quality->choice("quality", qualityNames));
    }
    if (const std::optional<JsonNode> kick = root.find("kick")) {
        settings.kickStyle = static_cast<KickStyle>(kick->choice("kick", kickStyleNames));
    }
    for (const JsonNode& rarity : root.elementsUnder("hidden_loot")) {
        settings.lootFilter.hidden.at(rarity.choice("rarity", rarityNames)) = true;
    }
    if (const std::optional<JsonNode> keys = root.find("keys")) {
        settings.keys = readKeys(*keys);
    }
    return settings;
}

std::string printLootFilter(const LootFilter& filter) {
    std::string list;
    for (std::size_t index = 0; index < rarityNames.size(); ++index) {
        if (filter.hidden.at(index)) {
            list += fmt::format(R"({}"{}")", list.empty() ? "" : ", ", rarityNames.at(index));
        }
    }
    return list;
}

/// One value a line, since people read and edit it.
std::string printSettings(const Settings& settings) {
    std::string keys;
    for (std::size_t index = 0; index < actionCount; ++index) {
        const auto action = static_cast<Action>(index);
        keys += fmt::format("{}\n    \"{}\": {}", index == 0 ? "" : ",", factsOf(action).id,
                            printJson({std::string(settings.keys.keyOf(action))}));
    }

    return fmt::format(R"({{
  "format": {},
  "master_volume": {},
  "music_volume": {},
  "effects_volume": {},
  "full_screen": {},
  "quality": "{}",
  "interface_scale": {},
  "shake": {},
  "kick": "{}",
  "hidden_loot": [{}],
  "keys": {{{}
  }}
}}
)",
                       settingsFormat, settings.masterVolume, settings.musicVolume,
                       settings.effectsVolume, settings.isFullScreen,
                       qualityNames.at(indexOfQuality(settings.quality)), settings.interfaceScale,
                       settings.shake,
                       kickStyleNames.at(static_cast<std::size_t>(settings.kickStyle)),
                       printLootFilter(settings.lootFilter), keys);
}

Settings withChanges(Settings stored, const Settings& before, const Settings& after) {
    const auto carry = [&](auto member) {
        if (after.*member != before.*member) {
            stored.*member = after.*member;
        }
    };
    carry(&Settings::masterVolume);
    carry(&Settings::musicVolume);
    carry(&Settings::effectsVolume);
    carry(&Settings::isFullScreen);
    carry(&Settings::quality);
    carry(&Settings::interfaceScale);
    carry(&Settings::shake);
    carry(&Settings::kickStyle);
    carry(&Settings::lootFilter);

    for (std::size_t index = 0; index < actionCount; ++index) {
        const auto action = static_cast<Action>(index);
        if (after.keys.keyOf(action) != before.keys.keyOf(action)) {
            stored.keys.bind(action, after.keys.keyOf(action));
        }
    }
    return stored;
}

}  // namespace

Settings readSettings(const std::filesystem::path& file) {
    std::error_code ignored;
    if (status(file, ignored).type() == std::filesystem::file_type::not_found) {
        return {};
    }
    return settingsFrom(JsonDocument(file).root());
}

std::optional<std::filesystem::path> writeSettings(const std::filesystem::path& file,
                                                   const Settings& settings,
                                                   const Settings& before) {
    // It is read again, since the player or another release may have changed it meanwhile.
    std::optional<std::filesystem::path> setAside;
    Settings stored = before;
    try {
        stored = readSettings(file);
    } catch (const NewerFormat&) {
        throw;
    } catch (const InputError&) {
        setAside = moveAside(file, "damaged");
    }

    replaceFile(file, printSettings(withChanges(stored, before, settings)));
    return setAside;
}

}  // namespace cinderpath
