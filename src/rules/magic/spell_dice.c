/* M6: a spell's damage and healing, and the Luck that bears on its dice (K5). */
#include "enchantments.h"
#include "luckbook/rules/sheet.h"
#include "rules/combat/steps.h"
#include "rules/life/steps.h"
#include "rules/luck/steps.h"
#include "working.h"

bool luck_bears_on_spell(Arena *arena, const LuckUse *use, const Spell *spell, int level)
{
    SpellFigures figures = spell_figures(arena, spell, level);
    const char *dice = figures.damage ? figures.damage : figures.healing;
    DiceRange range = dice ? dice_range(dice, &(Error){0}) : (DiceRange){0};
    bool has_save =
        spell->save == SPELL_SAVE_NEGATES || (figures.damage && spell->save == SPELL_SAVE_HALF);
    switch (use->works) {
    case WORKS_MAX_DAMAGE:
        return range.dice > 0 && is_small_spell(range, use->bonus);
    case WORKS_REROLL_LOW:
        return range.dice > 1;
    case WORKS_MAX_SPELL:
        return range.dice > 1 || (use->bonus > 0 && has_save);
    case WORKS_BONUS:
        return figures.damage != NULL;
    default:
        return false;
    }
}

static Harm harm_of(const Working *working)
{
    static const Save AGAINST_SPELLS = SAVE_SPELL;
    const Casting *casting = working->casting;
    const Spell *spell = casting->spell;
    bool has_save = spell->save == SPELL_SAVE_HALF || spell->save == SPELL_SAVE_NEGATES;
    return (Harm){.targets = working->targets,
                  .halved = casting->saved,
                  .dice = working->figures.damage,
                  .necrotic = spell->working == SPELL_VAMPIRIC_TOUCH,
                  .dealer = casting->caster,
                  .save = has_save && !casting->no_save ? &AGAINST_SPELLS : NULL,
                  .save_bonus = casting->save_bonus,
                  .spell = true,
                  .negated_by_save = spell->save == SPELL_SAVE_NEGATES,
                  .feeds = spell->working == SPELL_VAMPIRIC_TOUCH,
                  .luck = casting->luck};
}

/* One use of Luck serves the whole spell, so it is made to wait again for each target's dice. */
static bool strike_each(Play *play, const Working *working, Harm harm)
{
    Characters named = working->casting->targets;
    const Spending *waiting = waiting_use(play, harm.dealer, WORKS_MAX_SPELL);
    waiting = waiting ? waiting : waiting_use(play, harm.dealer, WORKS_REROLL_LOW);
    const Spending luck = waiting ? *waiting : (Spending){0};
    for (int i = 0; i < named.count && !failed(play->error); i++) {
        int missiles = (working->figures.missiles + named.count - 1 - i) / named.count;
        if (!characters_include(working->targets, named.items[i]))
            continue;
        if (luck.use)
            keep_spending(play, harm.dealer, &luck);
        harm.targets = (Characters){&named.items[i], 1, 1};
        harm.dice = missile_dice(play->arena, &working->figures, missiles);
        deal_harm(play, &harm);
    }
    return !failed(play->error);
}

/* Ruling: missiles are shared out evenly, the first named taking the odd ones. */
static bool share_missiles(Play *play, const Working *working, Harm harm)
{
    int missiles = working->figures.missiles;
    int targets = working->casting->targets.count;
    if (targets > missiles)
        return refuse(play->error, "M6",
                      "At level %d it has %d missile%s, too few for %d targets (M6). Name fewer.",
                      working->level, missiles, plural(missiles), targets);
    if (harm.luck.use && harm.luck.use->works == WORKS_MAX_DAMAGE)
        return refuse(play->error, "K5",
                      "%s is for a spell of one die (K5). Use max-spell instead.",
                      harm.luck.use->name);
    if (!spend_before(play, harm.dealer, &harm.luck, OCCASION_DAMAGE))
        return false;
    harm.luck = (LuckSpending){0};
    return strike_each(play, working, harm);
}

static bool has_saved(const Play *play, const Working *working, const Character *target)
{
    if (characters_include(working->casting->saved, target))
        return true;
    const Trial *save = harm_of(working).save ? last_trial(play->state, target, TRIAL_SAVE) : NULL;
    return save && trial_succeeded(play->tables, save);
}

/* Ruling: it is over for whoever saved. */
static bool leave_recurring(Play *play, const Working *working)
{
    Minute round = play->tables->time.round;
    Effect effect = {.name = working->casting->spell->name,
                     .dice = working->figures.damage,
                     .recurs = now(play) + round};
    Term term = {FOR_A_TIME, (working->figures.rounds - 1) * round};
    for (int i = 0; i < working->targets.count && !failed(play->error); i++) {
        Character *target = working->targets.items[i];
        if (!target->dead && !has_saved(play, working, target))
            add_effect(play, target, effect, term);
    }
    return !failed(play->error);
}

bool harm_by_spell(Play *play, const Working *working)
{
    const SpellFigures *figures = &working->figures;
    Harm harm = harm_of(working);
    if (figures->missiles > 0 && working->casting->targets.count > 1)
        return share_missiles(play, working, harm);
    return deal_harm(play, &harm) && (figures->rounds <= 1 || leave_recurring(play, working));
}

static bool lend_by_spell(Play *play, const Working *working)
{
    const Casting *casting = working->casting;
    int amount = roll_spell_dice(play, working->figures.healing, casting->caster, &casting->luck,
                                 OCCASION_HEALING);
    Enchanting how = {.spell = casting->spell, .caster = casting->caster, .level = working->level};
    if (failed(play->error) || !spell_term(play, working, &how.term))
        return false;
    for (int i = 0; i < working->targets.count; i++) {
        Character *target = working->targets.items[i];
        if (!enchant(play, target, how))
            return false;
        Minute ends = target->effects.items[target->effects.count - 1].ends;
        lend_hp(play, target, amount, (ends ? ends : next_dawn(play->state)) - now(play));
    }
    return true;
}

bool heal_by_spell(Play *play, const Working *working)
{
    const Casting *casting = working->casting;
    return working->figures.temporary ? lend_by_spell(play, working)
                                      : heal_with(play, working->targets, working->figures.healing,
                                                  casting->caster, &casting->luck);
}

bool roll_for_the_table(Play *play, const Working *working)
{
    const Casting *casting = working->casting;
    const char *damage = working->figures.damage;
    const char *dice = damage ? damage : working->figures.healing;
    int amount = roll_spell_dice(play, dice, casting->caster, &casting->luck,
                                 damage ? OCCASION_DAMAGE : OCCASION_HEALING);
    remark(play, "It %s %s.", damage ? "deals" : "heals", rolled_text(play, dice, amount));
    return !failed(play->error);
}
