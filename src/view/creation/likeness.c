/* A character in the making. */
#include "luckbook/model/games.h"
#include "luckbook/rules/character.h"
#include "luckbook/rules/luck.h"
#include "luckbook/rules/slots.h"
#include "luckbook/rules/training.h"
#include "luckbook/view/creation.h"

enum { PERCENT = 100 };

static CreationRolls open_rolls(Arena *arena, const Outcome *added)
{
    static const struct {
        const char *purpose, *label, *option;
        bool numbered;
    } KINDS[] = {
        {STRENGTH_ROLL, "STR 18/", "--roll", false},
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
    int modifier =
        ability < SCORE_SPD && !tables->parts.abilities ? ability_modifier(tables, value) : 0;
    const char *cell = arena_printf(arena, DIM "%s " STRONG "%2d", SCORE_LABELS[ability], value);
    if (ability == SCORE_STR && character->strength_percent > 0)
        cell = arena_printf(arena, "%s/%02d", cell, character->strength_percent % PERCENT);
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

/* Ruling: of several classes, the one whose dice can give most. */
static const char *gold_dice(Arena *arena, const Tables *tables, const Character *character)
{
    const char *best = NULL;
    int most = 0;
    for (int i = 0; i < character->classes.count; i++) {
        const Group *group =
            tables_group(tables, class_of(tables, &character->classes.items[i])->group);
        if (!group || !group->gold)
            continue;
        int gives = dice_range(group->gold, &(Error){0}).most;
        if (gives > most) {
            most = gives;
            best = arena_text(arena, group->gold);
        }
    }
    return best;
}

static void note_training(Arena *arena, const Tables *tables, const Character *character,
                          CreationView *view)
{
    view->weapon_slots = slots_sum(TOTAL_ONLY, tables, character, SLOTS_WEAPON).total;
    view->skill_slots = slots_sum(TOTAL_ONLY, tables, character, SLOTS_OTHER).total;
    view->specializes = may_specialize(tables, character);
    for (int specialist = 1; specialist >= 0; specialist--)
        for (int i = 0; i < character->proficiencies.count; i++) {
            const Proficiency *learned = &character->proficiencies.items[i];
            if (learned->weapon && learned->specialist == specialist)
                VEC_PUSH(arena, &view->learned, arena_text(arena, learned->name));
        }
    for (Skill skill = 0; skill < SKILL_COUNT; skill++)
        if (takes_points(tables, character, skill))
            VEC_PUSH(arena, &view->skills,
                     (CreationOption){SKILL_TITLES[skill], .value = SKILL_WORDS[skill]});
}

CreationView view_creation(Arena *arena, const Outcome *added, Tally tally)
{
    const State *state = added->state;
    const Tables *tables = &state->tables;
    Character made = *state_character(state, added->entries.items[0].subject);
    const Character *character = &made;
    CreationView view = {
        .title = arena_text(arena, view_sheet(arena, state, character).subtitle),
        .points = arena_printf(
            arena, "Hit points " GOOD "%d" PLAIN "   Life " LIFE "%d" PLAIN "   Luck " LUCK "%d",
            hp_max(character), life_current(character), character->luck.current),
        .notes = notes_on(arena, tables, character),
        .tally = tally ? tally(arena, tables, character) : (Words){0},
        .remarks = words_copy(arena, added->remarks),
        .open_rolls = open_rolls(arena, added),
        .made = state_character(state, character->id),
        .gold_dice = gold_dice(arena, tables, character),
    };
    note_training(arena, tables, character, &view);
    for (SpellList list = 0; list < SPELL_LIST_COUNT; list++)
        view.slots[list] = tables->parts.slots && list_slots(tables, character, list).highest > 0;
    Rolls rolls = added->entries.items[0].rolls;
    for (int i = 0; i < rolls.count; i++)
        if (text_equal(rolls.items[i].purpose, STRENGTH_ROLL) &&
            rolls.items[i].by == ROLLED_NOT_YET)
            made.strength_percent = 0; /* an average would be taken for his roll */
    for (Score score = 0; score < SCORE_COUNT; score++)
        view.score[score] = character->score[score];
    if (is_in_creation(tables, character))
        view.cap = arena_printf(arena, "The %d Luck that he keeps will be his cap for life (B3).",
                                character->luck.current);
    for (Score ability = 0; ability < ABILITY_COUNT; ability++) {
        Words *cells = ability < SCORE_COUNT ? &view.scores : &view.derived;
        if (ability_in_play(tables, ability) &&
            ability_now(tables, character, ability) != UNKNOWN_SCORE)
            VEC_PUSH(arena, cells, ability_cell(arena, tables, character, ability));
    }
    return view;
}
