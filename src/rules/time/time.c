/* T2 to T4: time jumps from one timer to the next. */
#include "luckbook/rules/life.h"
#include "luckbook/rules/sheet.h"
#include "rules/combat/steps.h"
#include "rules/life/steps.h"
#include "rules/slots/steps.h"
#include "steps.h"

/* One character's part in a step of time. */
typedef struct {
    Character *character;
    Character before;
    Rest rest;
} Participant;

typedef VEC(Participant) Participants;

static Rest rest_asked_of(const TimeStep *step, const Character *character)
{
    if (step->studying)
        return character->rest.kind;
    bool named = step->resting.count == 0 || characters_include(step->resting, character);
    return named ? step->kind : step->others;
}

static Participants participants_in(Play *play, const TimeStep *step)
{
    Participants participants = {0};
    for (int i = 0; i < play->state->characters.count; i++) {
        Character *character = play->state->characters.items[i];
        if (timers_run(character))
            VEC_PUSH(play->arena, &participants,
                     (Participant){character, *character, rest_asked_of(step, character)});
    }
    return participants;
}

/* How he rests can change with any timer, so it is settled anew for each stretch. */
static Minute next_stop(Play *play, Participants participants, Minute end)
{
    Minute stop = sooner(end, next_timer(play->state, NULL));
    for (int i = 0; i < participants.count; i++) {
        Character *character = participants.items[i].character;
        if (!timers_run(character))
            continue;
        rest_take_up(play, character, rest_he_gets(character, participants.items[i].rest));
        Minute studied = study_ends_at(play->state, character);
        stop = studied > now(play) ? sooner(stop, studied) : stop;
    }
    for (int i = 0; i < play->state->characters.count; i++)
        stop = sooner(stop, next_timer(play->state, play->state->characters.items[i]));
    return stop > now(play) ? stop : now(play) + 1;
}

static bool confirm_deaths(Play *play, int first_entry, Minute start)
{
    Text deaths = {.arena = play->arena};
    for (int i = first_entry; i < play->entries.count; i++) {
        const Entry *entry = &play->entries.items[i];
        if (entry->kind == ENTRY_DEATH && !state_character(play->state, entry->subject)->npc)
            text_join(&deaths, "; ", "in %s (%s) %s",
                      span_text(play->arena, play->tables, entry->minute - start),
                      clock_text(play->arena, play->tables, entry->minute), entry->text);
    }
    return deaths.length == 0 ||
           confirm(play, "T4",
                   arena_printf(play->arena, "That time would kill: %s", text_string(&deaths)));
}

static bool run_clock(Play *play, Participants participants, const TimeStep *step)
{
    Minute start = now(play);
    Minute end = start + step->length;
    int first_entry = play->entries.count;
    while (now(play) < end && !failed(play->error)) {
        if (step->away)
            begin_day_away(play);
        play->state->campaign.minute = next_stop(play, participants, end);
        count_casters_rest(play, !step->studying);
        fire_timers(play);
        settle_spells(play);
    }
    return !failed(play->error) && confirm_deaths(play, first_entry, start);
}

static const char *step_text(Play *play, const TimeStep *step, bool with_hidden)
{
    Arena *arena = play->arena;
    const char *span = span_spoken(arena, play->tables, step->length, step->in_rounds);
    Words names = {0};
    for (int i = 0; i < step->resting.count; i++)
        if (with_hidden || !step->resting.items[i]->hidden)
            VEC_PUSH(arena, &names, step->resting.items[i]->name);
    if (step->kind == REST_NONE || (step->resting.count > 0 && names.count == 0))
        return arena_printf(arena, "Time passes: %s", span);
    Text who = {.arena = arena};
    for (int i = 0; i < names.count; i++)
        text_join(&who, i == names.count - 1 ? " and " : ", ", "%s", names.items[i]);
    const char *how = step->kind == REST_LIGHT && !step->travelling ? " lightly" : "";
    return arena_printf(
        arena, "%s %s%s%s for %s", names.count > 0 ? text_string(&who) : "The party",
        step->travelling ? "travel" : "rest", names.count > 1 ? "" : "s", how, span);
}

static void record_step(Play *play, const TimeStep *step)
{
    Entry *entry = record(play, ENTRY_TIME, NULL, "T2", "%s", step_text(play, step, true));
    const char *known = step_text(play, step, false);
    entry->public_text = text_equal(known, entry->text) ? NULL : known;
}

