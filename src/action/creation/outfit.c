/* The steps of creation that fit him out. Each adds the commands that the shell would take. */
#include "action/making.h"
#include "interview.h"
#include "luckbook/action/daily_list.h"
#include "luckbook/base/limits.h"
#include "luckbook/model/written.h"

enum {
    POINTS_AT_A_TIME = 5,
    MOST_SKILL_FIELDS = 20,
    PROFICIENT = 1,
    SPECIALIST = 2,
    MOST_BOUGHT = 999
};

typedef CreationOptions (*SpellOptions)(Arena *arena, const State *state, const Character *caster);

/* `command` holds its options; his name and `rest` follow it. */
static void then(Interview *interview, Words command, Words rest)
{
    Arena *arena = interview->arena;
    VEC_PUSH(arena, &command, "--");
    VEC_PUSH(arena, &command, interview->name);
    for (int i = 0; i < rest.count; i++)
        VEC_PUSH(arena, &command, rest.items[i]);
    VEC_PUSH(arena, &interview->outfit, command);
}

/* The tables and the catalogue. If the campaign's own kinds can't be read, a command says why. */
static const State *with_catalogue(const Interview *interview)
{
    State *state = state_new(interview->arena);
    state->tables = *interview->tables;
    book_load_library(interview->actor->console->book, state, &ITEM_KIND_SHAPE, NULL, &(Error){0});
    return state;
}

bool starts_with_gold(const Interview *interview)
{
    return interview->seen.gold_dice != NULL;
}

void ask_gold(Interview *interview)
{
    Arena *arena = interview->arena;
    const char *dice = interview->seen.gold_dice;
    const char *gold =
        ask(interview,
            (Query){"Gold", "Type his gold pieces, or Enter rolls them. Page Down gives him none.",
                    .dice = dice});
    interview->penniless = text_equal(gold, "0");
    if (!*gold || interview->penniless)
        return;
    const char *faces = last_query(interview)->reply->faces;
    const char *note =
        faces ? arena_printf(arena, "starting gold, %s: %s", dice, faces) : "starting gold";
    then(interview, WORDS(arena, "gold", "--note", note),
         WORDS(arena, arena_printf(arena, "+%s", gold + (*gold == '+'))));
}

bool learns_weapons(const Interview *interview)
{
    return interview->seen.weapon_slots > 0;
}

void ask_weapons(Interview *interview)
{
    Arena *arena = interview->arena;
    bool specializes = interview->seen.specializes;
    ask_choice(interview,
               (Query){"Weapon",
                       specializes
                           ? "Enter learns it, and then Right specializes. Enter alone goes on."
                           : "Enter or Right learns it, and Left forgets it. Enter alone goes on.",
                       .most_picks = specializes ? SPECIALIST : PROFICIENT, .names_things = true},
               view_weapons_to_learn(arena, with_catalogue(interview)));
    const Reply *reply = last_query(interview)->reply;
    for (int i = 0; i < reply->picks.count; i++) {
        Pick pick = reply->picks.items[i];
        then(interview,
             WORDS(arena, "skill", "add",
                   specializes && pick.count == SPECIALIST ? "--specialist" : NULL),
             WORDS(arena, pick.name));
    }
}

bool learns_skills(const Interview *interview)
{
    return interview->seen.skill_slots > 0;
}

void ask_skills(Interview *interview)
{
    Arena *arena = interview->arena;
    for (int slot = 1; slot <= min_int(interview->seen.skill_slots, MOST_SKILL_FIELDS); slot++) {
        const char *typed = ask(
            interview,
            (Query){arena_printf(arena, "Skill %d", slot),
                    .hint =
                        "A proficiency with its ability and any modifier, as in riding WIS +3."});
        WrittenProficiency written = proficiency_as_written(arena, typed);
        if (written.ability)
            then(interview,
                 WORDS(arena, "skill", "add", "--ability", written.ability, "--mod",
                       written.modifier),
                 WORDS(arena, written.name));
        else if (*typed && !failed(&interview->error))
            bad_input(&interview->error,
                      "Add the ability that %s is a check of, as in riding WIS +3.",
                      text_excerpt(arena, typed));
    }
}

bool has_points(const Interview *interview)
{
    return interview->seen.skills.count > 0;
}

