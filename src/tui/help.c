/* The keys of the present screen. */
#include "overlays.h"

enum { KEYS_WIDTH = 11, COLUMN_WIDTH = 60 };

static void add_group(Arena *arena, Words *lines, const KeyGroup *group, const LayerKind *screen)
{
    if (lines->count > 0)
        VEC_PUSH(arena, lines, "");
    VEC_PUSH(arena, lines, arena_printf(arena, TITLE "%s", group->title));
    for (int i = 0; i < group->bindings.count; i++) {
        const Binding *binding = &group->bindings.items[i];
        if (binding_for(screen, binding->keys[0]) == binding)
            VEC_PUSH(arena, lines,
                     arena_printf(arena, STRONG "  %-*s" PLAIN "%s", KEYS_WIDTH,
                                  binding_keys(arena, binding), binding->help));
    }
}

static const char *side_by_side(Arena *arena, Words left, Words right)
{
    Text text = {.arena = arena};
    for (int i = 0; i < max_int(left.count, right.count); i++) {
        const char *first = i < left.count ? left.items[i] : "";
        if (i < right.count)
            text_add(&text, "%s%s\n", ink_pad(arena, first, COLUMN_WIDTH), right.items[i]);
        else
            text_add(&text, "%s\n", first);
    }
    return text_string(&text);
}

void help_open(App *app)
{
    Arena *arena = &app->scratch;
    const LayerKind *screen = app_screen(app)->kind;
    KeyGroups groups = key_groups(arena, screen);
    bool two_columns = pager_text_width(app) >= 2 * COLUMN_WIDTH;
    Words left = {0};
    Words right = {0};
    for (int i = 0; i < groups.count; i++)
        add_group(arena, two_columns && 2 * i >= groups.count ? &right : &left, &groups.items[i],
                  screen);
    VEC_PUSH(arena, &left, "");
    VEC_PUSH(arena, &left, DIM "For the commands, type :help");
    pager_open(app, "Keys", side_by_side(arena, left, right));
}
