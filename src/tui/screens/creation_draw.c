/* Creation on the screen: the steps, the questions of one, and the character so far. */
#include "creation.h"

enum {
    BOX_WIDTH = 84,
    BOX_HEIGHT = 22,
    QUESTIONS_WIDTH = 35,
    WIDE_QUESTIONS = 43,
    LEAST_LABEL_WIDTH = 8,
    PICKS_WIDTH = 3,
    DICE_WIDTH = 8,
    TOTAL_WIDTH = 5,
    CELL_WIDTH = 13,
    GUTTER = 2,
    LEAST_PANEL_WIDTH = 24,
    NOTE_ROWS = 3,
    ROOMY_HEIGHT = 17,
};

/* From that step on. */
static const char *trail_from(Arena *arena, const Questionnaire *questionnaire, Step first)
{
    Text trail = {.arena = arena};
    const char *between = arena_printf(arena, DIM " %s ", symbol("›", ">"));
    if (first > STEP_NAME)
        text_add(&trail, DIM "%s", symbol("…", "..."));
    for (Step step = first; step < STEP_COUNT; step++) {
        if (questionnaire->skipped[step])
            continue;
        if (step == questionnaire->step)
            text_join(&trail, between, TITLE "[%s]", step_title(step));
        else
            text_join(&trail, between, "%s%s", step < questionnaire->step ? GOOD : DIM,
                      step_title(step));
    }
    return text_string(&trail);
}

/* Where they don't all fit, those that are done make room. */
static void draw_steps(Arena *arena, const Questionnaire *questionnaire, Rect area)
{
    Step first = STEP_NAME;
    while (first < questionnaire->step &&
           shown_width(trail_from(arena, questionnaire, first)) > area.width)
        first++;
    draw_text(area, trail_from(arena, questionnaire, first));
}

