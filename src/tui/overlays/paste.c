/* A paste, or lines that are typed, shown as they are understood until they are kept. */
#include "luckbook/action/paste.h"

#include <string.h>

#include "luckbook/base/limits.h"
#include "tui/screens/preparation.h"
#include "tui/term/capture.h"
#include "tui/widgets/editor.h"
#include "tui/widgets/reading_pane.h"

static const char *const READINGS[SHELF_COUNT] = {
    [SHELF_ENCOUNTERS] = "an adventure", [SHELF_BESTIARY] = "monsters", [SHELF_TABLES] = "a table"};

typedef enum { ADDING_LINES, NAMING_TABLE } Stage;

typedef struct {
    Layer *origin;
    Text text;
    Shelf shelf;
    bool ascending;
    const char *name; /* a table's, once it has been given */
    Stage stage;
    Editor line; /* one more for the text, or the table's name */
    int top;

    Words understood; /* in the layer's cache, wrapped to `width`; which is 0 if they are stale */
    int width;
} Pasting;

static Paste paste_of(const Pasting *pasting)
{
    return (Paste){text_string(&pasting->text), pasting->shelf, pasting->ascending, pasting->name};
}

static void go_to(Pasting *pasting, Stage stage)
{
    pasting->stage = stage;
    pasting->name = NULL;
    editor_set(&pasting->line, "");
    pasting->width = pasting->top = 0;
}

static void add_lines(Pasting *pasting, const char *lines)
{
    size_t length = strlen(lines);
    if (length == 0 || pasting->text.length > LIMIT_PASTE)
        return;
    text_add(&pasting->text, "%s%s", lines, lines[length - 1] == '\n' ? "" : "\n");
    pasting->width = 0;
}

void paste_open(App *app, const char *text, Shelf shelf, Layer *origin)
{
    Layer *layer = overlay_open(app, &PASTE_OVERLAY);
    Pasting *pasting = layer->state;
    *pasting = (Pasting){origin, .text.arena = &layer->arena, .shelf = shelf,
                         .line.text.arena = &layer->arena};
    add_lines(pasting, text);
}

/* So that a slip can be mended. */
static void take_back_last_line(App *app, Pasting *pasting)
{
    Text *text = &pasting->text;
    text->bytes[--text->length] = '\0';
    char *line_end = strrchr(text->bytes, '\n');
    char *last = line_end ? line_end + 1 : text->bytes;
    editor_set(&pasting->line, ink_strip(&app->scratch, last));
    *last = '\0';
    text->length = (size_t)(last - text->bytes);
    pasting->width = 0;
}

static void go_on_to_play(App *app, const Pasting *pasting, const Paste *paste)
{
    pasting->origin->closed = true;
    if (paste->shelf != SHELF_BESTIARY)
        return;
    Actions forms = paste_into_play(app_actor(app), &app->scratch, paste);
    for (int i = forms.count - 1; i >= 0; i--)
        app_take(app, forms.items[i], NULL);
}

static void keep(App *app, Layer *layer, bool replacing)
{
    const Pasting *pasting = layer->state;
    Arena *arena = &app->scratch;
    Paste paste = paste_of(pasting);
    Words words = paste_words(arena, &paste);
    if (replacing)
        words = action_agreed(arena, words).words;
    app->console->pasted = paste.text;
    app_send(app, words, layer);
    app->console->pasted = NULL;
    if (!layer->closed)
        return;
    if (pasting->origin->kind == &FORM_OVERLAY)
        go_on_to_play(app, pasting, &paste);
    else
        preparation_turn_to(app, pasting->origin, paste.shelf, paste_sought(arena, &paste));
}

/* On a no, whatever else the paste holds is still kept. A table is all that its paste holds. */
static bool replacing_act(App *app, Layer *layer, Verb verb)
{
    Pasting *pasting = layer->state;
    if (verb != DO_ACCEPT && verb != DO_OTHER_USE && verb != DO_BACK)
        return false;
    layer->kind = &PASTE_OVERLAY;
    if (verb == DO_ACCEPT || (verb == DO_OTHER_USE && pasting->shelf != SHELF_TABLES))
        keep(app, layer, verb == DO_ACCEPT);
    else
        go_to(pasting, ADDING_LINES);
    return true;
}

static void paste_type(App *app, Layer *layer, Key key)
{
    Pasting *pasting = layer->state;
    bool between_lines = pasting->stage == ADDING_LINES && pasting->line.text.length == 0;
    if (between_lines && key.pasted)
        add_lines(pasting, key.pasted);
    else if (between_lines && key.code == PRESS_BACKSPACE && pasting->text.length > 0)
        take_back_last_line(app, pasting);
    else
        editor_press(&pasting->line, key);
}

static void go_on(App *app, Layer *layer)
{
    Pasting *pasting = layer->state;
    const char *typed = text_trim(&app->scratch, editor_text(&pasting->line));
    if (pasting->stage == ADDING_LINES && pasting->line.text.length > 0) {
        add_lines(pasting, typed);
        editor_set(&pasting->line, "");
        return;
    }
    if (pasting->stage == NAMING_TABLE)
        pasting->name = arena_text(&layer->arena, typed);
    Paste paste = paste_of(pasting);
    Preview preview = paste_preview(app_actor(app), &app->scratch, &paste);
    if (preview.failure) {
        app_complain(app, pasting->name ? preview.failure
                                        : "Nothing was kept. Change the text, or press Esc.");
    } else if (paste.shelf == SHELF_TABLES && !paste.name) {
        go_to(pasting, NAMING_TABLE);
        editor_set(&pasting->line, paste_title(&app->scratch, &paste));
    } else if (preview.stake) {
        layer->kind = &REPLACING_OVERLAY;
        pasting->width = pasting->top = 0;
    } else {
        keep(app, layer, false);
    }
}

