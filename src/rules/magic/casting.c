/* M3 and L8: who casts, and what it costs him. */
#include "enchantments.h"
#include "luckbook/model/games.h"
#include "luckbook/rules/fight.h"
#include "luckbook/rules/sheet.h"
#include "luckbook/rules/slots.h"
#include "rules/life/steps.h"
#include "working.h"

int spell_life_cost(Arena *arena, const Tables *tables, const Spell *spell)
{
    const CastingCost *cost = tables_casting_cost(tables, text_slug(arena, spell->name));
    return cost ? cost->life : 0;
}

static void remark_on_reach(Play *play, const Character *caster, const Spell *spell)
{
    if (caster->npc || !has_spell_list(play->tables, caster, spell->list))
        return;
    if (spell->level > list_slots(play->tables, caster, spell->list).highest)
        remark(play, "A spell of level %d is beyond %s's own (M1).", spell->level, caster->name);
    else if (spell->list == SPELLS_WIZARD && caster->spells.book.count > 0 &&
             !has_in_spellbook(caster, spell))
        remark(play, "%s's spellbook doesn't have %s (M2).", caster->name, spell->name);
}

/* Ruling: someone whose Mana isn't tracked pays none. */
static bool pay_mana(Play *play, Character *caster, const Spell *spell)
{
    remark_on_reach(play, caster, spell);
    int cost = spell->level * play->tables->mana.per_spell_level;
    if (ability_now(play->tables, caster, SCORE_MAN) != UNKNOWN_SCORE)
        return spend_mana(play, caster, cost);
    if (caster->npc)
        return true;
    const char *remedy =
        magic_of(play->tables, caster) != MAGIC_NONE
            ? "It needs his CON, and the score of his magic"
            : arena_printf(play->arena, "To give him some: set %s caster %s",
                           word_quote(play->arena, caster->name),
                           MAGIC_WORDS[spell->list == SPELLS_PRIEST ? MAGIC_DIVINE : MAGIC_ARCANE]);
    remark(play, "%s's Mana is unknown, so none is paid (S6). %s.", caster->name, remedy);
    return true;
}

static bool pay_for(Play *play, const Casting *casting)
{
    Character *caster = casting->caster;
    const Spell *spell = casting->spell;
    if (casting->source == SOURCE_FREE)
        note_casting(play, caster);
    if (casting->source != SOURCE_MEMORY)
        return true;
    if (!caster->npc && !has_spell_list(play->tables, caster, spell->list) && spell->level > 0)
        remark(play, "%s has no class that casts a %s's spells.", caster->name,
               SPELL_LIST_WORDS[spell->list]);
    return spend_copy(play, caster, spell) &&
           (!casts_by_mana(play->tables) || pay_mana(play, caster, spell));
}

static SpellFigures figures_of(Arena *arena, const Casting *casting, int level)
{
    SpellFigures figures = spell_figures(arena, casting->spell, level);
    if (!casting->dice)
        return figures;
    figures.missiles = 0;
    if (figures.healing || figures.heals_all)
        figures.healing = casting->dice;
    else
        figures.damage = casting->dice;
    return figures;
}

/* A flame blade, or a wall of fire: it lasts, and its damage is for whoever meets it later. */
static bool is_kept_in_hand(const Working *working)
{
    const Casting *casting = working->casting;
    Characters named = casting->targets;
    return working->figures.damage && has_term(working) &&
           (named.count == 0 || (named.count == 1 && named.items[0] == casting->caster));
}

/* Ruling: with nobody named, a spell that lasts and can do him no harm is upon its caster. */
static bool falls_on_caster(const Working *working)
{
    const Spell *spell = working->casting->spell;
    if (working->casting->targets.count > 0)
        return false;
    if (spell->save != SPELL_SAVE_NONE)
        return gives_light(spell->name);
    switch (spell->working) {
    case SPELL_PLAIN:
    case SPELL_BLESS:
    case SPELL_PRAYER:
    case SPELL_PROTECTION:
    case SPELL_SHIELD:
        return has_term(working);
    default:
        return spell->working == SPELL_ARMOR;
    }
}

