#include "app/installation.h"

#include <array>
#include <cstdlib>

#include <sys/auxv.h>

#include "core/input_error.h"
#include "io/text_file.h"
#include "view/easel/fonts.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

/// CMake writes it beside a program that it builds, and does not install it. So no path of the
/// checkout is in the program, and an installed copy cannot come to depend on one.
constexpr std::string_view checkoutNoteName = "checkout.txt";

struct OwnFolders {
    fs::path game;
    fs::path fonts;
    bool isInstalled = false;
};

fs::path findProgram() {
    std::error_code error;
    const fs::path linked = fs::read_symlink("/proc/self/exe", error);

    // A bare chroot has no /proc, but the kernel also leaves the name that the program was run by.
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    const auto* startedAs = reinterpret_cast<const char*>(getauxval(AT_EXECFN));
    return error ? fs::canonical(startedAs, error) : linked;
}

OwnFolders findOwnFolders() {
    const fs::path beside = programFile().parent_path();
    if (std::error_code notThere; exists(beside / checkoutNoteName, notThere)) {
        return {readBinaryFile(beside / checkoutNoteName), beside / "fonts"};
    }

    const fs::path installed = (beside / CINDERPATH_FILES_FROM_PROGRAM).lexically_normal();
    return {installed, installed / "fonts", true};
}

const OwnFolders& ownFolders() {
    static const OwnFolders folders = findOwnFolders();
    return folders;
}

std::optional<fs::path> chosenGameFolder() {
    const char* chosen = std::getenv("CINDERPATH_HOME");
    return chosen != nullptr && *chosen != '\0' ? std::optional<fs::path>(chosen) : std::nullopt;
}

void requireInstalled(const fs::path& path) {
    if (std::error_code notThere; !exists(path, notThere)) {
        throw InputError(path.string(), "",
                         "this part of the game is missing. Install the game again, or if it has "
                         "been moved, keep its 'bin' and 'share' folders side by side");
    }
}

/// The XDG rules have a relative path ignored.
std::optional<fs::path> folderNamedBy(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr && *value == '/' ? std::optional<fs::path>(value) : std::nullopt;
}

}  // namespace

fs::path programFile() {
    // Once, since the link changes when the program is rebuilt or upgraded while it runs.
    static const fs::path file = findProgram();
    return file;
}

fs::path gameFolder() {
    const std::optional<fs::path> chosen = chosenGameFolder();
    return chosen ? *chosen : ownFolders().game;
}

bool isInstalled() {
    return !chosenGameFolder() && ownFolders().isInstalled;
}

void refuseToChangeInstallation(std::string_view command) {
    if (isInstalled()) {
        throw InputError(command, "",
                         "name a folder of your own, or this would change the installed game");
    }
}

fs::path fontFolder() {
    return ownFolders().fonts;
}

void requireOwnFiles() {
    // A folder that is chosen need hold only what the command reads, and each reader names its own.
    if (chosenGameFolder()) {
        return;
    }

    for (const char* part : {"data", "maps", "assets"}) {
        requireInstalled(gameFolder() / part);
    }
    for (const Face face : allFaces) {
        requireInstalled(fontFileIn(fontFolder(), face));
    }
}

std::optional<fs::path> userFolder(UserFiles sort) {
    struct XdgFolder {
        const char* variable;
        const char* inHome;
    };
    constexpr std::array<XdgFolder, 4> folders{{{"XDG_CONFIG_HOME", ".config"},
                                                {"XDG_DATA_HOME", ".local/share"},
                                                {"XDG_STATE_HOME", ".local/state"},
                                                {"XDG_CACHE_HOME", ".cache"}}};

    const XdgFolder& rule = folders.at(static_cast<std::size_t>(sort));
    if (const auto folder = folderNamedBy(rule.variable)) {
        return *folder / "cinderpath";
    }
    if (const auto home = folderNamedBy("HOME")) {
        return *home / rule.inHome / "cinderpath";
    }
    return std::nullopt;
}

}  // namespace cinderpath
