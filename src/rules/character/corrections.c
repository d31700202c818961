/* The DM's corrections. They cost nothing, but what follows from the new value still follows. */
#include "rules/life/steps.h"
#include "rules/luck/steps.h"
#include "steps.h"

static bool corrected(Play *play, Character *character, const char *what)
{
    record(play, ENTRY_SET, character, NULL, "'s %s is corrected", what);
    settle_life(play, character);
    return true;
}

bool set_name(Play *play, Character *character, const char *name)
{
    const char *old = character->name;
    if (!give_name(play, character, name))
        return false;
    record(play, ENTRY_SET, character, NULL, "is the new name of %s", old);
    return true;
}

static void place_in_age_category(Play *play, Character *character)
{
    const Race *race = tables_race(play->tables, character->race);
    int years = age_years(play->state, character);
    character->age.category = age_category_at(race, years);
    character->age.natural_category = age_category_at(race, years - character->age.unnatural);
}

bool set_race(Play *play, Character *character, const Race *race)
{
    count_birthdays(play, character);
    character->race = race->name;
    place_in_age_category(play, character);
    record(play, ENTRY_SET, character, NULL, "'s race is corrected to %s", race->name);
    remark(play,
           "Life and the age of death stay as they were; set them too if they should change.");
    return true;
}

/* A correction is no drain, so it takes back nothing that the levels brought. */
static void say_what_he_keeps(Play *play, const Character *character)
{
    Text kept = {.arena = play->arena};
    text_add(&kept, "a maximum of %d hit point%s", hp_max(character), plural(hp_max(character)));
    if (character->life.has)
        text_add(&kept, ", %d Life", life_current(character));
    remark(play,
           "%s keeps %s and %d Luck. Set them too if they should fall; for levels lost in play, "
           "use drain.",
           character->name, text_string(&kept), character->luck.current);
}

static bool has_lost_levels(const Character *before, const Character *after)
{
    for (int i = 0; i < after->classes.count; i++)
        for (int j = 0; j < before->classes.count; j++)
            if (text_equal(after->classes.items[i].name, before->classes.items[j].name) &&
                after->classes.items[i].gains.count < before->classes.items[j].gains.count)
                return true;
    return levels_total(after) < levels_total(before);
}

bool set_classes(Play *play, Character *character, ClassChoices classes)
{
    const Character old = *character;
    share_out_hp(play, character, classes, hp_max_undrained(character));
    /* A class that he keeps at the same level keeps its experience. */
    ClassLevels *levels = LIST_EDIT(play->arena, &character->classes);
    for (int i = 0; i < character->classes.count; i++)
        for (int j = 0; j < old.classes.count; j++)
            if (text_equal(levels[i].name, old.classes.items[j].name) &&
                levels[i].gains.count == old.classes.items[j].gains.count)
                levels[i].xp = old.classes.items[j].xp;
    settle_levels(character, hp_max(character));
    if (has_lost_levels(&old, character))
        say_what_he_keeps(play, character);
    return corrected(play, character, "class");
}

bool require_hp_in_range(Play *play, const Character *character)
{
    int hp = character->hp.current;
    if (hp > hp_max(character))
        return bad_input(play->error,
                         "%d hit points are more than %s's maximum of %d. Give both, as in %d/%d.",
                         hp, character->name, hp_max(character), hp, hp);
    if (hp < play->tables->hp.dead_at)
        return bad_input(play->error, "Hit points go no lower than %d (H2). Give that or more.",
                         play->tables->hp.dead_at);
    return true;
}

/* The typed maximum is the one that he has now, so it is shared over the levels that he has the use
 * of; the drained ones keep what they brought. */
static void set_hp_max(Play *play, Character *character, int max)
{
    int usable = levels_to_lose(character) - levels_drained(character);
    int each = usable > 0 ? max / usable : 0;
    character->hp.remainder =
        character->classes.count > 0 ? max - each * usable : max + each * levels_drained(character);
    ClassLevels *classes = LIST_EDIT(play->arena, &character->classes);
    for (int i = 0; i < character->classes.count; i++) {
        int *gains = LIST_EDIT(play->arena, &classes[i].gains);
        for (int level = effective_level(character, i); level > 0; level--)
            gains[level - 1] = each;
    }
    character->hp.current = min_int(character->hp.current, max);
}

bool set_hp(Play *play, Character *character, Maybe current, Maybe max)
{
    if (current.given && !require_alive(play, character, "be given other hit points"))
        return false;
    if (max.given && max.value != hp_max(character))
        set_hp_max(play, character, max.value);
    if (current.given) {
        bool was_stable = status_of(character) == STATUS_STABLE;
        character->hp.current = current.value;
        if (!was_stable)
            start_bleeding_if_down(play, character);
    }
    if (!require_hp_in_range(play, character))
        return false;
    record(play, ENTRY_SET, character, NULL, "'s hit points are corrected");
    if (!character->dead)
        settle_hp(play, character);
    return true;
}

bool set_temp_hp(Play *play, Character *character, int temp)
{
    character->hp.temp = temp;
    record(play, ENTRY_SET, character, NULL, "'s temporary hit points are corrected");
    return true;
}

