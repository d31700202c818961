/* The keys of the present screen. */
#include "overlays.h"

enum { KEYS_WIDTH = 11, COLUMN_WIDTH = 60 };

static void add_group(Arena *arena, Words *lines, const KeyGroup *group, Keyholder holder,
                      const LayerKind *screen, int width)
{
    bool titled = false;
    for (int i = 0; i < group->bindings.count; i++) {
        const Binding *binding = &group->bindings.items[i];
        if (binding_of(holder, screen, binding->keys[0]) != binding)
            continue;
        if (!titled && lines->count > 0)
            VEC_PUSH(arena, lines, "");
        if (!titled)
            VEC_PUSH(arena, lines, arena_printf(arena, TITLE "%s", group->title));
        titled = true;
        Words help = shown_lines(binding->help, width - KEYS_WIDTH - 2);
        for (int j = 0; j < help.count; j++)
            VEC_PUSH(arena, lines,
                     arena_printf(arena, STRONG "  %-*s" PLAIN "%s", KEYS_WIDTH,
                                  j == 0 ? binding_keys(arena, binding) : "", help.items[j]));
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
    const LayerKind *screen = app_front(app)->kind;
    Keyholder holder = app_keyholder(app);
    KeyGroups groups = key_groups(arena, holder.seat, screen);
    bool two_columns = pager_text_width(app) >= 2 * COLUMN_WIDTH;
    Words left = {0};
    Words right = {0};
    for (int i = 0; i < groups.count; i++)
        add_group(arena, two_columns && 2 * i >= groups.count ? &right : &left, &groups.items[i],
                  holder, screen, pager_text_width(app));
    VEC_PUSH(arena, &left, "");
    VEC_PUSH(arena, &left, DIM "For the commands, type :help");
    pager_open(app, "Keys", side_by_side(arena, left, right));
}
