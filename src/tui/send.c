/* Carrying out actions, and showing what commands would do and have done. */
#include "luckbook/action/daily_list.h"
#include "luckbook/view/rulebook.h"
#include "seat.h"
#include "tui/errands/errands.h"
#include "tui/overlays/overlays.h"
#include "tui/screens/skirmish.h"
#include "tui/term/capture.h"
#include "tui/widgets/requests.h"

const char *inked_phrase(Arena *arena, Phrase phrase)
{
    Text text = {.arena = arena};
    for (int i = 0; i < phrase.count; i++)
        text_add(&text, "%s%s", ink_mark(phrase.items[i].tone), phrase.items[i].text);
    return text_string(&text);
}

static const char *dice_named(Arena *arena, DiceRuns runs)
{
    Text dice = {.arena = arena};
    for (int i = 0; i < runs.count; i++) {
        text_join(&dice, ", ", "%s", runs.items[i].dice);
        if (runs.items[i].times > 1)
            text_add(&dice, " %s%d", symbol("×", "x"), runs.items[i].times);
    }
    return text_string(&dice);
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
    if (preview->unrolled.count > 0)
        add_paragraph(arena, &rows, WARN "~",
                      arena_printf(arena, DIM "Shown for average dice: %s still to be rolled.",
                                   dice_named(arena, preview->unrolled)),
                      width);
    for (int i = 0; i < preview->outcome.count; i++)
        add_paragraph(arena, &rows, symbol(DIM "·", DIM "-"),
                      inked_phrase(arena, preview->outcome.items[i]), width);
    if (preview->waits)
        add_paragraph(arena, &rows, WARN "?", DIM "It will wait for the DM.", width);
    return rows;
}

static void add_toll(Text *message, const char *label, Words names)
{
    if (names.count > 0)
        text_add(message, DIM " · " PLAIN "%s %s" PLAIN, label,
                 words_join(message->arena, names, ", "));
}

static void report(App *app, Receipt receipt)
{
    Arena *arena = &app->scratch;
    if (receipt.headline.count > 0) {
        Text message = {.arena = arena};
        text_add(&message, "%s " PLAIN "%s",
                 receipt.missed ? symbol(BAD "✗", BAD "x") : symbol(GOOD "✓", GOOD "*"),
                 inked_phrase(arena, receipt.headline));
        if (receipt.more > 0)
            text_add(&message, DIM " (and %d more)", receipt.more);
        add_toll(&message, WARN "failed:", receipt.unsaved);
        add_toll(&message, BAD "dead:", receipt.dead);
        add_toll(&message, LIFE "drained:", receipt.drained);
        app_say(app, text_string(&message));
    }
    for (int i = 0; i < receipt.remarks.count; i++)
        app_say(app, arena_printf(arena, "  %s", inked_phrase(arena, receipt.remarks.items[i])));
}

static Action run_captured(App *app, Action run, Outcome *outcome, const char **printed)
{
    Console *console = app->console;
    Output shell = console->output;
    Capture capture;
    console->output = *capture_start(&capture, pager_text_width(app));
    console->output.ascii = shell.ascii;
    Action next = run.kind == ACTION_RUN_ALL
                      ? action_run_all(app_actor(app), &app->scratch, run.lines, outcome)
                      : action_run(app_actor(app), &app->scratch, run.words, outcome);
    console->output = shell;
    *printed = capture_end(&capture, &app->scratch);
    return next;
}

static const char *title_of(Arena *arena, Words words)
{
    Text title = {.arena = arena};
    for (int i = 0; i < words.count; i++)
        if (!text_equal(words.items[i], "--"))
            text_join(&title, " ", "%s", words.items[i]);
    return text_string(&title);
}

/* Any action but one to run a command. */
static void present(App *app, Action action, Layer *origin)
{
    if (action.kind == ACTION_CONFIRM) {
        question_open(app, action.text, action.words, origin);
    } else if (action.kind == ACTION_REFUSED) {
        app_complain(app, action.text);
    } else if (action.kind == ACTION_FILL) {
        if (origin)
            origin->closed = true;
        form_show(app, &action.opening);
    }
}

static void carry_out(App *app, Action run, Layer *origin)
{
    Words words = run.kind == ACTION_RUN_ALL ? run.lines.items[0] : run.words;
    if (run.kind == ACTION_RUN && send_as_errand(app, words, title_of(&app->scratch, words))) {
        if (origin)
            origin->closed = true;
        return;
    }
    Outcome outcome = {0};
    const char *printed = NULL;
    Action next = run_captured(app, run, &outcome, &printed);
    if (next.kind != ACTION_NONE) {
        present(app, next, origin);
        return;
    }
    if (origin)
        origin->closed = true;
    if (!outcome.request) /* which has a line of its own */
        report(app, receipt_of(&app->scratch, &outcome));
    EntityId newcomer = 0;
    if (outcome.entries.count > 0) {
        if (!answers_request(words))
            app->marked_count = 0;
        if (outcome.entries.items[0].kind == ENTRY_ADD)
            newcomer = outcome.entries.items[0].subject;
    }
    if (*printed && app->state)
        pager_open(app, title_of(&app->scratch, words), printed);
    Casters risen = casters_to_ask(&app->scratch, &outcome);
    bool had_skirmish = app_has_skirmish(app);
    bool had_fight = app->party.round > 0;
    app_refresh(app);
    start_session_backup(app);
    if (!had_fight && app->party.round > 0 && !app_own(app))
        app_show(app, &FIGHT_SCREEN);
    if (!had_skirmish && app_has_skirmish(app))
        app_show(app, &SKIRMISH_SCREEN);
    app_select(app, newcomer);
    for (int i = risen.count - 1; i >= 0; i--) {
        const Character *caster = state_character(app->state, risen.items[i]);
        if (caster)
            daily_list_open(app, caster);
    }
}

void app_take(App *app, Action action, Layer *origin)
{
    if (action.kind == ACTION_RUN || action.kind == ACTION_RUN_ALL)
        carry_out(app, action, origin);
    else
        present(app, action, origin);
}

void app_send(App *app, Words words, Layer *origin)
{
    carry_out(app, (Action){ACTION_RUN, .words = words}, origin);
}
