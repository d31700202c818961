/* Whether a proposal of the tables agrees with itself and with the people in play. */
#include <string.h>

#include "luckbook/rules/character.h"
#include "parts.h"

#define FORMAT(...) arena_printf(proposal->arena, __VA_ARGS__)

static const Amendment *amendment_under(const Proposal *proposal, const char *key)
{
    for (int i = 0; key && i < proposal->applied.count; i++) {
        const char *given = proposal->applied.items[i].key;
        if (text_starts_with(given, key) && strchr(".", given[strlen(key)]))
            return &proposal->applied.items[i];
    }
    return NULL;
}

/* It is laid to the amendment of `key` or, if there was none, to one under `nearby`. */
static void add_fault(Proposal *proposal, ErrorKind kind, const char *key, const char *nearby,
                      const char *message)
{
    const Amendment *cause = amendment_under(proposal, key);
    if (!cause)
        cause = amendment_under(proposal, nearby);
    int line = cause ? cause->line : 0;
    for (int i = 0; i < proposal->faults.count; i++)
        if (text_equal(proposal->faults.items[i].key, key))
            return;
    VEC_PUSH(proposal->arena, &proposal->faults, (Fault){kind, line, key, message});
}

bool is_amended(const Proposal *proposal, const char *key)
{
    return amendment_under(proposal, key) != NULL;
}

void fault(Proposal *proposal, const char *key, const char *message)
{
    const char *dot = strrchr(key, '.');
    add_fault(proposal, ERROR_INPUT, key,
              dot ? arena_slice(proposal->arena, key, (size_t)(dot - key)) : NULL, message);
}

static void check_reference(Proposal *proposal, const Field *field, const void *record,
                            const char *key)
{
    const Field *list = list_referred_to(field);
    const char *name = list ? field_text(field, record) : NULL;
    if (!name || row_of(list, &proposal->tables, name))
        return;
    const char *target = row_key(proposal->arena, list, name);
    if (row_of(list, proposal->play->tables, name))
        add_fault(proposal, ERROR_INPUT, target, NULL,
                  FORMAT("%s still names it. Change that first.", key));
    else
        fault(proposal, key,
              FORMAT("There is no %s \"%s\".%s `rules show %s` lists them.", list->name, name,
                     words_suggest(proposal->arena,
                                   row_names_of(proposal->arena, &proposal->tables, list->name),
                                   name),
                     list->name));
}

static bool is_missing(const Field *field, const void *row)
{
    return field_is_blank(field, row) &&
           (field->required || (field->type == FIELD_INT && field->least > 0));
}

/* False if it is too incomplete for further checks. */
static bool check_row(Proposal *proposal, const Field *list, const void *row)
{
    const char *name = row_name(list, row);
    Text missing = {.arena = proposal->arena};
    bool complete = true;
    for (int i = 1; i < list->shape->fields.count; i++) {
        const Field *field = &list->shape->fields.items[i];
        const char *key = place_key(proposal->arena, (Place){list, name, field, NULL});
        check_reference(proposal, field, row, key);
        if (!is_missing(field, row))
            continue;
        complete = false;
        if (!amendment_under(proposal, key)) /* a value that failed has its fault already */
            text_join(&missing, ", ", "%s", field->name);
    }
    if (missing.length > 0) {
        Words others = row_names_of(proposal->arena, proposal->play->tables, list->name);
        const char *first = NULL;
        for (int i = 1; i < list->shape->fields.count && !first; i++) {
            Place place = {list, name, &list->shape->fields.items[i], NULL};
            const Amendment *given = amendment_under(proposal, place_key(proposal->arena, place));
            first = given ? given->key : NULL;
        }
        add_fault(proposal, ERROR_INPUT, row_key(proposal->arena, list, name), first,
                  FORMAT("It is new, and lacks %s.%s Fill it in, or copy another with like = NAME.",
                         text_string(&missing), words_suggest(proposal->arena, others, name)));
    }
    return complete;
}

