#include "picker.h"

#include <string.h>

#include "luckbook/base/names.h"
#include "tui/widgets/editor.h"

enum {
    PICKER_WIDTH = 124,
    NUMBERED = 9,
    ABOUT_ROWS = 2,
    SHORT_NAME = 3,
    WIDEST_NAME = 28,
    GAP = 2
};

typedef struct {
    int name, badge;
} Widths;

/* How well a choice fits the filter, from the best. Among people, any NameMatch is better still. */
enum { FIT_WHOLE = MATCH_NONE, FIT_START, FIT_NAME, FIT_ABOUT, FIT_NONE };

/* Its room is used again for each filter, so that a long list costs no memory by the key. */
typedef struct {
    Arena *arena;
    VEC(int) by_fit[FIT_NONE];
    Choices found;
} Matches;

typedef struct {
    Offer offer;
    Editor filter;
    int cursor, top;
    Matches matches;
    bool matched; /* they are those of the present filter and choices */
    /* Of all the choices, measured when they are first drawn: */
    Widths widths;
    int rows;
} Picker;

Layer *picker_open(App *app)
{
    Layer *layer = overlay_open(app, &PICKER_OVERLAY);
    Picker *picker = layer->state;
    picker->filter.text.arena = picker->matches.arena = &layer->arena;
    return layer;
}

Offer *picker_offer(Layer *picker)
{
    Picker *state = picker->state;
    return &state->offer;
}

static int fit_of_slug(const char *slug, const char *wanted)
{
    const char *found = strstr(slug, wanted);
    if (found == slug)
        return text_equal(slug, wanted) ? FIT_WHOLE : FIT_START;
    return found ? FIT_NAME : FIT_NONE;
}

/* `wanted` is the filter's slug. */
static int fit_of(Arena *arena, const Offer *offer, const Choice *choice, const char *filter,
                  const char *wanted)
{
    if (choice->slug)
        return fit_of_slug(choice->slug, wanted);
    NameMatch match = name_match(arena, text_fold(arena, choice->name), text_fold(arena, filter));
    if (offer->of_people && match != MATCH_NONE)
        return (int)match;
    int fit = fit_of_slug(text_slug(arena, choice->name), wanted);
    if (fit != FIT_NONE)
        return fit;
    if (match != MATCH_NONE)
        return FIT_NAME;
    return strstr(text_slug(arena, ink_strip(arena, choice->about)), wanted) ? FIT_ABOUT : FIT_NONE;
}

static bool comes_again(Choices all, int index)
{
    for (int i = index + 1; i < all.count; i++)
        if (text_equal(all.items[i].name, all.items[index].name))
            return true;
    return false;
}

/* Best first. A choice that is listed twice counts at its later place, so the same keys always
 * take the same thing, whatever was used lately. */
static void find_matches(Arena *scratch, const Offer *offer, const char *filter, int worst,
                         Matches *matches)
{
    Choices all = offer->choices;
    const char *wanted = text_slug(scratch, filter);
    matches->found.count = 0;
    for (int fit = 0; fit <= worst; fit++)
        matches->by_fit[fit].count = 0;
    for (int i = 0; i < all.count; i++) {
        int fit = fit_of(scratch, offer, &all.items[i], filter, wanted);
        if (fit <= worst && (all.items[i].slug || !comes_again(all, i)))
            VEC_PUSH(matches->arena, &matches->by_fit[fit], i);
    }
    for (int fit = 0; fit <= worst; fit++) {
        for (int i = 0; i < matches->by_fit[fit].count; i++) {
            Choice choice = all.items[matches->by_fit[fit].items[i]];
            choice.heading = NULL;
            VEC_PUSH(matches->arena, &matches->found, choice);
        }
    }
}

static bool has_match(Arena *arena, const Offer *offer, const char *filter, int worst)
{
    Matches matches = {.arena = arena};
    find_matches(arena, offer, filter, worst, &matches);
    return matches.found.count > 0;
}

static Choices shown_choices(App *app, Picker *picker)
{
    const char *filter = editor_text(&picker->filter);
    if (!*filter)
        return picker->offer.choices;
    if (!picker->matched)
        find_matches(&app->scratch, &picker->offer, filter, FIT_ABOUT, &picker->matches);
    picker->matched = true;
    return picker->matches.found;
}

static void take(App *app, Layer *layer, int index, bool by_form)
{
    Picker *picker = layer->state;
    Choices shown = shown_choices(app, picker);
    if (index < shown.count)
        picker->offer.take(app, layer, &shown.items[index], by_form);
}

static bool picker_act(App *app, Layer *layer, Verb verb)
{
    const Picker *picker = layer->state;
    if (verb != DO_ACCEPT && verb != DO_MORE)
        return false;
    take(app, layer, picker->cursor, verb == DO_MORE);
    return true;
}

/* The 2 of "natural-20" or of "Ghoul 2" is part of a name, and takes no row. */
static bool spells_a_name(App *app, const Picker *picker, int digit)
{
    const char *filter = editor_text(&picker->filter);
    if (!*filter)
        return false;
    Arena *arena = &app->scratch;
    const Offer *offer = &picker->offer;
    const char *longer = arena_printf(arena, "%s%c", filter, digit);
    bool spells = has_match(arena, offer, longer, offer->is_prose ? FIT_ABOUT : FIT_NAME);
    /* "b1" may be on its way to Bandit 12, when Bandit 1 has gone. */
    for (int next = 0; offer->of_people && !spells && next <= 9; next++)
        spells = has_match(arena, offer, arena_printf(arena, "%s%d", longer, next), FIT_NAME);
    return spells;
}

