/* The `:` prompt, with history and completion. */
#include "luckbook/base/typing.h"
#include "overlays.h"
#include "tui/widgets/editor.h"

enum { MOST_HINT_ROWS = 3 };

typedef struct {
    Editor editor;
    int recalled;       /* a place in the history; its count for the line being written */
    const char *unsent; /* that line, while an earlier one is shown */
    Completion cycle;   /* the matches that Tab is going through */
    int next_match;     /* 0 unless it is going through them */
} Prompt;

void prompt_open(App *app)
{
    Layer *layer = overlay_open(app, &PROMPT_OVERLAY);
    Prompt *prompt = layer->state;
    prompt->editor.text.arena = &layer->arena;
    prompt->recalled = app->history.count;
}

static Completion complete(const App *app, Arena *arena, const Editor *editor)
{
    return command_complete(arena, app->state, app_seat(app),
                            arena_slice(arena, editor_text(editor), editor->cursor));
}

/* The campaign's own spells and monsters are loaded for Tab, and not at every key. */
static Completion complete_fully(const App *app, Arena *arena, const Editor *editor)
{
    Completion completion = complete(app, arena, editor);
    if (!completion.library)
        return completion;
    return command_complete(
        arena, book_with_library(app->console->book, arena, app->state, completion.library),
        app_seat(app), arena_slice(arena, editor_text(editor), editor->cursor));
}

static void complete_word(App *app, Layer *layer)
{
    Prompt *prompt = layer->state;
    if (prompt->next_match == 0) {
        arena_free(&layer->cache);
        prompt->cycle = complete_fully(app, &layer->cache, &prompt->editor);
        prompt->cycle.candidates = words_copy(&layer->cache, prompt->cycle.candidates);
    }
    Words matches = prompt->cycle.candidates;
    if (matches.count == 0)
        return;
    const char *word = word_quote(&app->scratch, matches.items[prompt->next_match % matches.count]);
    if (matches.count == 1)
        word = arena_printf(&app->scratch, "%s ", word);
    else
        prompt->next_match++;
    editor_replace(&prompt->editor, prompt->cycle.start, prompt->editor.cursor, word);
}

static void remember(App *app, Prompt *prompt)
{
    const char *line = editor_text(&prompt->editor);
    Words *history = &app->history;
    if (history->count == 0 || !text_equal(history->items[history->count - 1], line))
        VEC_PUSH(&app->arena, history, arena_text(&app->arena, line));
    prompt->recalled = history->count;
}

static void run_line(App *app, Layer *layer)
{
    Prompt *prompt = layer->state;
    Words words = {0};
    Error error = {0};
    if (!words_split_typed(&app->scratch, editor_text(&prompt->editor), &words, &error)) {
        app_fail(app, &error);
    } else if (words.count == 0) {
        layer->closed = true;
    } else if (text_equal(words.items[0], "q") || text_equal(words.items[0], "quit")) {
        app->quitting = true;
    } else {
        remember(app, prompt);
        app_send(app, words, layer);
    }
}

static bool prompt_act(App *app, Layer *layer, Verb verb)
{
    if (verb == DO_MORE)
        complete_word(app, layer);
    else if (verb == DO_ACCEPT)
        run_line(app, layer);
    return verb == DO_MORE || verb == DO_ACCEPT;
}

static void prompt_step(App *app, Layer *layer, int rows)
{
    Prompt *prompt = layer->state;
    int newest = app->history.count;
    if (prompt->recalled == newest)
        prompt->unsent = arena_text(&layer->arena, editor_text(&prompt->editor));
    prompt->recalled = clamp_int(prompt->recalled + rows, 0, newest);
    prompt->next_match = 0;
    editor_set(&prompt->editor,
               prompt->recalled == newest ? prompt->unsent : app->history.items[prompt->recalled]);
}

static void prompt_type(App *app, Layer *layer, Key key)
{
    (void)app;
    Prompt *prompt = layer->state;
    prompt->next_match = 0;
    if (key.code == PRESS_BACKSPACE && prompt->editor.text.length == 0)
        layer->closed = true;
    else
        editor_press(&prompt->editor, key);
}

static void draw_hint(Rect *area, const char *inked)
{
    Words rows = shown_lines(inked, area->width);
    Rect place = cut_bottom(area, min_int(rows.count, MOST_HINT_ROWS));
    draw_clear(place);
    draw_lines(place, rows);
}

static void prompt_draw(App *app, Layer *layer, Rect area)
{
    Arena *arena = &app->scratch;
    const Prompt *prompt = layer->state;
    area = rect_inset(area, 1, 0);
    Rect line = cut_bottom(&area, 1);
    draw_clear(line);
    draw_text(cut_left(&line, 1), TITLE ":");
    editor_draw(&prompt->editor, arena, line);

    Completion completion = complete(app, arena, &prompt->editor);
    Words matches = prompt->next_match > 0 ? prompt->cycle.candidates : completion.candidates;
    if (matches.count > 0)
        draw_hint(&area, arena_printf(arena, DIM "%s", words_join(arena, matches, "  ")));
    if (completion.usage)
        draw_hint(&area, completion.usage);
    draw_heading(cut_bottom(&area, 1), "Command");
}

const LayerKind PROMPT_OVERLAY = {
    .name = "Prompt",
    .state_size = sizeof(Prompt),
    .draw = prompt_draw,
    .step = prompt_step,
    .act = prompt_act,
    .type = prompt_type,
};
