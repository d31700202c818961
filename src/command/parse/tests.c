/* Reading the name of a skill, or of anything else that `check` rolls. */
#include <string.h>

#include "arguments.h"
#include "command/call.h"
#include "luckbook/base/names.h"
#include "luckbook/rules/skills.h"
#include "tests.h"

/* Besides the word and the title of each. */
static const struct {
    Test test;
    const char *names;
} OTHER_NAMES[] = {
    {{TEST_SKILL, SKILL_PICK_POCKETS}, " pp pick-pocket pickpocket pickpockets "},
    {{TEST_SKILL, SKILL_OPEN_LOCKS}, " ol open-lock pick-locks locks "},
    {{TEST_SKILL, SKILL_TRAPS}, " frt f/rt remove-traps find/remove-traps find-remove-traps "},
    {{TEST_SKILL, SKILL_MOVE_SILENTLY}, " ms sneak "},
    {{TEST_SKILL, SKILL_HIDE}, " hs "},
    {{TEST_SKILL, SKILL_HEAR_NOISE}, " hn dn detect-noise listen "},
    {{TEST_SKILL, SKILL_CLIMB}, " cw "},
    {{TEST_SKILL, SKILL_READ_LANGUAGES}, " rl "},
    {{TEST_FEAT, FEAT_BEND_BARS}, " lift-gates bend-bars/lift-gates "},
};

static bool is_called(Arena *arena, const Character *character, Test test, const char *slug)
{
    for (int i = 0; i < COUNT_OF(OTHER_NAMES); i++)
        if (OTHER_NAMES[i].test.kind == test.kind && OTHER_NAMES[i].test.which == test.which &&
            strstr(OTHER_NAMES[i].names, arena_printf(arena, " %s ", slug)))
            return true;
    return text_equal(text_slug(arena, test_word(character, test)), slug) ||
           text_equal(text_slug(arena, test_title(character, test)), slug);
}

/* Among the first `count` of that kind; `count` if there is none. */
static int place_called(Arena *arena, TestKind kind, int count, const char *text)
{
    const char *slug = text_slug(arena, text);
    int which = 0;
    while (which < count && !is_called(arena, NULL, (Test){kind, which}, slug))
        which++;
    return which;
}

Skill skill_named(Arena *arena, const char *text)
{
    return (Skill)place_called(arena, TEST_SKILL, SKILL_COUNT, text);
}

bool names_ability(Arena *arena, const char *text)
{
    return place_called(arena, TEST_ABILITY, ABILITY_COUNT, text) < ABILITY_COUNT;
}

bool read_skill(Call *call, const char *text, Skill *skill)
{
    int index = (int)skill_named(call->arena, text);
    bool known =
        index < SKILL_COUNT || words_choose(call->arena, words_from(call->arena, SKILL_WORDS),
                                            "skill", text, &index, call->error);
    *skill = (Skill)index;
    return known;
}

/* A player neither finds nor is told of what the DM has given in secret. */
static Tests tests_known(const Call *call, const Character *character)
{
    Tests open = tests_open_to(call->arena, call->play->tables, character);
    Tests known = {0};
    for (int i = 0; i < open.count; i++)
        if (!call->play->by_player || open.items[i].kind != TEST_PROFICIENCY ||
            !character->proficiencies.items[open.items[i].which].secret)
            VEC_PUSH(call->arena, &known, open.items[i]);
    return known;
}

/* One of his own by its whole name; or else any of the book's, so that the rule can say why he
 * can't roll it; or else the only one of his own that starts so. */
static bool find_test(const Call *call, const Character *character, const char *text, Test *test)
{
    static const int COUNTS[] = {
        [TEST_ABILITY] = ABILITY_COUNT, [TEST_SKILL] = SKILL_COUNT, [TEST_FEAT] = FEAT_COUNT};
    Arena *arena = call->arena;
    const char *slug = text_slug(arena, text);
    Tests own = tests_known(call, character);
    Tests started = {0};
    for (int i = 0; i < own.count; i++) {
        *test = own.items[i];
        if (is_called(arena, character, *test, slug))
            return true;
        if (*slug && test->kind != TEST_ABILITY &&
            text_starts_with(text_slug(arena, test_word(character, *test)), slug))
            VEC_PUSH(arena, &started, *test);
    }
    for (int kind = 0; kind < COUNT_OF(COUNTS); kind++) {
        *test = (Test){(TestKind)kind, place_called(arena, (TestKind)kind, COUNTS[kind], text)};
        if (test->which < COUNTS[kind])
            return true;
    }
    if (started.count == 1)
        *test = started.items[0];
    return started.count == 1;
}

static bool reject_test(Call *call, const Character *character, const char *text)
{
    Tests own = tests_known(call, character);
    Words words = {0};
    for (int i = 0; i < own.count; i++)
        VEC_PUSH(call->arena, &words, test_word(character, own.items[i]));
    return bad_input(call->error, "%s has no ability or skill \"%s\".%s Choose from: %s.",
                     character->name, text_excerpt(call->arena, text),
                     words_suggest(call->arena, words, text), words_join(call->arena, words, ", "));
}

static bool can_roll(const Call *call, const Character *character, const char *text)
{
    Test test = {0};
    return find_test(call, character, text, &test) &&
           (test.kind != TEST_SKILL || has_skill(call->play->tables, character, (Skill)test.which));
}

/* Of several, those who lack the skill are passed over, unless all do. */
static Characters those_who_try(const Call *call, Characters named, const char *text)
{
    Characters able = {0};
    Words others = {0};
    for (int i = 0; i < named.count; i++) {
        if (can_roll(call, named.items[i], text))
            VEC_PUSH(call->arena, &able, named.items[i]);
        else
            VEC_PUSH(call->arena, &others, named.items[i]->name);
    }
    if (able.count > 0 && others.count > 0)
        remark(call->play, "Passed over, for lack of that skill: %s.",
               words_join(call->arena, others, ", "));
    return able.count > 0 ? able : named;
}

bool call_for_check(Call *call)
{
    const char *text = arg(call, "CHECK");
    Characters targets = {0};
    int bonus = 0;
    LuckSpending luck = {0};
    if (!arg_living(call, "NAMES", &targets) || !arg_bonus(call, "--bonus", &bonus) ||
        !arg_luck(call, &luck))
        return false;
    targets = those_who_try(call, targets, text);
    for (int i = 0; i < targets.count; i++) {
        Test test = {0};
        if (!find_test(call, targets.items[i], text, &test))
            return reject_test(call, targets.items[i], text);
        if (!make_check(call->play, targets.items[i], test, bonus, &luck))
            return false;
    }
    return true;
}
