/* What a new character chooses among: dice, races and classes. */
#include <string.h>

#include "luckbook/model/games.h"
#include "luckbook/rules/character.h"
#include "luckbook/view/creation.h"

static void describe_race(Text *text, const Tables *tables, const Race *race, const char *own_die)
{
    text_add(text, DIM "Life  " LIFE "%s\n", race->life);
    if (tables->luck.system == LUCK_LABYRINTH)
        text_add(text, DIM "Luck  " LUCK "%s" PLAIN ", and more for low scores\n",
                 own_die ? own_die : race->ancestral_die);
    else
        text_add(text, DIM "Luck  " LUCK "%s\n", race->luck);
    for (AgeCategory category = AGE_MATURE; category < AGE_CATEGORY_COUNT; category++)
        text_add(text, DIM "%s" PLAIN "%s at %d\n", category == AGE_MATURE ? "Age   " : "      ",
                 AGE_CATEGORY_PHRASES[category], race->age_of[category]);
}

static const char *about_lineage(Arena *arena, const Tables *tables, const Lineage *lineage)
{
    Text about = {.arena = arena};
    const Race *race = tables_race(tables, lineage->race ? lineage->race : lineage->name);
    if (race)
        describe_race(&about, tables, race, lineage->ancestral_die);
    text_add(&about, DIM "Dice  " PLAIN "%s\n", lineage->profile);
    if (lineage->least)
        text_add(&about, DIM "Least " PLAIN "%s\n", lineage->least);
    if (lineage->most)
        text_add(&about, DIM "Most  " PLAIN "%s\n", lineage->most);
    return text_string(&about);
}

/* The same dice for every score that the game has. */
static CreationOption method_of(Arena *arena, const Tables *tables, int dice, const char *about)
{
    bool drops = dice > tables->ability.kept_dice;
    Text profile = {.arena = arena};
    for (Score score = 0; score < SCORE_COUNT; score++)
        if (field_in_play(tables, SCORE_WORDS[score]))
            text_join(&profile, ", ", "%s %d%s", SCORE_LABELS[score], dice, drops ? "dl" : "");
    return (CreationOption){
        arena_printf(arena, "%dd%d%s", dice, tables->ability.die, drops ? ", drop the lowest" : ""),
        "--profile", text_string(&profile), .about = about};
}

CreationOptions view_methods(Arena *arena, const Tables *tables)
{
    CreationOptions options = {0};
    if (!field_in_play(tables, "pool")) {
        int kept = tables->ability.kept_dice;
        VEC_PUSH(arena, &options,
                 method_of(arena, tables, kept, "Plain dice for each score, in order.\n"));
        VEC_PUSH(
            arena, &options,
            method_of(
                arena, tables, kept + 1,
                "One die more for each score. To arrange them as he likes, type the totals.\n"));
        return options;
    }
    const char *about =
        arena_printf(arena, "He shares %d dice among his scores (S1).\n", tables->ability.pool);
    VEC_PUSH(arena, &options, (CreationOption){"the pool", .about = about});
    for (int i = 0; i < tables->lineages.count; i++) {
        const Lineage *lineage = &tables->lineages.items[i];
        VEC_PUSH(arena, &options,
                 (CreationOption){lineage->name, "--lineage", lineage->name,
                                  .about = about_lineage(arena, tables, lineage)});
    }
    return options;
}

CreationOptions view_races(Arena *arena, const Tables *tables)
{
    CreationOptions options = {0};
    for (int i = 0; i < tables->races.count; i++) {
        const Race *race = &tables->races.items[i];
        Text about = {.arena = arena};
        describe_race(&about, tables, race, NULL);
        if (!tables_lineage(tables, race->name) || !field_in_play(tables, "lineage"))
            VEC_PUSH(
                arena, &options,
                (CreationOption){race->name, "--race", race->name, .about = text_string(&about)});
    }
    return options;
}

static CreationOption class_option(Arena *arena, const Tables *tables, const Class *class,
                                   const char *lacks)
{
    Text about = {.arena = arena};
    text_add(&about, DIM "Group    " PLAIN "%s\n", class->group);
    if (tables->level.hit_dice == HIT_DICE_BY_CLASS)
        text_add(&about, DIM "Hit die  " PLAIN "d%d\n", class->hit_die);
    else
        text_add(&about, DIM "Hit dice " PLAIN "by his CON (S10)\n");
    text_add(&about, DIM "Level 2  " PLAIN "at %d xp\n", xp_for_level(class, 2));
    if (class->needs || class->qualifies)
        text_add(&about, DIM "Needs    %s%s\n", lacks ? WARN : PLAIN,
                 class->needs ? class->needs : class->qualifies);
    return (CreationOption){
        class->name, "--class", class->name, text_string(&about),
        .aside =
            lacks ? arena_printf(arena, "needs %s", words_cut(arena, lacks, ',').items[0]) : NULL};
}

CreationOptions view_classes(Arena *arena, const Tables *tables, const int scores[SCORE_COUNT])
{
    CreationOptions open = {0};
    CreationOptions beyond = {0};
    for (int i = 0; i < tables->classes.count; i++) {
        const Class *class = &tables->classes.items[i];
        const char *lacks = scores_lacking(arena, class->needs, scores);
        lacks = lacks ? lacks : scores_lacking(arena, class->qualifies, scores);
        CreationOptions *options = lacks ? &beyond : &open;
        if (class_in_play(tables, class->name))
            VEC_PUSH(arena, options, class_option(arena, tables, class, lacks));
    }
    for (int i = 0; i < beyond.count; i++)
        VEC_PUSH(arena, &open, beyond.items[i]);
    return open;
}

void view_shortfall(Arena *arena, const Tables *tables, const char *classes,
                    const int scores[SCORE_COUNT], int shortfall[SCORE_COUNT])
{
    for (const char *at = classes; *at; at += strspn(at, "/,:0123456789 ")) {
        size_t length = strcspn(at, "/,:0123456789");
        const Class *class = NULL;
        int needs[SCORE_COUNT] = {0};
        Error unknown = {0}; /* which `add` will name */
        if (tables_choose_class(arena, tables, arena_slice(arena, at, length), &class, &unknown))
            read_score_list(arena, class->needs, needs, &unknown);
        for (Score score = 0; score < SCORE_COUNT; score++)
            shortfall[score] = max_int(shortfall[score], needs[score] - scores[score]);
        at += length;
    }
}

int view_even_share(const Tables *tables, Score score)
{
    return tables->ability.pool / SCORE_COUNT + ((int)score < tables->ability.pool % SCORE_COUNT);
}

CreationRolls view_score_rolls(Arena *arena, const Tables *tables, const char *profile,
                               const int pool[SCORE_COUNT], Error *error)
{
    ScoreDice dice = {0};
    CreationRolls rolls = {0};
    bool sound = profile ? dice_from_profile(arena, tables, profile, &dice, error)
                         : dice_from_pool(arena, tables, pool, &dice, error);
    for (Score score = 0; sound && score < SCORE_COUNT; score++)
        if (dice.dice[score])
            VEC_PUSH(arena, &rolls,
                     (CreationRoll){SCORE_LABELS[score], "--score-rolls", dice.dice[score]});
    return rolls;
}
