# shellcheck shell=bash
# Runs the game on a virtual display with a home of its own, for scripts that drive its window.

# shellcheck source=scripts/lib/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

# Set it to keep the scratch folder, as evidence.
keeps_scratch=

# OpenAL's name for a device that takes the sound and plays none.
sound_driver=null

# Unless this script is on its virtual display already: builds the game, and starts again on one.
move_to_virtual_display() {
    local size=$1
    shift
    if [[ -z ${CINDERPATH_ON_VIRTUAL_DISPLAY:-} ]]; then
        install_for_tests
        configure
        compile cinderpath

        # SFML disconnects whenever its last texture goes, and a server that then resets refuses it.
        CINDERPATH_ON_VIRTUAL_DISPLAY=1 exec xvfb-run --auto-servernum \
            --server-args="-screen 0 ${size}x24 -noreset" "$0" "$@"
    fi

    scratch=$(mktemp -d)
    trace="$scratch/trace"
    frame="$scratch/frame.jpg"
    game=
    trap '[[ -z $game ]] || kill "$game" 2>/dev/null; [[ -n $keeps_scratch ]] || rm -r "$scratch"' EXIT
}

# Runs `cinderpath play` with these arguments in the background, and waits for its first frame.
start_game() {
    : >"$trace"
    rm -f "$frame"
    XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch XDG_STATE_HOME=$scratch \
        ALSOFT_DRIVERS=$sound_driver \
        "$build/cinderpath" play --trace "$trace" --screenshot "$frame" "$@" &
    game=$!
    while [[ ! -e $frame ]] && kill -0 "$game" 2>/dev/null; do
        sleep 0.1
    done
}

# Asks the game to end, and has its exit status.
stop_game() {
    local ending=$game
    game=
    kill "$ending" 2>/dev/null || true
    if ! timeout 60 tail --pid="$ending" --sleep-interval=0.1 --follow /dev/null; then
        say "The game hangs."
        kill -ABRT "$ending"
    fi
    wait "$ending"
}

# Waits until the trace has had a number of lines that match a pattern.
await() {
    local count=$1 pattern=$2 deadline=$((SECONDS + 60))
    until (($(grep --count -E "$pattern" "$trace") >= count)); do
        if ((SECONDS > deadline)); then
            say "The game's trace never had: $pattern"
            exit 1
        fi
        sleep 0.01
    done
}