static const char *figures_text(Arena *arena, const Working *working)
{
    const SpellFigures *figures = &working->figures;
    SpellSave save = working->casting->spell->save;
    Text text = {.arena = arena};
    if (figures->damage)
        text_join(&text, ", ", "%s damage", figures->damage);
    if (figures->healing)
        text_join(&text, ", ", "heals %s", figures->healing);
    if (save == SPELL_SAVE_HALF || save == SPELL_SAVE_NEGATES)
        text_join(&text, ", ", "%s", save == SPELL_SAVE_HALF ? "save for half" : "save negates");
    if (figures->lasting == LASTS_A_WHILE && !working->casting->duration)
        text_join(&text, ", ", "%s", figures->duration);
    return text.length > 0 ? arena_printf(arena, " (%s)", text_string(&text)) : "";
}

/* Players read of the targets only in their own entries, since any of them may be hidden. */
static void record_casting(Play *play, const Working *working, bool costs_life)
{
    const Casting *casting = working->casting;
    Arena *arena = play->arena;
    Text names = {.arena = arena};
    for (int i = 0; i < casting->targets.count; i++)
        text_add(&names, "%s%s", i == 0 ? " on " : ", ", casting->targets.items[i]->name);
    const char *deed =
        arena_printf(arena, "casts %s%s%s", casting->spell->name, casting->manner ? " " : "",
                     casting->manner ? casting->manner : "");
    Entry *entry = record(play, ENTRY_CAST, casting->caster, costs_life ? "L8" : "M6", "%s%s%s",
                          deed, text_string(&names), figures_text(arena, working));
    entry->topic = text_slug(arena, casting->spell->name);
    entry->public_text = arena_printf(arena, "%s %s", casting->caster->name,
                                      casting->caster->npc ? "casts a spell" : deed);
}

/* I10. If he leads the round, the turn stays his, wherever the spell puts him in the order. */
static void take_part_in_round(Play *play, const Working *working)
{
    State *state = play->state;
    Character *caster = working->casting->caster;
    if (!caster->fight.joined)
        return;
    caster->fight.cast = state->campaign.fight.round;
    if (!play->tables->combat.speed || has_acted(state, caster) ||
        working->casting->source == SOURCE_ITEM)
        return;
    if (fight_turn(state) == caster)
        state->campaign.fight.turn = caster->id;
    caster->fight.place.delay = casting_delay(play->tables, working->figures);
}

int casting_delay(const Tables *tables, SpellFigures figures)
{
    return figures.slow ? tables->combat.initiative_die : figures.initiative;
}

static void take_aim(Play *play, Working *working)
{
    const Casting *casting = working->casting;
    bool in_hand = is_kept_in_hand(working);
    if (in_hand)
        working->figures.damage = NULL;
    if (in_hand || falls_on_caster(working)) {
        VEC_PUSH(play->arena, &working->targets, casting->caster);
        return;
    }
    for (int i = 0; i < casting->targets.count; i++)
        if (!turns_aside(play, casting->targets.items[i], casting->spell))
            VEC_PUSH(play->arena, &working->targets, casting->targets.items[i]);
    if (casting->targets.count == 0)
        remark(play, "Nobody is named with --on, so what it does is the table's (M6).");
}

/* Ruling: what is cast from an item costs its user no Life, unless the DM says so. */
static int life_cost(Play *play, const Casting *casting)
{
    if (casting->life.given)
        return casting->life.value;
    bool exempt =
        casting->source == SOURCE_ITEM || (casting->caster->npc && !casting->caster->life.has);
    return exempt ? 0 : spell_life_cost(play->arena, play->tables, casting->spell);
}

bool cast_spell(Play *play, const Casting *casting)
{
    Character *caster = casting->caster;
    int first_roll = play->roller.made.count;
    int life = life_cost(play, casting);
    Working working = {.casting = casting,
                       .level = casting->level.given
                                    ? casting->level.value
                                    : casting_level(play->tables, caster, casting->spell->list)};
    working.figures = figures_of(play->arena, casting, working.level);
    if (!require_alive(play, caster, "cast") || !pay_for(play, casting) ||
        !spend_life(play, caster, CAUSE_CASTING, life, "L8"))
        return false;
    take_part_in_round(play, &working);
    record_casting(play, &working, life > 0);
    take_aim(play, &working);
    if (!work_spell(play, &working))
        return false;
    if (working.figures.healing && !casting->spell->key && casting->targets.count > 1)
        remark(play, "In the base game one casting of %s heals one creature.",
               casting->spell->name);
    if (caster->npc) /* its dice would tell the spell, and his level */
        keep_rolls_secret(play, first_roll);
    settle_life(play, caster);
    return true;
}
