/* A command's rolls, stored as a list like any other. */
#include <limits.h>

#include "database.h"

static const Field ROLL_FIELDS[] = {
    {"dice", offsetof(Roll, dice), FIELD_TEXT, .required = true},
    {"total", offsetof(Roll, total), FIELD_INT, .least = INT_MIN, .most = INT_MAX},
    {"for", offsetof(Roll, purpose), FIELD_TEXT, .required = true},
    {"secret", offsetof(Roll, secret), .type = FIELD_BOOL},
    {"owner", offsetof(Roll, owner), FIELD_INT, .most = INT_MAX},
    {"by", offsetof(Roll, by), FIELD_WORD, .words = ROLLED_BY_WORDS},
};
static const Shape ROLL_SHAPE = {"roll", sizeof(Roll), LIST_OF(ROLL_FIELDS), .terse = true};
static const Field ROLLS = {.name = "rolls", .type = FIELD_LIST, .shape = &ROLL_SHAPE};

Value rolls_encode(Arena *arena, Rolls rolls)
{
    return field_encode(arena, &ROLLS, &(AnyList){rolls.items, rolls.count}, false);
}

bool rolls_decode(Arena *arena, Value value, Rolls *rolls)
{
    AnyList list;
    if (!field_decode(arena, &ROLLS, &list, value))
        return false;
    for (int i = 0; i < list.count; i++) {
        const Roll *roll = field_member(&ROLLS, list, i);
        const Field *wrong = NULL;
        if (!shape_is_sound(&ROLL_SHAPE, roll, &wrong))
            return false;
        VEC_PUSH(arena, rolls, *roll);
    }
    return true;
}
