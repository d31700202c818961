/* Looking things up in the rule tables. */
#include "luckbook/model/tables.h"

#include "luckbook/base/typing.h"

/* Each kind of row starts with its name, so one search serves them all. */
static const char *const *row_at(SizedList rows, int index)
{
    return sized_list_at(rows, index);
}

static const void *row_named(SizedList rows, const char *name)
{
    for (int i = 0; i < rows.count; i++)
        if (text_equal(*row_at(rows, i), name))
            return row_at(rows, i);
    return NULL;
}

static Words row_names(Arena *arena, SizedList rows)
{
    Words names = {0};
    for (int i = 0; i < rows.count; i++)
        VEC_PUSH(arena, &names, *row_at(rows, i));
    return names;
}

const Race *tables_race(const Tables *tables, const char *name)
{
    return row_named(SIZED_LIST(tables->races), name);
}

const Class *tables_class(const Tables *tables, const char *name)
{
    return row_named(SIZED_LIST(tables->classes), name);
}

const LuckUse *tables_use(const Tables *tables, const char *name)
{
    return row_named(SIZED_LIST(tables->uses), name);
}

const CastingCost *tables_casting_cost(const Tables *tables, const char *name)
{
    return row_named(SIZED_LIST(tables->casting_costs), name);
}

Words tables_race_names(Arena *arena, const Tables *tables)
{
    return row_names(arena, SIZED_LIST(tables->races));
}

Words tables_class_names(Arena *arena, const Tables *tables)
{
    return row_names(arena, SIZED_LIST(tables->classes));
}

Words tables_costly_spells(Arena *arena, const Tables *tables)
{
    return row_names(arena, SIZED_LIST(tables->casting_costs));
}

bool use_is_open(const Tables *tables, const LuckUse *use)
{
    return use->system == tables->luck.system || use->timing == TIMING_ANY;
}

Words tables_use_names(Arena *arena, const Tables *tables)
{
    Words names = {0};
    for (int i = 0; i < tables->uses.count; i++)
        if (use_is_open(tables, &tables->uses.items[i]))
            VEC_PUSH(arena, &names, tables->uses.items[i].name);
    return names;
}

bool tables_choose_race(Arena *arena, const Tables *tables, const char *typed, const Race **race,
                        Error *error)
{
    int index = 0;
    if (!words_choose(arena, tables_race_names(arena, tables), "race", typed, &index, error))
        return false;
    *race = &tables->races.items[index];
    return true;
}

static bool is_alias(Arena *arena, const Class *class, const char *slug)
{
    Words aliases = class->aliases ? words_cut(arena, class->aliases, ',') : (Words){0};
    for (int i = 0; i < aliases.count; i++)
        if (text_equal(text_slug(arena, aliases.items[i]), slug))
            return true;
    return class->abbreviation && text_equal(text_slug(arena, class->abbreviation), slug);
}

/* The letters of F4/M4. */
static const Class *class_by_initials(const Tables *tables, const char *slug)
{
    static const char *const INITIALS[][2] = {
        {"f", "fighter"}, {"p", "paladin"},  {"r", "ranger"}, {"c", "cleric"},
        {"d", "druid"},   {"t", "thief"},    {"b", "bard"},   {"m", "wizard"},
        {"mu", "wizard"}, {"m-u", "wizard"}, {"w", "wizard"}, {"i", "illusionist"}};
    for (int i = 0; i < COUNT_OF(INITIALS); i++)
        if (text_equal(slug, INITIALS[i][0]))
            return tables_class(tables, INITIALS[i][1]);
    return NULL;
}

bool tables_choose_class(Arena *arena, const Tables *tables, const char *typed, const Class **class,
                         Error *error)
{
    const char *slug = text_plain(arena, text_slug(arena, typed));
    *class = tables_class(tables, slug);
    for (int i = 0; !*class && i < tables->classes.count; i++)
        if (is_alias(arena, &tables->classes.items[i], slug))
            *class = &tables->classes.items[i];
    *class = *class ? *class : class_by_initials(tables, slug);
    if (*class)
        return true;
    int index = 0;
    if (!words_choose(arena, tables_class_names(arena, tables), "class", typed, &index, error))
        return false;
    *class = &tables->classes.items[index];
    return true;
}

bool tables_choose_use(Arena *arena, const Tables *tables, const char *typed, const LuckUse **use,
                       Error *error)
{
    const char *slug = text_plain(arena, text_slug(arena, typed));
    *use = tables_use(tables, slug);
    if (*use && use_is_open(tables, *use))
        return true;
    return bad_input(
        error, "This campaign has no use of Luck called \"%s\".%s `luck uses` lists them.",
        text_excerpt(arena, typed), words_suggest(arena, tables_use_names(arena, tables), slug));
}

const Lineage *tables_lineage(const Tables *tables, const char *name)
{
    return row_named(SIZED_LIST(tables->lineages), name);
}

const Group *tables_group(const Tables *tables, const char *name)
{
    return row_named(SIZED_LIST(tables->groups), name);
}

Words tables_lineage_names(Arena *arena, const Tables *tables)
{
    return row_names(arena, SIZED_LIST(tables->lineages));
}

const Shield *tables_shield(const Tables *tables, const char *name)
{
    return row_named(SIZED_LIST(tables->shields), name);
}

Words tables_shield_names(Arena *arena, const Tables *tables)
{
    return row_names(arena, SIZED_LIST(tables->shields));
}

const AgeingRow *tables_ageing(const Tables *tables, const char *name)
{
    return row_named(SIZED_LIST(tables->ageings), name);
}

const AttackRate *tables_rate(const Tables *tables, const char *name)
{
    return row_named(SIZED_LIST(tables->rates), name);
}

const SkillRow *tables_skill(const Tables *tables, const char *name)
{
    return row_named(SIZED_LIST(tables->skills), name);
}

const CasterRow *tables_caster(const Tables *tables, const char *name)
{
    return row_named(SIZED_LIST(tables->casters), name);
}

const SpecialistRow *tables_specialist(const Tables *tables, const char *name)
{
    return row_named(SIZED_LIST(tables->specialists), name);
}

/* A campaign may add rows in any order. */
const StrengthRow *tables_strength(const Tables *tables, int score, int percent)
{
    static const StrengthRow NONE;
    const StrengthRow *best = &NONE;
    for (int i = 0; i < tables->strengths.count; i++) {
        const StrengthRow *row = &tables->strengths.items[i];
        bool reached = row->score < score || (row->score == score && row->percent <= percent);
        if (reached && (row->score > best->score ||
                        (row->score == best->score && row->percent > best->percent)))
            best = row;
    }
    return best;
}

const ScoreRow *tables_score(const Tables *tables, int score)
{
    static const ScoreRow NONE;
    const ScoreRow *best = &NONE;
    for (int i = 0; i < tables->scores.count; i++)
        if (tables->scores.items[i].score <= score && tables->scores.items[i].score > best->score)
            best = &tables->scores.items[i];
    return best;
}
