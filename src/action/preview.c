#include "luckbook/action/preview.h"

#include <string.h>

#include "luckbook/command/foresight.h"

#include "luckbook/view/fight.h"

enum { MOST_PREVIEWED = 100 };

/* A refusal without its closing advice to add --yes, which here is a question. */
static const char *stake_of(Arena *arena, const Error *error)
{
    const char *message = error->message;
    const char *advice = strstr(message, "--yes");
    while (advice && advice > message && !text_starts_with(advice, ". "))
        advice--;
    return advice && advice > message ? arena_slice(arena, message, (size_t)(advice - message) + 1)
                                      : arena_text(arena, message);
}

/* A run of like dice is named once, so that it leaves room for the outcome. */
static DiceRuns unrolled_dice(Arena *arena, Rolls rolls)
{
    DiceRuns runs = {0};
    for (int i = 0; i < rolls.count; i++) {
        const Roll *roll = &rolls.items[i];
        if (roll->by != ROLLED_NOT_YET)
            continue;
        if (runs.count > 0 && roll[-1].by == ROLLED_NOT_YET &&
            text_equal(roll[-1].dice, roll->dice))
            runs.items[runs.count - 1].times++;
        else
            VEC_PUSH(arena, &runs, (DiceRun){arena_text(arena, roll->dice), 1});
    }
    return runs;
}

static Phrase entry_phrase(Arena *arena, const Outcome *outcome, const Entry *entry)
{
    return phrase_of(arena, INK_PLAIN, view_entry(arena, outcome->state, entry).text);
}

/* A crowd's blows may each bring the same one. */
static Words distinct_remarks(Arena *arena, const Outcome *outcome, const char *but)
{
    Words remarks = {0};
    for (int i = 0; i < outcome->remarks.count; i++)
        if (words_index(remarks, outcome->remarks.items[i]) < 0 &&
            !text_equal(outcome->remarks.items[i], but))
            VEC_PUSH(arena, &remarks, outcome->remarks.items[i]);
    return remarks;
}

/* The monsters that a fight's end retires would crowd out its spoils, and that a request is
 * allowed goes without saying. */
static void preview_entries(Arena *arena, const Outcome *outcome, Preview *preview)
{
    bool ended = false;
    for (int i = 0; i < outcome->entries.count && preview->outcome.count < MOST_PREVIEWED; i++) {
        const Entry *entry = &outcome->entries.items[i];
        ended |= entry->kind == ENTRY_FIGHT_END;
        if (entry->kind != ENTRY_ALLOW && (!ended || entry->kind != ENTRY_RETIRE))
            VEC_PUSH(arena, &preview->outcome, entry_phrase(arena, outcome, entry));
    }
}

/* By trying one die after another, a player could read a foe's figures off the outcome. */
static bool tries_a_foe(const Outcome *outcome)
{
    for (int i = 0; i < outcome->entries.count; i++) {
        const Entry *entry = &outcome->entries.items[i];
        const Character *other = state_character(outcome->state, entry->object);
        bool is_a_trial = entry->verdict != VERDICT_NONE || entry->kind == ENTRY_ATTACK;
        if (entry->about_npc || entry->kind == ENTRY_TURN_UNDEAD ||
            (is_a_trial && other && other->npc))
            return true;
    }
    return false;
}

static bool preview_as_foreseen(const Actor *actor, Arena *arena, Words words, Preview *preview)
{
    Outcome outcome = {0};
    Rolls rolls = {0};
    if (!command_foresee(actor->console, arena, words, &outcome, &rolls))
        return false;
    preview_entries(arena, &outcome, preview);
    for (int i = 0; i < min_int(outcome.remarks.count, MOST_PREVIEWED); i++)
        VEC_PUSH(arena, &preview->outcome, phrase_of(arena, INK_PLAIN, outcome.remarks.items[i]));
    preview->unrolled = unrolled_dice(arena, rolls);
    return true;
}

