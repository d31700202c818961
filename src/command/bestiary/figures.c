/* A monster's figures as they are typed: for `monster set`, for options, and for the commands that
 * an import leaves in the ledger. */
#include <ctype.h>
#include <string.h>

#include "bestiary.h"
#include "command/parse/arguments.h"
#include "importing.h"
#include "luckbook/base/limits.h"
#include "luckbook/base/typing.h"
#include "luckbook/dice/printed.h"
#include "luckbook/rules/sheet.h"

typedef enum {
    STAT_AC,
    STAT_HD,
    STAT_HP,
    STAT_THAC0,
    STAT_ATTACKS,
    STAT_MOVE,
    STAT_SIZE,
    STAT_MORALE,
    STAT_XP,
    STAT_LUCK,
    STAT_UNDEAD,
    STAT_TURNED_AS,
    STAT_SPECIAL,
    STAT_DEFENCE,
    STAT_NOTES,
    STAT_NUMBER,
    STAT_UNREAD,
    STAT_COUNT
} Stat;

static const char *const STAT_WORDS[] = {
    "ac",   "hd",     "hp",        "thac0",   "attacks", "move",  "size",  "morale", "xp",
    "luck", "undead", "turned-as", "special", "defence", "notes", "count", "unread", NULL};

#define ON_2D6 " on 2d6"

Words monster_field_names(Arena *arena)
{
    return words_from(arena, STAT_WORDS);
}

const char *one_line(Arena *arena, const char *text)
{
    Text line = {.arena = arena};
    bool gap = false;
    for (const unsigned char *at = (const unsigned char *)text; at && *at; at++) {
        bool two_byte_control = at[0] == 0xC2 && at[1] >= 0x80 && at[1] <= 0xA0;
        if (two_byte_control || *at == ' ' || iscntrl(*at)) {
            at += two_byte_control;
            gap = true;
        } else {
            text_add_bytes(&line, " ", gap && line.length > 0);
            text_add_bytes(&line, (const char *)at, 1);
            gap = false;
        }
    }
    return line.length > 0 ? text_string(&line) : NULL;
}

static bool read_figure(Call *call, const char *text, const char *what, int least, int most,
                        int *value)
{
    *value = 0;
    return !text ||
           text_to_int(text_ungrouped(call->arena, text), what, least, most, value, call->error);
}

static bool read_choice(Call *call, const char *text, const char *what, const char *const *choices,
                        int *index)
{
    return !text || words_choose(call->arena, words_from(call->arena, choices), what, text, index,
                                 call->error);
}

static bool read_ac(Call *call, const char *text, Monster *monster)
{
    int written = 0;
    if (text && !read_armor_class(call, text, &written))
        return false;
    monster->has_ac = text != NULL;
    monster->ac = text ? ac_as_written(&call->state->tables, written) : 0;
    return true;
}

static bool read_each_hp(Call *call, const char *text, Monster *monster)
{
    Words each = text ? words_cut(call->arena, text, ',') : (Words){0};
    VEC(int) points = {0};
    for (int i = 0; i < each.count; i++) {
        int hp = 0;
        if (!read_figure(call, each.items[i], "Hit points", 1, LIMIT_NUMBER, &hp))
            return false;
        VEC_PUSH(call->arena, &points, hp);
    }
    monster->hp = (Numbers){points.items, points.count};
    return true;
}

/* "claw 1d3, claw 1d3, bite 1d6", in which any name may be left out. */
static bool read_named_attacks(Arena *arena, const char *text, Monster *monster)
{
    Words each = words_cut(arena, text, strchr(text, ',') ? ',' : '/');
    Words names = {0};
    Words dice = {0};
    for (int i = 0; i < each.count; i++) {
        const char *attack = each.items[i];
        const char *space = strrchr(attack, ' ');
        const char *name = space ? arena_slice(arena, attack, (size_t)(space - attack)) : "";
        const char *damage = space ? space + 1 : attack;
        if (isdigit((unsigned char)*name) || strchr(damage, 'x') ||
            !dice_check(damage, NULL, &(Error){0}))
            return false;
        VEC_PUSH(arena, &names, name);
        VEC_PUSH(arena, &dice, dice_plain(arena, damage));
    }
    monster->attacks = words_join(arena, dice, ",");
    if (*words_join(arena, names, ""))
        monster->traits.attack_names = words_join(arena, names, ",");
    return true;
}

