/* M6: saves against a spell that deals no damage, and what Luck makes of them afterwards (K7). */
#include "enchantments.h"
#include "rules/combat/steps.h"
#include "rules/luck/steps.h"
#include "steps.h"
#include "working.h"

/* Ruling: a caster doesn't resist his own spell. */
static bool rolls_save(const Casting *casting, const Character *target)
{
    return casting->spell->save == SPELL_SAVE_NEGATES && !casting->no_save &&
           target != casting->caster && !characters_include(casting->saved, target);
}

bool begin_saves(Play *play, const Casting *casting, Saving *saving)
{
    const LuckUse *use = casting->luck.use;
    bool any = false;
    for (int i = 0; i < casting->targets.count; i++)
        any |= rolls_save(casting, casting->targets.items[i]);
    *saving = (Saving){.casting = casting, .bonus = casting->save_bonus};
    if (use && any && luck_fits(use, OCCASION_SAVE))
        saving->luck = &casting->luck;
    else if (!spend_before(play, casting->caster, &casting->luck, OCCASION_DAMAGE))
        return false;

    const Spending *critical = waiting_use(play, casting->caster, WORKS_MAX_SPELL);
    if (any && critical && critical->value > 0) {
        saving->bonus -= critical->value;
        use_up(play, casting->caster, critical, 0, 0);
    } else if (use && luck_fits(use, OCCASION_DAMAGE)) {
        remark_if_idle(play, use, "this casting rolls no dice for it");
    }
    return true;
}

bool saved_at_table(Play *play, const Casting *casting, const Character *target)
{
    return characters_include(casting->saved, target) &&
           record(play, ENTRY_SAVE, target, "M6", "saves against spell");
}

const Trial *roll_spell_save(Play *play, const Saving *saving, Character *target)
{
    return rolls_save(saving->casting, target) &&
                   roll_save(play, target, SAVE_SPELL, saving->bonus, saving->luck)
               ? last_trial(play->state, target, TRIAL_SAVE)
               : NULL;
}

static bool take_hold(Play *play, Character *target, SpellAtStake *stake)
{
    const Spell spell = {.name = stake->spell, .working = (SpellWorking)stake->working};
    int had = target->effects.count;
    bool taken = enchant(play, target,
                         (Enchanting){.spell = &spell,
                                      .caster = character_in_play(play->state, stake->caster),
                                      .level = stake->level,
                                      .term = {(TermKind)stake->term, stake->length}});
    stake->holds = target->effects.count > had;
    return taken;
}

/* The newest of its name is this casting's; an earlier one stays. */
static void lift(Play *play, Character *target, SpellAtStake *stake)
{
    int index = target->effects.count - 1;
    while (index >= 0 && !text_equal(text_fold(play->arena, target->effects.items[index].name),
                                     text_fold(play->arena, stake->spell)))
        index--;
    stake->holds = false;
    if (index < 0)
        return;
    bool secret = target->effects.items[index].secret;
    LIST_REMOVE(play->arena, &target->effects, index);
    Entry *entry = record(play, ENTRY_EFFECT_END, target, "K7", "shakes off %s", stake->spell);
    entry->topic = stake->spell;
    entry->concealed |= secret;
}

/* What it did was the table's to enter, and so is the table's to take back. */
static bool settle_instant(Play *play, const Character *target, const char *spell, bool saved)
{
    const char *outcome = saved ? "escapes" : "is struck after all by";
    Entry *entry = record(play, ENTRY_SAVE, target, "K7", "%s %s", outcome, spell);
    entry->public_text = arena_printf(play->arena, "%s %s the spell", target->name, outcome);
    if (saved)
        remark(play, "Whatever was entered for its effect on %s is the table's to take back (M6).",
               target->name);
    else
        remark(play, "What it does to %s is the table's (M6).", target->name);
    return true;
}

bool settle_spell(Play *play, Character *target, Trial save)
{
    keep_trial(play, target, &save);
    bool saved = trial_succeeded(play->tables, &save);
    if (save.stake.instant)
        return settle_instant(play, target, save.stake.spell, saved);
    if (saved && save.stake.holds)
        lift(play, target, &save.stake);
    else if (!saved && !target->dead && !take_hold(play, target, &save.stake))
        return false;
    keep_trial(play, target, &save);
    return true;
}