void check_rising(Proposal *proposal, const char *key, Numbers numbers)
{
    for (int i = 1; i < numbers.count; i++)
        if (numbers.items[i] <= numbers.items[i - 1])
            fault(proposal, key,
                  FORMAT("Each number must be above the last, and %d follows %d.", numbers.items[i],
                         numbers.items[i - 1]));
}

void check_levels(Proposal *proposal, const char *key, Numbers levels)
{
    check_rising(proposal, key, levels);
    if (levels.count > 0 && levels.items[0] != 1)
        fault(proposal, key, "It must start at level 1.");
}

void check_above(Proposal *proposal, const char *key, const char *dice, int floor, const char *what)
{
    DiceRange range = {0};
    Error error = {0};
    if (dice_check(dice, &range, &error) && range.least <= floor)
        fault(proposal, key, FORMAT("It can come to %d, and must be above %s.", range.least, what));
}

static void check_scores(Proposal *proposal, const char *key, const char *text,
                         int scores[SCORE_COUNT])
{
    Error error = {0};
    if (!read_score_list(proposal->arena, text, scores, &error))
        fault(proposal, key, arena_text(proposal->arena, error.message));
}

static void check_race(Proposal *proposal, const void *row)
{
    const Race *race = row;
    for (AgeCategory age = AGE_MIDDLE; age < AGE_CATEGORY_COUNT; age++)
        if (race->age_of[age] <= race->age_of[age - 1])
            fault(proposal, FORMAT("race.%s.%s", race->name, AGE_CATEGORY_WORDS[age]),
                  FORMAT("The ages must rise, but %s is %d and %s is %d.",
                         AGE_CATEGORY_WORDS[age - 1], race->age_of[age - 1],
                         AGE_CATEGORY_WORDS[age], race->age_of[age]));
    check_above(proposal, FORMAT("race.%s.death_age", race->name), race->death_age,
                race->age_of[AGE_MATURE], "the age of maturity");
}

static void check_lineage(Proposal *proposal, const void *row)
{
    const Lineage *lineage = row;
    ScoreDice dice = {0};
    Error error = {0};
    if (!dice_from_profile(proposal->arena, &proposal->tables, lineage->profile, &dice, &error))
        add_fault(proposal, ERROR_INPUT, FORMAT("lineage.%s.profile", lineage->name),
                  "ability.kept_dice", arena_text(proposal->arena, error.message));
    int least[SCORE_COUNT] = {0};
    int most[SCORE_COUNT] = {0};
    const char *most_key = FORMAT("lineage.%s.most", lineage->name);
    check_scores(proposal, FORMAT("lineage.%s.least", lineage->name), lineage->least, least);
    check_scores(proposal, most_key, lineage->most, most);
    for (Score score = 0; score < SCORE_COUNT; score++)
        if (most[score] > 0 && most[score] < least[score])
            fault(proposal, most_key,
                  FORMAT("%s can't be at least %d and at most %d.", SCORE_LABELS[score],
                         least[score], most[score]));
}

static void check_group(Proposal *proposal, const void *row)
{
    const Group *group = row;
    const char *levels = FORMAT("group.%s.save_levels", group->name);
    check_levels(proposal, levels, group->save_levels);
    for (Save save = 0; save < SAVE_COUNT; save++) {
        const char *key = FORMAT("group.%s.%s", group->name, SAVE_WORDS[save]);
        if (group->saves[save].count != group->save_levels.count)
            fault(proposal, amendment_under(proposal, key) ? key : levels,
                  FORMAT("%s has %d numbers and save_levels has %d; they must match. %s",
                         SAVE_WORDS[save], group->saves[save].count, group->save_levels.count,
                         TOGETHER));
    }
}

static void check_class(Proposal *proposal, const void *row)
{
    const Class *class = row;
    int needs[SCORE_COUNT] = {0};
    check_rising(proposal, FORMAT("class.%s.xp", class->name), class->xp);
    check_scores(proposal, FORMAT("class.%s.needs", class->name), class->needs, needs);
    check_scores(proposal, FORMAT("class.%s.qualifies", class->name), class->qualifies, needs);
}

