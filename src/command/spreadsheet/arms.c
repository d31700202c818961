/* What he wields and wears. */
#include <string.h>

#include "luckbook/model/catalogue.h"
#include "luckbook/rules/sheet.h"
#include "parts.h"

#define DICE "[0-9]*d[0-9]+([+-][0-9]+)?"

static void equip(Row *row, const char *text)
{
    if (!row_followup(row, "equip", text))
        row_follow(row, STAGE_EQUIPPING, "equip", text);
}

/* "long bow (20 arrows)" is two things. */
static const char *without_ammunition(Row *row, const char *text, Thing *ammunition)
{
    Words found =
        cell_match(row->arena, text, "^(.*[^ ]) *(\\(| with | w/ ?| and | & )([^()]+)\\)?$");
    Thing second = found.count > 0 ? thing_counted(row, found.items[3]) : (Thing){0};
    const ItemKind *kind = second.text ? catalogue_kind(row->setting->state, second.text) : NULL;
    if (!kind || kind->figures.category != CATEGORY_AMMUNITION)
        return text;
    *ammunition = second;
    return found.items[1];
}

void read_weapon(Row *row, const char *text)
{
    Arena *arena = row->arena;
    Thing ammunition = {0};
    const char *plain = without_specialist(arena, text);
    bool specialist = plain != text;
    text = without_ammunition(row, plain, &ammunition);
    Words dice =
        cell_match(arena, text, "^(.*[^ (:0-9]|.*\\+[0-9])[ :(]+(" DICE "(/" DICE ")?)\\)?$");
    Thing thing = thing_counted(row, dice.count > 0 ? dice.items[1] : text);
    const ItemKind *kind = catalogue_kind(row->setting->state, thing.text);
    Followup *adding = give_thing(row, thing);
    /* Beside a known weapon, the dice may have his own bonuses counted in. */
    if (dice.count > 0 && !kind)
        VEC_PUSH(arena, &adding->options, arena_printf(arena, "--damage=%s", dice.items[2]));
    else if (dice.count > 0 && !text_equal(dice.items[2], kind->figures.damage))
        row_remark(row, "the weapon", text,
                   arena_printf(arena, "%s, with the catalogue's damage", thing.text));
    else if (!kind)
        row_remark(row, "the weapon", thing.text,
                   "plain gear, unless its dice follow it, as in (1d6)");
    if (!row->wielded && (kind ? kind_is_weapon(kind) : dice.count > 0)) {
        row->wielded = thing.text;
        equip(row, thing.text);
    }
    if (specialist)
        learn_weapon(row, thing.text, true);
    if (ammunition.text)
        give_thing(row, ammunition);
}

void wear_thing(Row *row, Thing thing)
{
    give_thing(row, thing);
    equip(row, thing.text);
    row->armored = true;
}

/* Under Shield, "yes", "+1" and "small" are shields. */
static const char *as_headed(Row *row, const char *key, const char *text)
{
    Arena *arena = row->arena;
    const ItemKind *kind = catalogue_kind(row->setting->state, text);
    if (text_equal(key, ARMOR_COLUMN) || kind)
        return text;
    if (is_one_of(arena, text, YES_WORDS))
        return key;
    if (!*item_text(arena, text).bare)
        return arena_printf(arena, "%s %s", key, text);
    const char *whole = arena_printf(arena, "%s %s", text, key);
    return catalogue_kind(row->setting->state, whole) ? whole : text;
}

void read_worn(Row *row, const char *key, const char *text)
{
    Arena *arena = row->arena;
    if (is_one_of(arena, text, NO_WORDS " none unarmored unarmoured") ||
        cell_match(arena, text, "^no (armou?r|shield)$").count > 0)
        return;
    Words both = cell_match(arena, text, "^(.*[^ ]) *( and | with | w/|&|\\+|/) *([[:alpha:]].*)$");
    if (both.count > 0 && catalogue_kind(row->setting->state, both.items[3])) {
        read_worn(row, key, both.items[1]);
        read_worn(row, key, both.items[3]);
        return;
    }
    Words rated = cell_match(arena, text, "^(.*[^ ]) *\\((ac ?)?[0-9]+\\)$");
    text = as_headed(row, key, rated.count > 0 ? rated.items[1] : text);
    if (!text[strspn(text, DIGITS ".-")]) {
        row_remark(row, "the bare number", text, NULL);
        return;
    }
    if (!catalogue_kind(row->setting->state, text))
        row_remark(row, arena_printf(arena, "the %s", key), text, "plain gear");
    wear_thing(row, (Thing){text, 1});
}
