/* From a row's cells to the commands that make its character. */
#include <string.h>

#include "parts.h"

/* A name can't hold a comma, so a bestiary's "Bear, Black" is "Bear (Black)". */
static bool settle_name(Row *row)
{
    Arena *arena = row->arena;
    const char *name = row_value(row, NAME_COLUMN);
    if (!name)
        return bad_input(row->error, "It has no name. Give one or, if it is a row of totals or "
                                     "remarks, delete it.");
    Words parts = words_cut(arena, name, ',');
    if (parts.count > 1 && *parts.items[0] && *parts.items[1]) {
        Words rest = {parts.items + 1, parts.count - 1, parts.count - 1};
        row_put(row, NAME_COLUMN, arena_printf(arena, "%s (%s)", parts.items[0], words_join(arena, rest, " ")));
        row_remark(row, "the name", name, text_excerpt(arena, row_value(row, NAME_COLUMN)));
    }
    return true;
}

static bool settle_hit_points(Row *row)
{
    const char *now = row_take(row, "--hp");
    const char *most = row_take(row, MAX_HP_COLUMN);
    if (now && most && strchr(now, '/'))
        return bad_input(row->error, "Its hit points have a maximum already. Give that once.");
    if (now && most)
        row_put(row, "--hp", arena_printf(row->arena, "%s/%s", now, most));
    else if (now || most)
        row_put(row, "--hp", now ? now : most);
    return true;
}

static bool has(const Row *row, const char *key)
{
    return row_value(row, key) || row_default(row, key);
}

static bool require_race_and_class(Row *row)
{
    bool has_race = has(row, "--race") || has(row, "--lineage");
    if (row_value(row, "--npc") || (has_race && !row->is_monster))
        return true;
    return bad_input(row->error,
                     "A player character needs a race and a class. Fill in what it lacks, or give "
                     "import%s%s for all who lack it. For monsters, give --npc.",
                     has_race ? "" : " --race human", row->is_monster ? " --class fighter" : "");
}

bool member_settle(Row *row)
{
    /* Ruling: Hit Dice and no class make a monster. */
    if (row_default(row, "--npc") || (has(row, "--hd") && !has(row, "--class")))
        row_put(row, "--npc", "");
    if (!settle_name(row) || !settle_classes(row) || !settle_hit_points(row) ||
        !require_race_and_class(row))
        return false;
    settle_figures(row);
    settle_attacks(row);
    return true;
}

static void add_option(Arena *arena, Words *words, const char *key, const char *value)
{
    if (value)
        VEC_PUSH(arena, words, *value ? arena_printf(arena, "%s=%s", key, value) : key);
}

static void add_command(Row *row, PartySheet *party, Words words, const char *name, const char *text)
{
    VEC_PUSH(row->arena, &words, "--");
    VEC_PUSH(row->arena, &words, name);
    if (text)
        VEC_PUSH(row->arena, &words, text);
    VEC_PUSH(row->arena, &party->commands, ((RowCommand){row->number, words}));
}

void member_commands(Row *row, PartySheet *party)
{
    Arena *arena = row->arena;
    const char *name = row_take(row, NAME_COLUMN);
    Words add = words_cut(arena, "add", ' ');
    for (int i = 0; i < row->cells.count; i++)
        add_option(arena, &add, row->cells.items[i].key, row->cells.items[i].value);
    for (int i = 0; i < row->setting->defaults.count; i++) {
        const char *key = row->setting->defaults.items[i].key;
        add_option(arena, &add, key, row_default(row, key));
    }
    add_command(row, party, add, name, NULL);

    for (int i = 0; i < row->things.count; i++) {
        Thing thing = row->things.items[i];
        Words words = words_cut(arena, thing.command, ' ');
        if (thing.count > 1)
            add_option(arena, &words, "--count", arena_printf(arena, "%d", thing.count));
        /* Several have no names until `add` has numbered them. */
        if (has(row, "--count"))
            row_remark(row, "beside a count,", thing.text, NULL);
        else
            add_command(row, party, words, name, thing.text);
    }
}
