/* M3: wands, scrolls and potions. */
#include <string.h>

#include "command/asking/deeds.h"
#include "command/parse/arguments.h"
#include "luckbook/model/catalogue.h"
#include "luckbook/rules/slots.h"
#include "luckbook/rules/things.h"
#include "sources.h"

static const char DRINKS[] = "potion elixir philter philtre draught";
static const char VESSELS[] = "scroll wand staff rod";

static bool is_a(Arena *arena, const char *name, const char *sorts)
{
    Words words = words_cut(arena, text_fold(arena, name), ' ');
    for (int i = 0; i < words.count && !text_equal(words.items[i], "of"); i++)
        if (words_index(words_cut(arena, sorts, ' '), words.items[i]) >= 0)
            return true;
    return false;
}

/* A wand of magic missiles holds magic missile. */
static bool spell_in_name(Call *call, const char *name, const Spell **spell)
{
    Arena *arena = call->arena;
    const char *of = strstr(text_fold(arena, name), " of ");
    if (!of || !(is_a(arena, name, DRINKS) || is_a(arena, name, VESSELS)))
        return true;
    const char *rest = of + strlen(" of ");
    size_t length = strlen(rest);
    return known_spell(call, rest, SPELLS_WIZARD, spell) &&
           (*spell || length < 2 || rest[length - 1] != 's' ||
            known_spell(call, arena_slice(arena, rest, length - 1), SPELLS_WIZARD, spell));
}

bool note_spell_held(Call *call, Item *item)
{
    const Spell *spell = NULL;
    if (call->play->by_player)
        return true;
    if (arg(call, "--spell")) {
        if (item->spell && !known_spell(call, item->spell, SPELLS_WIZARD, &spell))
            return false;
        if (item->spell && !spell)
            remark(call->play,
                   "No spell is called %s, so what it does is the table's. "
                   "spell list shows them, and item set corrects it.",
                   item->spell);
        return true;
    }
    if (!spell_in_name(call, item->name, &spell))
        return false;
    item->spell = spell ? spell->name : NULL;
    return true;
}

/* The entry of the casting would tell seats what an unknown thing is. */
static bool cast_held(Call *call, Casting *casting, const Item *item)
{
    casting->source = SOURCE_ITEM;
    casting->manner = arena_printf(call->arena, "from %s", item->name);
    if (!casting->level.given && item->caster_level > 0)
        casting->level = (Maybe){true, item->caster_level};
    return cast_untold_if(call->play, casting, item->secret || item->false_name);
}

static bool require_holding(Call *call, const Casting *casting, const Item *item)
{
    const Spell *held = NULL;
    if (item->stowed)
        return refuse(
            call->error, "M3", "%s's %s is stowed (M3). To fetch it: item set %s %s stowed no.",
            casting->caster->name, item->name, word_quote(call->arena, casting->caster->name),
            word_quote(call->arena, item->name));
    if (!item->spell)
        return true;
    return known_spell(call, item->spell, casting->spell->list, &held) &&
           ((held && text_equal(held->name, casting->spell->name)) ||
            refuse(call->error, "M3",
                   "%s's %s holds %s, and not %s (M3). Cast that, or correct it with item set.",
                   casting->caster->name, item->name, item->spell, casting->spell->name));
}

/* Of "a wand" among several, he means the one with that spell. */
static const Item *item_holding(Call *call, const Casting *casting)
{
    Character narrowed = *casting->caster;
    const char *wanted = spell_letters(call->arena, casting->spell->name);
    set_gear(&narrowed, (Items){0});
    Items gear = gear_of(casting->caster);
    for (int i = 0; i < gear.count; i++)
        if (gear.items[i].spell && !(call->play->by_player && gear.items[i].false_name) &&
            text_equal(spell_letters(call->arena, gear.items[i].spell), wanted))
            LIST_APPEND(call->arena, gear_to_change(&narrowed), &gear.items[i]);
    Play quiet = *call->play;
    quiet.error = &(Error){0};
    const char *text = arg(call, "--from");
    const Item *found = find_item_preferring(&quiet, &narrowed, text, item_has_some_left);
    for (int i = 0; found && i < gear.count; i++)
        if (gear.items[i].id == found->id)
            return &gear.items[i];
    return find_item_preferring(call->play, casting->caster, text, item_has_some_left);
}

static void aim_at_drinker(Arena *arena, Casting *casting, const Item *item)
{
    if (casting->targets.count == 0 && is_a(arena, item->name, DRINKS))
        VEC_PUSH(arena, &casting->targets, casting->caster);
}

bool cast_from_item(Call *call, Casting *casting)
{
    const Item *found = item_holding(call, casting);
    if (found && found->false_name && call->play->by_player)
        return refuse(call->error, "I8",
                      "%s doesn't know what his %s holds (I8). Try it with item use.",
                      casting->caster->name, item_called(found));
    if (!found || !require_holding(call, casting, found))
        return false;
    const Item item = *found;
    aim_at_drinker(call->arena, casting, &item);
    return use_item(call->play, casting->caster, found, 1) && cast_held(call, casting, &item);
}

/* Ruling: unless the DM has allowed it, a player only uses up a thing that he doesn't know, or that
 * he doesn't aim in the game `all`, and the DM says what comes of it. */
bool use_and_cast(Call *call, Character *holder, const Item *item, int count)
{
    Casting casting = {.caster = holder};
    bool by_player = call->play->by_player;
    if (by_player && item->false_name)
        return arg_living(call, "--on", &casting.targets) &&
               arg_living(call, "--half", &casting.saved) &&
               use_item(call->play, holder, item, count);
    bool casts = item->spell && !(by_player && deed_in_item_use(call) == DEED_FREE) &&
                 holder != &call->state->stash;
    if (casts &&
        !known_spell(call, item->spell, own_spell_list(call->play->tables, holder), &casting.spell))
        return false;
    if (!casting.spell)
        return require_unaimed(call, arena_printf(call->arena, "Using %s casts no known spell",
                                                  item_called(item))) &&
               use_item(call->play, holder, item, count);
    if (!arg_casting(call, &casting))
        return false;
    const Item used = *item;
    aim_at_drinker(call->arena, &casting, item);
    if (count > 1 && !item->charged)
        return bad_input(call->error, "Each %s is a casting of its own. Use them one at a time.",
                         item->name);
    return require_holding(call, &casting, item) && use_item(call->play, holder, item, count) &&
           cast_held(call, &casting, &used);
}
