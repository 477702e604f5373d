# shellcheck shell=bash
# Installing packages and building, for the scripts beside this folder. All that it prints goes to
# standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=${CINDERPATH_BUILD:-$root/build}

game_packages=(
    cmake g++ make ninja-build
    libchipmunk-dev libcli11-dev libfmt-dev libpolyclipping-dev libpugixml-dev librecast-dev
    libsfml-dev libx11-dev libzstd-dev nlohmann-json3-dev zlib1g-dev
    libfreetype-dev librsvg2-dev pkg-config
    fonts-ebgaramond fonts-linuxlibertine libgl1-mesa-dri
)
packing_packages=(dpkg-dev file)
test_packages=(
    "${packing_packages[@]}" desktop-file-utils patch
    libgmock-dev libgtest-dev librapidcheck-dev libvalijson-dev tiled xauth xdotool xvfb
)
lint_packages=(clang-format-16 clang-tidy-22 jq shellcheck)

say() {
    printf '%s\n' "$*" >&2
}

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
}

# Installs whichever of the named packages are missing.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        say "This is not Debian or Ubuntu, so nothing is installed. Their packages would be: $*"
        return
    fi

    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    if ((${#missing[@]} == 0)); then
        return
    fi

    local as_root=()
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            say "Packages are missing and there is no sudo. As root, run:"
            say "  apt-get install ${missing[*]}"
            exit 2
        fi
        as_root=(sudo)
    fi

    say "Installing ${missing[*]}"
    # One dead third-party source fails the update, though the packages may still be had.
    "${as_root[@]}" apt-get update -qq >&2 || say "Some package lists could not be updated."
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -q --no-install-recommends "${missing[@]}" >&2
}

install_for_game() {
    install_packages "${game_packages[@]}"
}

install_for_packing() {
    install_packages "${game_packages[@]}" "${packing_packages[@]}"
}

install_for_tests() {
    install_packages "${game_packages[@]}" "${test_packages[@]}"
}

install_for_lint() {
    install_packages "${game_packages[@]}" "${test_packages[@]}" "${lint_packages[@]}"
}

# Configures the build with any further CMake options. A folder that exists keeps its generator.
# shellcheck disable=SC2120  # not every script has options to give
configure() {
    local generator=()
    if [[ ! -f $build/CMakeCache.txt ]] && command -v ninja >/dev/null; then
        generator=(-G Ninja)
    fi
    cmake -S "$root" -B "$build" "${generator[@]}" --log-level=WARNING "$@" >&2
}

# Builds the named target.
compile() {
    if [[ ! -x $build/cinderpath ]]; then
        say "Building. The first time takes some minutes; after that, only what has changed."
    fi
    NINJA_STATUS='[%f of %t, %e s] ' cmake --build "$build" --parallel "$(nproc)" --target "$1" >&2
}
