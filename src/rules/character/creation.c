/* A new character, from a paper sheet or from the dice (L1, K1, A1 to A3, H5). */
#include "rules/combat/steps.h"
#include "rules/life/steps.h"
#include "steps.h"

static bool give_age(Play *play, Character *character, const NewCharacter *sheet)
{
    const Race *race = sheet->race;
    int years = sheet->unnatural_years + (race ? race->age_of[AGE_MATURE] : 0);
    if (sheet->age.given)
        years = sheet->age.value;
    else if (race)
        remark(play, "No age was given, so %s has just matured, at %d (A3).", character->name,
               race->age_of[AGE_MATURE]);
    /* Ruling: a typed age is the one on the sheet, unnatural years and all. */
    if (sheet->unnatural_years > years)
        return bad_input(
            play->error,
            "An age of %d can't include %d unnatural years. Give the whole age with --age.", years,
            sheet->unnatural_years);
    if (sheet->death_age.given &&
        !require_death_ahead(play, character, years, sheet->death_age.value))
        return false;

    character->age.years = years - sheet->unnatural_years;
    character->age.birthday = now(play);
    int first_roll = play->roller.made.count;
    if (sheet->death_age.given)
        character->age.death = sheet->death_age.value;
    else if (race)
        character->age.death =
            max_int(years + 1, roll_or_take(play, race->death_age, "age of death", (Maybe){0}));
    keep_rolls_secret(play, first_roll);
    return true;
}

static void take_typed_life(const Tables *tables, Character *character, const NewCharacter *sheet)
{
    character->life.earned = sheet->life.value;
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++)
        character->life.earned += sheet->lost[cause];
    character->age.natural_category = age_category_at(sheet->race, character->age.years);
    character->age.category =
        age_category_at(sheet->race, character->age.years + sheet->unnatural_years);
    if (character->age.natural_category == AGE_YOUNG)
        character->life.doubled =
            character->life.earned * (tables->age.young_factor - 1) / tables->age.young_factor;
    character->age.unnatural = sheet->unnatural_years;
}

/* He lives his years in order: he earns his Life young or mature, and pays for each later age. */
static void roll_life(Play *play, Character *character, const NewCharacter *sheet)
{
    const Tables *tables = play->tables;
    int life = roll_or_take(play, sheet->race->life, "starting Life", sheet->life_roll);
    life +=
        aura_modifier(tables, sheet->plain.aura) + levels_total(character) * tables->life.per_level;
    character->age.category =
        age_category_at(sheet->race, character->age.years) == AGE_YOUNG ? AGE_YOUNG : AGE_MATURE;
    earn_life(tables, character, max_int(life, tables->life.least_start));
    enter_age_categories(play, character, character->age.years);
    character->age.unnatural = sheet->unnatural_years;
    enter_age_categories(play, character, character->age.years + sheet->unnatural_years);
}

static bool give_life(Play *play, Character *character, const NewCharacter *sheet)
{
    character->life.has = sheet->race || sheet->life.given;
    if (sheet->race && !sheet->life.given)
        roll_life(play, character, sheet);
    else
        take_typed_life(play->tables, character, sheet);
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++) {
        if (sheet->lost[cause] > 0 && !character->life.has)
            return bad_input(play->error,
                             "%s has no Life to have lost. Give --life or --race as well.",
                             character->name);
        lose_life(character, cause, sheet->lost[cause]);
    }
    return true;
}

static bool roll_class_hp(Play *play, Character *character, const NewCharacter *sheet)
{
    const Tables *tables = play->tables;
    ClassChoices classes = sheet->classes;
    int advancing = 0;
    for (int i = 0; i < classes.count; i++)
        advancing += !classes.items[i].former;
    Numbers waiting = play->roller.typed;
    play->roller.typed = sheet->hp_rolls;
    for (int i = 0; i < classes.count; i++) {
        ClassLevels levels = levels_in(classes.items[i]);
        for (int level = 1; level <= classes.items[i].level; level++) {
            int gain = roll_level_hp(play, character, classes.items[i].class, level,
                                     levels.former ? 1 : advancing);
            LIST_APPEND(play->arena, &levels.gains, &gain);
        }
        LIST_APPEND(play->arena, &character->classes, &levels);
    }
    if (tables->level.hit_dice == HIT_DICE_ONCE) {
        if (character->score[SCORE_CON] == 0)
            return bad_input(
                play->error,
                "In this campaign hit points come from CON (S10). Give --con or --hp.");
        character->hp.remainder = roll(
            play,
            arena_printf(play->arena, "%dd%d", character->score[SCORE_CON], tables->level.once_die),
            "hit points");
    }
    play->roller.typed = waiting;
    return true;
}

