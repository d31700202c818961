/* The editor of a daily list: spells to choose from on the left, and his slots on the right. */
#include "luckbook/action/daily_list.h"

#include "luckbook/view/daily_list.h"
#include "overlays.h"
#include "tui/widgets/editor.h"

enum {
    BOX_WIDTH = 110,
    BOX_HEIGHT = 32,
    CHOICES_WIDTH = 38,
    LEAST_SLOTS_WIDTH = 24,
    COPIES_WIDTH = 3,
    INDENT = 2,
    GUTTER = 2,
};

typedef struct {
    ListDraft draft;
    Editor filter;
    Spells shown; /* in the layer's cache */
    int cursor, top;
    bool choosing;   /* he has typed or moved since he last took one, so Enter takes */
    bool discarding; /* one more Esc throws the changes away */
} ListOverlay;

static void filter_anew(Layer *layer)
{
    ListOverlay *editing = layer->state;
    arena_free(&layer->cache);
    editing->shown = draft_matches(&layer->cache, &editing->draft, editor_text(&editing->filter));
    editing->cursor = 0;
}

/* NULL if nothing matches. */
static const Spell *chosen_spell(const ListOverlay *editing)
{
    return editing->shown.count > 0 ? editing->shown.items[editing->cursor] : NULL;
}

/* The cursor stays on its spell. */
static void clear_filter(Layer *layer)
{
    ListOverlay *editing = layer->state;
    const Spell *chosen = chosen_spell(editing);
    editor_set(&editing->filter, "");
    filter_anew(layer);
    for (int i = 0; i < editing->shown.count; i++)
        if (editing->shown.items[i] == chosen)
            editing->cursor = i;
    editing->choosing = false;
}

void daily_list_open(App *app, const Character *caster)
{
    Layer *layer = overlay_open(app, &DAILY_LIST_OVERLAY);
    ListOverlay *editing = layer->state;
    editing->filter.text.arena = &layer->arena;
    Action refusal = draft_start(app_actor(app), &layer->arena, caster, &editing->draft);
    layer->closed = refusal.kind != ACTION_NONE;
    app_take(app, refusal, NULL);
    filter_anew(layer);
}

static void step(App *app, Layer *layer, int rows)
{
    (void)app;
    ListOverlay *editing = layer->state;
    editing->cursor = clamp_int(editing->cursor + rows, 0, editing->shown.count - 1);
    editing->choosing = true;
    editing->discarding = false;
}

static void type(App *app, Layer *layer, Key key)
{
    (void)app;
    ListOverlay *editing = layer->state;
    editing->discarding = false;
    if (!editor_press(&editing->filter, key))
        return;
    filter_anew(layer);
    editing->choosing = editing->filter.text.length > 0;
}

static void change(App *app, Layer *layer, Verb verb)
{
    ListOverlay *editing = layer->state;
    const Spell *spell = chosen_spell(editing);
    if (!spell) {
        app_complain(app, "He can take no spell of that name. Change it, or press Esc.");
        return;
    }
    Arena *arena = &app->scratch;
    int copies = draft_quantity(arena, editor_text(&editing->filter));
    Action action = verb == DO_MORE ? draft_turn_page(app_actor(app), arena, &editing->draft, spell)
                                    : draft_take(app_actor(app), arena, &editing->draft, spell,
                                                 verb == DO_LEFT ? -copies : copies);
    app_take(app, action, NULL);
    clear_filter(layer);
}

static void go_back(App *app, Layer *layer, bool discarding)
{
    ListOverlay *editing = layer->state;
    if (editing->filter.text.length > 0) {
        clear_filter(layer);
    } else if (discarding ||
               draft_finish(app_actor(app), &app->scratch, &editing->draft).kind == ACTION_NONE) {
        layer->closed = true;
    } else {
        editing->discarding = true;
        editing->choosing = false;
        app_say(app, WARN "Enter records the changes, and Esc again throws them away.");
    }
}

static void finish(App *app, Layer *layer)
{
    const ListOverlay *editing = layer->state;
    Action action = draft_finish(app_actor(app), &app->scratch, &editing->draft);
    layer->closed = action.kind == ACTION_NONE;
    app_take(app, action, layer);
}

static bool act(App *app, Layer *layer, Verb verb)
{
    ListOverlay *editing = layer->state;
    bool discarding = editing->discarding;
    editing->discarding = false;
    if (verb == DO_BACK)
        go_back(app, layer, discarding);
    else if (verb == DO_ACCEPT && !editing->choosing)
        finish(app, layer);
    else if (verb == DO_ACCEPT || verb == DO_LEFT || verb == DO_RIGHT || verb == DO_MORE)
        change(app, layer, verb);
    else
        return false;
    return true;
}

static void reload(App *app, Layer *layer)
{
    const ListOverlay *editing = layer->state;
    layer->closed |= !draft_caster(app_actor(app), &editing->draft);
}

