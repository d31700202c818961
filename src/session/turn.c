#include "veil.h"

#include <time.h>

#include "luckbook/requests.h"

/* A script's snapshots pile up in the arena; past this size the state is loaded afresh. */
enum { BATCH_ARENA_BYTES = 4 << 20 };

static bool load(Session *session, Error *error)
{
    if (session->in_batch && session->state && session->arena.total < BATCH_ARENA_BYTES)
        return true;
    arena_free(&session->arena);
    session->state = store_load(session->store, &session->arena, 0, error);
    store_last_command(session->store, &session->arena, &session->last, error);
    session->random = (Random){store_seed(session->store, error), session->last.dice_used};
    return !failed(error);
}

bool turn_begin(Turn *turn, Session *session, Intent intent, Error *error)
{
    if (!store_begin(session->store, intent == FOR_REAL ? TO_WRITE : TO_READ, error))
        return false;
    if (!load(session, error))
        return store_end(session->store, error) && fails();
    CommandId first = session->last.id + 1;
    *turn =
        (Turn){session, intent, error, first, .undo_next = first, .outcome.state = session->state};
    return true;
}

Play turn_play(Turn *turn)
{
    Session *session = turn->session;
    return play_begin(session->state, turn->intent == FOR_REAL ? &session->random : NULL,
                      turn->error);
}

CommandRow turn_command(const Turn *turn, const Action *action, Role role)
{
    return (CommandRow){
        .words = words_quote(&turn->session->arena, action->words),
        .seat = turn->session->seat.name,
        .note = action->note,
        .by = action->by,
        .secret = action->secret,
        .role = role,
    };
}

static void add_to_outcome(Turn *turn, const Play *play)
{
    Outcome *outcome = &turn->outcome;
    if (outcome->entries.count == 0)
        outcome->entries = play->entries;
    else
        for (int i = 0; i < play->entries.count; i++)
            VEC_PUSH(play->arena, &outcome->entries, play->entries.items[i]);
    if (play->remarks.count > 0)
        outcome->remarks = play->remarks;
}

bool turn_append(Turn *turn, CommandRow command, Play *play)
{
    Session *session = turn->session;
    if (play && !play_finish(play))
        return false;
    Entries entries = play ? play->entries : (Entries){0};

    command.id = session->last.id + 1;
    command.at = session->backdated ? session->backdated : time(NULL);
    command.rolls = play ? play->roller.made : (Rolls){0};
    command.dice_used = session->random.counter;
    bool aside = command.role == ROLE_ASIDE;
    command.part_of = aside || command.id == turn->first ? 0 : turn->first;
    command.undo_next = aside ? session->last.undo_next : turn->undo_next;
    command.redo_next = aside ? session->last.redo_next : turn->redo_next;
    session->last = command;
    for (int i = 0; i < entries.count; i++)
        entry_take_command(&entries.items[i], &command, i == 0);

    if (turn->intent == FOR_REAL)
        store_append(session->store, &session->arena, &command, entries.items, entries.count,
                     turn->error);
    if (play)
        add_to_outcome(turn, play);
    return !failed(turn->error);
}

/* It follows the spending, as a command of its own that undo leaves alone. */
static bool record_approval(Turn *turn, int id, int cost)
{
    Play play = turn_play(turn);
    allow_request(&play, request_numbered(play.state, id), cost);
    const char *words = arena_printf(play.arena, "approve %d", id);
    return turn_append(turn, (CommandRow){.words = words, .role = ROLE_ASIDE}, &play);
}

bool turn_act(Turn *turn, Action action, const CommandRow *earlier)
{
    Session *session = turn->session;
    /* The state may keep a pointer into the words, and outlives the caller's copy. */
    Words words = {0};
    for (int i = 0; i < action.words.count; i++)
        VEC_PUSH(&session->arena, &words, arena_text(&session->arena, action.words.items[i]));
    action.words = words;
    action.session = session;
    action.rerun = earlier != NULL;

    Play play = turn_play(turn);
    play.secret = earlier ? earlier->secret : action.secret;
    play.by_player = earlier ? earlier->seat != NULL : session->seat.kind != SEAT_DM;
    int requests_made = session->state->requests.made;
    play.roller.earlier = earlier ? earlier->rolls : action.rolled;
    if (!action.apply(&action, &play))
        return false;

    CommandRow command = turn_command(turn, &action, action.aside ? ROLE_ASIDE : ROLE_DO);
    if (earlier) {
        command = *earlier;
        command.target = earlier->id;
    }
    if (session->state->requests.made > requests_made)
        turn->outcome.request = request_numbered(session->state, session->state->requests.made);
    return turn_append(turn, command, &play) &&
           (!action.allows || record_approval(turn, action.allows, play.paid.cost));
}

static void record_lapses(Turn *turn)
{
    Play play = turn_play(turn);
    lapse_requests(&play);
    if (play.entries.count > 0)
        turn_append(turn, (CommandRow){.words = "lapse", .role = ROLE_ASIDE}, &play);
}

static void veil_outcome(Turn *turn)
{
    Session *session = turn->session;
    Outcome *outcome = &turn->outcome;
    Veil veil = veil_over(session, &session->arena, turn->error);
    State *state = state_copy(outcome->state);
    veil_state(state, session->seat);
    Outcome seen = {state, .request = outcome->request};
    for (int i = 0; i < outcome->entries.count; i++) {
        Entry entry = outcome->entries.items[i];
        if (veil_entry(&veil, &entry))
            VEC_PUSH(&session->arena, &seen.entries, entry);
    }
    for (int i = 0; i < outcome->remarks.count; i++)
        if (!names_the_hidden(&veil, outcome->remarks.items[i]))
            VEC_PUSH(&session->arena, &seen.remarks, outcome->remarks.items[i]);
    *outcome = seen;
}

bool turn_end(Turn *turn, Outcome *outcome)
{
    Session *session = turn->session;
    if (!failed(turn->error))
        record_lapses(turn);
    if (!failed(turn->error) && session->seat.kind != SEAT_DM)
        veil_outcome(turn);
    if (failed(turn->error) || turn->intent == AS_PREVIEW)
        session->state = NULL;
    *outcome = turn->outcome;
    return store_end(session->store, turn->error);
}

bool session_act(Session *session, Action *action, Intent intent, Outcome *outcome, Error *error)
{
    Turn turn;
    if (!turn_begin(&turn, session, intent, error))
        return false;
    turn_act(&turn, *action, NULL);
    return turn_end(&turn, outcome);
}

bool session_act_as_one(Session *session, Actions actions, int *culprit, Outcome *outcome,
                        Error *error)
{
    Turn turn;
    if (!turn_begin(&turn, session, FOR_REAL, error))
        return false;
    for (int i = 0; i < actions.count && !failed(error); i++)
        if (!turn_act(&turn, actions.items[i], NULL))
            *culprit = i;
    return turn_end(&turn, outcome);
}

bool session_begin_batch(Session *session, Error *error)
{
    session->state = NULL;
    session->in_batch = store_begin(session->store, TO_WRITE, error);
    return session->in_batch;
}

bool session_end_batch(Session *session, Error *error)
{
    session->in_batch = false;
    return store_end(session->store, error);
}
