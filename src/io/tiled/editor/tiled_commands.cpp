#include "io/tiled/editor/tiled_commands.h"

#include <array>

#include <fmt/format.h>

#include "core/shell_words.h"

namespace cinderpath {
namespace {

constexpr std::string_view launcherForm = R"script(#!/bin/sh
# Written by 'cinderpath project'. Tiled's commands run it in the project's folder.
# Usage: sh templates/cinderpath.sh play|check [--OPTION] MAP
program={program}
if [ ! -x "$program" ] && ! program=$(command -v cinderpath); then
    echo "The game was not found. Put it on the PATH, or run: cinderpath project '$PWD'" >&2
    exit 2
fi

verb=$1
shift
option=
case $1 in --*)
    option=$1
    shift
    ;;
esac

map=$*
if [ -z "$map" ]; then
    echo "Save the map first, as a JSON map (.tmj)." >&2
    exit 2
fi

# Tiled drops the double quotes in a path, and may split it at its spaces.
plain() {{
    printf %s "$1" | tr -d '" '
}}
if [ ! -f "$map" ]; then
    found=$(find "$PWD" -name '*.tmj' -o -name '*.json' | while IFS= read -r file; do
        if [ "$(plain "$file")" = "$(plain "$map")" ]; then printf '%s\n' "$file"; fi
    done)
    map=${{found:-$map}}
fi

exec "$program" "$verb" "$map" ${{option:+"$option"}}{data}
)script";

/// The folder is the one path that Tiled hands over as it is, so the script is found from there.
std::string commandText(std::string_view name, std::string_view shortcut, std::string_view words) {
    return fmt::format(R"({{"name": "{}", "shortcut": "{}", "command": "sh",
        "arguments": "{} {} %mapfile", "workingDirectory": "%projectpath",
        "saveBeforeExecute": true, "showOutput": true, "enabled": true}})",
                       name, shortcut, launcherFileName, words);
}

}  // namespace

std::string commandsText() {
    const std::array commands{
        commandText("Play", "F5", "play"),
        commandText("Play from the selected object", "F6", "play --from-object=%objectid"),
        commandText("Check", "F7", "check")};
    return fmt::format("[{}]", fmt::join(commands, ", "));
}

std::string launcherText(const GameLaunch& launch) {
    std::string data;
    for (const std::filesystem::path& folder : launch.dataFolders) {
        data += " --data " + quotedForShell(folder.string());
    }
    return fmt::format(launcherForm, fmt::arg("program", quotedForShell(launch.program.string())),
                       fmt::arg("data", data));
}

}  // namespace cinderpath
