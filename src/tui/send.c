/* Sending commands, and showing what they would do. */
#include <stdlib.h>
#include <string.h>

#include "luckbook/view/rulebook.h"
#include "seat.h"
#include "tui/overlays/overlays.h"
#include "tui/screens/skirmish.h"
#include "tui/term/capture.h"
#include "tui/widgets/requests.h"

enum { MOST_PREVIEWED = 100 };

/* A refusal without its closing advice to add --yes, which here is a key. */
static const char *stake_of(Arena *arena, const Error *error)
{
    const char *message = error->message;
    const char *advice = strstr(message, "--yes");
    while (advice && advice > message && !text_starts_with(advice, ". "))
        advice--;
    return advice && advice > message ? arena_slice(arena, message, (size_t)(advice - message) + 1)
                                      : arena_text(arena, message);
}

static bool both_unrolled_alike(const Roll *roll, const Roll *other)
{
    return roll->by == ROLLED_NOT_YET && other->by == ROLLED_NOT_YET &&
           text_equal(roll->dice, other->dice);
}

/* A run of like dice is named once, so that it leaves room for the outcome. */
static const char *unrolled_dice(Arena *arena, const Outcome *outcome)
{
    if (outcome->entries.count == 0)
        return NULL;
    Rolls rolls = outcome->entries.items[0].rolls;
    Text dice = {.arena = arena};
    for (int i = 0, run = 1; i < rolls.count; i += run) {
        run = 1;
        while (i + run < rolls.count && both_unrolled_alike(&rolls.items[i], &rolls.items[i + run]))
            run++;
        if (rolls.items[i].by == ROLLED_NOT_YET)
            text_join(&dice, ", ", "%s", rolls.items[i].dice);
        if (run > 1)
            text_add(&dice, " %s%d", symbol("×", "x"), run);
    }
    return dice.length > 0 ? text_string(&dice) : NULL;
}

Preview preview_command(App *app, Arena *arena, Words words)
{
    Preview preview = {0};
    Outcome outcome = {0};
    Error error = {0};
    if (!command_preview(app->console, arena, words, &outcome, &error) && error.needs_yes) {
        preview.stake = stake_of(arena, &error);
        error = (Error){0};
        command_preview(app->console, arena, words_with_option(arena, words, "--yes"), &outcome,
                        &error);
    }
    if (failed(&error))
        return (Preview){.failure = arena_text(arena, app_error_text(app, &error))};
    for (int i = 0; i < min_int(outcome.entries.count, MOST_PREVIEWED); i++) {
        LedgerRow row = view_entry(arena, outcome.state, &outcome.entries.items[i]);
        VEC_PUSH(arena, &preview.outcome, arena_text(arena, row.text));
    }
    for (int i = 0; i < min_int(outcome.remarks.count, MOST_PREVIEWED); i++)
        VEC_PUSH(arena, &preview.outcome, arena_printf(arena, DIM "%s", outcome.remarks.items[i]));
    preview.dice = unrolled_dice(arena, &outcome);
    return preview;
}

static void add_paragraph(Arena *arena, Words *rows, const char *mark, const char *text, int width)
{
    Words wrapped = shown_lines(text, width - 2);
    for (int i = 0; i < wrapped.count; i++)
        VEC_PUSH(arena, rows,
                 arena_printf(arena, "%s " PLAIN "%s", i == 0 ? mark : " ", wrapped.items[i]));
}

Words preview_lines(App *app, const Preview *preview, int width)
{
    Arena *arena = &app->scratch;
    Words rows = {0};
    if (preview->failure || preview->stake)
        app_cite(app, rule_cited_in(arena, preview->failure ? preview->failure : preview->stake));
    if (preview->failure)
        add_paragraph(arena, &rows, BAD "!", with_citation(app, preview->failure), width);
    if (preview->stake)
        add_paragraph(arena, &rows, BAD "!", arena_printf(arena, WARN "%s", preview->stake), width);
    if (preview->dice)
        add_paragraph(arena, &rows, WARN "~",
                      arena_printf(arena, DIM "Shown for average dice: %s still to be rolled.",
                                   preview->dice),
                      width);
    for (int i = 0; i < preview->outcome.count; i++)
        add_paragraph(arena, &rows, symbol(DIM "·", DIM "-"), preview->outcome.items[i], width);
    return rows;
}