static bool read_attacks(Call *call, const char *text, Monster *monster)
{
    monster->attacks = monster->traits.attack_names = NULL;
    if (!text || read_named_attacks(call->arena, text, monster))
        return true;
    PrintedAttacks read;
    if (!printed_attacks(call->arena, text, &read, call->error))
        return false;
    if (read.unread.count > 0)
        remark(call->play, "Only the damage of the attacks is kept, and not: %s.",
               words_join(call->arena, read.unread, "; "));
    monster->attacks = read.damage.count > 0 ? words_join(call->arena, read.damage, ",") : NULL;
    return true;
}

static bool read_morale(Call *call, const char *text, Traits *traits)
{
    const char *scale = text ? strstr(text, ON_2D6) : NULL;
    traits->morale_2d6 = text_equal(scale, ON_2D6);
    if (traits->morale_2d6)
        text = arena_slice(call->arena, text, (size_t)(scale - text));
    return read_figure(call, text, "Morale", 1, HIGHEST_MORALE, &traits->morale);
}

static void read_unread(Arena *arena, const char *text, Monster *monster)
{
    Words parts = text ? words_cut(arena, text, '|') : (Words){0};
    Words kept = {0};
    for (int i = 0; i < parts.count; i++)
        if (*parts.items[i])
            VEC_PUSH(arena, &kept, parts.items[i]);
    monster_set_unread(arena, monster, kept);
}

static bool read_stat(Call *call, Stat stat, const char *text, Monster *monster)
{
    static const char *const NO_OR_YES[] = {"no", "yes", NULL};
    Traits *traits = &monster->traits;
    int choice = 0;
    text = one_line(call->arena, text);
    switch (stat) {
    case STAT_AC:
        return read_ac(call, text, monster);
    case STAT_HD:
        monster->hit_dice = text;
        return !text || printed_hit_dice(call->arena, text, &(PrintedHitDice){0}, call->error);
    case STAT_HP:
        return read_each_hp(call, text, monster);
    case STAT_THAC0:
        monster->has_thac0 = text != NULL;
        return read_figure(call, text ? printed_thac0(call->arena, text) : NULL, "THAC0",
                           -LIMIT_NUMBER, LIMIT_NUMBER, &monster->thac0);
    case STAT_ATTACKS:
        return read_attacks(call, text, monster);
    case STAT_MOVE:
        traits->movement = text;
        break;
    case STAT_SIZE:
        read_choice(call, text, "size", SIZE_WORDS, &choice);
        monster->size = (Size)choice;
        break;
    case STAT_MORALE:
        return read_morale(call, text, traits);
    case STAT_XP:
        traits->has_xp = text != NULL;
        return read_figure(call, text, "Experience", 0, LIMIT_TOTAL, &traits->xp);
    case STAT_LUCK:
        return read_figure(call, text, "Luck", 0, LIMIT_NUMBER, &monster->luck);
    case STAT_UNDEAD:
        read_choice(call, text, "answer", NO_OR_YES, &choice);
        monster->undead = choice;
        break;
    case STAT_TURNED_AS:
        traits->turned_as = text ? text_fold(call->arena, text) : NULL;
        monster->undead |= text != NULL;
        break;
    case STAT_SPECIAL:
        traits->special = text;
        break;
    case STAT_DEFENCE:
        traits->defence = text;
        break;
    case STAT_NOTES:
        monster->notes = text;
        break;
    case STAT_NUMBER:
        return read_figure(call, text, "A count", 1, LIMIT_NUMBER, &monster->count);
    default:
        read_unread(call->arena, text, monster);
    }
    return !failed(call->error);
}

