/* `monster import`. */
#include "command/files/files.h"
#include "command/parse/arguments.h"
#include "importing.h"
#include "luckbook/rules/bestiary.h"

/* "3 orcs" and "5 orcs" with the same figures are one monster. */
static bool repeats_earlier(Import *import, json_t *earlier, Monster monster)
{
    Arena *arena = import->call->arena;
    Words words = {0};
    monster.count = 0;
    if (monster.hit_dice)
        LIST_CLEAR(&monster.hp);
    VEC_PUSH(arena, &words, monster_key(arena, monster.name));
    add_figure_options(&import->trial, &monster, &words);
    const char *likeness = words_join(arena, words, " ");
    bool repeats = json_object_get(earlier, likeness) != NULL;
    json_object_set_new(earlier, likeness, json_true());
    return repeats;
}

static void remark_on(Import *import, const char *name, const char *what)
{
    Arena *arena = import->call->arena;
    VEC_PUSH(arena, &import->remarks, arena_printf(arena, "%s %s.", name, what));
}

static void plan_monster(Import *import, Monster monster)
{
    Arena *arena = import->call->arena;
    const char *printed = monster.name;
    monster.name = unused_name(import, printed, monster_key);
    const char *key = monster_key(arena, monster.name);
    const Monster *own = known_record(import, key);
    const Monster *built_in = own ? NULL : built_in_monster(key);
    if (built_in && monsters_match(built_in, &monster))
        own = built_in;
    if (own)
        note_monster_differences(import, own->name, own, &monster);
    if (own && !replaces_known(import, own->name, monsters_match(own, &monster)))
        return;

    if (monster.name != printed)
        remark_on(import, monster.name, "is numbered, since the text has another of that name");
    if (built_in)
        remark_on(import, monster.name, "stands in for the built-in one");
    if (!monster.hit_dice && monster.hp.count == 0)
        remark_on(import, monster.name, "needs Hit Dice before it can enter play");
    if (!monster.has_ac)
        remark_on(import, monster.name, "has no Armor Class");
    if (monster.unread.count > 0)
        remark_on(
            import, monster.name,
            arena_printf(
                arena, "keeps as a note: %s",
                text_excerpt(arena, words_join(arena, monster_unread(arena, &monster), "; "))));
    Words options = {0};
    add_figure_options(&import->trial, &monster, &options);
    plan_command(import, "monster add", options, (const char *const[]){monster.name, NULL});
    import->added++;
}

static void plan_monsters(Import *import, const char *text)
{
    Call *call = import->call;
    StatBlocks blocks = stat_blocks_read(call->arena, text, arg(call, "--ascending") != NULL);
    if (!stat_blocks_check(call->arena, blocks, call->error))
        return;
    json_t *earlier = json_object();
    for (int i = 0; i < blocks.count; i++) {
        Monster monster;
        if (take_block(import, &blocks.items[i], 1, &monster) &&
            !repeats_earlier(import, earlier, monster))
            plan_monster(import, monster);
    }
    json_decref(earlier);
}

static bool import_from(Call *call, FILE *file)
{
    return import_as_planned(call, file, &MONSTER_SHAPE, plan_monsters);
}

bool run_monster_import(Call *call)
{
    return read_named_file(call, import_from);
}
