/* K5: a drain is kept for the minute, so that an impossible save can take it back. */
#include "luckbook/rules/combat.h"
#include "luckbook/rules/sheet.h"
#include "luckbook/rules/slots.h"
#include "rules/life/steps.h"
#include "rules/luck/steps.h"
#include "steps.h"

static Drain drain_of(const Wound *wound)
{
    DrainKind kind = wound->drain_permanent ? DRAIN_PERMANENT : DRAIN_BY_UNDEAD;
    return (Drain){.kind = wound->drain_length ? DRAIN_FOR_A_TIME : kind,
                   .levels = wound->blow.drain,
                   .length = wound->drain_length};
}

static bool drain_and_keep(Play *play, Character *character, Drain how, Stamp stamp)
{
    const Character before = *character;
    if (!drain(play, character, how))
        return false;
    keep_wound(play, character,
               &(Wound){.stamp = stamp,
                        .blow.drain = how.levels,
                        .secret = play->secret,
                        .drain_alone = true,
                        .drain_permanent = how.kind == DRAIN_PERMANENT,
                        .drain_length = how.length,
                        .hp = before.hp.current - character->hp.current,
                        .owed_hp = character->hp.owed - before.hp.owed,
                        .levels = levels_drained(character) - levels_drained(&before),
                        .drained_life = life_current(&before) - life_current(character)});
    return true;
}

bool suffer_drain(Play *play, Character *character, Drain how)
{
    return drain_and_keep(play, character, how, stamp_now(play));
}

static void end_spell(Play *play, Character *character, const Wound *wound)
{
    for (int i = character->drained.spells.count - 1; i >= 0; i--) {
        const Enervation *spell = &character->drained.spells.items[i];
        if (spell->ends == now(play) + wound->drain_length && spell->levels == wound->levels) {
            LIST_REMOVE(play->arena, &character->drained.spells, i);
            return;
        }
    }
}

static void take_back_drain(Play *play, Character *character, Wound wound)
{
    DrainKind kind = drain_of(&wound).kind;
    if (kind == DRAIN_FOR_A_TIME)
        end_spell(play, character, &wound);
    else
        give_back(wound.drain_permanent ? &character->drained.permanent
                                        : &character->drained.undead,
                  wound.levels);
    if (character->drained.undead == 0)
        character->drained.returns = 0;
    recall_spells(play, character);
    give_back(&character->life.lost[kind == DRAIN_FOR_A_TIME ? CAUSE_ENERVATION : CAUSE_DRAIN],
              wound.drained_life);
    give_back(&character->hp.owed, wound.owed_hp);
    gain_hp(character, wound.hp);
    wound.blow.drain = 0;
    keep_wound(play, character, &wound);
    record(play, ENTRY_LEVEL_RETURN, character, "K5", "is spared the drain")->concealed |=
        wound.secret;
    settle_life(play, character);
}

static bool redo_drain(Play *play, Character *character, const Wound *wound, int levels)
{
    Wound changed = *wound;
    changed.blow.drain = levels;
    if (wound->pending)
        keep_wound(play, character, &changed);
    else if (!wound->drain_alone)
        return redo_wound(play, character, wound, changed.blow);
    else if (!character->dead && levels > 0)
        return drain_and_keep(play, character, drain_of(&changed), wound->stamp);
    else if (!character->dead)
        take_back_drain(play, character, *wound);
    return true;
}

bool settle_drain(Play *play, Character *character, const Trial *save)
{
    const Wound *wound = wound_numbered(play->state, character, save->blow.trial);
    int levels = trial_succeeded(play->tables, save) ? 0 : save->blow.drain;
    return !wound || wound->blow.drain == levels || redo_drain(play, character, wound, levels);
}

bool save_against_drain(Play *play, Character *character)
{
    Trial save = *last_trial(play->state, character, TRIAL_SAVE);
    const Wound *wound = last_drain(play->state, character);
    if (!save.impossible || !wound)
        return true;
    save.blow = (Blow){.drain = wound->blow.drain, .trial = wound->stamp.serial};
    keep_trial(play, character, &save);
    return settle_drain(play, character, &save);
}
