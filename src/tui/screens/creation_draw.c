/* Creation on the screen: the steps, the questions of one, and the character so far. */
#include "creation.h"

enum {
    BOX_WIDTH = 84,
    BOX_HEIGHT = 22,
    QUESTIONS_WIDTH = 35,
    LABEL_WIDTH = 12,
    DICE_WIDTH = 8,
    TOTAL_WIDTH = 4,
    CELL_WIDTH = 13,
    GUTTER = 2,
    LEAST_PANEL_WIDTH = 24,
    NOTE_ROWS = 3,
    ROOMY_HEIGHT = 17,
};

static void draw_steps(Arena *arena, const Questionnaire *questionnaire, Rect area)
{
    Text trail = {.arena = arena};
    const char *between = arena_printf(arena, DIM " %s ", symbol("›", ">"));
    for (Step step = 0; step < STEP_COUNT; step++) {
        if (questionnaire->skipped[step])
            continue;
        if (step == questionnaire->step)
            text_join(&trail, between, TITLE "[%s]", STEP_TITLES[step]);
        else
            text_join(&trail, between, "%s%s", step < questionnaire->step ? GOOD : DIM,
                      STEP_TITLES[step]);
    }
    bool fits = shown_width(text_string(&trail)) <= area.width;
    draw_text(area, fits ? text_string(&trail)
                         : arena_printf(arena, TITLE "[%s]", STEP_TITLES[questionnaire->step]));
}

/* `editor` is NULL unless it has the focus. */
static void draw_query(Arena *arena, const Query *query, const Editor *editor, Rect row)
{
    bool focused = editor != NULL;
    draw_text(cut_left(&row, 2), pointer(focused && query->choices.count == 0));
    draw_text(cut_left(&row, LABEL_WIDTH),
              arena_printf(arena, "%s%s", focused ? TITLE : PLAIN, query->label));
    if (query->dice) {
        draw_text(cut_left(&row, DICE_WIDTH), arena_printf(arena, DIM "%s", query->dice));
        if (query->reply->faces)
            draw_text(cut_right(&row, row.width - TOTAL_WIDTH),
                      arena_printf(arena, DIM "(%s)", query->reply->faces));
    }
    const char *value = query_value(arena, query);
    if (focused)
        editor_draw(editor, arena, row);
    else
        draw_text(row, *value ? arena_printf(arena, STRONG "%s", value) : DIM "·");
}

static void draw_choices(App *app, CreationOverlay *creation, const Query *query, Rect area)
{
    int chosen = query_choice(&app->scratch, query);
    creation->top = scroll_to(creation->top, max_int(0, chosen), query->choices.count, area.height);
    for (int i = creation->top; i < query->choices.count && area.height > 0; i++) {
        Rect row = cut_top(&area, 1);
        app_hotspot(app, (Hotspot){row, .rows = i - chosen});
        draw_text(row, arena_printf(&app->scratch, "%s%s%s", pointer(i == chosen),
                                    i == chosen ? STRONG : PLAIN, query->choices.items[i].name));
        if (area.height == 0 && i + 1 < query->choices.count)
            draw_right(row,
                       arena_printf(&app->scratch, DIM "%d more", query->choices.count - i - 1));
    }
}

static void draw_queries(App *app, CreationOverlay *creation, Rect area)
{
    const Questionnaire *questionnaire = &creation->questionnaire;
    const Query *queries = &questionnaire->queries.items[questionnaire->first];
    int count = questionnaire->queries.count - questionnaire->first;
    if (queries->choices.count > 0) {
        draw_query(&app->scratch, queries, &creation->editor, cut_top(&area, 1));
        draw_choices(app, creation, queries, area);
        return;
    }
    creation->top = scroll_to(creation->top, creation->focus, count, area.height);
    for (int i = creation->top; i < count && area.height > 0; i++) {
        Rect row = cut_top(&area, 1);
        app_hotspot(app, (Hotspot){row, .rows = i - creation->focus});
        draw_query(&app->scratch, &queries[i], i == creation->focus ? &creation->editor : NULL,
                   row);
    }
}