static void check_rows(Proposal *proposal, const Field *list)
{
    static const struct {
        const char *kind;
        void (*check)(Proposal *proposal, const void *row);
    } OWN_CHECKS[] = {{"race", check_race},
                      {"lineage", check_lineage},
                      {"group", check_group},
                      {"class", check_class}};
    AnyList rows = field_list(list, &proposal->tables);
    for (int i = 0; i < rows.count; i++) {
        const void *row = field_member(list, rows, i);
        if (!check_row(proposal, list, row))
            continue;
        for (int own = 0; own < COUNT_OF(OWN_CHECKS); own++)
            if (text_equal(OWN_CHECKS[own].kind, list->name))
                OWN_CHECKS[own].check(proposal, row);
    }
}

static void check_figures(Proposal *proposal)
{
    const Tables *tables = &proposal->tables;
    check_above(proposal, "life.fade_days", tables->life.fade_days, 0, "0");
    check_rising(proposal, "ability.modifier_steps", tables->ability.modifier_steps);
    check_rising(proposal, "level.con_steps", tables->level.con_steps);
    if (tables->level.con_dice.count != tables->level.con_steps.count + 1)
        fault(proposal, "level.con_dice",
              FORMAT("It needs one number more than level.con_steps has. %s", TOGETHER));
    int least = tables->ability.least_dice;
    int most = tables->ability.most_dice;
    if (tables->ability.pool < least * SCORE_COUNT || tables->ability.pool > most * SCORE_COUNT)
        fault(proposal, "ability.pool",
              FORMAT("%d dice can't be shared out with %d to %d for each score. %s",
                     tables->ability.pool, least, most, TOGETHER));
}

static void check_kept(Proposal *proposal, const Character *character, const char *kind,
                       const char *name)
{
    const Field *list = list_named(kind);
    if (name && row_of(list, proposal->play->tables, name) &&
        !row_of(list, &proposal->tables, name))
        add_fault(proposal, ERROR_REFUSED, row_key(proposal->arena, list, name), NULL,
                  FORMAT("%s has that %s. Change that sheet or retire %s first.", character->name,
                         kind, character->name));
}

static void check_character(Proposal *proposal, const Character *character)
{
    const Tables *tables = &proposal->tables;
    const Tables *old = proposal->play->tables;
    check_kept(proposal, character, "race", character->race);
    check_kept(proposal, character, "lineage", character->lineage);
    for (int i = 0; i < character->classes.count; i++) {
        const ClassLevels *levels = &character->classes.items[i];
        check_kept(proposal, character, "class", levels->name);
        if (tables->level.most < min_int(levels->gains.count, old->level.most))
            add_fault(proposal, ERROR_REFUSED, "level.most", NULL,
                      FORMAT("%s is of level %d already. Allow that much.", character->name,
                             levels->gains.count));
    }
    if (!character->dead && is_past_saving(tables, character) && !is_past_saving(old, character))
        add_fault(
            proposal, ERROR_REFUSED,
            tables->hp.dead_at != old->hp.dead_at ? "hp.dead_at" : "hp.monsters_bleed", NULL,
            FORMAT("That would kill %s, who is at %d hit points (H2). Heal or retire %s first.",
                   character->name, character->hp.current, character->name));
}

void check_proposal(Proposal *proposal)
{
    for (int i = 0; i < TABLES_SHAPE.fields.count; i++) {
        const Field *field = &TABLES_SHAPE.fields.items[i];
        if (field->type == FIELD_LIST)
            check_rows(proposal, field);
        else
            check_reference(proposal, field, &proposal->tables, field->name);
    }
    check_figures(proposal);
    check_base_game(proposal);
    const State *state = proposal->play->state;
    for (int i = 0; i < state->characters.count; i++)
        check_character(proposal, state->characters.items[i]);
    if (proposal->tables.time.start != state->tables.time.start && state->campaign.minute > 0)
        add_fault(proposal, ERROR_REFUSED, "time.start", NULL,
                  "The clock has run, and this would move the time of every entry (T1). Leave it "
                  "as it is.");
}
