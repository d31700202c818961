# Completion for fish. The program finds the words, and fish quotes them.

function __luckbook_complete
    # Escaped afresh, since fish's single quotes differ from those that the program reads.
    set -l kept (commandline -opc | string escape --no-quoted)
    set -l typed (commandline -ct)
    # Fish shows a completion nothing of what follows the cursor.
    set -l answer (command luckbook --complete "$kept " "$typed" '' 2>/dev/null)
    if test "$answer[1]" = files
        # A command without completions of its own gets files.
        complete --do-complete "__luckbook_file $typed"
    else
        string join -- \n $answer[2..]
    end
end

complete --command luckbook --no-files --arguments '(__luckbook_complete)'
