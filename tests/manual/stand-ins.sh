# Read before each command of an example, in a scratch home. $SOURCE is the source tree.
# Nothing that an example names may change this machine or reach another.

make() {
    for goal; do
        case $goal in
        *=* | -*) ;;
        *) grep -q "^$goal:" "$SOURCE/Makefile" "$SOURCE"/mk/*.mk || return ;;
        esac
    done
}

sudo() {
    if [ "$1" = make ]; then
        "$@"
    fi
}

# What sshd does with the line that `invite` printed. tests/command/ssh/ssh.c uses a real one.
ssh() {
    shift
    forced=$(sed -n 's/^restrict,pty,command="\(.*\)" ssh-.*/\1/p' ~/.ssh/authorized_keys)
    if [ $# -gt 0 ]; then
        export SSH_ORIGINAL_COMMAND="$*"
    fi
    sh -c "${forced:?nobody is invited}"
}