static void sum_up(Play *play, Participants participants)
{
    for (int i = 0; i < participants.count; i++) {
        const Participant *participant = &participants.items[i];
        const Character *character = participant->character;
        const char *change =
            describe_change(play->arena, play->state, &participant->before, character);
        Text line = {.arena = play->arena};
        if (change)
            text_add(&line, "%s", change);
        if (character->age.category != participant->before.age.category)
            text_join(&line, ", ", "%s", AGE_CATEGORY_PHRASES[character->age.category]);
        if (character->dead)
            text_join(&line, ", ", "dead");
        if (line.length > 0)
            remark(play, "%s: %s", character->name, text_string(&line));
    }
}

/* Why someone who was told to rest, and has need of it, is getting nowhere; or NULL. */
static const char *rest_hindrance(Play *play, const Participant *participant)
{
    const Character *character = participant->character;
    if (participant->rest == REST_NONE)
        return NULL;
    if (character->dead)
        return arena_printf(play->arena, "%s died before it could (H6)", character->name);
    if (status_of(character) == STATUS_BLEEDING)
        return arena_printf(play->arena, "%s is bleeding, and must be stabilized first (H3)",
                            character->name);
    if (participant->rest == REST_LIGHT && character->life.lost[CAUSE_NECROTIC] > 0)
        return arena_printf(play->arena,
                            "only complete rest returns the Life that necromancy took from %s (L5)",
                            character->name);
    return NULL;
}

static void explain_idle_rest(Play *play, Participants participants, int first_entry)
{
    for (int i = first_entry; i < play->entries.count; i++)
        if (play->entries.items[i].kind == ENTRY_REST)
            return;
    const Character *next = NULL;
    const char *hindrance = NULL;
    Minute soonest = 0;
    for (int i = 0; i < participants.count; i++) {
        if (!hindrance)
            hindrance = rest_hindrance(play, &participants.items[i]);
        Minute due = rest_heals_at(play->state, participants.items[i].character);
        if (sooner(soonest, due) != soonest) {
            soonest = due;
            next = participants.items[i].character;
        }
    }
    if (next)
        remark(play,
               "The rest healed nobody: it takes %d unbroken hours, and %s needs %s more (H4).",
               play->tables->hp.rest_hours, next->name,
               span_text(play->arena, play->tables, soonest - now(play)));
    else if (hindrance)
        remark(play, "The rest healed nobody: %s.", hindrance);
    else
        remark(play,
               "The rest healed nobody: none of those resting has anything that it heals (H4).");
}

static void explain_missing_spells(Play *play, Participants participants)
{
    for (int i = 0; i < participants.count; i++) {
        const Character *character = participants.items[i].character;
        if (is_held_to_slots(play->tables, character) && !character->dead)
            explain_lack(play, character);
    }
}

bool pass_round(Play *play)
{
    TimeStep round = {.length = play->tables->time.round};
    return land_waiting_hits(play) && run_clock(play, participants_in(play, &round), &round);
}

bool pass_turn(Play *play)
{
    TimeStep turn = {.length = play->tables->time.turn, .away = true};
    return land_waiting_hits(play) && run_clock(play, participants_in(play, &turn), &turn);
}

/* D1. Ruling: the count of turns begins again after a journey, or a night's length of anything. */
static void leave_the_dungeon(Play *play, const TimeStep *step)
{
    Exploration *exploration = &play->state->campaign.exploration;
    if (step->travelling ||
        step->length >= play->tables->time.night_hours * unit_minutes(play->tables, UNIT_HOUR)) {
        exploration->turns = 0;
        exploration->wandering.found = NULL;
    }
}

bool pass_time(Play *play, const TimeStep *step)
{
    if (!land_waiting_hits(play))
        return false;
    Participants participants = participants_in(play, step);
    int first_entry = play->entries.count;
    if (!run_clock(play, participants, step))
        return false;
    leave_the_dungeon(play, step);
    record_step(play, step);
    sum_up(play, participants);
    if (step->kind != REST_NONE)
        explain_idle_rest(play, participants, first_entry);
    if (step->kind != REST_NONE && !step->travelling)
        explain_missing_spells(play, participants);
    return true;
}
