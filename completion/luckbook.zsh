#compdef luckbook
# Completion for zsh. The program finds the words, and compadd quotes them.

local kept="${words[1,CURRENT-1]} " after=" ${words[CURRENT+1,-1]}"
local -a answer
answer=(${(f)"$(command luckbook --complete "$kept" "$QIPREFIX$PREFIX" "$after" 2> /dev/null)"})

if [[ $answer[1] == files ]]; then
    compset -P 1 '--*='
    _files
else
    compadd -U -- "${(@)answer[2,-1]}"
fi
