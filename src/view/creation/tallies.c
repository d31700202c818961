/* What the later steps of creation have given him, and what he has left. */
#include "luckbook/model/games.h"
#include "luckbook/rules/coins.h"
#include "luckbook/rules/sheet.h"
#include "luckbook/rules/training.h"
#include "luckbook/view/creation.h"

static Words left_of(Arena *arena, int left, const char *unit)
{
    Words lines = {0};
    VEC_PUSH(arena, &lines,
             left < 0
                 ? arena_printf(arena, WARN "%d %s%s too many", -left, unit, plural(-left))
                 : arena_printf(arena, GOOD "%d %s%s" PLAIN " left", left, unit, plural(left)));
    return lines;
}

static Words slots_left(Arena *arena, const Tables *tables, const Character *character,
                        SlotKind kind)
{
    return left_of(arena,
                   slots_sum(TOTAL_ONLY, tables, character, kind).total -
                       slots_used(tables, character, kind),
                   "slot");
}

Words tally_weapons(Arena *arena, const Tables *tables, const Character *character)
{
    Words lines = slots_left(arena, tables, character, SLOTS_WEAPON);
    for (int i = 0; i < character->proficiencies.count; i++) {
        const Proficiency *learned = &character->proficiencies.items[i];
        if (learned->weapon)
            VEC_PUSH(arena, &lines,
                     arena_printf(arena, "%s%s", learned->name,
                                  learned->specialist ? STRONG " specialist" : ""));
    }
    return lines;
}

Words tally_skills(Arena *arena, const Tables *tables, const Character *character)
{
    Words lines = slots_left(arena, tables, character, SLOTS_OTHER);
    for (int i = 0; i < character->proficiencies.count; i++) {
        const Proficiency *learned = &character->proficiencies.items[i];
        if (!learned->weapon)
            VEC_PUSH(arena, &lines,
                     arena_printf(arena, "%s " STRONG "%d", learned->name,
                                  proficiency_sum(TOTAL_ONLY, tables, character, learned).total));
    }
    return lines;
}

Words tally_points(Arena *arena, const Tables *tables, const Character *character)
{
    Words lines = left_of(arena, skill_points_waiting(tables, character), "point");
    lines.items[0] = arena_printf(arena, "%s" DIM "; at most %d in each", lines.items[0],
                                  most_points_in_a_skill(tables, character));
    for (Skill skill = 0; skill < SKILL_COUNT; skill++)
        if (takes_points(tables, character, skill))
            VEC_PUSH(arena, &lines,
                     arena_printf(arena, "%-18s" STRONG "%3d%%", SKILL_TITLES[skill],
                                  skill_sum(TOTAL_ONLY, tables, character, skill).total));
    VEC_PUSH(arena, &lines, DIM "with no armor on yet");
    return lines;
}

Words tally_shopping(Arena *arena, const Tables *tables, const Character *character)
{
    Words lines = {0};
    VEC_PUSH(arena, &lines,
             arena_printf(arena, GOOD "%s" PLAIN " left",
                          price_text(arena, tables, coins_worth(tables, coins_of(character)))));
    Text figures = {.arena = arena};
    text_add(&figures, DIM "AC " PLAIN "%d", ac_as_written(tables, armor_class(tables, character)));
    if (rule_in_play(tables, "I6"))
        text_add(&figures, DIM "  Load " PLAIN "%s lb" DIM "  Move " PLAIN "%d",
                 pounds_text(arena, load_of(tables, character).weight),
                 move_sum(TOTAL_ONLY, tables, character).total);
    VEC_PUSH(arena, &lines, text_string(&figures));
    Text names = {.arena = arena};
    Items gear = gear_of(character);
    for (int i = 0; i < gear.count; i++) {
        const Item *item = &gear.items[i];
        text_join(&names, PLAIN ", ", "%s%s", item->equipped ? STRONG : "", item->name);
        if (item->count > 1)
            text_add(&names, " x%d", item->count);
    }
    if (names.length > 0)
        VEC_PUSH(arena, &lines, text_string(&names));
    return lines;
}
