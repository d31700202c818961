/* Asks before a grave command, showing what it would do. */
#include "overlays.h"

enum { QUESTION_WIDTH = 80, BOX_MARGINS = 6 };

typedef struct {
    const char *title;
    Words words;
    Layer *origin;
    Preview preview;
} Question;

static void question_reload(App *app, Layer *layer)
{
    Question *question = layer->state;
    arena_free(&layer->cache);
    question->preview = preview_command(app_actor(app), &layer->cache, question->words);
}

void question_open(App *app, const char *question, Words words, Layer *origin)
{
    Layer *layer = overlay_open(app, &QUESTION_OVERLAY);
    Question *asked = layer->state;
    asked->title = arena_text(&layer->arena, question);
    asked->words = words_copy(&layer->arena, words);
    asked->origin = origin;
    question_reload(app, layer);
    if (asked->preview.failure) {
        app_complain(app, asked->preview.failure);
        layer->closed = true;
    }
}

static void question_draw(App *app, Layer *layer, Rect area)
{
    const Question *question = layer->state;
    int width = min_int(area.width, QUESTION_WIDTH);
    Words rows = preview_lines(app, &question->preview, width - BOX_MARGINS);
    Rect inside = draw_box(rect_centred(area, width, rows.count + 5), question->title);
    cut_top(&inside, 1);
    draw_right(cut_bottom(&inside, 1), STRONG "y" PLAIN " yes   " STRONG "n" PLAIN " no");
    draw_lines(inside, rows);
}

static bool question_act(App *app, Layer *layer, Verb verb)
{
    const Question *question = layer->state;
    if (verb != DO_ACCEPT)
        return false;
    layer->closed = true;
    app_take(app, action_agreed(&app->scratch, question->words), question->origin);
    return true;
}

const LayerKind QUESTION_OVERLAY = {
    .name = "Question",
    .state_size = sizeof(Question),
    .draw = question_draw,
    .act = question_act,
    .reload = question_reload,
};
