/* N3: weapons that can't hurt a monster. */
#include <string.h>

#include "luckbook/rules/things.h"
#include "steps.h"

/* "silver or a +1 weapon"; NULL if any will do. */
static const char *weapon_needed(Arena *arena, const Specials *specials)
{
    if (specials->plus_to_hit == 0)
        return specials->silver_hits ? "silver or a magic weapon" : NULL;
    return arena_printf(arena, "%sa %+d weapon", specials->silver_hits ? "silver or " : "",
                        specials->plus_to_hit);
}

/* What touches the target. */
static const Item *striker_of(Wielding wielding)
{
    return wielding.ammunition ? wielding.ammunition : wielding.weapon;
}

/* Ruling: a launcher lends its plus to what it shoots, and any magic does what silver does. */
static bool can_hurt(Arena *arena, const Specials *specials, Wielding wielding)
{
    const Item *striker = striker_of(wielding);
    int plus = max_int(wielding.weapon->figures.plus, striker->figures.plus);
    return plus >= max_int(1, specials->plus_to_hit) ||
           (specials->silver_hits && strstr(text_fold(arena, striker->name), "silver"));
}

Bite bite_of(Arena *arena, const Character *target, Wielding wielding)
{
    Specials specials = specials_of(arena, &target->traits);
    if (!wielding.weapon)
        return BITE_UNKNOWN;
    if (weapon_needed(arena, &specials) && !can_hurt(arena, &specials, wielding))
        return BITE_NONE;
    const char *type = striker_of(wielding)->figures.type;
    return specials.halves_edged && type && !strchr(type, 'B') ? BITE_EDGED : BITE_FULL;
}

void record_harmless_hit(Play *play, Character *target, const Trial *hit)
{
    Specials specials = specials_of(play->arena, &target->traits);
    const char *needed = weapon_needed(play->arena, &specials);
    Entry *entry = record(play, ENTRY_DAMAGE, target, "N3", "is unharmed: it takes %s to hurt it",
                          needed ? needed : "another weapon");
    entry->object = hit->blow.dealer;
    entry->public_text = arena_printf(play->arena, "%s is unharmed by the weapon", target->name);
}

void remark_on_defences(Play *play, const Character *target, const Blow *blow)
{
    if (play->by_player || blow->avoided || !is_physical(blow))
        return;
    Specials specials = specials_of(play->arena, &target->traits);
    const char *needed = weapon_needed(play->arena, &specials);
    if (needed && blow->bite == BITE_UNKNOWN)
        remark(play, "It takes %s to hurt %s (N3). If this was neither that nor magic, undo it.",
               needed, target->name);
    else if (blow->bite == BITE_EDGED)
        remark(play, "%s takes half damage from edge and point, which is left to you (N3).",
               target->name);
}
