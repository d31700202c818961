/* Spellbooks and daily lists. What they mean depends on the caster, so they wait until he is made.
 */
#include <string.h>

#include "luckbook/model/games.h"
#include "luckbook/rules/slots.h"
#include "luckbook/view/daily_list.h"
#include "parts.h"

enum { MOST_COPIES_IN_A_CELL = 99 };

void find_spells(Words names, Columns columns)
{
    static const Cell HEADINGS[] = {
        {SPELLBOOK_COLUMN, "spellbook spellbooks spellsknown knownspells spellsinbook grimoire"},
        {DAILY_LIST_COLUMN, "dailylist dailyspells memorized memorised spellsmemorized "
                            "spellsmemorised memorizedspells memorisedspells prepared "
                            "spellsprepared preparedspells"},
        {SPELLS_COLUMN, "spells spelllist wizardspells magespells priestspells clericspells"},
    };
    for (int i = 0; i < names.count; i++)
        for (int j = 0; j < COUNT_OF(HEADINGS); j++)
            if (!columns.items[i].key && is_among(HEADINGS[j].value, names.items[i]))
                columns.items[i] = (Column){HEADINGS[j].key, CELL_SPELLS};
}

static ListedSpell spell_counted(Arena *arena, const char *column, const char *text)
{
    static const struct {
        const char *pattern;
        int name, count;
    } FORMS[] = {
        {"^(.*[^ (])( +|\\()(x|×) ?([0-9]{1,2})\\)?$", 1, 4},
        {"^(.*[^ ]) +\\((x|×)? ?([0-9]{1,2})\\)$", 1, 3},
        {"^([0-9]{1,2}) ?(x|×)? +([[:alpha:]].*)$", 3, 1},
    };
    Words unlabelled =
        cell_match(arena, text, "^([^:,]*[0-9][^:,]*:|[-•] ) *(.*)$"); /* "1st: sleep" */
    ListedSpell listed = {column, unlabelled.count > 0 ? unlabelled.items[2] : text, 1};
    for (int i = 0; i < COUNT_OF(FORMS) && strpbrk(listed.name, DIGITS); i++) {
        Words found = cell_match(arena, listed.name, FORMS[i].pattern);
        if (found.count > 0 && text_to_int(found.items[FORMS[i].count], "A count", 1,
                                           MOST_COPIES_IN_A_CELL, &listed.count, &(Error){0})) {
            listed.name = found.items[FORMS[i].name];
            break;
        }
    }
    return listed;
}

static bool names_a_spell(const Row *row, const char *text)
{
    return spell_find(row->setting->state, spell_counted(row->arena, NULL, text).name,
                      SPELLS_WIZARD) != NULL;
}

void read_spells(Row *row, const char *column, const char *cell)
{
    Arena *arena = row->arena;
    Words parts = cell_parts(arena, cell, ",;\r\n\t");
    for (int i = 0; i < parts.count; i++) {
        const char *text = parts.items[i];
        if (i + 1 < parts.count && !names_a_spell(row, parts.items[i + 1])) {
            const char *longer = arena_printf(arena, "%s, %s", text, parts.items[i + 1]);
            if (names_a_spell(row, longer)) { /* as "invisibility, 10' radius" does */
                text = longer;
                i++;
            }
        }
        ListedSpell listed = spell_counted(arena, column, text);
        if (*listed.name)
            VEC_PUSH(arena, &row->spells, listed);
    }
}

/* One caster, on his way from cells to commands. */
typedef struct {
    Arena *arena;
    PartySheet *party;
    const State *library;
    const Character *caster;
    int row;
    Words book;
    VEC(SpellCopy) daily;
} Sorting;

static void leave_out(const Sorting *sorting, const char *what, const char *why)
{
    VEC_PUSH(sorting->arena, &sorting->party->remarks,
             arena_printf(sorting->arena, "Row %d: %s is left out. %s", sorting->row, what, why));
}

