# What the tests of installing share: a scratch folder, and a terminal of their own in tmux.
# shellcheck shell=sh

scratch=$(mktemp -d)
terminal() { tmux -u -f /dev/null -S "$scratch/tmux" "$@"; }
trap 'terminal kill-server 2> /dev/null || true; rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM

unset LUCKBOOK_FILE XDG_DATA_HOME XDG_CONFIG_HOME TMUX
export HOME="$scratch/home" LC_ALL=C.UTF-8
mkdir "$HOME"
terminal start-server \; set-option -s exit-empty off

fail() {
    echo "FAILED: $*" >&2
    terminal capture-pane -p >&2 2> /dev/null || true
    exit 1
}

# expect WHAT EXPECTED ACTUAL
expect() {
    [ "$2" = "$3" ] || fail "$(printf '%s\nexpected: %s\nbut got:  %s' "$@")"
}

# Until the command succeeds. The limit only ends a test that has failed.
await() {
    give_up=$(($(date +%s) + 60))
    until "$@"; do
        [ "$(date +%s)" -lt "$give_up" ] || fail "it never came to: $*"
        sleep 0.05
    done
}

shows() { terminal capture-pane -p | grep -qF -- "$1"; }

# Runs a program at home, with nothing from this environment but the path.
open_terminal() {
    terminal new-session -d -x 120 -y 30 -c "$HOME" \
        env -i PATH="$PATH" HOME="$HOME" LC_ALL="$LC_ALL" TERM=xterm-256color "$@"
}
