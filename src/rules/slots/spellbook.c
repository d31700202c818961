/* M2: a wizard's spellbook. */
#include "luckbook/base/limits.h"
#include "luckbook/rules/sheet.h"
#include "steps.h"

/* One page serves a spell and its reversed form. */
static const char *page_name(const char *name, const char *reverses)
{
    return reverses ? reverses : name;
}

static int page_of(const Character *character, const char *name)
{
    for (int i = 0; i < character->spells.book.count; i++)
        if (text_equal(character->spells.book.items[i].name, name))
            return i;
    return -1;
}

bool has_in_spellbook(const Character *character, const Spell *spell)
{
    return spell->list == SPELLS_WIZARD &&
           page_of(character, page_name(spell->name, spell->reverses)) >= 0;
}

static bool require_spellbook(Play *play, const Character *character)
{
    if (has_spell_list(play->tables, character, SPELLS_WIZARD) || casts_without_slots(character))
        return true;
    if (has_spell_list(play->tables, character, SPELLS_PRIEST))
        return refuse(play->error, "M2",
                      "%s knows every priest's spell, and keeps no spellbook (M2). `spell "
                      "prepare` gives him his daily list.",
                      character->name);
    return refuse(
        play->error, "M2",
        "%s has no class that keeps a spellbook (M2). `cast` records a spell from anyone.",
        character->name);
}

static bool write_page(Play *play, Character *character, const Spell *spell)
{
    if (character->spells.book.count >= LIMIT_SPELLBOOK)
        return bad_input(play->error,
                         "A spellbook holds at most %d spells. `spell forget` makes room.",
                         LIMIT_SPELLBOOK);
    KnownSpell page = {page_name(spell->name, spell->reverses), spell->level};
    LIST_APPEND(play->arena, &character->spells.book, &page);
    remark_on_learning(play, character, spell);
    return true;
}

static bool try_to_learn(Play *play, Character *character, const Spell *spell)
{
    int chance = chance_to_learn(play->arena, play->tables, character, spell);
    int rolled = roll(play, "1d100", arena_printf(play->arena, "learning %s", spell->name));
    const char *shown = rolled_text(play, "1d100", rolled);
    if (left_unrolled(play)) {
        record(play, ENTRY_SPELLS, character, "M2", "tries to learn %s: %s against %d%%",
               spell->name, shown, chance);
        return true;
    }
    bool learned = rolled <= chance;
    if (failed(play->error) || (learned && !write_page(play, character, spell)))
        return false;
    Entry *entry = record(play, ENTRY_SPELLS, character, "M2", "%s %s: %s against %d%%",
                          learned ? "learns" : "fails to learn", spell->name, shown, chance);
    entry->verdict = learned ? VERDICT_SUCCESS : VERDICT_FAILURE;
    return true;
}

static bool require_learnable(Play *play, const Character *character, Spells spells, bool check)
{
    if (!require_spellbook(play, character) ||
        (check && !require_alive(play, character, "learn a spell")))
        return false;
    if (check && ability_now(play->tables, character, SCORE_INT) == UNKNOWN_SCORE)
        return refuse(play->error, "M2",
                      "The chance to learn comes from INT, and %s's is not known (M2). Set it, or "
                      "leave out --check.",
                      character->name);
    for (int i = 0; i < spells.count; i++)
        if (spells.items[i]->list != SPELLS_WIZARD)
            return refuse(play->error, "M2",
                          "Only priests have %s, so it goes in no spellbook (M2). `spell define` "
                          "can make a wizard's spell like it.",
                          spells.items[i]->name);
    return true;
}

bool learn_spells(Play *play, Character *character, Spells spells, bool check)
{
    bool going = require_learnable(play, character, spells, check);
    Words written = {0};
    for (int i = 0; going && i < spells.count; i++) {
        const Spell *spell = spells.items[i];
        if (has_in_spellbook(character, spell)) {
            remark(play, "%s's spellbook already has %s.", character->name, spell->name);
        } else if (check) {
            going = try_to_learn(play, character, spell);
        } else {
            going = write_page(play, character, spell);
            VEC_PUSH(play->arena, &written, page_name(spell->name, spell->reverses));
        }
    }
    if (going && written.count > 0)
        record(play, ENTRY_SPELLS, character, "M2", "learns %s",
               words_join(play->arena, written, ", "));
    return going;
}

bool forget_spell(Play *play, Character *character, const char *name)
{
    int page = page_of(character, name);
    if (page < 0)
        return refuse(play->error, "M2",
                      "%s's spellbook doesn't have %s. The sheet lists what it has.",
                      character->name, name);
    LIST_REMOVE(play->arena, &character->spells.book, page);
    DailyList *daily = &character->spells.daily;
    int listed = daily->count;
    for (int i = listed - 1; i >= 0; i--) {
        const SpellCopy *copy = &daily->items[i];
        if (copy->list == SPELLS_WIZARD && text_equal(page_name(copy->name, copy->reverses), name))
            LIST_REMOVE(play->arena, daily, i);
    }
    record(play, ENTRY_SPELLS, character, "M2", "strikes %s from the spellbook%s", name,
           daily->count < listed ? " and the daily list" : "");
    return true;
}