/* NULL, with a remark, unless there is such a spell and he may have it. */
static const Spell *spell_meant(const Sorting *sorting, ListedSpell listed)
{
    Arena *arena = sorting->arena;
    const Tables *tables = &sorting->library->tables;
    const Character *caster = sorting->caster;
    SpellList list =
        text_equal(listed.column, SPELLBOOK_COLUMN) && has_spell_list(tables, caster, SPELLS_WIZARD)
            ? SPELLS_WIZARD
            : own_spell_list(tables, caster);
    const char *quoted = arena_printf(arena, "\"%s\"", text_excerpt(arena, listed.name));
    Error error = {0};
    const Spell *spell = spell_require(sorting->library, listed.name, list, &error);
    if (spell && (casts_without_slots(caster) || has_spell_list(tables, caster, spell->list)))
        return spell;
    leave_out(sorting, quoted,
              spell ? arena_printf(arena, "It is a %s's spell (M2).", SPELL_LIST_WORDS[spell->list])
                    : error.message);
    return NULL;
}

static bool fits_his_slots(const Sorting *sorting)
{
    SlotRows rows = view_slot_rows(sorting->arena, &sorting->library->tables, sorting->caster,
                                   (DailyList){sorting->daily.items, sorting->daily.count});
    for (int i = 0; i < rows.count; i++)
        if (rows.items[i].copies.count > rows.items[i].slots)
            return casts_without_slots(sorting->caster);
    return true;
}

static void follow_with(const Sorting *sorting, const char *verb, Words spells)
{
    Arena *arena = sorting->arena;
    const char *const words[] = {
        "spell", verb, "--", sorting->caster->name, words_join(arena, spells, ","), NULL};
    if (spells.count > 0)
        VEC_PUSH(arena, &sorting->party->commands,
                 ((RowCommand){sorting->row, words_copy(arena, words_from(arena, words))}));
}

static bool names_daily_list(ListedSpells spells)
{
    for (int i = 0; i < spells.count; i++)
        if (text_equal(spells.items[i].column, DAILY_LIST_COLUMN))
            return true;
    return false;
}

/* Ruling: what stands under a bare "Spells" is known, and is his daily list too if it fits. */
static void sort_spells(Sorting *sorting, ListedSpells spells)
{
    Arena *arena = sorting->arena;
    bool stated = names_daily_list(spells);
    for (int i = 0; i < spells.count; i++) {
        const Spell *spell = spell_meant(sorting, spells.items[i]);
        if (!spell)
            continue;
        const char *name = view_spell_name(arena, spell->name);
        if (spell->list == SPELLS_WIZARD && words_index(sorting->book, name) < 0)
            VEC_PUSH(arena, &sorting->book, name);
        if (text_equal(spells.items[i].column, stated ? DAILY_LIST_COLUMN : SPELLS_COLUMN))
            for (int copy = 0; copy < spells.items[i].count; copy++)
                VEC_PUSH(arena, &sorting->daily, copy_of_spell(spell));
    }
    if (casts_by_mana(&sorting->library->tables)) {
        sorting->daily.count = 0;
    } else if (!stated && !fits_his_slots(sorting)) {
        leave_out(sorting, "a daily list",
                  "His Spells are more than his slots, and are read as those that he knows.");
        sorting->daily.count = 0;
    }
    Words daily = {0};
    for (int i = 0; i < sorting->daily.count; i++)
        VEC_PUSH(arena, &daily,
                 view_spell_word(arena, &sorting->library->tables, sorting->caster,
                                 sorting->daily.items[i]));
    follow_with(sorting, "learn", sorting->book);
    follow_with(sorting, "prepare", daily);
}

void party_add_spells(Arena *arena, PartySheet *party, const State *library, const State *made)
{
    for (int i = 0; i < party->casters.count; i++) {
        CasterOnSheet row = party->casters.items[i];
        Sorting sorting = {arena, party, library, character_of_row(arena, made, row.name),
                           .row = row.row};
        if (!sorting.caster)
            continue;
        if (view_may_keep_daily_list(&library->tables, sorting.caster) ||
            (casts_by_mana(&library->tables) && casts_spells(&library->tables, sorting.caster)))
            sort_spells(&sorting, row.spells);
        else
            leave_out(&sorting, "the list of spells",
                      library->tables.parts.slots
                          ? arena_printf(arena, "%s has no slots (M1).", row.name)
                          : "This game has no memorized spells.");
    }
}
