#include <string.h>

#include "luckbook/rules/spells.h"

enum { HIGHEST_PRIEST_LEVEL = 7 };

static Spell *own_spell(const State *state, SpellList list, const char *name)
{
    return state_look_up(state, &SPELL_SHAPE, spell_key(state->arena, list, name));
}

const Spell *spell_named(const State *state, SpellList list, const char *name)
{
    const Spell *own = own_spell(state, list, name);
    return own ? own : built_in_spell(state->arena, list, name);
}

static bool is_same(const Spell *known, Spell spell)
{
    if (!known)
        return false;
    spell.key = known->key;
    for (int i = 0; i < SPELL_SHAPE.fields.count; i++)
        if (!field_equal(&SPELL_SHAPE.fields.items[i], known, &spell))
            return false;
    return true;
}

/* A daily list writes two copies as "sleep x2". */
static bool ends_in_count(const char *name)
{
    const char *last = strrchr(name, ' ');
    return last && last[1] == 'x' && last[2] && !last[2 + strspn(last + 2, "0123456789")];
}

static bool require_sound(Play *play, const Spell *spell)
{
    if (!require_label(play, spell->name))
        return false;
    if (text_has_controls(spell->name))
        return bad_input(play->error, "A spell's name can't hold control characters. Retype it.");
    if (!*spell_letters(play->arena, spell->name) || ends_in_count(spell->name))
        return bad_input(play->error, "A spell's name needs a letter, and can't end in a count "
                                      "such as x2. Give it another.");
    if (spell->list == SPELLS_PRIEST && spell->level > HIGHEST_PRIEST_LEVEL)
        return bad_input(play->error, "A priest's spells go up to level %d. Give %s a lower one.",
                         HIGHEST_PRIEST_LEVEL, spell->name);
    if (spell->damage && spell->healing)
        return bad_input(play->error, "A spell deals damage or heals, not both. Clear one, or "
                                      "define the reversed form as a spell of its own.");
    return spell_check(play->arena, spell, play->error);
}

/* Seats aren't told, since the DM may be preparing a foe. */
static bool record_spell(Play *play, const Spell *spell, const char *outcome)
{
    record(play, ENTRY_RULES, NULL, "M6", "The %s spell %s %s", SPELL_LIST_WORDS[spell->list],
           spell->name, outcome)
        ->concealed = true;
    return true;
}

bool define_spell(Play *play, Spell spell)
{
    if (!require_sound(play, &spell))
        return false;
    Spell *own = own_spell(play->state, spell.list, spell.name);
    const Spell *built_in = built_in_spell(play->arena, spell.list, spell.name);
    if (is_same(own ? own : built_in, spell))
        return true;
    if (own && is_same(built_in, spell))
        return drop_spell(play, own);
    const char *outcome = own || built_in ? "is changed" : "is added";
    own = own ? own : state_make(play->state, &SPELL_SHAPE);
    *own = spell;
    own->key = spell_key(play->arena, spell.list, spell.name);
    return record_spell(play, own, outcome);
}

bool drop_spell(Play *play, const Spell *spell)
{
    Spell dropped = *spell;
    Spell *own = own_spell(play->state, dropped.list, dropped.name);
    if (!own)
        return refuse(play->error, "M6",
                      "The %s spell %s is built in (M6). Only the campaign's own can be dropped, "
                      "and `spell list own` shows them.",
                      SPELL_LIST_WORDS[dropped.list], dropped.name);
    *own = (Spell){0};
    return record_spell(play, &dropped,
                        built_in_spell(play->arena, dropped.list, dropped.name)
                            ? "is as built in again"
                            : "is dropped");
}
