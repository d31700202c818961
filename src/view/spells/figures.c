/* What a spell comes to in one caster's hands. */
#include "luckbook/book/spells.h"
#include "luckbook/model/games.h"
#include "luckbook/rules/luck.h"
#include "luckbook/rules/magic.h"
#include "luckbook/rules/sheet.h"
#include "luckbook/rules/slots.h"
#include "luckbook/view/choices.h"
#include "luckbook/view/spells.h"

static void add_dice(Text *text, SpellFigures figures)
{
    if (figures.missiles > 1)
        text_add(text, "%d missiles of %s", figures.missiles, figures.missile);
    else if (figures.damage)
        text_add(text, "%s damage%s", figures.damage, figures.rounds > 0 ? " a round" : "");
    if (figures.heals_all)
        text_join(text, ", ", "heals all");
    else if (figures.healing)
        text_join(text, ", ", figures.temporary ? "%s temporary hp" : "heals %s", figures.healing);
}

/* A "special" duration that no rule settles. */
static bool is_timed_by_the_table(const Spell *spell, SpellFigures figures)
{
    return figures.lasting == LASTS_AS_THE_TABLE_SAYS && spell->working != SPELL_ARMOR &&
           spell->working != SPELL_VAMPIRIC_TOUCH;
}

const char *view_spell_summary(Arena *arena, const Tables *tables, const Character *caster,
                               const Spell *spell)
{
    static const char *const SAVES[] = {[SPELL_SAVE_HALF] = "save for half",
                                        [SPELL_SAVE_NEGATES] = "a save negates",
                                        [SPELL_SAVE_SPECIAL] = "special save"};
    SpellFigures figures = spell_figures(arena, spell, casting_level(tables, caster, spell->list));
    Text text = {.arena = arena};
    add_dice(&text, figures);
    if (spell->save != SPELL_SAVE_NONE)
        text_join(&text, ", ", "%s", SAVES[spell->save]);
    if (figures.lasting == LASTS_A_WHILE)
        text_join(&text, ", ", "lasts %s", figures.duration);
    else if (is_timed_by_the_table(spell, figures))
        text_join(&text, ", ", "special duration");
    if (figures.slow)
        text_join(&text, ", ", "takes %s to cast", spell->casting_time);
    int life = spell_life_cost(arena, tables, spell);
    if (life > 0)
        text_join(&text, ", ", "costs %d Life", life);
    if (spell->notes)
        text_join(&text, "; ", "%s", spell->notes);
    return text_string(&text);
}

/* This only informs, so if the campaign's own can't be read it is `cast` that says why. */
const Spell *view_spell_named(Arena *arena, Book *book, const State *state, const Character *caster,
                              const char *name)
{
    State *library = state_new(arena);
    library->veiled = state->veiled;
    if (!book_load_spell(book, library, name, &(Error){0}))
        return NULL;
    return spell_find(library, name, own_spell_list(&state->tables, caster));
}

static void add_summary(Arena *arena, Book *book, const State *state, const Character *caster,
                        SheetRow *row)
{
    const Spell *spell = view_spell_named(arena, book, state, caster, row->field_value);
    const char *summary = spell ? view_spell_summary(arena, &state->tables, caster, spell) : "";
    if (*summary && !row->notable)
        row->why = summary;
}

void view_add_spell_summaries(Arena *arena, Book *book, const State *state, SheetView *sheet)
{
    const Character *caster = state_character(state, sheet->head.id);
    for (int i = 0; i < sheet->sections.count; i++) {
        SheetSection *section = &sheet->sections.items[i];
        for (int j = 0; j < section->rows.count; j++)
            if (section->rows.items[j].edit == EDIT_CAST)
                add_summary(arena, book, state, caster, &section->rows.items[j]);
    }
}

/* Of those on his side, the first who is dead or, for a cure, who is living and worst hurt. */
static const char *neediest(const State *state, const Character *caster, bool dead)
{
    const Character *found = NULL;
    for (int i = 0; i < state->characters.count; i++) {
        const Character *ally = state->characters.items[i];
        if (is_with_the_party(ally) != is_with_the_party(caster) || ally->dead != dead ||
            (!dead && ally->hp.current >= hp_max(ally)))
            continue;
        if (!found || (!dead && (int64_t)ally->hp.current * hp_max(found) <
                                    (int64_t)found->hp.current * hp_max(ally)))
            found = ally;
    }
    if (found)
        return found->name;
    return dead ? "" : caster->name;
}

static bool is_hostile(const Spell *spell, SpellFigures figures)
{
    switch (spell->working) {
    case SPELL_CURSE:
    case SPELL_HELPLESS:
    case SPELL_ENERVATION:
    case SPELL_ENERGY_DRAIN:
    case SPELL_DEATH:
        return true;
    default:
        return figures.damage || spell->save != SPELL_SAVE_NONE;
    }
}

/* What is used up whole, as a potion is, is likeliest meant for its holder. */
static const char *likely_targets(const State *state, const Character *caster, const Spell *spell,
                                  SpellFigures figures, const Item *source)
{
    if (spell_raises(spell))
        return neediest(state, caster, true);
    if (is_hostile(spell, figures)) {
        const Character *foe = view_likely_foe(state, caster);
        return foe ? foe->name : "";
    }
    if (source && !source->charged)
        return caster->name;
    if (figures.healing || figures.heals_all)
        return neediest(state, caster, false);
    if (!caster->npc && (spell->working == SPELL_BLESS || spell->working == SPELL_PRAYER))
        return "party";
    return figures.lasting == LASTS_NO_TIME ? "" : caster->name;
}

SpellNeeds view_spell_needs(Arena *arena, const State *state, const Character *caster,
                            const Spell *spell, const Item *source)
{
    const Tables *tables = &state->tables;
    int level = casting_level(tables, caster, spell->list);
    SpellFigures figures = spell_figures(arena, spell, level);
    SpellNeeds needs = {
        .targets = arena_text(arena, likely_targets(state, caster, spell, figures, source)),
        .has_save = spell->save != SPELL_SAVE_NONE,
        .asks_duration = is_timed_by_the_table(spell, figures),
    };
    for (int i = 0; i < tables->uses.count; i++) {
        const LuckUse *use = &tables->uses.items[i];
        if (use_is_open(tables, use) && luck_bears_on_spell(arena, use, spell, level))
            VEC_PUSH(arena, &needs.luck, arena_text(arena, use->name));
    }
    return needs;
}
