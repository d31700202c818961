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
        row_put(row, NAME_COLUMN,
                arena_printf(arena, "%s (%s)", parts.items[0], words_join(arena, rest, " ")));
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
    /* Hit Dice of its own come before the --hp that is given for all. */
    if (row->is_monster && row_value(row, "--hd") && !row_value(row, "--hp"))
        row_put(row, "--hp", NULL);
    return settle_coins(row) && settle_training(row);
}

static void add_option(Arena *arena, Words *words, const char *key, const char *value)
{
    if (value)
        VEC_PUSH(arena, words, *value ? arena_printf(arena, "%s=%s", key, value) : key);
}

static void add_command(Row *row, PartySheet *party, const char *name, const Followup *command)
{
    Arena *arena = row->arena;
    Words words = words_cut(arena, command->command, ' ');
    for (int i = 0; i < command->options.count; i++)
        VEC_PUSH(arena, &words, command->options.items[i]);
    const char *const operands[] = {"--", name, command->text, command->value};
    for (int i = 0; i < COUNT_OF(operands) && operands[i]; i++)
        VEC_PUSH(arena, &words, operands[i]);
    VEC_PUSH(arena, &party->commands, ((RowCommand){row->number, words}));
}

void member_commands(Row *row, PartySheet *party)
{
    Arena *arena = row->arena;
    const char *name = row_take(row, NAME_COLUMN);
    Followup add = {.command = "add"};
    for (int i = 0; i < row->cells.count; i++)
        add_option(arena, &add.options, row->cells.items[i].key, row->cells.items[i].value);
    for (int i = 0; i < row->setting->defaults.count; i++) {
        const char *key = row->setting->defaults.items[i].key;
        add_option(arena, &add.options, key, row_default(row, key));
    }
    add_command(row, party, name, &add);

    /* Several have no names until `add` has numbered them. */
    if (has(row, "--count")) {
        for (int i = 0; i < row->followups.count; i++)
            if (row->followups.items[i].stage != STAGE_EQUIPPING)
                row_remark(row, "beside a count,", row->followups.items[i].text, NULL);
        for (int i = 0; i < row->spells.count; i++)
            row_remark(row, "beside a count,", row->spells.items[i].name, NULL);
        return;
    }
    if (row->spells.count > 0)
        VEC_PUSH(arena, &party->casters, ((CasterOnSheet){row->number, name, row->spells}));
    if (row->armored && row_value(row, "--ac"))
        VEC_PUSH(arena, &party->armored, ((ArmoredRow){row->number, name, row_value(row, "--ac")}));
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        for (int i = 0; i < row->followups.count; i++)
            if (row->followups.items[i].stage == stage)
                add_command(row, party, name, &row->followups.items[i]);
}
