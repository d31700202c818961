/* Verifying and repairing the campaign, and the backup at the end of a session. */
#include "command/call.h"
#include "command/parse/arguments.h"
#include "files.h"
#include "luckbook/book/transfer.h"

static const char *scrubbed(char *text)
{
    text_scrub(text);
    return text;
}

static void print_verdict(Call *call, LedgerCounts counts, const char *backup)
{
    if (call->output->style == OUTPUT_JSON) {
        output_json(call->output,
                    json_pack("{sb sI sI sI ss*}", "ok", true, "commands",
                              (json_int_t)counts.commands, "entries", (json_int_t)counts.entries,
                              "changes", (json_int_t)counts.changes, "backup", backup));
        return;
    }
    output_hanging(call->output, "",
                   arena_printf(call->arena,
                                GOOD "%s" PLAIN " The ledger gives exactly the stored state "
                                     "(commands: %lld, entries: %lld, changes: %lld).",
                                backup ? "Repaired." : "All is well.", (long long)counts.commands,
                                (long long)counts.entries, (long long)counts.changes));
    if (backup)
        output_line(call->output, arena_printf(call->arena, "The file as it was: %s", backup));
}

/* The counts would tell a seat how much is kept from it, and a fault may name somebody hidden. */
static bool verify_for_seat(Call *call)
{
    if (call->console->served)
        return refuse(call->error, NULL,
                      "verify reads the whole ledger, and the other phones would wait. Ask the DM "
                      "to run it.");
    if (!book_verify(call->book, &(LedgerCounts){0}, &(Error){0}))
        return bad_file(call->error, "The campaign doesn't verify. Ask the DM to run `verify`.");
    if (call->output->style == OUTPUT_JSON)
        output_json(call->output, json_pack("{sb}", "ok", true));
    else
        output_line(call->output, GOOD "All is well.");
    return true;
}

bool run_verify(Call *call)
{
    if (call->console->seat != SEAT_DM)
        return verify_for_seat(call);
    LedgerCounts counts = {0};
    const char *backup = NULL;
    if (!arg(call, "--repair"))
        book_verify(call->book, &counts, call->error);
    else if (require_no_script(call))
        backup = book_repair(call->book, &counts, call->error);
    if (failed(call->error))
        return false;
    print_verdict(call, counts, backup ? scrubbed(arena_text(call->arena, backup)) : NULL);
    return true;
}

bool console_keep_backup(const Console *console, int session, Error *error)
{
    return console->scratch || book_keep_backup(console->book, session, error);
}

void back_up_ended_session(Call *call)
{
    Console *console = call->console;
    Outcome *outcome = &call->outcome;
    for (int i = 0; i < outcome->entries.count; i++)
        if (outcome->entries.items[i].kind == ENTRY_SESSION_END)
            console->ended_session = outcome->entries.items[i].session;
    if (!console->ended_session || console->in_script || console->on_screen)
        return;

    /* The entry is on disk already, so the command has not failed, whatever becomes of this. */
    Error error = {0};
    if (!console_keep_backup(console, console->ended_session, &error))
        VEC_PUSH(call->arena, &outcome->remarks,
                 scrubbed(arena_printf(call->arena, "That is recorded, but no backup was made: %s",
                                       error.message)));
    console->ended_session = 0;
}
