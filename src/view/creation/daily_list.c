/* What a caster chooses his spells from, and how they fill his slots. */
#include "luckbook/view/daily_list.h"

#include "luckbook/rules/slots.h"

const char *view_spell_level(Arena *arena, int level)
{
    static const char *const ENDINGS[] = {"th", "st", "nd", "rd"};
    return arena_printf(arena, "%d%s", level, ENDINGS[level < COUNT_OF(ENDINGS) ? level : 0]);
}

static bool has_both_lists(const Tables *tables, const Character *caster)
{
    return casts_without_slots(caster) || (has_spell_list(tables, caster, SPELLS_WIZARD) &&
                                           has_spell_list(tables, caster, SPELLS_PRIEST));
}

static SlotRow row_holding(Arena *arena, DailyList daily, SpellList list, int level)
{
    SlotRow row = {.list = list, .level = level, .title = view_spell_level(arena, level)};
    for (int i = 0; i < daily.count; i++)
        if (daily.items[i].list == list && daily.items[i].level == level)
            VEC_PUSH(arena, &row.copies, daily.items[i]);
    return row;
}

SlotRows view_slot_rows(Arena *arena, const Tables *tables, const Character *caster,
                        DailyList daily)
{
    SlotRows rows = {0};
    for (SpellList list = 0; list < SPELL_LIST_COUNT; list++) {
        Slots whole = list_slots_undrained(tables, caster, list);
        Slots now = list_slots(tables, caster, list);
        for (int level = 1; level <= HIGHEST_SPELL_LEVEL; level++) {
            SlotRow row = row_holding(arena, daily, list, level);
            row.slots = whole.at[level];
            row.drained = whole.at[level] - now.at[level];
            if (has_both_lists(tables, caster))
                row.title = arena_printf(arena, "%s %s", SPELL_LIST_WORDS[list], row.title);
            if (row.slots > 0 || row.copies.count > 0)
                VEC_PUSH(arena, &rows, row);
        }
    }
    return rows;
}

static int copies_named(const SlotRow *row, int before, const char *name)
{
    int count = 0;
    for (int i = 0; i < before; i++)
        count += text_equal(row->copies.items[i].name, name);
    return count;
}

static const char *slot_line(Arena *arena, const SlotRow *row)
{
    Text held = {.arena = arena};
    for (int i = 0; i < row->copies.count; i++) {
        const char *name = row->copies.items[i].name;
        if (copies_named(row, i, name) > 0)
            continue;
        text_join(&held, ", ", "%s", name);
        if (copies_named(row, row->copies.count, name) > 1)
            text_add(&held, " x%d", copies_named(row, row->copies.count, name));
    }
    if (row->slots == 0)
        return arena_printf(arena, STRONG "%s  " PLAIN "%s", row->title, text_string(&held));
    int vacant = row->slots - row->drained - row->copies.count;
    if (vacant > 0)
        text_join(&held, ", ", GOOD "%d free" PLAIN, vacant);
    if (row->drained > 0)
        text_join(&held, ", ", LIFE "%d slot%s drained", row->drained, plural(row->drained));
    return arena_printf(arena, STRONG "%s %s%d/%d  " PLAIN "%s", row->title,
                        row->copies.count > row->slots ? BAD : DIM, row->copies.count, row->slots,
                        text_string(&held));
}

Words view_slot_lines(Arena *arena, SlotRows rows)
{
    Words lines = {0};
    for (int i = 0; i < rows.count; i++)
        VEC_PUSH(arena, &lines, slot_line(arena, &rows.items[i]));
    return lines;
}

Spells view_spells_open_to(Arena *arena, const State *state, const Character *caster)
{
    const Tables *tables = &state->tables;
    Slots slots[SPELL_LIST_COUNT];
    for (SpellList list = 0; list < SPELL_LIST_COUNT; list++)
        slots[list] = list_slots_undrained(tables, caster, list);
    Spells all = spells_of(state);
    Spells open = {0};
    for (int i = 0; i < all.count; i++) {
        const Spell *spell = all.items[i];
        bool has_slot = slots[spell->list].at[spell->level] > 0;
        if (casts_without_slots(caster) || has_in_spellbook(caster, spell) ||
            (has_slot && spell_is_open_to(arena, tables, caster, spell)))
            VEC_PUSH(arena, &open, spell);
    }
    return open;
}