static void picker_type(App *app, Layer *layer, Key key)
{
    Picker *picker = layer->state;
    if (key.code >= '1' && key.code <= '9' && !spells_a_name(app, picker, key.code)) {
        take(app, layer, key.code - '1', false);
    } else if (editor_press(&picker->filter, key)) {
        picker->cursor = 0;
        picker->matched = false;
    }
}

static void picker_step(App *app, Layer *layer, int rows)
{
    Picker *picker = layer->state;
    picker->cursor = clamp_int(picker->cursor + rows, 0, shown_choices(app, picker).count - 1);
}

static bool starts_group(Choices choices, int index)
{
    const char *heading = choices.items[index].heading;
    return heading && (index == 0 || !text_equal(heading, choices.items[index - 1].heading));
}

/* The rows that the first `count` choices take, with their headings. */
static int rows_of(Choices choices, int count)
{
    int rows = count;
    for (int i = 0; i < count; i++)
        rows += starts_group(choices, i);
    return rows;
}

static Widths widths_of(Choices choices)
{
    Widths widths = {0};
    for (int i = 0; i < choices.count; i++) {
        widths.name = clamp_int(shown_width(choices.items[i].name), widths.name, WIDEST_NAME);
        if (choices.items[i].badge)
            widths.badge = max_int(shown_width(choices.items[i].badge), widths.badge);
    }
    return widths;
}

static void draw_choice(App *app, Rect row, const Choice *choice, int index, Widths widths)
{
    const Picker *picker = app->overlay->state;
    app_hotspot(app, (Hotspot){row, .rows = index - picker->cursor});
    draw_text(cut_left(&row, 2), pointer(index == picker->cursor));
    draw_text(cut_left(&row, 2),
              index < NUMBERED ? arena_printf(&app->scratch, TITLE "%d", index + 1) : "");
    if (!choice->badge)
        widths = (Widths){SHORT_NAME, -GAP};
    Rect name = cut_left(&row, widths.name);
    draw_text(name, choice->name);
    if (index == picker->cursor)
        draw_highlight(name);
    cut_left(&row, GAP);
    draw_text(cut_left(&row, widths.badge + GAP), choice->badge ? choice->badge : "");
    draw_text(row, arena_printf(&app->scratch, DIM "%s", choice->about));
}

static void draw_choices(App *app, Picker *picker, Choices shown, Rect area)
{
    int cursor_row = rows_of(shown, picker->cursor + 1) - 1;
    picker->top =
        scroll_to(min_int(picker->top, cursor_row - 1), cursor_row,
                  picker->filter.text.length > 0 ? shown.count : picker->rows, area.height);
    int row = 0;
    for (int i = 0; i < shown.count && area.height > 0; i++) {
        if (starts_group(shown, i) && row++ >= picker->top)
            draw_text(cut_top(&area, 1),
                      arena_printf(&app->scratch, STRONG "%s", shown.items[i].heading));
        if (row++ >= picker->top)
            draw_choice(app, cut_top(&area, 1), &shown.items[i], i, picker->widths);
    }
}

static void picker_draw(App *app, Layer *layer, Rect area)
{
    Picker *picker = layer->state;
    Choices all = picker->offer.choices;
    if (picker->rows == 0) {
        picker->widths = widths_of(all);
        picker->rows = rows_of(all, all.count);
    }
    Rect box = rect_centred(area, PICKER_WIDTH, picker->rows + ABOUT_ROWS + 4);
    Rect inside = draw_box(box, picker->offer.title);
    Rect filter = cut_top(&inside, 1);
    draw_text(cut_left(&filter, 2), TITLE "/");
    editor_draw(&picker->filter, &app->scratch, filter);
    if (picker->filter.text.length == 0)
        draw_text(filter, DIM "type to filter; a digit takes its row");
    Choices shown = shown_choices(app, picker);
    if (shown.count == 0) {
        draw_text(inside, DIM "  Nothing matches.");
        return;
    }
    draw_lines(cut_bottom(&inside, ABOUT_ROWS),
               shown_lines(shown.items[picker->cursor].about, inside.width));
    draw_heading(cut_bottom(&inside, 1), "");
    draw_choices(app, picker, shown, inside);
}

static void picker_reload(App *app, Layer *layer)
{
    Offer *offer = picker_offer(layer);
    if (!offer->refill)
        return;
    arena_free(&layer->cache);
    offer->choices = (Choices){0};
    offer->refill(app, layer);
    Picker *picker = layer->state;
    picker->rows = 0;
    picker->matched = false;
    picker_step(app, layer, 0);
}

const LayerKind PICKER_OVERLAY = {
    .reload = picker_reload,
    .name = "Picker",
    .state_size = sizeof(Picker),
    .draw = picker_draw,
    .step = picker_step,
    .act = picker_act,
    .type = picker_type,
};
