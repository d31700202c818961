/* C1 to C3: the consciousness field. */
#include "luckbook/base/limits.h"
#include "luckbook/rules/adept.h"
#include "luckbook/rules/combat.h"
#include "luckbook/rules/sheet.h"
#include "parts.h"

int sense_chance(const Tables *tables, const Character *character)
{
    return clamp_int(character->hp.current + character->hp.temp, 0, tables->consciousness.die);
}

typedef struct {
    const char *rule, *purpose;
    const char *attempt, *success, *failure;
} Wording;

static bool roll_under(Play *play, Character *character, int chance, const Wording *words)
{
    if (!require_alive(play, character, words->attempt))
        return false;
    const char *dice = arena_printf(play->arena, "d%d", play->tables->consciousness.die);
    int die = roll(play, dice, words->purpose);
    if (left_unrolled(play))
        record(play, ENTRY_FIELD, character, words->rule, "tries to %s, and needs %d or less",
               words->attempt, chance);
    else
        record(play, ENTRY_FIELD, character, words->rule, "%s (%d, needing %d or less)",
               die <= chance ? words->success : words->failure, die, chance)
            ->verdict = verdict_of(die <= chance);
    return !failed(play->error);
}

bool sense_surroundings(Play *play, Character *character)
{
    return roll_under(
        play, character, sense_chance(play->tables, character),
        &(Wording){"C1", "sensing", "sense the field", "senses something", "senses nothing"});
}

bool go_unnoticed(Play *play, Character *character, Maybe skill)
{
    if (!skill.given && play->tables->game != GAME_ALL &&
        has_skill(play->tables, character, SKILL_HIDE))
        return make_check(play, character, (Test){TEST_SKILL, SKILL_HIDE}, 0, NULL);
    int cap = stealth_cap(play->tables, character);
    if (skill.given && skill.value > cap)
        remark(play, "%s's hit points cap a skill of %d%% at %d%% (C3).", character->name,
               skill.value, cap);
    return roll_under(play, character, skill.given ? min_int(skill.value, cap) : cap,
                      &(Wording){"C3", "stealth", "go unnoticed", "goes unnoticed", "is noticed"});
}

/* What it takes to read someone. */
typedef struct {
    int rounds, number;
} Study;

static int divided_up(int amount, int divisor)
{
    return max_int(1, (amount + divisor - 1) / divisor);
}

/* Ruling: the level of someone with several classes is the highest that he has the use of. */
static Study study_of(const Tables *tables, const Character *opponent)
{
    if (opponent->classes.count == 0)
        return (Study){divided_up(opponent->hit_dice, tables->consciousness.hit_dice_per_round),
                       max_int(1, opponent->hit_dice / tables->consciousness.hit_dice_divisor)};
    int level = 1;
    for (int i = 0; i < opponent->classes.count; i++)
        level = max_int(level, effective_level(opponent, i));
    return (Study){divided_up(level, tables->consciousness.levels_per_round), level};
}

/* One at a time, so that the table can type what each shows. */
static int count_matches(Play *play, int count, int faces, int number)
{
    const char *die = arena_printf(play->arena, "1d%d", faces);
    int matches = 0;
    for (int i = 0; i < min_int(count, LIMIT_DICE); i++)
        matches += roll(play, die, "hit die") == number;
    return matches;
}

static int roll_own_hit_dice(Play *play, const Character *reader, int number)
{
    const Tables *tables = play->tables;
    int con = ability_now(tables, reader, SCORE_CON);
    if (reader->classes.count == 0)
        return count_matches(play, reader->hit_dice, tables->level.monster_die, number);
    if (tables->level.hit_dice == HIT_DICE_ONCE && con != UNKNOWN_SCORE)
        return count_matches(play, con, tables->level.once_die, number);
    int matches = 0;
    for (int i = 0; i < reader->classes.count; i++) {
        const Class *class = class_of(tables, &reader->classes.items[i]);
        matches += count_matches(play, min_int(effective_level(reader, i), class->last_die_level),
                                 hit_die_of(tables, reader, class), number);
    }
    return matches;
}

/* Ruling: of two readings of one sort, the better stands. Gives that one's bonus. */
static int learn(Play *play, Character *reader, Reading reading)
{
    for (int i = 0; i < reader->fight.readings.count; i++) {
        if (text_equal(reader->fight.readings.items[i].sort, reading.sort)) {
            reading.bonus = max_int(reading.bonus, reader->fight.readings.items[i].bonus);
            LIST_REPLACE(play->arena, &reader->fight.readings, i, &reading);
            return reading.bonus;
        }
    }
    LIST_APPEND(play->arena, &reader->fight.readings, &reading);
    return reading.bonus;
}

bool read_opponent(Play *play, Character *reader, const Character *opponent)
{
    if (!require_alive(play, reader, "read an opponent") ||
        !require_alive(play, opponent, "be read") || !require_another(play, reader, opponent, "C2"))
        return false;
    const Tables *tables = play->tables;
    Study study = study_of(tables, opponent);
    int matches = roll_own_hit_dice(play, reader, study.number);
    int bonus =
        max_int(tables->consciousness.least_bonus, matches * tables->consciousness.per_match);
    bonus = learn(play, reader, (Reading){sort_of(play->arena, opponent), bonus});
    const char *least = arena_printf(play->arena, "%d or more", tables->consciousness.least_bonus);
    record(play, ENTRY_FIELD, reader, "C2",
           "reads %s in %d round%s of pure defence, for +%s damage against that sort",
           opponent->name, study.rounds, plural(study.rounds), rolled_text(play, least, bonus))
        ->object = opponent->id;
    return !failed(play->error);
}