void ask_points(Interview *interview)
{
    Arena *arena = interview->arena;
    const char *hint =
        arena_printf(arena, "Type his points, or Right adds %d and Left takes them back (P3).",
                     POINTS_AT_A_TIME);
    for (int i = 0; i < interview->seen.skills.count; i++) {
        const CreationOption *skill = &interview->seen.skills.items[i];
        const char *typed =
            ask(interview, (Query){skill->name, hint, .counts_by = POINTS_AT_A_TIME});
        int points = 0;
        if (*typed && !failed(&interview->error) &&
            text_to_int(typed, skill->name, 0, LIMIT_NUMBER, &points, &interview->error) &&
            points > 0)
            then(interview, WORDS(arena, "skill", "raise"), WORDS(arena, skill->value, typed));
    }
}

/* As after going back to change his class, or his spellbook. */
static void drop_picks_not_offered(const Query *query)
{
    Reply *reply = query->reply;
    int kept = 0;
    for (int i = 0; i < reply->picks.count; i++)
        for (int j = 0; j < query->choices.count; j++)
            if (text_equal(query->choices.items[j].name, reply->picks.items[i].name)) {
                reply->picks.items[kept++] = reply->picks.items[i];
                break;
            }
    reply->picks.count = kept;
}

/* The options are shown only at their own step, and only then is he freshly previewed. */
static const Reply *ask_among_spells(Interview *interview, Query query, SpellOptions options_for)
{
    CreationOptions options = {0};
    if (interview->step == interview->questionnaire->step && !failed(&interview->error)) {
        const State *library = spell_library(interview->actor, interview->arena, &interview->error);
        if (library)
            options = options_for(interview->arena, library, interview->seen.made);
    }
    ask_choice(interview, query, options);
    if (options.count > 0)
        drop_picks_not_offered(last_query(interview));
    return last_query(interview)->reply;
}

static void then_with_picks(Interview *interview, const char *verb, const Reply *reply)
{
    Arena *arena = interview->arena;
    Text spells = {.arena = arena};
    for (int i = 0; i < reply->picks.count; i++)
        for (int copy = 0; copy < reply->picks.items[i].count; copy++)
            text_join(&spells, ",", "%s", reply->picks.items[i].name);
    if (spells.length > 0)
        then(interview, WORDS(arena, "spell", verb), WORDS(arena, text_string(&spells)));
}

bool keeps_spellbook(const Interview *interview)
{
    return interview->seen.slots[SPELLS_WIZARD];
}

void ask_spellbook(Interview *interview)
{
    Query query = {"Spell", "Enter or Right writes it in his spellbook. Enter alone goes on.",
                   .most_picks = 1};
    const Reply *reply = ask_among_spells(interview, query, view_spells_for_book);
    interview->has_spellbook = reply->picks.count > 0;
    then_with_picks(interview, "learn", reply);
}

bool prepares_spells(const Interview *interview)
{
    return interview->has_spellbook || interview->seen.slots[SPELLS_PRIEST];
}

void ask_spells(Interview *interview)
{
    Query query = {"Spell", "His daily list: Enter or Right takes one, Left puts it back.",
                   .most_picks = MOST_COPIES};
    then_with_picks(interview, "prepare", ask_among_spells(interview, query, view_spells_for_list));
}

bool can_shop(const Interview *interview)
{
    return starts_with_gold(interview) && !interview->penniless;
}

void ask_shop(Interview *interview)
{
    Arena *arena = interview->arena;
    const State *state = with_catalogue(interview);
    ask_choice(interview,
               (Query){"Buy",
                       "Enter or Right buys, as in torch x6; Left returns. Enter again records.",
                       .most_picks = MOST_BOUGHT, .names_things = true},
               view_wares(arena, state));
    const Reply *reply = last_query(interview)->reply;
    Words bought = {0};
    for (int i = 0; i < reply->picks.count; i++) {
        Pick pick = reply->picks.items[i];
        const char *count = arena_printf(arena, "%d", pick.count * view_bundle(state, pick.name));
        then(interview, WORDS(arena, "item", "buy", "--count", count), WORDS(arena, pick.name));
        VEC_PUSH(arena, &bought, pick.name);
    }
    Words worn = view_to_equip(arena, state, bought, interview->seen.learned);
    for (int i = 0; i < worn.count; i++)
        then(interview, WORDS(arena, "equip"), WORDS(arena, worn.items[i]));
}
