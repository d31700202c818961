/* A form on the screen: its fields, a word on the selected one, and the outcome. */
#include "form.h"
#include "luckbook/action/things.h"

enum {
    FORM_WIDTH = 96,
    BOX_MARGINS = 6,
    BOX_EDGES = 2,
    MOST_IN_ONE_COLUMN = 11,
    LEAST_COLUMN_WIDTH = 34,
    HINT_ROWS = 2,
    LEAST_OUTCOME_ROWS = 3,
};

/* With commas between, and what each costs if they are uses of Luck. */
static const char *choices_shown(App *app, const Answer *answer)
{
    const Actor *actor = app_actor(app);
    Text text = {.arena = &app->scratch};
    for (int i = 0; i < answer->choices.count; i++) {
        text_join(&text, ", ", "%s", answer->choices.items[i]);
        int cost = answer_choice_cost(actor, answer, i);
        if (cost >= 0)
            text_add(&text, " " LUCK "%s%d" DIM, symbol("◆", "*"), cost);
    }
    return text_string(&text);
}

static const char *value_shown(App *app, const Answer *answer, bool with_hint)
{
    Arena *arena = &app->scratch;
    const FormField *field = answer->field;
    const char *hint = with_hint && field->hint ? field->hint : "";
    if (field->asks == ASK_SWITCH)
        return arena_printf(arena, "[%s] " DIM "%s", answer_is_empty(answer) ? " " : "x", hint);
    if (answer_is_empty(answer) && asks_luck(field) && answer->choices.count > 0)
        return arena_printf(arena, DIM "%s", choices_shown(app, answer));
    if (answer_is_empty(answer))
        return arena_printf(arena, DIM "%s", *hint ? hint : "·");
    return arena_printf(arena, STRONG "%s", answer_value(arena, answer));
}

static void draw_focused_value(App *app, const Answer *answer, const Blank *blank, Rect area)
{
    Arena *arena = &app->scratch;
    const char *typed = editor_text(&blank->editor);
    if (answer->field->asks == ASK_SWITCH) {
        draw_text(area, value_shown(app, answer, false));
        draw_cursor(rect_inset(area, 1, 0));
        return;
    }
    editor_draw(&blank->editor, arena, area);
    Rect used = cut_left(&area, shown_width(typed));
    if (blank->untouched)
        draw_highlight(used);
    const char *value = answer_value(arena, answer);
    bool completes = answer->field->asks == ASK_CHOICE || answer->field->asks == ASK_THING;
    if (completes && !text_equal(value, text_trim(arena, typed)))
        draw_text(area, arena_printf(arena, DIM "  → %s", value));
}

static int label_width(const Filling *filling)
{
    int width = 0;
    for (int i = 0; i < filling->answers.count; i++)
        width = max_int(width, shown_width(filling->answers.items[i].field->label));
    return width + 2;
}

static void draw_fields(App *app, FormOverlay *form, Rect area, int columns)
{
    const Filling *filling = &form->filling;
    Arena *arena = &app->scratch;
    int rows = (filling->answers.count + columns - 1) / columns;
    int width = area.width / columns;
    int labels = label_width(filling);
    form->top = scroll_to(form->top, filling->focus % rows, rows, area.height);
    for (int i = 0; i < filling->answers.count; i++) {
        int y = i % rows - form->top;
        if (y < 0 || y >= area.height)
            continue;
        const Answer *answer = &filling->answers.items[i];
        bool focused = i == filling->focus;
        Rect row = {area.x + i / rows * width, area.y + y, width - (columns > 1), 1};
        app_hotspot(app, (Hotspot){row, .rows = i - filling->focus});
        draw_text(cut_left(&row, 2), pointer(focused));
        draw_text(cut_left(&row, labels),
                  arena_printf(arena, "%s%s", focused ? TITLE : PLAIN, answer->field->label));
        if (focused)
            draw_focused_value(app, answer, &form->blanks.items[i], row);
        else
            draw_text(row, value_shown(app, answer, columns == 1));
    }
}

