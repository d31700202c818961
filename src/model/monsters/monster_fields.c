#include "luckbook/model/encounter.h"
#include "model/fields.h"

#define RECORD Unread
static const Field UNREAD_FIELDS[] = {{NAME("text", text)}};
static const Shape UNREAD_SHAPE = TERSE_SHAPE("unread", UNREAD_FIELDS);
#undef RECORD

#define RECORD Monster
static const Field MONSTER_FIELDS[] = {
    {NAME("name", name)},
    {TEXT("key", key)},
    {INT("count", count, 0, LIMIT_NUMBER)},
    {NUMBERS("hp", hp, 1, LIMIT_NUMBER)},
    {BOOL("has_ac", has_ac)},
    {SIGNED("ac", ac)},
    {BOOL("has_thac0", has_thac0)},
    {SIGNED("thac0", thac0)},
    {TEXT("hd", hit_dice)},
    {TEXT("attacks", attacks)},
    {WORD("size", size, SIZE_WORDS)},
    {BOOL("undead", undead)},
    {INT("luck", luck, 0, LIMIT_NUMBER)},
    {TEXT("attack_names", traits.attack_names)},
    {TEXT("movement", traits.movement)},
    {INT("morale", traits.morale, 0, HIGHEST_MORALE)},
    {BOOL("morale_2d6", traits.morale_2d6)},
    {BOOL("has_xp", traits.has_xp)},
    {COUNT("xp", traits.xp)},
    {TEXT("turned_as", traits.turned_as)},
    {TEXT("special", traits.special)},
    {TEXT("defence", traits.defence)},
    {TEXT("notes", notes)},
    {LIST_FIELD("unread", unread, UNREAD_SHAPE)},
};
const Shape MONSTER_SHAPE = SHAPE("monster", MONSTER_FIELDS);
#undef RECORD

#define RECORD Band
static const Field BAND_FIELDS[] = {
    {DICE("count", count)},
    {FIELD("monster", monster, FIELD_RECORD), .shape = &MONSTER_SHAPE},
    {BOOL("own_figures", own_figures)},
};
static const Shape BAND_SHAPE = SHAPE("band", BAND_FIELDS);
#undef RECORD

#define RECORD Encounter
static const Field ENCOUNTER_FIELDS[] = {
    {NAME("name", name)},         {NAME("key", key)},     {LIST_FIELD("bands", bands, BAND_SHAPE)},
    {TEXT("treasure", treasure)}, {TEXT("notes", notes)}, {COUNT("runs", runs)},
};
const Shape ENCOUNTER_SHAPE = SHAPE("encounter", ENCOUNTER_FIELDS);
#undef RECORD

Words monster_unread(Arena *arena, const Monster *monster)
{
    Words unread = {0};
    for (int i = 0; i < monster->unread.count; i++)
        VEC_PUSH(arena, &unread, monster->unread.items[i].text);
    return unread;
}

void monster_set_unread(Arena *arena, Monster *monster, Words unread)
{
    VEC(Unread) kept = {0};
    for (int i = 0; i < unread.count; i++)
        VEC_PUSH(arena, &kept, (Unread){unread.items[i]});
    monster->unread.items = kept.items;
    monster->unread.count = kept.count;
}
