/* What he takes in hand and puts on. What the base game forbids gets a remark, and is recorded. */
#include <string.h>

#include "luckbook/model/catalogue.h"
#include "luckbook/rules/sheet.h"
#include "luckbook/rules/things.h"
#include "steps.h"

enum { RINGS_THAT_WORK = 2 };

/* I2: it stood for the armor that he had. */
static void forget_typed_ac(Character *character)
{
    character->shift.ac = 0;
    character->shift.ac_typed = false;
}

void put_away(Character *character, Item *item)
{
    item->equipped = false;
    if (item->figures.category == CATEGORY_ARMOR)
        forget_typed_ac(character);
    if (item->figures.category != CATEGORY_SHIELD)
        return;
    item->stops = character->shield.stops;
    item->shattered = character->shield.shattered;
    character->shield.kind = NULL;
    character->shield.stops = 0;
    character->shield.shattered = false;
}

void take_up(const Tables *tables, Character *character, Item *item)
{
    item->equipped = true;
    item->stowed = false;
    if (item->figures.category == CATEGORY_ARMOR) {
        forget_typed_ac(character);
    } else if (item->figures.category == CATEGORY_SHIELD) {
        const Shield *rolled = tables_shield(tables, item->figures.shield);
        character->shield.kind = rolled ? rolled->name : NULL;
        character->shield.stops = item->stops;
        character->shield.shattered = item->shattered;
        item->stops = 0;
        item->shattered = false;
    }
}

/* He has one weapon in hand, and one each of armor, shield and helm. */
static bool displaces(const Item *item, const Item *other)
{
    Category category = item->figures.category;
    if (item_is_weapon(item))
        return item_is_weapon(other);
    return category == other->figures.category && category != CATEGORY_GEAR &&
           category != CATEGORY_CLOTHING;
}

static bool is_ring(Arena *arena, const Item *item)
{
    Words words = words_cut(arena, item_text(arena, item_called(item)).bare, ' ');
    return item->figures.category == CATEGORY_GEAR && words_index(words, "ring") >= 0;
}

static void remark_on_rings(Play *play, const Character *character)
{
    int rings = 0;
    Items gear = gear_of(character);
    for (int i = 0; i < gear.count; i++)
        rings += gear.items[i].equipped && is_ring(play->arena, &gear.items[i]);
    if (rings > RINGS_THAT_WORK)
        remark(play, "%s wears %d rings, and the base game lets only one on each hand work.",
               character->name, rings);
}

static void remark_on_hands(Play *play, const Character *character)
{
    const Item *weapon = weapon_in_hand(character);
    const Item *shield = shield_borne(character);
    if (!weapon || (!shield && !character->shield.kind) || !needs_both_hands(character, weapon) ||
        (weapon->figures.category == CATEGORY_LAUNCHER &&
         text_equal(character->shield.kind, "buckler")))
        return;
    remark(play, "%s needs both hands for %s, but the shield still counts until it is put aside.",
           character->name, item_called(weapon));
}

/* A class that may wear no armor may bear no shield either. */
static void remark_on_class(Play *play, const Character *character, const Item *item)
{
    Item seen = item_as_it_seems(play->arena, item);
    int bulk = item->figures.category == CATEGORY_ARMOR ? seen.figures.ac : 1;
    for (int i = 0; i < character->classes.count; i++) {
        const Class *class = class_of(play->tables, &character->classes.items[i]);
        if (!character->classes.items[i].former && class->armor_limit > 0 &&
            bulk >= class->armor_limit &&
            (class->armor_limit == 1 || !text_equal(seen.figures.hampers, "elven-chain"))) {
            remark(play, "The base game doesn't allow %s to the %s class. It counts all the same.",
                   seen.name, class->name);
            return;
        }
    }
}

static void remark_on(Play *play, const Character *character, const Item *item)
{
    Category category = item->figures.category;
    if (category == CATEGORY_ARMOR || category == CATEGORY_SHIELD)
        remark_on_class(play, character, item);
    if (category == CATEGORY_SHIELD || item_is_weapon(item))
        remark_on_hands(play, character);
    if (is_ring(play->arena, item))
        remark_on_rings(play, character);
    const Figures *figures = &item->figures;
    if (!figures->kind && category == CATEGORY_GEAR && !figures->ac && !figures->saves &&
        !play->by_player)
        remark(play, "The sheet has no figures for %s, so no number changes. item set gives them.",
               item->name);
}

static const char *verb_for(const Item *item)
{
    Category category = item->figures.category;
    if (item_is_weapon(item) || category == CATEGORY_SHIELD)
        return "takes up";
    return category == CATEGORY_AMMUNITION ? "readies" : "puts on";
}

/* A shield wears out by itself (W2, W3), so the one that he bears has a line of its own. */
static const Item *set_one_apart(Play *play, Character *character, const Item *item)
{
    Item one = *item;
    one.count = 1;
    one.id = 0;
    item_to_edit(play, character, item)->count--;
    Items *gear = gear_to_change(character);
    LIST_APPEND(play->arena, gear, &one);
    return &gear->items[gear->count - 1];
}

bool equip_item(Play *play, Character *character, const Item *item)
{
    if (item->count == 0)
        return use_up_item(play, character, item, 1);
    if (item->equipped) {
        record(play, ENTRY_EQUIP, character, NULL, "keeps %s equipped", item_called(item))
            ->concealed |= item->secret;
        return true;
    }
    if (item->figures.category == CATEGORY_SHIELD && item->count > 1)
        item = set_one_apart(play, character, item);
    Item *chosen = item_to_edit(play, character, item);
    Items gear = gear_of(character);
    const char *instead = "";
    for (Item *other = list_unshared(gear.items); other < gear.items + gear.count; other++) {
        if (other->equipped && displaces(chosen, other)) {
            put_away(character, other);
            if (!other->secret)
                instead = arena_printf(play->arena, " in place of %s", item_called(other));
        }
    }
    take_up(play->tables, character, chosen);
    Character known = *character;
    Item seen = play->by_player ? item_as_it_seems(play->arena, chosen) : *chosen;
    if (play->by_player)
        set_gear(&known, gear_as_it_seems(play->arena, gear));
    remark_on(play, &known, &seen);
    record(play, ENTRY_EQUIP, character, NULL, "%s %s%s", verb_for(chosen), item_called(chosen),
           instead)
        ->concealed |= chosen->secret;
    return true;
}

bool unequip_item(Play *play, Character *character, const Item *item)
{
    if (!item->equipped)
        return refuse(play->error, NULL, "%s doesn't have %s equipped. The sheet marks what is.",
                      character->name, item_called(item));
    put_away(character, item_to_edit(play, character, item));
    record(play, ENTRY_EQUIP, character, NULL, "puts aside %s", item_called(item))->concealed |=
        item->secret;
    return true;
}
