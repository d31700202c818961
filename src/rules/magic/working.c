/* M6 and M7: what a spell does to its targets. */
#include "working.h"

#include "enchantments.h"
#include "luckbook/rules/sheet.h"
#include "rules/combat/steps.h"
#include "rules/luck/steps.h"
#include "steps.h"

/* The target, and the save that he rolled, which is NULL if he had none. */
typedef struct {
    Character *target;
    const Trial *save;
    Term term;
} Touch;

typedef bool Work(Play *play, const Working *working, Touch touch);

bool spell_raises(const Spell *spell)
{
    return spell->working == SPELL_RAISE_DEAD || spell->working == SPELL_RESURRECTION;
}

bool has_term(const Working *working)
{
    return working->casting->duration || working->figures.lasting == LASTS_A_WHILE;
}

bool spell_term(Play *play, const Working *working, Term *term)
{
    Duration duration = {0};
    *term = (Term){.kind = UNTIL_ENDED};
    if (working->casting->duration)
        return term_of(play, working->casting->duration, term);
    return !has_term(working) ||
           (duration_parse(play->arena, working->figures.duration, &duration, play->error) &&
            term_of(play, &duration, term));
}

static bool put_under(Play *play, const Working *working, Touch touch)
{
    const Casting *casting = working->casting;
    if (!touch.save)
        return enchant(play, touch.target,
                       (Enchanting){.spell = casting->spell,
                                    .caster = casting->caster,
                                    .level = working->level,
                                    .term = touch.term});
    Trial save = *touch.save;
    save.stake = (SpellAtStake){.spell = casting->spell->name,
                                .working = (int)casting->spell->working,
                                .level = working->level,
                                .caster = casting->caster->id,
                                .length = touch.term.length,
                                .term = (int)touch.term.kind};
    return settle_spell(play, touch.target, save);
}

/* The drain is held beside the save even when that is passed, since Luck may yet overturn it. */
static bool drain_unless_saved(Play *play, Touch touch, Drain how)
{
    if (!touch.save)
        return suffer_drain(play, touch.target, how);
    Trial save = *touch.save;
    Wound wound = {.stamp = stamp_now(play),
                   .secret = play->secret,
                   .drain_alone = true,
                   .drain_permanent = how.kind == DRAIN_PERMANENT,
                   .drain_length = how.length};
    save.blow = (Blow){.drain = how.levels, .trial = wound.stamp.serial};
    keep_wound(play, touch.target, &wound);
    keep_trial(play, touch.target, &save);
    return settle_drain(play, touch.target, &save);
}

static bool enervate(Play *play, const Working *working, Touch touch)
{
    int levels = working->level / play->tables->life.enervation_step;
    if (levels > 0)
        return drain_unless_saved(play, touch,
                                  (Drain){DRAIN_FOR_A_TIME, levels, touch.term.length});
    remark(play, "At level %d it drains no level from %s (M7).", working->level,
           touch.target->name);
    return true;
}

static bool drain_energy(Play *play, const Working *working, Touch touch)
{
    (void)working;
    return drain_unless_saved(
        play, touch,
        (Drain){.kind = DRAIN_PERMANENT, .levels = play->tables->life.energy_drain_levels});
}

/* Whatever leaves no effect behind. */
static bool work_at_once(Play *play, const Working *working, Touch touch)
{
    const Spell *spell = working->casting->spell;
    Character *target = touch.target;
    if (touch.save) {
        Trial save = *touch.save;
        save.stake = (SpellAtStake){.spell = spell->name, .instant = true};
        keep_trial(play, target, &save);
        if (trial_succeeded(play->tables, &save))
            return true;
    }
    if (spell_raises(spell))
        return raise_dead(play, target, spell->working == SPELL_RESURRECTION, NULL);
    if (spell->working == SPELL_DEATH)
        return death_spell(play, target);
    if (spell->working == SPELL_HEAL || spell->working == SPELL_RESTORATION)
        return restore(play, target, spell->working == SPELL_HEAL ? CURE_HEAL : CURE_RESTORATION);
    if (working->figures.heals_all)
        return heal(play, target, hp_max(target) - target->hp.current);
    remark(play, "What it does to %s is the table's (M6).", target->name);
    return true;
}

static Work *work_of(const Working *working)
{
    switch (working->casting->spell->working) {
    case SPELL_ENERVATION:
        return enervate;
    case SPELL_ENERGY_DRAIN:
        return drain_energy;
    case SPELL_DEATH:
    case SPELL_HEAL:
    case SPELL_RESTORATION:
    case SPELL_RAISE_DEAD:
    case SPELL_RESURRECTION:
        return work_at_once;
    default:
        return has_term(working) || working->figures.lasting == LASTS_AS_THE_TABLE_SAYS ||
                       gives_light(working->casting->spell->name)
                   ? put_under
                   : work_at_once;
    }
}

static bool work_on_each(Play *play, const Working *working)
{
    Work *work = work_of(working);
    Saving saving;
    Term term;
    bool took_hold = false;
    if (!begin_saves(play, working->casting, &saving) || !spell_term(play, working, &term))
        return false;
    for (int i = 0; i < working->targets.count && !failed(play->error); i++) {
        Character *target = working->targets.items[i];
        if (saved_at_table(play, working->casting, target))
            continue;
        const Trial *save = roll_spell_save(play, &saving, target);
        took_hold |= !save || !trial_succeeded(play->tables, save);
        if (!failed(play->error))
            work(play, working, (Touch){target, save, term});
    }
    if (work == put_under && !has_term(working) && took_hold &&
        working->casting->spell->working != SPELL_ARMOR)
        remark(play, "How long it lasts is the table's to say (M6). It holds until effect end; "
                     "or undo, and cast it with --for.");
    return !failed(play->error);
}

bool work_spell(Play *play, const Working *working)
{
    const Casting *casting = working->casting;
    bool on_anyone = working->targets.count > 0;
    if (on_anyone && casting->spell->save == SPELL_SAVE_SPECIAL && !spell_raises(casting->spell) &&
        casting->saved.count == 0 && !casting->no_save)
        remark(play, "Any save is the table's to judge (M6): --half names those who make one.");
    if (on_anyone && working->figures.damage)
        return harm_by_spell(play, working);
    if (on_anyone && working->figures.healing)
        return heal_by_spell(play, working);
    if (casting->targets.count == 0 && (working->figures.damage || working->figures.healing))
        return roll_for_the_table(play, working);
    return work_on_each(play, working);
}
