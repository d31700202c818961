/* M8: an adept's effect, or a charm, that names a spell. */
#include "command/parse/arguments.h"
#include "luckbook/base/limits.h"
#include "luckbook/book/spells.h"
#include "luckbook/rules/slots.h"
#include "sources.h"

static SpellList list_of(const Call *call, const Character *worker)
{
    if (worker->adept.kind == MAGIC_NONE)
        return own_spell_list(call->play->tables, worker);
    return worker->adept.kind == MAGIC_DIVINE ? SPELLS_PRIEST : SPELLS_WIZARD;
}

bool read_named_effect(Call *call, const Character *worker, const char *name, const char *level,
                       Charm *effect)
{
    *effect = (Charm){.spell = name};
    if (level)
        return text_to_int(level, "LEVEL", 0, LIMIT_SPELL_LEVEL, &effect->level, call->error);
    const Spell *spell =
        require_label(call->play, name)
            ? book_spell(call->book, call->state, name, list_of(call, worker), call->error)
            : NULL;
    if (!spell)
        return false;
    effect->level = spell->level;
    return true;
}

/* Of two with one name, it is the one of the level that was paid for. */
static const Spell *spell_meant(Call *call, const Character *worker, Charm effect)
{
    const Spell *own =
        book_spell(call->book, call->state, effect.spell, list_of(call, worker), call->error);
    if (!own || own->level == effect.level)
        return own;
    const Spell *other = spell_find(call->state, effect.spell,
                                    own->list == SPELLS_WIZARD ? SPELLS_PRIEST : SPELLS_WIZARD);
    return other && other->level == effect.level ? other : own;
}

bool work_named_effect(Call *call, Character *worker, Charm effect, Maybe caster_level,
                       const char *manner)
{
    if (!effect.spell)
        return require_unaimed(call, "The effect names no spell");
    const Spell *known = NULL;
    if (!known_spell(call, effect.spell, list_of(call, worker), &known))
        return false;
    if (!arg(call, "--on") && (!known || call->play->tables->game == GAME_ALL)) /* G2 */
        return require_unaimed(call, "Nobody is named with --on");
    Casting casting = {.caster = worker,
                       .spell = spell_meant(call, worker, effect),
                       .source = SOURCE_FREE,
                       .manner = manner,
                       .level = caster_level};
    return casting.spell && arg_casting(call, &casting) &&
           cast_untold_if(call->play, &casting, effect.secret);
}