bool set_life(Play *play, Character *character, int life, const Cause *cause)
{
    int rise = life - life_current(character);
    character->life.has = true;
    if (!cause) {
        character->life.earned += rise;
        return corrected(play, character, "Life");
    }
    int *lost = &character->life.lost[*cause];
    if (rise > *lost)
        return refuse(play->error, NULL,
                      "%s has lost only %d Life to %s, so %d can't come back from it. Leave out "
                      "--cause to correct what was earned.",
                      character->name, *lost, CAUSE_WORDS[*cause], rise);
    *lost -= rise;
    const char *lost_to = text_fold(play->arena, CAUSES[*cause].title);
    return corrected(play, character, arena_printf(play->arena, "Life (%s)", lost_to));
}

bool set_luck(Play *play, Character *character, int luck)
{
    character->luck.current = luck;
    if (luck_has_cap(play->tables, character))
        character->luck.cap = max_int(character->luck.cap, luck);
    return corrected(play, character, "Luck");
}

bool require_death_ahead(Play *play, const Character *character, int age, int death_age)
{
    return death_age > age || refuse(play->error, "A3",
                                     "%s's age of death, %d, must be above the age of %d (A3). "
                                     "Give a higher age of death.",
                                     character->name, death_age, age);
}

bool set_age(Play *play, Character *character, int years)
{
    if (years < character->age.unnatural)
        return bad_input(
            play->error,
            "%s carries %d unnatural years, so the age can't be less. Restore youth first.",
            character->name, character->age.unnatural);
    if (character->age.death > 0 &&
        !require_death_ahead(play, character, years, character->age.death))
        return false;
    skip_birthdays(play, character);
    character->age.years = years - character->age.unnatural;
    place_in_age_category(play, character);
    return corrected(play, character, "age");
}

bool set_death_age(Play *play, Character *character, int years)
{
    if (!require_death_ahead(play, character, age_years(play->state, character), years))
        return false;
    character->age.death = years;
    Entry *entry =
        record(play, ENTRY_SET, character, "A3", "'s age of death is corrected to %d", years);
    entry->public_text = arena_printf(play->arena, "%s's sheet is corrected", character->name);
    return true;
}

bool set_score(Play *play, Character *character, Score score, int value, int percent)
{
    character->score[score] = value;
    if (score == SCORE_STR)
        character->strength_percent = percent;
    if (score == SCORE_APP)
        character->app_rolled = 0;
    if (ability_harm(character, score).points > 0)
        remark(play, "The drain of %d still counts against it, until ability restore (S7).",
               ability_harm(character, score).points);
    if (score == SCORE_CON && play->tables->parts.abilities)
        remark(play,
               "A correction moves no hit points (E2): the maximum stays %d. Set max-hp if it "
               "should change.",
               hp_max(character));
    return corrected(play, character, SCORE_LABELS[score]);
}

bool set_xp(Play *play, Character *character, Numbers xp)
{
    return share_out_xp(play, character, xp) && corrected(play, character, "experience");
}

bool set_luck_cap(Play *play, Character *character, int cap)
{
    end_creation(play->tables, character);
    if (!luck_has_cap(play->tables, character))
        return refuse(
            play->error, "B3",
            "Only a player character under the labyrinth system has a cap (B3). Set luck instead.");
    character->luck.cap = cap;
    character->luck.current = min_int(character->luck.current, cap);
    return corrected(play, character, "Luck cap");
}

bool set_move(Play *play, Character *character, int move)
{
    character->move = move;
    return record(play, ENTRY_SET, character, NULL, "'s movement is %s",
                  move > 0 ? arena_printf(play->arena, "corrected to %d", move)
                           : "the usual one again");
}

bool set_caster(Play *play, Character *character, Magic caster)
{
    character->caster = caster;
    return record(play, ENTRY_SET, character, "S6", "'s magic is corrected to %s",
                  MAGIC_WORDS[caster]);
}

bool set_ac(Play *play, Character *character, int ac)
{
    shift_ac(play->tables, character, ac);
    int in_force = ac_as_written(play->tables, armor_class(play->tables, character));
    if (in_force != ac)
        remark(play, "With the bonuses that apply now, Armor Class %d comes to %d.", ac, in_force);
    return corrected(play, character, "Armor Class");
}

bool set_thac0(Play *play, Character *character, int thac0)
{
    shift_thac0(play->tables, character, thac0);
    return corrected(play, character, "THAC0");
}

bool set_save(Play *play, Character *character, Save save, int value)
{
    shift_save(play->tables, character, save, value);
    return corrected(play, character,
                     arena_printf(play->arena, "save against %s", SAVE_WORDS[save]));
}

bool set_plain(Play *play, Character *character, const PlainField *plain, const Character *typed)
{
    bool dm_alone = plain->field->audience == SEEN_BY_DM;
    field_copy(plain->field, character, typed);
    if (plain->kind != FIELD_TEXT && !dm_alone)
        return corrected(play, character, plain->label);

    const char *value = plain_value(play->arena, plain, character);
    if (plain->field->secrecy)
        *field_secrecy(plain->field, character) = value && play->secret;
    Entry *entry =
        record(play, ENTRY_SET, character, NULL, "'s sheet %s",
               value ? arena_printf(play->arena, "now gives the %s as %s", plain->label,
                                    text_excerpt(play->arena, value))
                     : arena_printf(play->arena, "no longer gives any %s", plain->label));
    if (dm_alone)
        entry->public_text = arena_printf(play->arena, "%s's sheet is corrected", character->name);
    return true;
}