/* `editor` is NULL unless it has the focus. */
static void draw_query(Arena *arena, const Query *query, const Editor *editor, int label_width,
                       Rect row)
{
    bool focused = editor != NULL;
    draw_text(cut_left(&row, 2), pointer(focused && query->choices.count == 0));
    draw_text(cut_left(&row, label_width),
              arena_printf(arena, "%s%s", focused ? TITLE : PLAIN, query->label));
    if (query->dice) {
        draw_text(cut_left(&row, max_int(DICE_WIDTH, shown_width(query->dice) + 1)),
                  arena_printf(arena, DIM "%s", query->dice));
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

static void draw_choice(Arena *arena, const Query *query, const QueryChoice *choice, bool chosen,
                        Rect row)
{
    int picks = query_picks(query, choice->name);
    const char *aside = inked_phrase(arena, choice->aside);
    draw_text(cut_left(&row, 2), pointer(chosen));
    if (query->most_picks > 0)
        draw_text(cut_left(&row, PICKS_WIDTH),
                  picks > 0 ? arena_printf(arena, GOOD "%d", picks) : "");
    if (shown_width(aside) < row.width / 2)
        draw_text(cut_right(&row, shown_width(aside)), aside);
    draw_text(row, arena_printf(arena, "%s%s", chosen ? STRONG : PLAIN, choice->name));
}

static void draw_choices(App *app, CreationOverlay *creation, const Query *query, Rect area)
{
    int chosen = query_choice(&app->scratch, query);
    Rect foot =
        query->choices.count > area.height && area.height > 1 ? cut_bottom(&area, 1) : (Rect){0};
    creation->top = scroll_to(creation->top, max_int(0, chosen), query->choices.count, area.height);
    int place = creation->top;
    for (; place < query->choices.count && area.height > 0; place++) {
        Rect row = cut_top(&area, 1);
        app_hotspot(app, (Hotspot){row, .rows = place - chosen});
        draw_choice(&app->scratch, query, &query->choices.items[place], place == chosen, row);
    }
    if (place < query->choices.count)
        draw_right(foot, arena_printf(&app->scratch, DIM "%d more", query->choices.count - place));
}

static void draw_queries(App *app, CreationOverlay *creation, Rect area)
{
    const Questionnaire *questionnaire = &creation->questionnaire;
    const Query *queries = &questionnaire->queries.items[questionnaire->first];
    int count = questionnaire->queries.count - questionnaire->first;
    int label_width = LEAST_LABEL_WIDTH;
    for (int i = 0; i < count; i++)
        label_width = max_int(label_width, shown_width(queries[i].label) + GUTTER);
    if (queries->choices.count > 0) {
        draw_query(&app->scratch, queries, &creation->editor, label_width, cut_top(&area, 1));
        draw_choices(app, creation, queries, area);
        return;
    }
    creation->top = scroll_to(creation->top, creation->focus, count, area.height);
    for (int i = creation->top; i < count && area.height > 0; i++) {
        Rect row = cut_top(&area, 1);
        app_hotspot(app, (Hotspot){row, .rows = i - creation->focus});
        draw_query(&app->scratch, &queries[i], i == creation->focus ? &creation->editor : NULL,
                   label_width, row);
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

static void draw_scores(Arena *arena, const Likeness *likeness, Rect area)
{
    draw_lines(cut_left(&area, CELL_WIDTH + 1), inked_lines(arena, likeness->scores));
    Words derived = inked_lines(arena, likeness->derived);
    int half = (derived.count + 1) / 2;
    draw_lines(cut_left(&area, CELL_WIDTH), (Words){derived.items, .count = half});
    draw_lines(area, (Words){derived.items + half, .count = derived.count - half});
}

static void draw_paragraphs(Arena *arena, Phrases paragraphs, Rect *area)
{
    Words lines = {0};
    add_paragraphs(arena, &lines, paragraphs, area->width);
    draw_lines(cut_top(area, lines.count), lines);
}

static void draw_character(Arena *arena, const Questionnaire *questionnaire, Rect area)
{
    const Likeness *likeness = &questionnaire->likeness;
    draw_heading(cut_top(&area, 1), query_value(arena, questionnaire->queries.items));
    if (likeness->tally.count > 0) {
        draw_paragraphs(arena, likeness->tally, &area);
        return;
    }
    if (likeness->points.count > 0) {
        draw_text(cut_top(&area, 1), inked_phrase(arena, likeness->title));
        draw_text(cut_top(&area, 1), inked_phrase(arena, likeness->points));
    }
    if (area.height > likeness->scores.count)
        draw_text(cut_top(&area, 1),
                  questionnaire->averaged ? DIM "with unrolled dice at their average" : "");
    draw_scores(arena, likeness, area);
}

/* A race or a class is chosen with his scores in sight. */
static void draw_option(Arena *arena, const Likeness *likeness, const QueryChoice *option,
                        Rect area)
{
    draw_heading(cut_top(&area, 1), text_capitalized(arena, option->name));
    draw_paragraphs(arena, option->about, &area);
    cut_top(&area, 1);
    int across = max_int(1, area.width / CELL_WIDTH);
    for (int first = 0; first < likeness->scores.count; first += across) {
        Rect row = cut_top(&area, 1);
        for (int i = first; i < min_int(first + across, likeness->scores.count); i++)
            draw_text(cut_left(&row, CELL_WIDTH), inked_phrase(arena, likeness->scores.items[i]));
    }
}

static void draw_notes(Arena *arena, const Questionnaire *questionnaire, Rect area)
{
    Words lines = {0};
    bool named = *query_value(arena, questionnaire->queries.items);
    if (questionnaire->failure && named)
        add_wrapped(arena, &lines, arena_printf(arena, BAD "%s", questionnaire->failure),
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
    if (roomy || questionnaire->failure || questionnaire->likeness.notes.count > 0)
        draw_notes(arena, questionnaire,
                   cut_bottom(&inside, min_int(NOTE_ROWS, inside.height / NOTE_ROWS)));
    draw_text(cut_bottom(&inside, 1), arena_printf(arena, DIM "%s", query->hint));
    const Likeness *likeness = &questionnaire->likeness;
    int width = query->most_picks > 0 || questionnaire->step == STEP_SKILLS ? WIDE_QUESTIONS
                                                                            : QUESTIONS_WIDTH;
    if (inside.width < width + LEAST_PANEL_WIDTH) {
        Phrase summary = likeness->tally.count > 0 ? likeness->tally.items[0] : likeness->points;
        if (summary.count > 0)
            draw_text(cut_bottom(&inside, 1), inked_phrase(arena, summary));
        draw_queries(app, creation, inside);
        return;
    }
    Rect questions = cut_left(&inside, width);
    cut_left(&inside, GUTTER);
    int chosen = query_choice(arena, query);
    if (chosen >= 0 && query->most_picks > 0) {
        Rect foot = cut_bottom(&inside, query->choices.items[chosen].about.count + 1);
        draw_paragraphs(arena, query->choices.items[chosen].about, &foot);
    }
    if (chosen >= 0 && query->most_picks == 0)
        draw_option(arena, likeness, &query->choices.items[chosen], inside);
    else if (likeness->scores.count > 0)
        draw_character(arena, questionnaire, inside);
    draw_queries(app, creation, questions);
}
