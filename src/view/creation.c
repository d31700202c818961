/* A character in the making. */
#include "luckbook/view/creation.h"
#include "luckbook/rules/character.h"
#include "luckbook/rules/luck.h"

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
    text_add(&about, DIM "Dice  " PLAIN "%s\n", lineage->profile ? lineage->profile : "the pool");
    if (lineage->least)
        text_add(&about, DIM "Least " PLAIN "%s\n", lineage->least);
    if (lineage->most)
        text_add(&about, DIM "Most  " PLAIN "%s\n", lineage->most);
    return text_string(&about);
}

CreationOptions view_origins(Arena *arena, const Tables *tables)
{
    CreationOptions options = {0};
    for (int i = 0; i < tables->races.count; i++) {
        const Race *race = &tables->races.items[i];
        Text about = {.arena = arena};
        describe_race(&about, tables, race, NULL);
        if (!tables_lineage(tables, race->name))
            VEC_PUSH(arena, &options, (CreationOption){race->name, "--race", text_string(&about)});
    }
    for (int i = 0; i < tables->lineages.count; i++) {
        const Lineage *lineage = &tables->lineages.items[i];
        VEC_PUSH(
            arena, &options,
            (CreationOption){lineage->name, "--lineage", about_lineage(arena, tables, lineage)});
    }
    return options;
}

CreationOptions view_classes(Arena *arena, const Tables *tables)
{
    CreationOptions options = {0};
    for (int i = 0; i < tables->classes.count; i++) {
        const Class *class = &tables->classes.items[i];
        Text about = {.arena = arena};
        text_add(&about, DIM "Group    " PLAIN "%s\n", class->group);
        if (tables->level.hit_dice == HIT_DICE_BY_CLASS)
            text_add(&about, DIM "Hit die  " PLAIN "d%d\n", class->hit_die);
        else
            text_add(&about, DIM "Hit dice " PLAIN "by his CON (S10)\n");
        text_add(&about, DIM "Level 2  " PLAIN "at %d xp\n", xp_for_level(class, 2));
        if (class->needs)
            text_add(&about, DIM "Needs    " WARN "%s\n", class->needs);
        VEC_PUSH(arena, &options, (CreationOption){class->name, "--class", text_string(&about)});
    }
    return options;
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
        VEC_PUSH(arena, &rolls,
                 (CreationRoll){SCORE_LABELS[score], "--score-rolls", dice.dice[score]});
    return rolls;
}

CreationRolls view_open_rolls(Arena *arena, const Outcome *added)
{
    static const struct {
        const char *purpose, *label, *option;
        bool numbered;
    } KINDS[] = {
        {"hit die", "Hit die", "--hp-rolls", true},
        {"hit points", "Hit points", "--hp-rolls", false},
        {"starting Life", "Life", "--life-roll", false},
        {"starting Luck", "Luck", "--luck-roll", false},
    };
    CreationRolls open = {0};
    Rolls rolls = added->entries.items[0].rolls;
    for (int kind = 0; kind < COUNT_OF(KINDS); kind++) {
        for (int i = 0, found = 0; i < rolls.count; i++) {
            if (!text_equal(rolls.items[i].purpose, KINDS[kind].purpose))
                continue;
            const char *label = KINDS[kind].label;
            if (KINDS[kind].numbered)
                label = arena_printf(arena, "%s %d", label, ++found);
            VEC_PUSH(
                arena, &open,
                (CreationRoll){label, KINDS[kind].option, arena_text(arena, rolls.items[i].dice)});
            if (!KINDS[kind].numbered)
                break;
        }
    }
    return open;
}

static const char *ability_cell(Arena *arena, const Tables *tables, const Character *character,
                                Score ability)
{
    int value = ability_now(tables, character, ability);
    int modifier = ability < SCORE_SPD ? ability_modifier(tables, value) : 0;
    const char *cell = arena_printf(arena, DIM "%s " STRONG "%2d", SCORE_LABELS[ability], value);
    return modifier ? arena_printf(arena, "%s %s%+d", cell, modifier > 0 ? GOOD : WARN, modifier)
                    : cell;
}

static Words notes_on(Arena *arena, const Tables *tables, const Character *character)
{
    Words notes = {0};
    bool buys = is_in_creation(tables, character);
    if (character->app_rolled > character->score[SCORE_APP])
        VEC_PUSH(arena, &notes,
                 arena_printf(arena, WARN "APP was rolled as %d, but CON %d allows only %d (S3).%s",
                              character->app_rolled, character->score[SCORE_CON],
                              character->score[SCORE_APP],
                              buys ? " Leave it, or buy CON with Luck to raise it again." : ""));
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++)
        if (character->life.lost[cause] > 0)
            VEC_PUSH(arena, &notes,
                     arena_printf(arena, "%s has cost him %d Life (%s).", CAUSES[cause].title,
                                  character->life.lost[cause], CAUSES[cause].rule));
    if (character->life.doubled > 0 && character->age.category == AGE_YOUNG)
        VEC_PUSH(arena, &notes,
                 arena_printf(arena, "%d of his Life lasts only while he is young (A1).",
                              character->life.doubled));
    return notes;
}

CreationView view_creation(Arena *arena, const Outcome *added)
{
    const State *state = added->state;
    const Tables *tables = &state->tables;
    const Character *character = state_character(state, added->entries.items[0].subject);
    CreationView view = {
        .title = arena_text(arena, view_sheet(arena, state, character).subtitle),
        .points = arena_printf(
            arena, "Hit points " GOOD "%d" PLAIN "   Life " LIFE "%d" PLAIN "   Luck " LUCK "%d",
            hp_max(character), life_current(character), character->luck.current),
        .notes = notes_on(arena, tables, character),
    };
    if (is_in_creation(tables, character))
        view.cap = arena_printf(arena, "The %d Luck that he keeps will be his cap for life (B3).",
                                character->luck.current);
    for (Score ability = 0; ability < ABILITY_COUNT; ability++) {
        Words *cells = ability < SCORE_COUNT ? &view.scores : &view.derived;
        if (ability_now(tables, character, ability) != UNKNOWN_SCORE)
            VEC_PUSH(arena, cells, ability_cell(arena, tables, character, ability));
    }
    return view;
}