static void draw_choice(App *app, const ListOverlay *editing, int index, Rect row)
{
    Arena *arena = &app->scratch;
    const Actor *actor = app_actor(app);
    const Spell *spell = editing->shown.items[index];
    int copies = draft_copies(actor, &editing->draft, spell);
    bool known = draft_knows(actor, &editing->draft, spell);
    const char *aside = arena_printf(arena, DIM " %s%s", known ? "" : "new ",
                                     view_spell_level(arena, spell->level));
    app_hotspot(app, (Hotspot){row, .rows = index - editing->cursor});
    draw_text(cut_left(&row, INDENT), pointer(index == editing->cursor));
    draw_text(cut_left(&row, COPIES_WIDTH),
              copies > 0 ? arena_printf(arena, GOOD "%d", copies) : "");
    draw_text(cut_right(&row, shown_width(aside)), aside);
    draw_text(row, arena_printf(arena, "%s%s", known ? PLAIN : DIM, spell->name));
    if (index == editing->cursor)
        draw_highlight(row);
}

static void draw_choices(App *app, ListOverlay *editing, Rect area)
{
    Rect filter = cut_top(&area, 1);
    draw_text(cut_left(&filter, INDENT), TITLE "/");
    editor_draw(&editing->filter, &app->scratch, filter);
    if (editing->filter.text.length == 0)
        draw_text(filter, DIM "type a spell, or sleep x2");
    if (editing->shown.count == 0)
        draw_text(area, DIM "  Nothing that he can take matches.");
    editing->top = scroll_to(editing->top, editing->cursor, editing->shown.count, area.height);
    for (int i = editing->top; i < editing->shown.count && area.height > 0; i++)
        draw_choice(app, editing, i, cut_top(&area, 1));
}

/* Where there is no room to wrap them, each level keeps one line. */
static Words summary_lines(App *app, const ListDraft *draft, Rect area)
{
    Arena *arena = &app->scratch;
    Phrases summary = draft_summary(app_actor(app), arena, draft);
    Words lines = {0};
    for (int i = 0; i < summary.count; i++) {
        const char *line = inked_phrase(arena, summary.items[i]);
        Words wrapped = shown_lines(line, area.width - INDENT);
        if (lines.count + wrapped.count + summary.count - i - 1 > area.height)
            wrapped = (Words){&line, 1, 1};
        for (int j = 0; j < wrapped.count; j++)
            VEC_PUSH(arena, &lines, arena_printf(arena, "%s%s", j ? "  " : "", wrapped.items[j]));
    }
    return lines;
}

static const char *about(App *app, const Character *caster, const Spell *spell)
{
    Arena *arena = &app->scratch;
    Words facts = view_spell_facts(arena, &app->state->tables, caster, spell);
    return arena_printf(arena, TITLE "%s" DIM " (%s)  " PLAIN "%s", spell->name,
                        SPELL_LIST_WORDS[spell->list], words_join(arena, facts, ", "));
}

static const char *hint(App *app, const ListOverlay *editing)
{
    const Spell *spell = chosen_spell(editing);
    if (!spell)
        return DIM "Esc clears what is typed.";
    if (!editing->choosing)
        return DIM "Enter records the list. Right takes one more, and Left one fewer.";
    return draft_knows(app_actor(app), &editing->draft, spell)
               ? DIM "Enter or Right takes it, and Left puts one back."
               : DIM "Not in his spellbook. Enter writes it there and takes it; Tab only writes.";
}

static void draw(App *app, Layer *layer, Rect area)
{
    ListOverlay *editing = layer->state;
    const Character *caster = draft_caster(app_actor(app), &editing->draft);
    if (!caster)
        return;
    Rect inside = draw_box(rect_centred(area, BOX_WIDTH, BOX_HEIGHT),
                           arena_printf(&app->scratch, "%s's daily list", caster->name));
    draw_text(cut_bottom(&inside, 1), hint(app, editing));
    const Spell *spell = chosen_spell(editing);
    draw_text(cut_bottom(&inside, 1), spell ? about(app, caster, spell) : "");
    draw_heading(cut_bottom(&inside, 1), "");
    if (inside.width < CHOICES_WIDTH + LEAST_SLOTS_WIDTH) {
        Words lines =
            summary_lines(app, &editing->draft, (Rect){.width = inside.width, .height = 0});
        draw_lines(cut_bottom(&inside, min_int(lines.count, inside.height / 2)), lines);
        draw_choices(app, editing, inside);
        return;
    }
    Rect choices = cut_left(&inside, CHOICES_WIDTH);
    cut_left(&inside, GUTTER);
    draw_lines(inside, summary_lines(app, &editing->draft, inside));
    draw_choices(app, editing, choices);
}

const LayerKind DAILY_LIST_OVERLAY = {
    .name = "Daily list",
    .state_size = sizeof(ListOverlay),
    .draw = draw,
    .step = step,
    .act = act,
    .type = type,
    .reload = reload,
};