bool view_needs_spellbook(const Character *caster, const Spell *spell)
{
    return spell->list == SPELLS_WIZARD && !caster->npc;
}

bool view_knows_spell(const Character *caster, const Spell *spell)
{
    return !view_needs_spellbook(caster, spell) || has_in_spellbook(caster, spell);
}

const char *view_spell_name(Arena *arena, const char *name)
{
    return words_join(arena, words_cut(arena, name, ','), " ");
}

Words view_spellbook(Arena *arena, const Character *caster)
{
    Words names = {0};
    for (int i = 0; caster && i < caster->spells.book.count; i++)
        VEC_PUSH(arena, &names, view_spell_name(arena, caster->spells.book.items[i].name));
    return names;
}

Words view_spells_to_learn(Arena *arena, const State *state, const Character *caster)
{
    Spells all = spells_of(state);
    Words names = {0};
    for (int i = 0; i < all.count; i++) {
        const Spell *spell = all.items[i];
        if (spell->list == SPELLS_WIZARD && !spell->reverses &&
            !(caster && has_in_spellbook(caster, spell)))
            VEC_PUSH(arena, &names, view_spell_name(arena, spell->name));
    }
    return names;
}

const char *view_spell_word(Arena *arena, const Tables *tables, const Character *caster,
                            SpellCopy spell)
{
    const char *name = view_spell_name(arena, spell.name);
    SpellList other = spell.list == SPELLS_WIZARD ? SPELLS_PRIEST : SPELLS_WIZARD;
    return has_both_lists(tables, caster) && built_in_spell(arena, other, spell.name)
               ? arena_printf(arena, "%s (%s)", name, SPELL_LIST_WORDS[spell.list])
               : name;
}

Words view_spell_facts(Arena *arena, const Tables *tables, const Character *caster,
                       const Spell *spell)
{
    static const char *const SAVES[] = {[SPELL_SAVE_HALF] = "save for half",
                                        [SPELL_SAVE_NEGATES] = "save negates",
                                        [SPELL_SAVE_SPECIAL] = "special save"};
    SpellFigures figures = spell_figures(arena, spell, casting_level(tables, caster, spell->list));
    Words facts = {0};
    if (figures.damage)
        VEC_PUSH(arena, &facts,
                 arena_printf(arena, STRONG "%s" PLAIN " damage%s", figures.damage,
                              figures.rounds > 0 ? " a round" : ""));
    if (figures.healing)
        VEC_PUSH(arena, &facts,
                 arena_printf(arena,
                              figures.temporary ? STRONG "%s" PLAIN " temporary hp"
                                                : "heals " STRONG "%s" PLAIN,
                              figures.healing));
    if (spell->save != SPELL_SAVE_NONE)
        VEC_PUSH(arena, &facts, SAVES[spell->save]);
    if (figures.lasting == LASTS_A_WHILE)
        VEC_PUSH(arena, &facts, arena_printf(arena, "lasts %s", figures.duration));
    if (spell->casting_time)
        VEC_PUSH(arena, &facts, arena_printf(arena, "casting %s", spell->casting_time));
    return facts;
}

bool view_may_keep_daily_list(const Tables *tables, const Character *caster)
{
    return tables->parts.slots && !caster->veiled &&
           (casts_spells(tables, caster) || casts_without_slots(caster));
}

int view_free_slots(Arena *arena, const Tables *tables, const Character *caster)
{
    SlotRows rows = view_slot_rows(arena, tables, caster, caster->spells.daily);
    int vacant = 0;
    for (int i = 0; i < rows.count; i++)
        vacant += max_int(0, rows.items[i].slots - rows.items[i].copies.count);
    return vacant;
}

bool view_keeps_spells(const Character *character)
{
    return character->spells.book.count > 0 || character->spells.daily.count > 0;
}

bool view_table_keeps_spells(const State *state)
{
    for (int i = 0; i < state->characters.count; i++) {
        const Character *character = state->characters.items[i];
        if (!character->npc && view_keeps_spells(character))
            return true;
    }
    return false;
}
