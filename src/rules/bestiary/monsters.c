/* N1: the campaign's own monsters, and the NPCs that are made of any. */
#include <string.h>

#include "luckbook/base/limits.h"
#include "luckbook/dice/printed.h"
#include "luckbook/rules/bestiary.h"
#include "luckbook/rules/sheet.h"
#include "rules/combat/steps.h"

bool require_sound_monster(Play *play, const Monster *monster)
{
    if (!*monster_key(play->arena, monster->name))
        return bad_input(play->error, "A monster needs a name, with a letter in it.");
    return require_good_name(play, monster_spoken_name(play->arena, monster->name)) &&
           give_attacks(play, &(Character){0}, monster->attacks);
}

bool monsters_match(const Monster *one, const Monster *other)
{
    Monster rekeyed = *other;
    rekeyed.key = one->key;
    for (int i = 0; i < MONSTER_SHAPE.fields.count; i++)
        if (!field_equal(&MONSTER_SHAPE.fields.items[i], one, &rekeyed))
            return false;
    return true;
}

static bool record_monster(Play *play, const char *name, const char *outcome)
{
    record(play, ENTRY_BESTIARY, NULL, "N1", "The monster %s %s", name, outcome)->concealed = true;
    return true;
}

bool define_monster(Play *play, Monster monster)
{
    if (!require_sound_monster(play, &monster))
        return false;
    monster.key = monster_key(play->arena, monster.name);
    Monster *own = state_look_up(play->state, &MONSTER_SHAPE, monster.key);
    const Monster *built_in = built_in_monster(monster.key);
    const Monster *known = own ? own : built_in;
    if (known && monsters_match(known, &monster)) {
        remark(play, "%s is like that already.", known->name);
        return true;
    }
    if (built_in && monsters_match(built_in, &monster))
        return drop_monster(play, &monster);
    own = own ? own : state_make(play->state, &MONSTER_SHAPE);
    *own = monster;
    return record_monster(play, monster.name, known ? "is changed" : "is added");
}

bool drop_monster(Play *play, const Monster *monster)
{
    const char *name = monster->name;
    const char *key = monster_key(play->arena, name);
    Monster *own = state_look_up(play->state, &MONSTER_SHAPE, key);
    if (!own)
        return refuse(play->error, "N1",
                      "%s is built in (N1). Only the campaign's own can be dropped, and `monster "
                      "list own` shows them.",
                      name);
    *own = (Monster){0};
    return record_monster(play, name,
                          built_in_monster(key) ? "is as built in again" : "is dropped");
}

static PrintedHitDice hit_dice_of(Arena *arena, const Monster *monster)
{
    PrintedHitDice read = {0};
    return monster->hit_dice && printed_hit_dice(arena, monster->hit_dice, &read, &(Error){0})
               ? read
               : (PrintedHitDice){0};
}

static const char *notes_of(Arena *arena, const Monster *monster)
{
    Words notes = monster_unread(arena, monster);
    if (monster->notes)
        VEC_PUSH(arena, &notes, monster->notes);
    return notes.count > 0 ? words_join(arena, notes, "; ") : NULL;
}

NewCharacter sheet_of_monster(const Play *play, const Monster *monster)
{
    PrintedHitDice hit_dice = hit_dice_of(play->arena, monster);
    NewCharacter sheet = {
        .plain = {.npc = true,
                  .undead = monster->undead,
                  .size = monster->size,
                  .notes = notes_of(play->arena, monster),
                  .traits = monster->traits},
        .attacks = monster->attacks,
        .hit_dice = hit_dice.dice,
        .hit_dice_bonus = hit_dice.bonus,
        .hit_die_fraction = hit_dice.fraction,
        .luck = {monster->luck > 0, monster->luck},
        .ac = {monster->has_ac, ac_as_written(play->tables, monster->ac)},
        .thac0 = {monster->has_thac0, monster->thac0},
    };
    sheet.plain.traits.sort = monster_spoken_name(play->arena, monster->name);
    return sheet;
}

bool give_monster_hp(Play *play, const Monster *monster, int place, NewCharacter *sheet)
{
    Numbers given = monster->hp;
    bool same_for_each = given.count == 1 && monster->count > 1;
    if (given.count > 0 && (place < given.count || same_for_each || !monster->hit_dice)) {
        sheet->hp_max = (Maybe){true, given.items[place % given.count]};
        return true;
    }
    if (!monster->hit_dice)
        return bad_input(play->error,
                         "%s has neither Hit Dice nor hit points. Give it some, as in `monster set "
                         "%s hd 3`.",
                         monster->name, word_quote(play->arena, monster->name));
    PrintedHitDice hit_dice = hit_dice_of(play->arena, monster);
    const char *dice = printed_hit_points(play->arena, &hit_dice, play->tables->level.monster_die);
    sheet->hp_max = (Maybe){true, clamp_int(roll(play, dice, "hit points"), 1, LIMIT_NUMBER)};
    return !failed(play->error);
}
