/* Undo and redo. They never run a command backwards: they set fields to what the ledger says they
 * were, and record that as a new change. */
#include "turn.h"

static bool has_news(Play *play, const Entity *entity)
{
    const Character *before = entity->recorded;
    const Character *after = entity->now;
    return before->presence != after->presence ||
           describe_change(play->arena, play->state, before, after);
}

/* One entry for each character whose sheet is different now, or else one for the campaign. */
static void record_reversal(Play *play, EntryKind kind, const char *what)
{
    const char *verb = kind == ENTRY_UNDO ? "Undo" : "Redo";
    for (int i = 0; i < play->state->entities.count; i++) {
        const Entity *entity = &play->state->entities.items[i];
        if (entity->shape != &CHARACTER_SHAPE || !has_news(play, entity))
            continue;
        Entry *entry = record(play, kind, entity->now, NULL, "%s", verb);
        entry->text = arena_printf(play->arena, "%s %s for %s", verb, what, entry->character);
        entry->public_text = arena_printf(play->arena, "%s for %s", verb, entry->character);
    }
    if (play->entries.count == 0)
        record(play, kind, NULL, NULL, "%s %s", verb, what)->public_text = verb;
}

const char *quoted_command(Arena *arena, const CommandRow *command)
{
    /* `rules import` is kept under this name too, in words that nobody typed. */
    if (text_starts_with(command->words, "rules change "))
        return "a change of house rules";
    return arena_printf(arena, "`%s`", text_excerpt(arena, command->words));
}

bool turn_reverse(Turn *turn, const Action *action, CommandRows commands, EntryKind kind,
                  const char *what)
{
    Session *session = turn->session;
    CommandRow row = turn_command(turn, action, ROLE_UNDO);
    for (int i = 0; i < commands.count; i++)
        row.secret |= commands.items[i].secret;

    for (int i = commands.count - 1; i >= 0 && !failed(turn->error); i--) {
        const CommandRow *command = &commands.items[i];
        row.role = command->role == ROLE_UNDO ? ROLE_REDO : ROLE_UNDO;
        row.target = command->role == ROLE_DO ? command->id : command->target;
        if (!store_replay_changes(session->store, session->state, row.target,
                                  row.role == ROLE_UNDO ? BACKWARDS : FORWARDS, turn->error))
            break;
        Play play = turn_play(turn);
        if (i == 0)
            record_reversal(&play, kind, what);
        turn_append(turn, row, i == 0 ? &play : NULL);
    }
    return !failed(turn->error);
}

/* An imported party is many commands. */
static const char *quoted_turn(Turn *turn, const CommandRow *first)
{
    Arena *arena = &turn->session->arena;
    int more = store_command_parts(turn->session->store, arena, first->id, turn->error).count - 1;
    return first->role == ROLE_DO && more > 0
               ? arena_printf(arena, "%s and %d more", quoted_command(arena, first), more)
               : quoted_command(arena, first);
}

bool turn_step_back(Turn *turn, const Action *action, EntryKind kind)
{
    Session *session = turn->session;
    Arena *arena = &session->arena;
    CommandId first = kind == ENTRY_UNDO ? session->last.undo_next : session->last.redo_next;
    if (!first && kind == ENTRY_UNDO)
        return refuse(turn->error, NULL, "There is nothing left to undo.");
    if (!first)
        return refuse(turn->error, NULL,
                      "There is nothing to redo: redo follows an undo, until the next change.");

    CommandRow before;
    CommandRow original;
    CommandRows parts = store_command_parts(session->store, arena, first, turn->error);
    if (!store_command(session->store, arena, first - 1, &before, turn->error) ||
        !store_command(session->store, arena, kind == ENTRY_UNDO ? first : before.undo_next,
                       &original, turn->error))
        return false;
    if (kind == ENTRY_UNDO && original.seat && !action->confirmed) {
        turn->error->needs_yes = true;
        return refuse(turn->error, NULL,
                      "The last change is not yours: %s's player gave %s. Add --yes to take it "
                      "back all the same, or name an entry of your own: undo ENTRY.",
                      original.seat, quoted_command(arena, &original));
    }
    turn->undo_next = before.undo_next;
    turn->redo_next = kind == ENTRY_UNDO ? turn->first : before.redo_next;
    return turn_reverse(turn, action, parts, kind, quoted_turn(turn, &original));
}

static bool run_step_back(Session *session, const Action *action, EntryKind kind, Intent intent,
                          Outcome *outcome, Error *error)
{
    Turn turn;
    if (!turn_begin(&turn, session, intent, error))
        return false;
    turn_step_back(&turn, action, kind);
    return turn_end(&turn, outcome);
}

bool session_undo(Session *session, const Action *action, Intent intent, Outcome *outcome,
                  Error *error)
{
    return run_step_back(session, action, ENTRY_UNDO, intent, outcome, error);
}

bool session_redo(Session *session, const Action *action, Intent intent, Outcome *outcome,
                  Error *error)
{
    return run_step_back(session, action, ENTRY_REDO, intent, outcome, error);
}

bool session_entry_to_undo(Session *session, Arena *arena, Entry *entry, Error *error)
{
    Store *store = session->store;
    if (!store_begin(store, TO_READ, error))
        return false;
    CommandRow last = {0};
    store_last_command(store, arena, &last, error);
    *entry = (Entry){0};
    Entries found;
    while (!failed(error) && last.undo_next && entry->command != last.undo_next &&
           store_entries(store, arena, &(EntryFilter){.before = entry->id}, NEWEST, 1, &found,
                         error) &&
           found.count > 0)
        *entry = found.items[0];
    if (!failed(error) && (!last.undo_next || entry->command != last.undo_next))
        refuse(error, NULL, "The ledger has just changed. Look at it, and undo again.");
    return store_end(store, error);
}
