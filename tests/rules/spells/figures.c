/* A spell's printed figures, worked out for a caster's level. */
#include "luckbook/dice/dice.h"
#include "luckbook/model/spell.h"
#include "support/campaign.h"

typedef struct {
    const char *printed;
    int level;
    const char *expected;
} Scaling;

static SpellFigures at_level(Spell spell, int level)
{
    return spell_figures(&test_arena, &spell, level);
}

static const Scaling DAMAGE[] = {
    {"1d6/level (max 10d6)", 7, "7d6"},
    {"1d6/level (max 10d6)", 11, "10d6"},
    {"1d3 + 2/level (max 1d3+20)", 4, "1d3+8"},
    {"1d3 + 2/level (max 1d3+20)", 11, "1d3+20"},
    {"1d6/2 levels (max 6d6)", 7, "3d6"},
    {"1d6/2 levels (max 6d6)", 1, "0"},
    {"(1d4+1)/level", 9, "9d4+9"},
    {"(1d4-1)/level", 2, "2d4-2"},
    {"2d8 + 1d8/level", 5, "7d8"},
    {"1d4+1 per missile; (level+1)/2 missiles (max 5)", 4, "2d4+2"},
    {"1d4+1 per missile; (level+1)/2 missiles (max 5)", 20, "5d4+5"},
    {"1d4 per meteor", 9, "1d4"},
    {"D6 per Level", 3, "3d6"},
    {"2-8/lvl", 2, "4d4"},
    {"2–8", 2, "2d4"},
};

TEST_EACH(M6_damage_is_that_of_his_level, DAMAGE)
{
    ck_assert_pstr_eq(at_level((Spell){.damage = DAMAGE[_i].printed}, DAMAGE[_i].level).damage,
                      DAMAGE[_i].expected);
}

static const Scaling DURATIONS[] = {
    {"1 round/level", 1, "1 round"},
    {"3 rounds + 1 round/level", 5, "8 rounds"},
    {"1d4+1 hours + 1 hour/level", 7, "1d4+8 hours"},
    {"1 turn/level + 1d6 turns", 5, "1d6+5 turns"},
    {"1 hour + 1 turn/level", 3, "1 hour and 3 turns"},
    {"4 hours + 0.5 hour/level", 3, "5 1/2 hours"},
    {"1d4 hours + 0.5 hour/level", 1, "1d4 hours and 1/2 hour"},
    {"1/2 hour/level", 4, "2 hours"},
    {"4 rounds + 1 round/2 levels", 5, "6 rounds"},
    {"2 rds./level", 3, "6 rounds"},
    {"until dawn", 3, "until dawn"},
    {"1 round/3 levels", 2, NULL},
};

TEST_EACH(M6_a_duration_is_that_of_his_level, DURATIONS)
{
    Scaling figure = DURATIONS[_i];
    ck_assert_pstr_eq(at_level((Spell){.duration = figure.printed}, figure.level).duration,
                      figure.expected);
}

TEST(M6_words_stand_for_what_has_no_dice)
{
    ck_assert_int_eq(at_level((Spell){.duration = "Instantaneous"}, 1).lasting, LASTS_NO_TIME);
    ck_assert_int_eq(at_level((Spell){.duration = "permanent"}, 1).lasting, LASTS_FOR_GOOD);
    ck_assert_int_eq(at_level((Spell){.duration = "Until triggered"}, 1).lasting,
                     LASTS_AS_THE_TABLE_SAYS);
    ck_assert(at_level((Spell){.healing = "all"}, 1).heals_all);
    ck_assert(at_level((Spell){.healing = "1d8 temporary"}, 1).temporary);
    ck_assert_int_eq(at_level((Spell){.damage = "2d4 per round; 1 + level/3 rounds"}, 7).rounds, 3);
}

TEST(I10_only_a_bare_casting_time_adds_to_initiative)
{
    ck_assert_int_eq(at_level((Spell){.casting_time = "3-4"}, 1).initiative, 3);
    ck_assert_int_eq(at_level((Spell){.casting_time = "1 round"}, 1).initiative, 0);
    ck_assert(at_level((Spell){.casting_time = "1 round"}, 1).slow);
    ck_assert(!at_level((Spell){.casting_time = "special"}, 1).slow);
}

static const Spell UNREADABLE[] = {
    {.damage = "lots"},
    {.damage = "1d6/0 levels"},
    {.damage = "999d6/level"},
    {.damage = "((1d6))/level"},
    {.damage = "1d6/level (max lots)"},
    {.damage = "1 per dart; 1d4 darts"},
    {.damage = "1d6 + 1/level rounds"},
    {.healing = "temporary"},
    {.duration = "3"},
    {.duration = "1/0 hour"},
    {.duration = "2 fortnights/level"},
    {.duration = "1 hour - 1 turn/level"},
    {.duration = "99999999999 rounds/level"},
};

TEST_EACH(M6_a_figure_that_cannot_be_worked_out_is_an_error, UNREADABLE)
{
    Error error = {0};
    ck_assert(!spell_check(&test_arena, &UNREADABLE[_i], &error));
    assert_contains(error.message, "Write it like");
}

TEST(M6_every_built_in_spell_is_sound_and_answers_to_its_name)
{
    const State *state = state_new(&test_arena);
    Spells all = spells_of(state);
    int reversed = 0;
    for (int i = 0; i < all.count; i++) {
        const Spell *spell = all.items[i];
        Error error = {0};
        ck_assert_msg(spell_check(&test_arena, spell, &error), "%s", error.message);
        ck_assert_ptr_eq(built_in_spell(&test_arena, spell->list, spell->name), spell);
        if (spell->reverses) {
            const Spell *forward = built_in_spell(&test_arena, spell->list, spell->reverses);
            ck_assert_msg(forward && forward->level == spell->level, "%s", spell->name);
            reversed++;
        }
    }
    ck_assert_int_eq(all.count - reversed, 486);
}

static const char *random_figure(Random *random)
{
    static const char *const PIECES[] = {
        "1d6",        "2",       "0",     "999999",   "1/2",       "0.5",
        "+",          " + ",     "-",     "(",        ")",         "/level",
        "/2 levels",  " rounds", " hour", " (max 5)", " per dart", "; level darts",
        " temporary", "d",
    };
    Text text = {.arena = &test_arena};
    for (int left = random_die(random, 6); left > 0; left--)
        text_add(&text, "%s", PIECES[random_die(random, COUNT_OF(PIECES)) - 1]);
    return text_string(&text);
}

TEST(whatever_is_worked_out_can_be_rolled)
{
    Random random = {.seed = 13};
    int read = 0;
    for (int i = 0; i < 5000; i++) {
        const char *text = random_figure(&random);
        SpellFigures figures = at_level((Spell){.damage = text, .duration = text}, 1 + i % 20);
        Error error = {0};
        if (figures.damage)
            read += dice_check(figures.damage, &(DiceRange){0}, &error);
        if (figures.duration)
            read += duration_parse(&test_arena, figures.duration, &(Duration){0}, &error);
        ck_assert_msg(!failed(&error), "%s: %s", text, error.message);
    }
    ck_assert_int_gt(read, 100);
}
