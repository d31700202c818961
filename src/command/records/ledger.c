/* Reading the ledger, checking it, and taking things back. */
#include <limits.h>

#include "command/call.h"
#include "command/files/files.h"
#include "command/parse/arguments.h"
#include "command/parse/holders.h"
#include "command/parse/subjects.h"
#include "command/verbs.h"
#include "luckbook/base/limits.h"

/* Each stretch is its own short read, so a slow reader never holds up the table. */
enum { STRETCH = 256 };

bool newest_entry(Call *call, EntryId *id)
{
    Entries newest;
    if (!book_entries(call->book, call->arena, &(EntryFilter){0}, NEWEST, 1, &newest, call->error))
        return false;
    *id = newest.count > 0 ? newest.items[0].id : 0;
    return true;
}

bool print_ledger(Call *call, EntryFilter filter, bool as_outcome, Words remarks)
{
    EntryPrinter printer = {call->output, call->state, .as_outcome = as_outcome};
    FILE *stream = call->output->stream;
    EntryWalk walk = {call->book, .filter = filter};
    for (const Entry *entry; stream && !ferror(stream) && (entry = walk_next(&walk, call->error));)
        print_entry(&printer, entry);
    walk_end(&walk);
    if (!failed(call->error))
        print_entries_end(&printer, remarks);
    return !failed(call->error);
}

/* Narrows the filter to the last `count` of the entries that it matches. */
static bool keep_last(Call *call, EntryFilter *filter, int count)
{
    if (!newest_entry(call, &filter->before))
        return false;
    EntryFilter earlier = *filter;
    earlier.before = ++filter->before;
    for (int found = STRETCH; count > 0 && found == STRETCH; count -= found) {
        Arena arena = {0};
        Entries entries;
        book_entries(call->book, &arena, &earlier, NEWEST, min_int(count, STRETCH), &entries,
                     call->error);
        found = entries.count;
        if (found > 0)
            earlier.before = entries.items[0].id;
        arena_free(&arena);
    }
    filter->after = earlier.before - 1;
    return !failed(call->error);
}

static bool arg_kind(Call *call, const char *key, EntryKind *kind)
{
    Words kinds = {0};
    for (int i = 0; i < ENTRY_KIND_COUNT; i++)
        VEC_PUSH(call->arena, &kinds, text_slug(call->arena, ENTRY_KIND_WORDS[i]));
    int index = 0;
    if (arg(call, key) &&
        !words_choose(call->arena, kinds, "kind of entry", arg(call, key), &index, call->error))
        return false;
    *kind = (EntryKind)index;
    return true;
}

static bool run_log(Call *call)
{
    Subjects subjects;
    EntryKind kind;
    EntryFilter filter = {.kind = arg(call, "--kind") ? &kind : NULL,
                          .search = arg_text(call, "--search")};
    Maybe last = {0};
    if (!arg_kind(call, "--kind", &kind) || !arg_subjects(call, arg_any_holder, &subjects) ||
        !arg_maybe(call, "--last", 0, LIMIT_NUMBER, &last) ||
        !arg_int(call, "--session", 1, LIMIT_NUMBER, &filter.session))
        return false;
    int sessions = call->state->campaign.sessions_started;
    if (filter.session > sessions)
        return bad_input(call->error, "There is no session %d: the campaign has had %d.",
                         filter.session, sessions);
    if (subjects.named.count == 1)
        filter.subject = subjects.named.items[0]->id;
    for (int i = 0; !filter.subject && i < subjects.named.count; i++)
        LIST_APPEND(call->arena, &filter.among, &subjects.named.items[i]->id);
    return (!last.given || keep_last(call, &filter, last.value)) &&
           print_ledger(call, filter, false, (Words){0});
}

static bool run_undo(Call *call)
{
    Instruction instruction = call_instruction(call);
    int entry = 0;
    if (!arg_int(call, "ENTRY", 1, INT_MAX, &entry))
        return false;
    return entry ? book_revise(call->book, &instruction, entry, call->intent, &call->outcome,
                               call->error)
                 : book_undo(call->book, &instruction, call->intent, &call->outcome, call->error);
}

static bool run_redo(Call *call)
{
    Instruction instruction = call_instruction(call);
    return book_redo(call->book, &instruction, call->intent, &call->outcome, call->error);
}

static const Command COMMANDS[] = {
    {"log", "[NAMES] [--last N] [--session N] [--kind KIND] [--search TEXT]", RECOUNTS,
     OPEN_TO(ANY_SEAT), run_log, NULL,
     "Show the ledger, oldest first. --kind keeps entries of one kind, such as damage, drain or "
     "luck-spend. --search keeps those with that in their text, their note or their --by, whatever "
     "the letter case."},
    {"undo", "[ENTRY]", REVERSES, DM_ONLY, run_undo, NULL,
     "Take back the last command, to any depth. With an entry's number, take back an older command "
     "of the last 5,000: the later ones run again with the dice that they had."},
    {"redo", "", REVERSES, DM_ONLY, run_redo, NULL,
     "Put back what undo took. A new change ends redo."},
    {"verify", "[--repair]", SCANS, OPEN_TO(ANY_SEAT, .but = "--repair"), run_verify, NULL,
     "Check that the ledger is whole, and gives exactly the stored state. If only the state is "
     "wrong, --repair makes a backup and rebuilds it from the ledger."},
};

const CommandGroup LEDGER_COMMANDS = {"The ledger", LIST_OF(COMMANDS)};