static const char *number_text(Arena *arena, bool known, int number)
{
    return known ? arena_printf(arena, "%d", number) : NULL;
}

/* Each is NULL, or what read_stat takes. */
static void write_stats(const Call *call, const Monster *monster, const char **texts)
{
    Arena *arena = call->arena;
    const Traits *traits = &monster->traits;
    Text hp = {.arena = arena};
    for (int i = 0; i < monster->hp.count; i++)
        text_join(&hp, ",", "%d", monster->hp.items[i]);
    texts[STAT_AC] =
        number_text(arena, monster->has_ac, ac_as_written(&call->state->tables, monster->ac));
    texts[STAT_HD] = monster->hit_dice;
    texts[STAT_HP] = text_string(&hp);
    texts[STAT_THAC0] = number_text(arena, monster->has_thac0, monster->thac0);
    texts[STAT_ATTACKS] = named_attacks(arena, monster->attacks, traits);
    texts[STAT_MOVE] = traits->movement;
    texts[STAT_SIZE] = monster->size ? SIZE_WORDS[monster->size] : NULL;
    texts[STAT_MORALE] = traits->morale > 0 && traits->morale_2d6
                             ? arena_printf(arena, "%d" ON_2D6, traits->morale)
                             : number_text(arena, traits->morale > 0, traits->morale);
    texts[STAT_XP] = number_text(arena, traits->has_xp, traits->xp);
    texts[STAT_LUCK] = number_text(arena, monster->luck > 0, monster->luck);
    texts[STAT_UNDEAD] = monster->undead ? "yes" : NULL;
    texts[STAT_TURNED_AS] = traits->turned_as;
    texts[STAT_SPECIAL] = traits->special;
    texts[STAT_DEFENCE] = traits->defence;
    texts[STAT_NOTES] = monster->notes;
    texts[STAT_NUMBER] = number_text(arena, monster->count > 0, monster->count);
    texts[STAT_UNREAD] = words_join(arena, monster_unread(arena, monster), " | ");
}

bool read_monster_field(Call *call, const char *field, const char *text, Monster *monster)
{
    static const char *const OTHER_WORDS[][2] = {
        {"damage", "attacks"}, {"defense", "defence"},        {"movement", "move"},
        {"hit-dice", "hd"},    {"special-attack", "special"}, {"armor-class", "ac"}};
    for (int i = 0; i < COUNT_OF(OTHER_WORDS); i++)
        if (text_equal(text_slug(call->arena, field), OTHER_WORDS[i][0]))
            field = OTHER_WORDS[i][1];
    int stat = 0;
    return read_choice(call, field, "field", STAT_WORDS, &stat) &&
           read_stat(call, (Stat)stat, text, monster);
}

bool arg_figure_options(Call *call, Monster *monster, bool *any)
{
    *any = false;
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        const char *text = arg(call, arena_printf(call->arena, "--%s", STAT_WORDS[stat]));
        *any |= text != NULL;
        if (text && !read_stat(call, stat, text, monster))
            return false;
    }
    return true;
}

void add_figure_options(const Call *call, const Monster *monster, Words *words)
{
    const char *texts[STAT_COUNT];
    write_stats(call, monster, texts);
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (texts[stat] && *texts[stat])
            VEC_PUSH(call->arena, words,
                     arena_printf(call->arena, "--%s=%s", STAT_WORDS[stat], texts[stat]));
}

void note_monster_differences(Import *import, const char *name, const Monster *old,
                              const Monster *new)
{
    const char *before[STAT_COUNT];
    const char *after[STAT_COUNT];
    write_stats(&import->trial, old, before);
    write_stats(&import->trial, new, after);
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        note_difference(import, name, STAT_WORDS[stat], before[stat], after[stat]);
}

bool retype_monster(Call *call, Monster *monster)
{
    const char *texts[STAT_COUNT];
    write_stats(call, monster, texts);
    const char *name = one_line(call->arena, monster->name);
    *monster = (Monster){.name = name ? name : ""};
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (texts[stat] && !read_stat(call, stat, texts[stat], monster))
            return false;
    return true;
}