static bool give_hp(Play *play, Character *character, const NewCharacter *sheet)
{
    if (sheet->hp_max.given) {
        share_out_hp(play, character, sheet->classes, sheet->hp_max.value);
    } else if (sheet->classes.count > 0) {
        if (!roll_class_hp(play, character, sheet))
            return false;
    } else if (sheet->hit_dice > 0) {
        const char *dice =
            arena_printf(play->arena, "%dd%d", sheet->hit_dice, play->tables->level.monster_die);
        character->hp.remainder =
            max_int(1, roll(play, dice, "hit points") + sheet->hit_dice_bonus);
    } else {
        return bad_input(play->error,
                         "%s needs hit points. Give --hp, or --hd to have them rolled.",
                         character->name);
    }
    character->hp.current = sheet->hp.given ? sheet->hp.value : hp_max(character);
    start_bleeding_if_down(play, character);
    return require_hp_in_range(play, character);
}

static bool take_paper_numbers(Play *play, Character *character, const NewCharacter *sheet)
{
    Character improved = *character;
    for (Score score = 0; score < SCORE_COUNT; score++)
        improved.score[score] += character->score[score] > 0 ? sheet->bought[score] : 0;
    for (int i = 0; i < sheet->classes.count; i++)
        if (!require_scores_for(play, &improved, sheet->classes.items[i].class))
            return false;
    if (sheet->ac.given)
        shift_ac(play->tables, character, sheet->ac.value);
    if (sheet->thac0.given)
        shift_thac0(play->tables, character, sheet->thac0.value);
    for (int save = 0; save < sheet->saves.count; save++)
        shift_save(play->tables, character, (Save)save, sheet->saves.items[save]);
    return sheet->xp.count == 0 || share_out_xp(play, character, sheet->xp);
}

static const char *describe(Play *play, const Character *character)
{
    const char *text = race_and_classes(play->arena, character);
    return *text ? arena_printf(play->arena, " (%s)", text) : "";
}

bool add_character(Play *play, const NewCharacter *sheet)
{
    if (!require_room_for_one_more(play))
        return false;
    State *state = play->state;
    Character *character = make_character(play);
    if (!give_name(play, character, sheet->name))
        return false;
    if (!sheet->plain.npc && (!sheet->race || sheet->classes.count == 0))
        return bad_input(play->error, "A player character needs --race and --class, as in --race "
                                      "dwarf --class fighter:5. For a monster, add --npc.");

    character->presence = PRESENCE_PRESENT;
    character->traits = sheet->plain.traits;
    PlainFields fields = plain_fields(play->arena);
    for (int i = 0; i < fields.count; i++)
        field_copy(fields.items[i].field, character, &sheet->plain);
    if ((sheet->plain.hidden && !require_hideable(play, character)) ||
        !give_attacks(play, character, sheet->attacks))
        return false;
    character->race = sheet->race ? sheet->race->name : NULL;
    character->hit_dice = sheet->hit_dice;
    character->hit_dice_bonus = sheet->hit_dice_bonus;
    character->hit_die_fraction = sheet->hit_die_fraction;
    character->strength_percent = sheet->strength_percent;
    character->lineage = sheet->lineage ? sheet->lineage->name : NULL;
    if (!give_scores(play, character, sheet) || !give_hp(play, character, sheet) ||
        !give_age(play, character, sheet) || !give_life(play, character, sheet))
        return false;
    if (!give_luck(play, character, sheet) || !take_paper_numbers(play, character, sheet))
        return false;
    state_list_characters(state);

    record(play, ENTRY_ADD, character, character->life.has ? "L1" : NULL, "%s%s",
           character->npc ? "enters play" : "joins the party", describe(play, character));
    settle_hp(play, character);
    settle_life(play, character);
    return true;
}
