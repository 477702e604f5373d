/// CLI11 is slow to compile, so no other file includes it.
#include "app/command_line.h"

#include <algorithm>
#include <functional>
#include <memory>
#include <vector>

#include <CLI/CLI.hpp>

#include "app/commands/autoplay_command.h"
#include "app/commands/check_command.h"
#include "app/commands/exit_status.h"
#include "app/commands/has_display_command.h"
#include "app/commands/inspect_command.h"
#include "app/commands/new_command.h"
#include "app/commands/palette_command.h"
#include "app/commands/path_command.h"
#include "app/commands/play_command.h"
#include "app/commands/project_command.h"
#include "app/commands/render_command.h"
#include "app/commands/replay_command.h"
#include "app/commands/sheet_command.h"
#include "app/commands/soak_command.h"
#include "app/commands/sound_command.h"
#include "app/commands/strings_command.h"
#include "app/commands/test_command.h"
#include "core/input_error.h"

namespace cinderpath {
namespace {

CLI::App* addPlay(CLI::App& app, PlayOptions& options) {
    CLI::App* play = app.add_subcommand("play", "Play a map");
    CLI::Option* map =
        play->add_option("MAP", options.map, "A Tiled JSON map; with none, the title screen");
    CLI::Option* spawn =
        play->add_option("--spawn", options.spawn, "Start here, in tiles")->type_name("X,Y");
    play->add_option("--from-object", options.fromObject, "Start at the object with this id")
        ->type_name("ID")
        ->needs(map)
        ->excludes(spawn);
    play->add_option("--level", options.level, "Give the hero a career, at this level")
        ->type_name("N")
        ->needs(map);
    play->add_option("--difficulty", options.difficulty, "Give the hero a career, this hard")
        ->type_name("ID")
        ->needs(map);
    play->add_option("--seed", options.seed, "The seed of all chance in the game")
        ->type_name("N")
        ->check(CLI::NonNegativeNumber.description(""))
        ->each([&options](const std::string& /*seed*/) { options.isSeedChosen = true; });
    play->add_option("--trace", options.trace, "Write the bus as JSON Lines")->type_name("FILE");
    play->add_option("--record", options.record, "Write a recording, for 'replay'")
        ->type_name("FILE");
    play->add_option("--screenshot", options.screenshot, "Save the last frame on leaving")
        ->type_name("PNG");
    play->add_option("--frames", options.frames,
                     "Draw N frames with no cap, print the median time, and leave")
        ->type_name("N")
        ->check(CLI::Range(1, 10'000'000).description(""));
    play->add_option_function<std::string>(
            "--quality",
            [&options](const std::string& name) { options.quality = parseQuality(name); },
            "low, medium or high, in place of the one in the options")
        ->type_name("NAME");
    play->add_option_function<std::string>(
            "--size", [&options](const std::string& size) { options.windowSize = parseSize(size); },
            "Of the window, in pixels (1280x720)")
        ->type_name("WxH");
    play->add_flag("--time-reloads", options.timesReloads, "Say how long each save took to show");
    return play;
}

CLI::App* addTest(CLI::App& app, TestOptions& options) {
    CLI::App* test = app.add_subcommand("test", "Run scenarios");
    test->add_option("PATH", options.paths, "Scenario files, folders of them, or cases: FILE[CASE]")
        ->required();
    test->add_option("--trace", options.trace, "Write the bus as JSON Lines")->type_name("FILE");
    test->add_option("--junit", options.junit, "Write the verdicts as JUnit XML")
        ->type_name("FILE");
    test->add_flag("--tell", options.tell, "Say what happens, in words");
    test->add_option("--failures", options.failures,
                     "Where pictures and recordings go (~/.cache/cinderpath/failures)")
        ->type_name("FOLDER");
    test->add_option("--filter", options.filter,
                     "Only cases with this in their name; * is anything")
        ->type_name("TEXT");
    test->add_option("--shard", options.shard, "Only share I of N, from 1")->type_name("I/N");
    test->add_option("-j,--jobs", options.jobs, "Run N cases at once, from 1 to 256 (1)")
        ->type_name("N")
        ->check(CLI::Range(1, 256).description(""));
    CLI::Option* watch = test->add_flag("--watch", options.watch,
                                        "Show the cases in the window, and then judge them");
    test->add_option("--screenshot", options.screenshot, "Save the last frame on leaving")
        ->type_name("PNG")
        ->needs(watch);
    return test;
}

CLI::App* addSoak(CLI::App& app, SoakOptions& options) {
    CLI::App* soak =
        app.add_subcommand("soak", "Give random orders on random maps, and check them");
    soak->add_option("--orders", options.orders, "How many to give (10000)")
        ->type_name("N")
        ->check(CLI::Range(1, 1'000'000'000).description(""));
    soak->add_option("--seed", options.seed, "The seed of the maps and the orders (0)")
        ->type_name("N")
        ->check(CLI::NonNegativeNumber.description(""));
    soak->add_option("--patience", options.patience, "An order that takes longer has hung (120)")
        ->type_name("SECONDS")
        ->check(CLI::Range(1, 3600).description(""));
    soak->add_option("--keep", options.folder, "Where to write a scenario of each failure (.)")
        ->type_name("FOLDER");
    return soak;
}

CLI::App* addReplay(CLI::App& app, ReplayOptions& options) {
    CLI::App* replay = app.add_subcommand("replay", "Show, check or convert a recording");
    replay->add_option("FILE", options.file, "A recording")->required();
    CLI::Option* verify =
        replay->add_flag("--verify", options.verify, "Check every tick, with no window");
    CLI::Option* scenario =
        replay->add_option("--to-scenario", options.scenario, "Write a scenario that reproduces it")
            ->type_name("JSON")
            ->excludes(verify);
    replay->add_option("--take", options.take, "Only the Nth start or place, counted from 1")
        ->type_name("N");
    replay->add_option("--screenshot", options.screenshot, "Save the last frame on leaving")
        ->type_name("PNG")
        ->excludes(verify, scenario);
    return replay;
}

CLI::App* addAutoplay(CLI::App& app, AutoplayOptions& options) {
    CLI::App* bot = app.add_subcommand("autoplay", "Have a bot play the act, and report on it");
    CLI::Option* headless =
        bot->add_flag("--headless", options.isHeadless, "With no window, as fast as it can");
    bot->add_option("--seed", options.seed, "The seed of all chance in the game (0)")
        ->type_name("N")
        ->check(CLI::NonNegativeNumber.description(""));
    bot->add_option("--line", options.line, "blade, bow or storm (by the seed)")->type_name("ID");
    bot->add_option("--difficulty", options.difficulty, "wanderer, warden or cinderborn (warden)")
        ->type_name("ID");
    bot->add_flag("--no-gear", options.hasNoGear, "Wear nothing, and keep to the first weapons");
    bot->add_flag("--no-dodge", options.hasNoDodge, "Get out of the way of nothing");
    bot->add_flag("--json", options.json, "Print the report as one JSON value");
    bot->add_flag("--tell", options.tell, "Say each step, level and death on standard error");
    bot->add_option("--record", options.record, "Write a recording, for 'replay'")
        ->type_name("FILE");
    bot->add_option("--screenshot", options.screenshot, "Save the last frame on leaving")
        ->type_name("PNG")
        ->excludes(headless);
    return bot;
}

CLI::App* addPath(CLI::App& app, PathOptions& options) {
    CLI::App* path =
        app.add_subcommand("path", "Search a map as the game does, with its doors shut");
    path->add_option("MAP", options.map, "A Tiled JSON map")->required();
    CLI::Option* from =
        path->add_option("--from", options.from, "The start, in tiles")->type_name("X,Y");
    CLI::Option* to = path->add_option("--to", options.to, "The goal, in tiles")->type_name("X,Y");
    from->needs(to);
    to->needs(from);
    path->add_option("--queries", options.queries, "A table with start_x, start_y, goal_x, goal_y")
        ->type_name("CSV")
        ->excludes(from, to);
    path->add_option("--kind", options.kind, "Whose size and ways of moving to take (hero)")
        ->type_name("ID");
    path->add_option("--radius", options.radius,
                     "Of the body, in tiles (the kind's; the hero's is 0.3)")
        ->type_name("R");
    path->add_option("--search", options.search, "hubs, landmarks, corners or detour (the rules')")
        ->type_name("NAME");
    return path;
}

CLI::App* addInspect(CLI::App& app, InspectOptions& options) {
    CLI::App* inspect = app.add_subcommand("inspect", "Print what the loader understood of a map");
    inspect->add_option("MAP", options.map, "A Tiled JSON map")->required();
    inspect->add_option("--at", options.points, "Say why this pixel is solid or not; may repeat")
        ->type_name("X,Y")
        ->allow_extra_args(false);
    return inspect;
}

CLI::App* addCheck(CLI::App& app, CheckOptions& options) {
    CLI::App* check = app.add_subcommand("check", "Find what is wrong with maps");
    check->add_option("MAP", options.maps, "Tiled JSON maps")->required();
    check->add_flag("--json", options.json, "Print the findings as one JSON value");
    return check;
}

CLI::App* addNew(CLI::App& app, NewOptions& options) {
    CLI::App* command = app.add_subcommand("new", "Begin a designer's folder, with a small map");
    command->add_option("PATH", options.path, "The folder, or for a map alone NAME.tmj")
        ->required();
    return command;
}

CLI::App* addProject(CLI::App& app, ProjectOptions& options) {
    CLI::App* project = app.add_subcommand(
        "project", "Write Tiled's project and templates, or bring them up to date");
    project->add_option("FOLDER", options.folder, "Where (the last --data, or the game's maps)");
    return project;
}

CLI::App* addRender(CLI::App& app, RenderOptions& options) {
    CLI::App* render =
        app.add_subcommand("render", "Draw a whole map, with its links and what 'check' finds");
    render->add_option("MAP", options.map, "A Tiled JSON map")->required();
    render->add_option("-o,--output", options.output, "The picture")->type_name("PNG")->required();
    render->add_flag("--navmesh", options.showsNavmesh, "Show where the hero can walk");
    render->add_option("--scale", options.pixelsPerTile, "Pixels a tile, from 1 to 96 (the map's)")
        ->type_name("N")
        ->check(CLI::Range(1, 96).description(""));
    return render;
}

CLI::App* addSheet(CLI::App& app, SheetOptions& options) {
    CLI::App* sheet =
        app.add_subcommand("sheet", "Draw a model's facings and clips as one picture");
    sheet->add_option("MODEL", options.model, "The name of a file in assets/models")->required();
    sheet->add_option("-o,--output", options.output, "The picture")->type_name("PNG")->required();
    sheet->add_option("--weapon", options.weapon, "A model for it to hold")->type_name("MODEL");
    sheet->add_option("--clip", options.clip, "Only this clip, in every facing")->type_name("NAME");
    sheet->add_option("--scale", options.scale, "Times 48 pixels a tile, from 0.5 to 4 (1)")
        ->type_name("N");
    return sheet;
}

CLI::App* addSound(CLI::App& app, SoundOptions& options) {
    CLI::App* sound = app.add_subcommand("sound", "Write a sound or a piece of music as a file");
    sound->add_option("NAME", options.name, "The name of a file in assets/sounds")->required();
    sound->add_option("-o,--output", options.output, "The sound")->type_name("WAV")->required();
    sound->add_option("--seconds", options.seconds, "How long it lasts, from 0.1 to 1200")
        ->type_name("N");
    return sound;
}

CLI::App* addPalette(CLI::App& app, PaletteOptions& options) {
    CLI::App* palette =
        app.add_subcommand("palette", "Write the tileset of grounds that maps are painted with");
    palette->add_option("FOLDER", options.folder,
                        "For palette.png and palette.tsj (assets/tilesets)");
    return palette;
}

CLI::App* addStrings(CLI::App& app, StringsOptions& options) {
    CLI::App* strings =
        app.add_subcommand("strings", "Say what a strings file lacks, or bring it up to date");
    strings->add_option("FOLDER", options.folder, "Whose (the last --data, or the game's)");
    CLI::Option* write =
        strings->add_flag("--write", options.writes, "List the texts afresh, keeping translations");
    strings->add_flag("--pseudo", options.writesPseudoLanguage, "Write a language for testing")
        ->excludes(write);
    return strings;
}

/// The folders that are named before the command, and then those after it.
void addData(CLI::App& app, std::vector<std::string>& folders) {
    app.add_option_function<std::vector<std::string>>(
           "--data",
           [&folders](const std::vector<std::string>& given) {
               folders.insert(folders.end(), given.begin(), given.end());
           },
           "Lay this folder's data and assets over the game's; may repeat")
        ->type_name("DIR")
        ->allow_extra_args(false);
    for (CLI::App* command : app.get_subcommands({})) {
        addData(*command, folders);
    }
}

/// A subcommand, and what runs it with the options that it has been given.
struct Subcommand {
    const CLI::App* parser = nullptr;
    std::function<int()> run;
};

template <typename Options>
Subcommand subcommandOf(CLI::App& app, CLI::App* (*add)(CLI::App&, Options&),
                        int (*command)(const Options&)) {
    const auto options = std::make_shared<Options>();
    return {add(app, *options), [options, command] { return command(*options); }};
}

/// The parser would say only that the word was not expected.
void refuseUnknownCommand(const CLI::App& app, std::string_view word) {
    std::vector<std::string_view> names;
    for (const CLI::App* command : app.get_subcommands({})) {
        names.emplace_back(command->get_name());
    }
    if (word.starts_with('-') || std::ranges::count(names, word) > 0) {
        return;
    }

    const bool isMap = word.ends_with(".tmj") || word.ends_with(".json");
    throw InputError(word, "",
                     isMap ? "put a command before a file, such as 'play', 'check' or 'test'"
                           : describeUnknown("command", word, names));
}

}  // namespace

Invocation readCommandLine(int argumentCount, char** arguments) {
    CLI::App app("Cinderpath, a top-down action RPG. With no command, it starts the game.",
                 "cinderpath");
    app.require_subcommand(0, 1);
    app.set_version_flag("--version", "cinderpath " CINDERPATH_VERSION);

    // The first is what runs if none is named.
    const std::vector<Subcommand> subcommands{
        subcommandOf(app, addPlay, playCommand),
        subcommandOf(app, addTest, testCommand),
        subcommandOf(app, addReplay, replayCommand),
        subcommandOf(app, addAutoplay, autoplayCommand),
        subcommandOf(app, addPath, pathCommand),
        subcommandOf(app, addInspect, inspectCommand),
        subcommandOf(app, addCheck, checkCommand),
        subcommandOf(app, addNew, newCommand),
        subcommandOf(app, addProject, projectCommand),
        subcommandOf(app, addRender, renderCommand),
        subcommandOf(app, addSheet, sheetCommand),
        subcommandOf(app, addSound, soundCommand),
        subcommandOf(app, addSoak, soakCommand),
        subcommandOf(app, addPalette, paletteCommand),
        subcommandOf(app, addStrings, stringsCommand),
        {app.add_subcommand("has-display", "Exit with 0 if a window could open, else 1"),
         hasDisplayCommand}};

    std::vector<std::string> folders;
    addData(app, folders);
    if (argumentCount > 1) {
        refuseUnknownCommand(app, arguments[1]);
    }

    try {
        app.parse(argumentCount, arguments);
    } catch (const CLI::ParseError& error) {
        return {.statusOfAnswer = app.exit(error) == 0 ? exitSuccess : exitBadInput};
    }

    const auto named = std::ranges::find_if(
        subcommands, [](const Subcommand& each) { return each.parser->parsed(); });
    return {.command = named != subcommands.end() ? named->run : subcommands.front().run,
            .dataFolders = folders};
}

}  // namespace cinderpath
