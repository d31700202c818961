# Completion for bash. The program finds the words, and this quotes them.

_luckbook() {
    local before=${COMP_LINE:0:COMP_POINT} after=${COMP_LINE:COMP_POINT}
    local kept=${before%"$2"} answer word
    mapfile -t answer < <(command luckbook --complete "$kept" "$2" "$after" 2> /dev/null)
    COMPREPLY=()
    if [[ ${answer[0]-} == files || $3 == *[\<\>] ]]; then
        compopt -o default
        return
    fi

    # Inside an open quote, bash replaces only what follows it.
    local quote=${kept: -1}
    for word in "${answer[@]:1}"; do
        case $quote in
        \') word=${word//\'/"'\\''"} ;;
        \")
            word=${word//\\/"\\\\"}
            word=${word//\$/'\$'}
            word=${word//\`/'\`'}
            word=${word//\"/'\"'}
            word=${word//!/'"\!"'}
            ;;
        *)
            printf -v word %q "$word"
            word=${word//\\,/,}
            ;;
        esac
        COMPREPLY+=("$word")
    done
    # Bash would close the quote, but not after a word that happens to end in one.
    if [[ ${#COMPREPLY[@]} == 1 && $quote == [\'\"] ]]; then
        COMPREPLY[0]+=$quote
    fi
}

complete -F _luckbook luckbook