static bool paste_act(App *app, Layer *layer, Verb verb)
{
    Pasting *pasting = layer->state;
    if (verb == DO_ACCEPT) {
        go_on(app, layer);
        return true;
    }
    bool has_gone_on = pasting->stage != ADDING_LINES;
    if (verb == DO_MORE)
        pasting->shelf = (Shelf)((pasting->shelf + 1) % SHELF_COUNT);
    else if (verb == DO_ASCENDING)
        pasting->ascending = !pasting->ascending;
    else if (verb != DO_BACK || !has_gone_on)
        return false;
    if (has_gone_on)
        go_to(pasting, ADDING_LINES);
    pasting->width = pasting->top = 0;
    return true;
}

static void paste_step(App *app, Layer *layer, int rows)
{
    (void)app;
    Pasting *pasting = layer->state;
    pasting->top += rows;
}

static void paste_reload(App *app, Layer *layer)
{
    (void)app;
    ((Pasting *)layer->state)->width = 0;
}

/* What keeping it would do comes last, unless that is a hindrance or an adventure's rooms. */
static Words understood_lines(App *app, const Paste *paste, int width)
{
    Arena *arena = &app->scratch;
    if (!*paste->text)
        return shown_lines(paste->shelf == SHELF_TABLES ? DIM
                               "Type or paste its rows, such as: 1-3 2d4 giant rats"
                                                        : DIM
                               "Type or paste a stat block, such as: Bog hound: AC 6; HD 2+1; "
                               "#AT 1; D 1d8; ML 12",
                           width);
    Preview preview = paste_preview(app_actor(app), arena, paste);
    Capture capture;
    print_paste(capture_start(&capture, width), app_actor(app), arena, paste);
    Words reading = pane_lines(arena, capture_end(&capture, arena), width);
    Words outcome = preview_lines(app, &preview, width);
    if (preview.failure && strstr(preview.failure, "--ascending"))
        add_wrapped(arena, &outcome, "  Here, " STRONG "Ctrl-A" PLAIN " says so.", width);
    bool outcome_leads = preview.failure || preview.stake || paste->shelf == SHELF_ENCOUNTERS;
    Words lines = outcome_leads ? outcome : reading;
    Words rest = outcome_leads ? reading : outcome;
    if (lines.count > 0 && rest.count > 0)
        VEC_PUSH(arena, &lines, "");
    for (int i = 0; i < rest.count; i++)
        VEC_PUSH(arena, &lines, rest.items[i]);
    return lines;
}

static void draw_line_being_typed(App *app, const Layer *layer, Rect row)
{
    const Pasting *pasting = layer->state;
    if (layer->kind == &REPLACING_OVERLAY) {
        draw_text(row, WARN "Replace it?   " STRONG "y" PLAIN " yes   " STRONG "n" PLAIN " no");
        if (pasting->shelf != SHELF_TABLES)
            draw_right(row, DIM "what is new is kept either way");
        return;
    }
    const char *label = pasting->stage == NAMING_TABLE ? STRONG "Its name " : TITLE "+ ";
    draw_text(cut_left(&row, shown_width(label)), label);
    editor_draw(&pasting->line, &app->scratch, row);
    if (pasting->stage == ADDING_LINES && pasting->line.text.length == 0 &&
        pasting->text.length > 0)
        draw_text(row, DIM "Enter keeps it. Type another line, or Backspace for the last.");
}

static void paste_draw(App *app, Layer *layer, Rect area)
{
    Pasting *pasting = layer->state;
    Rect inside = draw_box(area, "What was understood");
    Rect head = cut_top(&inside, 1);
    draw_shelf_names(app, &head, READINGS, pasting->shelf);
    if (pasting->ascending && pasting->shelf != SHELF_TABLES)
        draw_right(head, WARN "AC ascends");
    draw_heading(cut_top(&inside, 1), "");
    draw_line_being_typed(app, layer, cut_bottom(&inside, 1));
    draw_heading(cut_bottom(&inside, 1), "");
    if (pasting->width != inside.width) {
        Paste paste = paste_of(pasting);
        arena_free(&layer->cache);
        pasting->understood =
            words_copy(&layer->cache, understood_lines(app, &paste, inside.width));
        pasting->width = inside.width;
    }
    draw_reading_pane(&app->scratch, inside, pasting->understood, &pasting->top);
}

const LayerKind PASTE_OVERLAY = {
    .name = "Paste",
    .state_size = sizeof(Pasting),
    .draw = paste_draw,
    .step = paste_step,
    .act = paste_act,
    .type = paste_type,
    .reload = paste_reload,
};

/* The same layer, with other keys, while it asks. */
const LayerKind REPLACING_OVERLAY = {
    .name = "Replacing",
    .state_size = sizeof(Pasting),
    .draw = paste_draw,
    .step = paste_step,
    .act = replacing_act,
    .reload = paste_reload,
};
