/* I1: any figure of an item can be given. Each is read here, for every command that takes it. */
#include <stdlib.h>
#include <string.h>

#include "luckbook/base/limits.h"
#include "luckbook/base/typing.h"
#include "luckbook/model/catalogue.h"
#include "luckbook/rules/sheet.h"
#include "luckbook/rules/things.h"
#include "steps.h"

enum { MOST_BONUS = 100 };

/* One figure being given. */
typedef struct {
    Play *play;
    Item *item;
    const char *word, *value;
} Giving;

static bool read_number(const Giving *giving, int least, int most, int *number)
{
    Arena *arena = giving->play->arena;
    return text_to_int(text_ungrouped(arena, text_plain(arena, giving->value)),
                       arena_printf(arena, "An item's %s", giving->word), least, most, number,
                       giving->play->error);
}

static bool read_bonus(const Giving *giving, int *bonus)
{
    return read_number(giving, -MOST_BONUS, MOST_BONUS, bonus);
}

static bool read_choice(const Giving *giving, const char *const *words, int *index)
{
    Play *play = giving->play;
    return words_choose(play->arena, words_from(play->arena, words), giving->word, giving->value,
                        index, play->error);
}

static bool read_switch(const Giving *giving, bool *on)
{
    static const char *const WORDS[] = {"no", "yes", "off", "on", "false", "true", NULL};
    int index = 0;
    bool read = read_choice(giving, WORDS, &index);
    *on = index % 2 == 1;
    return read;
}

static bool is_none(const Giving *giving)
{
    return text_equal(text_fold(giving->play->arena, giving->value), "none");
}

static bool read_label(const Giving *giving, const char **label)
{
    *label = is_none(giving) ? NULL : giving->value;
    return require_label(giving->play, giving->value);
}

static bool give_name(const Giving *giving)
{
    Item *item = giving->item;
    Arena *arena = giving->play->arena;
    int plus = item_text(arena, giving->value).plus;
    if (item->figures.kind && plus != item_text(arena, item->name).plus && plus != 0)
        item->figures.plus = plus;
    item->name = giving->value;
    return require_label(giving->play, item->name);
}

static bool give_count(const Giving *giving)
{
    return read_number(giving, giving->item->figures.stays ? 0 : 1, LIMIT_NUMBER,
                       &giving->item->count);
}

static bool give_like(const Giving *giving)
{
    Play *play = giving->play;
    Item *item = giving->item;
    const ItemKind *kind = catalogue_kind(play->state, giving->value);
    if (!kind)
        return bad_input(play->error, "The catalogue has no %s.%s item list shows what it has.",
                         text_excerpt(play->arena, giving->value),
                         words_suggest(play->arena, kind_names(play), giving->value));
    int plus = item->figures.plus ? item->figures.plus : item_text(play->arena, item->name).plus;
    item->figures = figures_from(play->arena, kind, giving->value);
    item->figures.plus = plus ? plus : item->figures.plus;
    return true;
}

/* Plain gear that becomes something more is a kind of its own, with the plus in its name. */
static void become(const Giving *giving, Category category)
{
    Figures *figures = &giving->item->figures;
    ItemText read = item_text(giving->play->arena, giving->item->name);
    figures->category = category;
    figures->stays |= category == CATEGORY_AMMUNITION;
    if (!figures->kind && *read.bare) {
        figures->kind = read.bare;
        figures->plus = figures->plus ? figures->plus : read.plus;
    }
}

static bool give_category(const Giving *giving)
{
    int category = 0;
    if (!read_choice(giving, CATEGORY_WORDS, &category))
        return false;
    become(giving, (Category)category);
    if (category == CATEGORY_SHIELD && giving->item->figures.ac == 0)
        giving->item->figures.ac = giving->play->tables->combat.shield_bonus;
    return true;
}

static bool give_plus(const Giving *giving)
{
    return read_bonus(giving, &giving->item->figures.plus);
}

/* 4, 0.25 or 1/2, in thousandths; below 0 if it is none of those, or too much. */
static int64_t thousandths_in(const char *number)
{
    enum { WHOLE = 1000 };
    char *end = NULL;
    long whole = strtol(number, &end, 10);
    if (!strpbrk(number, "0123456789") || *number == '/' || whole > LIMIT_NUMBER)
        return -1;
    int64_t thousandths = (int64_t)whole * WHOLE;
    if (*end == '/') {
        long divisor = strtol(end + 1, &end, 10);
        thousandths = divisor > 0 ? thousandths / divisor : -1;
    } else if (*end == '.') {
        for (int place = WHOLE / 10; *++end >= '0'; place /= 10)
            thousandths += (int64_t)(*end - '0') * place;
    }
    return *end ? -1 : thousandths;
}