/* A step of time is recorded after all that happened during it, and Luck before what it buys. */
static const Entry *headline(Entries entries)
{
    const Entry *first = entries.items;
    const Entry *last = &entries.items[entries.count - 1];
    if (last->minute > first->minute || last->kind == ENTRY_TIME)
        return last;
    while (first < last && (first->kind == ENTRY_LUCK_SPEND || (first->kind == ENTRY_LUCK_CONVERT &&
                                                                first[1].kind == ENTRY_LUCK_SPEND)))
        first++;
    return first;
}

/* Names whom the entries of one kind befell, besides the headline's. */
static void add_toll(Text *message, const Outcome *outcome, EntryKind kind, const char *label)
{
    Words names = {0};
    for (int i = 0; i < outcome->entries.count; i++) {
        const Entry *entry = &outcome->entries.items[i];
        if (entry->kind != kind || entry == headline(outcome->entries))
            continue;
        const char *name = state_character(outcome->state, entry->subject)->name;
        if (words_index(names, name) < 0)
            VEC_PUSH(message->arena, &names, name);
    }
    if (names.count > 0)
        text_add(message, DIM " · " PLAIN "%s %s" PLAIN, label,
                 words_join(message->arena, names, ", "));
}

static void report(App *app, const Outcome *outcome)
{
    Arena *arena = &app->scratch;
    int count = outcome->entries.count;
    if (count > 0) {
        LedgerRow row = view_entry(arena, outcome->state, headline(outcome->entries));
        Text message = {.arena = arena};
        text_add(&message, GOOD "%s " PLAIN "%s", symbol("✓", "*"), row.text);
        if (count > 1)
            text_add(&message, DIM " (and %d more)", count - 1);
        add_toll(&message, outcome, ENTRY_DEATH, BAD "dead:");
        add_toll(&message, outcome, ENTRY_DRAIN, LIFE "drained:");
        app_say(app, text_string(&message));
    }
    for (int i = 0; i < outcome->remarks.count; i++)
        app_say(app, arena_printf(arena, "  %s", outcome->remarks.items[i]));
}

/* Gives what the command printed, or NULL if it failed. */
static const char *run_captured(App *app, Words words, Outcome *outcome, Error *error)
{
    Console *console = app->console;
    Output shell = console->output;
    Capture capture;
    console->output = *capture_start(&capture, pager_text_width(app));
    console->output.ascii = shell.ascii;
    bool done = command_run(console, &app->scratch, words, outcome, error);
    console->output = shell;
    const char *text = capture_end(&capture, &app->scratch);
    return done ? text : NULL;
}

static const char *title_of(Arena *arena, Words words)
{
    Text title = {.arena = arena};
    for (int i = 0; i < words.count; i++)
        if (!text_equal(words.items[i], "--"))
            text_join(&title, " ", "%s", words.items[i]);
    return text_string(&title);
}

void app_send(App *app, Words words, Layer *origin)
{
    Outcome outcome = {0};
    Error error = {0};
    if (asks_before_burning(app, words, origin))
        return;
    const char *printed = run_captured(app, words, &outcome, &error);
    if (!printed) {
        if (error.needs_yes && text_equal(words.items[0], "undo"))
            undo_question_open(app, words, origin);
        else if (error.needs_yes)
            question_open(app, "Go ahead?", words, origin);
        else
            app_fail(app, &error);
        return;
    }
    if (origin)
        origin->closed = true;
    if (!outcome.request) /* which has a line of its own */
        report(app, &outcome);
    EntityId newcomer = 0;
    if (outcome.entries.count > 0) {
        if (!answers_request(words))
            app->marked_count = 0;
        if (outcome.entries.items[0].kind == ENTRY_ADD)
            newcomer = outcome.entries.items[0].subject;
    }
    if (*printed && app->state)
        pager_open(app, title_of(&app->scratch, words), printed);
    bool had_skirmish = app_has_skirmish(app);
    bool had_fight = app->party.round > 0;
    app_refresh(app);
    if (!had_fight && app->party.round > 0 && !app_own(app))
        app_show(app, &FIGHT_SCREEN);
    if (!had_skirmish && app_has_skirmish(app))
        app_show(app, &SKIRMISH_SCREEN);
    app_select(app, newcomer);
}