Preview preview_command(const Actor *actor, Arena *arena, Words words)
{
    Preview preview = {0};
    Outcome outcome = {0};
    Error error = {0};
    if (!command_preview(actor->console, arena, words, &outcome, &error) && error.needs_yes) {
        preview.stake = stake_of(arena, &error);
        error = (Error){0};
        words = words_with_option(arena, words, "--yes");
        command_preview(actor->console, arena, words, &outcome, &error);
    }
    if (failed(&error))
        return (Preview){.failure = arena_text(arena, actor_error_text(actor, &error))};
    preview.waits = outcome.request != NULL;
    if (actor_own(actor) && preview_as_foreseen(actor, arena, words, &preview))
        return preview;
    if (outcome.request) {
        VEC_PUSH(arena, &preview.outcome,
                 phrase_of(arena, INK_DIM, "What it does shows once it is allowed."));
        return preview;
    }
    if (actor_own(actor) && tries_a_foe(&outcome)) {
        VEC_PUSH(arena, &preview.outcome,
                 phrase_of(arena, INK_DIM, "What it does to the foe shows once it is done."));
        /* Whether there are later dice would give the first away. */
        Rolls rolls = outcome.entries.items[0].rolls;
        if (rolls.count > 0 && rolls.items[0].by == ROLLED_NOT_YET)
            VEC_PUSH(arena, &preview.unrolled,
                     (DiceRun){arena_text(arena, rolls.items[0].dice), 1});
        return preview;
    }
    preview_entries(arena, &outcome, &preview);
    for (int i = 0; i < min_int(outcome.remarks.count, MOST_PREVIEWED); i++)
        VEC_PUSH(arena, &preview.outcome, phrase_of(arena, INK_DIM, outcome.remarks.items[i]));
    if (outcome.entries.count > 0)
        preview.unrolled = unrolled_dice(arena, outcome.entries.items[0].rolls);
    return preview;
}

/* A step of time is recorded after all that happened during it, Luck before what it buys, and
 * the chart before a turning's result. */
static const Entry *headline(Entries entries)
{
    const Entry *first = entries.items;
    const Entry *last = &entries.items[entries.count - 1];
    if (last->minute > first->minute || last->kind == ENTRY_TIME)
        return last;
    while (first < last && (first->kind == ENTRY_LUCK_SPEND || (first->kind == ENTRY_LUCK_CONVERT &&
                                                                first[1].kind == ENTRY_LUCK_SPEND)))
        first++;
    return first < last && first->kind == ENTRY_TURN_UNDEAD ? first + 1 : first;
}

/* Whom the entries of one kind befell, leaving out the headline and the saves that were made. */
static Words toll(Arena *arena, const Outcome *outcome, EntryKind kind)
{
    Words names = {0};
    for (int i = 0; i < outcome->entries.count; i++) {
        const Entry *entry = &outcome->entries.items[i];
        if (entry->kind != kind || entry == headline(outcome->entries) ||
            (kind == ENTRY_SAVE && entry->verdict != VERDICT_FAILURE))
            continue;
        const char *name = state_character(outcome->state, entry->subject)->name;
        words_add_once(arena, &names, name);
    }
    return names;
}

Receipt receipt_of(Arena *arena, const Outcome *outcome)
{
    const char *tally = view_attack_tally(arena, outcome->entries, outcome->remarks);
    Receipt receipt = {.remarks = phrases_of(arena, distinct_remarks(arena, outcome, tally))};
    if (outcome->entries.count == 0)
        return receipt;
    const Entry *chief = headline(outcome->entries);
    receipt.headline =
        tally ? phrase_of(arena, INK_PLAIN, tally) : entry_phrase(arena, outcome, chief);
    /* Damage has no verdict of its own, but may carry that of a save against it. */
    receipt.missed = !tally && chief->verdict == VERDICT_FAILURE && chief->kind != ENTRY_DAMAGE;
    receipt.unsaved = toll(arena, outcome, ENTRY_SAVE);
    receipt.more = tally ? 0 : outcome->entries.count - 1;
    receipt.dead = toll(arena, outcome, ENTRY_DEATH);
    receipt.drained = toll(arena, outcome, ENTRY_DRAIN);
    return receipt;
}
