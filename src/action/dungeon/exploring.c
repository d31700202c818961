#include "luckbook/action/exploring.h"

#include "action/making.h"
#include "luckbook/view/exploration.h"

Action action_to_light(const Actor *actor, Arena *arena)
{
    LightRow next = view_next_light(arena, actor->state);
    Action action = to_fill("light", NULL);
    if (next.bearer) {
        preset(arena, &action, (Preset){"Who", .value = arena_text(arena, next.bearer)});
        preset(arena, &action, (Preset){"What", .value = arena_text(arena, next.source)});
    }
    return action;
}