static Words inked_lines(Arena *arena, Phrases phrases)
{
    Words lines = {0};
    for (int i = 0; i < phrases.count; i++)
        VEC_PUSH(arena, &lines, inked_phrase(arena, phrases.items[i]));
    return lines;
}

static void add_paragraphs(Arena *arena, Words *lines, Phrases paragraphs, int width)
{
    for (int i = 0; i < paragraphs.count; i++)
        add_wrapped(arena, lines, inked_phrase(arena, paragraphs.items[i]), width);
}

static void draw_character(Arena *arena, const Questionnaire *questionnaire, Rect area)
{
    const Likeness *likeness = &questionnaire->likeness;
    draw_heading(cut_top(&area, 1), query_value(arena, questionnaire->queries.items));
    draw_text(cut_top(&area, 1), inked_phrase(arena, likeness->title));
    draw_text(cut_top(&area, 1), inked_phrase(arena, likeness->points));
    if (area.height > likeness->scores.count)
        draw_text(cut_top(&area, 1),
                  questionnaire->averaged ? DIM "with unrolled dice at their average" : "");
    draw_lines(cut_left(&area, CELL_WIDTH + 1), inked_lines(arena, likeness->scores));
    Words derived = inked_lines(arena, likeness->derived);
    int half = (derived.count + 1) / 2;
    draw_lines(cut_left(&area, CELL_WIDTH), (Words){derived.items, .count = half});
    draw_lines(area, (Words){derived.items + half, .count = derived.count - half});
}

static void draw_option(Arena *arena, const QueryChoice *option, Rect area)
{
    draw_heading(cut_top(&area, 1), text_capitalized(arena, option->name));
    Words lines = {0};
    add_paragraphs(arena, &lines, option->about, area.width);
    draw_lines(area, lines);
}

static void draw_notes(Arena *arena, const Questionnaire *questionnaire, Rect area)
{
    Words lines = {0};
    bool named = *query_value(arena, questionnaire->queries.items);
    if (questionnaire->failure && named)
        add_wrapped(arena, &lines,
                    arena_printf(arena, "%s%s", questionnaire->blocked ? BAD : WARN,
                                 questionnaire->failure),
                    area.width);
    add_paragraphs(arena, &lines, questionnaire->likeness.notes, area.width);
    draw_lines(area, lines);
}

void creation_draw(App *app, Layer *layer, Rect area)
{
    CreationOverlay *creation = layer->state;
    const Questionnaire *questionnaire = &creation->questionnaire;
    Arena *arena = &app->scratch;
    const Query *query = focused_query(creation);
    Rect inside = draw_box(
        rect_centred(area, min_int(area.width, BOX_WIDTH), min_int(area.height, BOX_HEIGHT)),
        layer->kind->name);
    bool roomy = inside.height >= ROOMY_HEIGHT;
    draw_steps(arena, questionnaire, cut_top(&inside, roomy ? 2 : 1));
    draw_notes(arena, questionnaire,
               cut_bottom(&inside, min_int(NOTE_ROWS, inside.height / NOTE_ROWS)));
    draw_text(cut_bottom(&inside, 1), arena_printf(arena, DIM "%s", query->hint));
    if (inside.width < QUESTIONS_WIDTH + LEAST_PANEL_WIDTH) {
        if (questionnaire->likeness.points.count > 0)
            draw_text(cut_bottom(&inside, 1), inked_phrase(arena, questionnaire->likeness.points));
        draw_queries(app, creation, inside);
        return;
    }
    Rect questions = cut_left(&inside, QUESTIONS_WIDTH);
    cut_left(&inside, GUTTER);
    int chosen = query_choice(arena, query);
    if (chosen >= 0)
        draw_option(arena, &query->choices.items[chosen], inside);
    else if (questionnaire->likeness.points.count > 0)
        draw_character(arena, questionnaire, inside);
    draw_queries(app, creation, questions);
}