/* The catalogue, from the kind that the field now means. */
static const char *things_shown(App *app, const Answer *answer, const Blank *blank)
{
    enum { MOST_SHOWN = 8 };
    Arena *arena = &app->scratch;
    ThingOffers offers = thing_offers(app_actor(app), arena, blank_sought(blank));
    if (offers.count == 0)
        return DIM "not in the catalogue";
    const char *meant = answer_value(arena, answer);
    int first = offers.count - 1;
    while (first > 0 && !text_equal(offers.items[first].name, meant))
        first--;
    Text text = {.arena = arena};
    text_add(&text, DIM "%s", symbol("←/→", "Left/Right:"));
    for (int i = 0; i < min_int(offers.count, MOST_SHOWN); i++) {
        const ThingOffer *offer = &offers.items[(first + i) % offers.count];
        text_add(&text, "%s " PLAIN "%s" DIM "%s%s", i > 0 ? " ·" : "", offer->name,
                 *offer->price_and_weight ? " " : "", offer->price_and_weight);
    }
    return text_string(&text);
}

static const char *hint_for(App *app, const Answer *answer, const Blank *blank)
{
    Arena *arena = &app->scratch;
    if (answer->field->asks == ASK_THING && (!answer_is_empty(answer) || !answer->field->hint))
        return things_shown(app, answer, blank);
    Text hint = {.arena = arena};
    if (answer->field->hint)
        text_add(&hint, "%s", answer->field->hint);
    if (answer->field->asks == ASK_SWITCH)
        text_join(&hint, " · ", "Space turns it on or off");
    else if (answer->choices.count > 0)
        text_join(&hint, " · ", "%s %s", symbol("←/→", "Left/Right:"), choices_shown(app, answer));
    return arena_printf(arena, DIM "%s", text_string(&hint));
}

static Words outcome_lines(App *app, const FormOverlay *form, int width)
{
    const Filling *filling = &form->filling;
    Words rows = preview_lines(app, &form->preview, width);
    if (rows.count > 0)
        return rows;
    Text text = {.arena = &app->scratch};
    text_add(&text, DIM "%s.", filling->form->about);
    int missing = filling_missing(filling);
    if (missing >= 0)
        text_add(&text, " Fill in " PLAIN "%s" DIM " to see what will happen.",
                 filling->answers.items[missing].field->label);
    return shown_lines(text_string(&text), width);
}

void form_draw(App *app, Layer *layer, Rect area)
{
    FormOverlay *form = layer->state;
    const Filling *filling = &form->filling;
    form_update_preview(app, layer);
    int width = min_int(area.width, FORM_WIDTH);
    int count = filling->answers.count;
    bool two = count > MOST_IN_ONE_COLUMN && width - BOX_MARGINS >= 2 * LEAST_COLUMN_WIDTH;
    int field_rows = two ? (count + 1) / 2 : count;
    Words outcome = outcome_lines(app, form, width - BOX_MARGINS);

    /* It is placed for the shortest outcome and grows downwards, so the fields stay still. */
    int upper = BOX_EDGES + field_rows + HINT_ROWS + 1;
    Rect box = rect_centred(area, width, upper + LEAST_OUTCOME_ROWS);
    box.height = min_int(area.height, upper + max_int(outcome.count, LEAST_OUTCOME_ROWS));
    box.y = min_int(box.y, area.y + area.height - box.height);
    Rect inside = draw_box(box, filling->form->title);

    int spare = inside.height - 1 - LEAST_OUTCOME_ROWS;
    int hint_rows = spare >= field_rows + HINT_ROWS ? HINT_ROWS : 1;
    draw_fields(app, form, cut_top(&inside, clamp_int(spare - hint_rows, 1, field_rows)),
                two ? 2 : 1);
    Rect hint = rect_inset(cut_top(&inside, hint_rows), 2, 0);
    Words hints = shown_lines(
        hint_for(app, &filling->answers.items[filling->focus], &form->blanks.items[filling->focus]),
        hint.width);
    draw_lines(cut_bottom(&hint, hints.count), hints);
    draw_heading(cut_top(&inside, 1), "Outcome");
    draw_lines(inside, outcome);
}
