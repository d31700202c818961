/* What items, effects and charms have in common. */
#include "sources.h"

#include "command/parse/arguments.h"
#include "luckbook/book/spells.h"

bool known_spell(Call *call, const char *text, SpellList preferred, const Spell **spell)
{
    if (!book_load_spell(call->book, call->state, text, call->error))
        return false;
    *spell = spell_find(call->state, text, preferred);
    return true;
}

bool require_unaimed(Call *call, const char *what)
{
    static const char *const OPTIONS[] = {"--on",   "--half", "--no-save", "--luck",
                                          "--burn", "--for",  "--dice"};
    for (int i = 0; i < COUNT_OF(OPTIONS); i++)
        if (arg(call, OPTIONS[i]))
            return bad_input(call->error, "%s, so %s has nothing to bear on. Leave it out.", what,
                             OPTIONS[i]);
    return true;
}

bool cast_untold_if(Play *play, const Casting *casting, bool untold)
{
    int first = play->entries.count;
    int first_roll = play->roller.made.count;
    if (!cast_spell(play, casting))
        return false;
    if (!untold)
        return true;
    keep_rolls_secret(play, first_roll);
    for (int i = first; i < play->entries.count; i++)
        play->entries.items[i].concealed |= play->entries.items[i].kind == ENTRY_CAST;
    return true;
}
