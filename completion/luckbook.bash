# Completion for bash. The program finds the words, and this quotes them.
# It keeps to bash 3.2, which a Mac has.

# Sets `quoted` to the word $1, as it is typed after $2. Letter by letter, since versions of bash
# differ on the quotes in ${word//a/b}, and on what %q makes of an accent.
_luckbook_quote() {
    local i letter special=$' \t!"#$&\'()*;<>?[\\]^`{|}~'
    quoted=
    for ((i = 0; i < ${#1}; i++)); do
        letter=${1:i:1}
        case $2$letter in
        \'\') letter="'\\''" ;;
        \"!) letter='"\!"' ;;
        \"\\ | \"\$ | \"\` | \"\") letter=\\$letter ;;
        *) [[ $2 != [\'\"] && $special == *"$letter"* ]] && letter=\\$letter ;;
        esac
        quoted+=$letter
    done
}

_luckbook() {
    local before=${COMP_LINE:0:COMP_POINT} after=${COMP_LINE:COMP_POINT}
    local kept=${before%"$2"} word
    local -a answer=()
    while IFS= read -r word; do
        answer+=("$word")
    done <<< "$(command luckbook --complete "$kept" "$2" "$after" 2> /dev/null)"
    COMPREPLY=()
    if [[ ${answer[0]-} == files || $3 == *[\<\>] ]]; then
        compopt -o default 2> /dev/null
        return
    fi

    # Inside an open quote, bash replaces only what follows it.
    local quote=${kept: -1} quoted
    for word in "${answer[@]:1}"; do
        _luckbook_quote "$word" "$quote"
        COMPREPLY+=("$quoted")
    done
    # Bash would close the quote, but not after a word that happens to end in one.
    if [[ ${#COMPREPLY[@]} == 1 && $quote == [\'\"] ]]; then
        COMPREPLY[0]+=$quote
    fi
}

# Without compopt, files are offered wherever no word fits.
if type compopt &> /dev/null; then
    complete -F _luckbook luckbook
else
    complete -o default -F _luckbook luckbook
fi