static bool give_weight(const Giving *giving)
{
    static const char *const UNITS[] = {"", "lb", "lbs", "lb.", "pound", "pounds", NULL};
    Arena *arena = giving->play->arena;
    const char *text = text_ungrouped(arena, text_fold(arena, giving->value));
    size_t length = strspn(text, "0123456789./");
    int64_t thousandths = thousandths_in(arena_slice(arena, text, length));
    if (thousandths < 0 ||
        words_index(words_from(arena, UNITS), text_trim(arena, text + length)) < 0)
        return bad_input(giving->play->error,
                         "\"%s\" is not a weight. Give the pounds that one weighs, as 4 or 0.5, up "
                         "to 1,000,000.",
                         text_excerpt(arena, giving->value));
    giving->item->figures.weight = (int)((thousandths + 5) / 10);
    return true;
}

static bool give_value(const Giving *giving)
{
    giving->item->figures.bundle = 0;
    return price_read(giving->play, giving->value, "value", &giving->item->figures.cost);
}

static bool give_damage(const Giving *giving)
{
    Play *play = giving->play;
    Figures *figures = &giving->item->figures;
    Words dice = words_cut(play->arena, giving->value, '/');
    if (dice.count < 1 || dice.count > 2)
        return bad_input(play->error, "Give damage as 1d8, or as 1d8/1d12 with that against large "
                                      "targets second.");
    for (int i = 0; i < dice.count; i++) {
        dice.items[i] = dice_plain(play->arena, dice.items[i]);
        if (!dice_check(dice.items[i], &(DiceRange){0}, play->error))
            return false;
    }
    figures->damage = dice.items[0];
    figures->damage_large = dice.items[dice.count - 1];
    if (figures->category == CATEGORY_GEAR)
        become(giving, CATEGORY_WEAPON);
    return true;
}

/* Ruling: of armor it is the Armor Class that it gives, and of anything else a bonus. */
static bool give_ac(const Giving *giving)
{
    const Tables *tables = giving->play->tables;
    Figures *figures = &giving->item->figures;
    if (!read_bonus(giving, &figures->ac))
        return false;
    if (figures->category == CATEGORY_ARMOR)
        figures->ac = tables->combat.base_ac - ac_as_written(tables, figures->ac);
    return true;
}

static bool give_saves(const Giving *giving)
{
    return read_bonus(giving, &giving->item->figures.saves);
}

static bool give_size(const Giving *giving)
{
    int size = 0;
    bool read = read_choice(giving, SIZE_WORDS, &size);
    giving->item->figures.size = (Size)size;
    return read;
}

static bool give_speed(const Giving *giving)
{
    return read_number(giving, 0, MOST_BONUS, &giving->item->figures.speed);
}

static bool give_range(const Giving *giving)
{
    Figures *figures = &giving->item->figures;
    bool read = read_label(giving, &figures->range);
    if (figures->category == CATEGORY_WEAPON)
        figures->shots = figures->range ? max_int(figures->shots, 2) : 0;
    return read;
}

static bool give_charges(const Giving *giving)
{
    Item *item = giving->item;
    item->charged = !is_none(giving);
    item->charges = 0;
    return !item->charged || read_number(giving, 0, LIMIT_NUMBER, &item->charges);
}

static bool give_spell(const Giving *giving)
{
    return read_label(giving, &giving->item->spell);
}

static bool give_caster_level(const Giving *giving)
{
    giving->item->caster_level = 0;
    return is_none(giving) || read_number(giving, 1, LIMIT_DICE, &giving->item->caster_level);
}

static bool give_false_name(const Giving *giving)
{
    return read_label(giving, &giving->item->false_name);
}

static bool give_stowed(const Giving *giving)
{
    return read_switch(giving, &giving->item->stowed);
}

/* Those that others depend on come first. */
static const struct {
    const char *word;
    bool (*give)(const Giving *giving);
} FIGURES[] = {
    {"name", give_name},
    {"like", give_like},
    {"category", give_category},
    {"count", give_count},
    {"damage", give_damage},
    {"plus", give_plus},
    {"weight", give_weight},
    {"value", give_value},
    {"ac", give_ac},
    {"saves", give_saves},
    {"size", give_size},
    {"speed", give_speed},
    {"range", give_range},
    {"charges", give_charges},
    {"spell", give_spell},
    {"caster-level", give_caster_level},
    {"unidentified", give_false_name},
    {"stowed", give_stowed},
};

Words figure_words(Arena *arena)
{
    Words words = {0};
    for (int i = 0; i < COUNT_OF(FIGURES); i++)
        VEC_PUSH(arena, &words, FIGURES[i].word);
    return words;
}

bool give_figures(Play *play, Item *item, GivenFigures given)
{
    for (int i = 0; i < given.count; i++) {
        int index = 0;
        if (!words_choose(play->arena, figure_words(play->arena), "figure of an item",
                          given.items[i].word, &index, play->error) ||
            !FIGURES[index].give(&(Giving){play, item, FIGURES[index].word,
                                           text_trim(play->arena, given.items[i].value)}))
            return false;
    }
    return true;
}
