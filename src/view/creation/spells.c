/* Spells, as a new character chooses from them. */
#include "luckbook/view/creation.h"
#include "luckbook/view/daily_list.h"

static CreationOption option_for(Arena *arena, const Tables *tables, const Character *caster,
                                 const Spell *spell, const char *name)
{
    Text about = {.arena = arena};
    text_add(&about, TITLE "%s\n", text_capitalized(arena, spell->name));
    Words facts = view_spell_facts(arena, tables, caster, spell);
    for (int i = 0; i < facts.count; i++)
        text_add(&about, "%s\n", facts.items[i]);
    return (CreationOption){name, .about = text_string(&about),
                            .aside = view_spell_level(arena, spell->level)};
}

CreationOptions view_spells_for_book(Arena *arena, const State *state, const Character *caster)
{
    Spells open = view_spells_open_to(arena, state, caster);
    CreationOptions options = {0};
    for (int i = 0; i < open.count; i++) {
        const Spell *spell = open.items[i];
        if (spell->list == SPELLS_WIZARD && !spell->reverses)
            VEC_PUSH(arena, &options,
                     option_for(arena, &state->tables, caster, spell,
                                view_spell_name(arena, spell->name)));
    }
    return options;
}

CreationOptions view_spells_for_list(Arena *arena, const State *state, const Character *caster)
{
    const Tables *tables = &state->tables;
    Spells open = view_spells_open_to(arena, state, caster);
    CreationOptions options = {0};
    for (int i = 0; i < open.count; i++) {
        const Spell *spell = open.items[i];
        if (view_knows_spell(caster, spell))
            VEC_PUSH(arena, &options,
                     option_for(arena, tables, caster, spell,
                                view_spell_word(arena, tables, caster, copy_of_spell(spell))));
    }
    return options;
}

Words tally_spellbook(Arena *arena, const Tables *tables, const Character *character)
{
    (void)tables;
    Words book = view_spellbook(arena, character);
    Words lines = {0};
    VEC_PUSH(arena, &lines,
             arena_printf(arena, GOOD "%d spell%s" PLAIN " in his book", book.count,
                          plural(book.count)));
    VEC_PUSH(arena, &lines, words_join(arena, book, ", "));
    return lines;
}

Words tally_spells(Arena *arena, const Tables *tables, const Character *character)
{
    return view_slot_lines(arena,
                           view_slot_rows(arena, tables, character, character->spells.daily));
}
