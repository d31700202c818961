/* The sheet's page of spells: a section for each level, then the spellbook and what to do next. */
#include "luckbook/view/spells.h"
#include "luckbook/rules/sheet.h"
#include "luckbook/rules/slots.h"
#include "sheet.h"

/* The slots of one level in one list. */
typedef struct {
    SpellList list;
    int level;
    int slots, undrained;
} Shelf;

/* Gives the section its title and moves it to the view, unless it has no rows. */
static void close_section(Sheet *sheet, SheetView *view, const char *title)
{
    sheet->section.title = title;
    sheet->section.page = SHEET_PAGE_SPELLS;
    sheet->section.which = SECTION_SPELLS;
    if (sheet->section.rows.count > 0)
        VEC_PUSH(sheet->arena, &view->sections, sheet->section);
    sheet->section = (SheetSection){0};
}

static void add_count(Text *text, const SpellTally *tally, int count, const char *state,
                      const char *ink)
{
    bool alone = tally->ready + tally->spent + tally->slotless == 1;
    if (count > 0 && alone)
        text_add(text, "%s%s" PLAIN, ink, state);
    else if (count > 0)
        text_join(text, ", ", "%s%d %s" PLAIN, ink, count, state);
}

static const char *why_slotless(Sheet *sheet, const SpellTally *tally)
{
    Minute when =
        slot_returns_at(sheet->arena, sheet->state, sheet->character, tally->first_slotless);
    if (when)
        return FORMAT("slot returns in %s",
                      span_text(sheet->arena, sheet->tables, when - sheet->state->campaign.minute));
    return "time alone won't bring its slot back";
}

static void add_tally(Sheet *sheet, const SpellTally *tally)
{
    Text states = {.arena = sheet->arena};
    add_count(&states, tally, tally->ready, "ready", GOOD);
    add_count(&states, tally, tally->spent, "spent", DIM);
    add_count(&states, tally, tally->slotless,
              levels_drained(sheet->character) > 0 ? "drained" : "no slot", WARN);
    SheetRow row = {tally->name, text_string(&states), .rule = "M3", .field_value = tally->name,
                    .edit = EDIT_CAST};
    if (tally->slotless > 0) {
        row.why = why_slotless(sheet, tally);
        row.rule = "M5";
        row.notable = true;
    }
    sheet_add(sheet, row);
}

/* Gives what the title says of the shelf. */
static const char *add_daily(Sheet *sheet, Shelf shelf, SpellTallies tallies)
{
    int ready = 0;
    int filled = 0;
    for (int i = 0; i < tallies.count; i++) {
        const SpellTally *tally = &tallies.items[i];
        if (tally->list != shelf.list || tally->level != shelf.level)
            continue;
        add_tally(sheet, tally);
        ready += tally->ready;
        filled += tally->ready + tally->spent;
    }
    int empty = shelf.slots - filled;
    if (empty > 0)
        sheet_add(sheet, (SheetRow){FORMAT("Free slot%s", plural(empty)), FORMAT("%d", empty),
                                    .rule = "M1", .edit = EDIT_PREPARE});
    if (shelf.slots == 0 && shelf.undrained > 0)
        return "drained";
    return FORMAT("%d/%d ready", ready, max_int(shelf.slots, filled));
}

static void add_shelves(Sheet *sheet, SheetView *view, SpellList list, bool named)
{
    SpellTallies tallies = view_spell_tallies(sheet->arena, sheet->tables, sheet->character);
    Slots now = list_slots(sheet->tables, sheet->character, list);
    Slots whole = list_slots_undrained(sheet->tables, sheet->character, list);
    const char *name = named ? text_capitalized(sheet->arena, SPELL_LIST_WORDS[list]) : "Level";
    for (int level = 1; level <= HIGHEST_SPELL_LEVEL; level++) {
        Shelf shelf = {list, level, now.at[level], whole.at[level]};
        const char *state = add_daily(sheet, shelf, tallies);
        close_section(sheet, view, FORMAT("%s %d: %s", name, level, state));
    }
}

static bool draws_on(const Sheet *sheet, SpellList list)
{
    for (int i = 0; i < sheet->character->spells.daily.count; i++)
        if (sheet->character->spells.daily.items[i].list == list)
            return true;
    return list_slots_undrained(sheet->tables, sheet->character, list).highest > 0;
}

/* "4/2/1" */
static const char *slots_text(Sheet *sheet, Slots slots)
{
    Text text = {.arena = sheet->arena};
    for (int level = 1; level <= slots.highest; level++)
        text_join(&text, "/", "%d", slots.at[level]);
    return text.length > 0 ? text_string(&text) : "none";
}

static void add_slots(Sheet *sheet, SpellList list)
{
    Slots whole = list_slots_undrained(sheet->tables, sheet->character, list);
    if (whole.highest == 0)
        return;
    const char *now = slots_text(sheet, list_slots(sheet->tables, sheet->character, list));
    const char *undrained = slots_text(sheet, whole);
    bool drained = !text_equal(now, undrained);
    int level = casting_level(sheet->tables, sheet->character, list);
    sheet_add(sheet,
              (SheetRow){FORMAT("%s slots", text_capitalized(sheet->arena, SPELL_LIST_WORDS[list])),
                         FORMAT("%s%s" PLAIN, drained ? WARN : "", now),
                         drained ? FORMAT("casts at level %d; drained from %s", level, undrained)
                                 : FORMAT("casts at level %d", level),
                         "M1", .edit = EDIT_PREPARE});
}

static void add_study(Sheet *sheet)
{
    Minute study = study_needed(sheet->tables, sheet->character);
    if (study == 0 || sheet->character->dead)
        return;
    Minute sleep = sleep_needed(sheet->state, sheet->character);
    const char *why = sleep > 0 ? FORMAT("after %s of complete rest",
                                         span_text(sheet->arena, sheet->tables, sleep))
                                : "rested, and can begin now";
    sheet_add(sheet, (SheetRow){"To memorize", span_text(sheet->arena, sheet->tables, study), why,
                                "M4", .edit = EDIT_MEMORIZE, .notable = true});
}

static void add_daily_list(Sheet *sheet, SheetView *view)
{
    bool held = is_held_to_slots(sheet->tables, sheet->character);
    bool both = draws_on(sheet, SPELLS_WIZARD) && draws_on(sheet, SPELLS_PRIEST);
    for (SpellList list = 0; held && list < SPELL_LIST_COUNT; list++)
        add_shelves(sheet, view, list, both);
    for (SpellList list = 0; list < SPELL_LIST_COUNT; list++)
        add_slots(sheet, list);
    if (held)
        add_study(sheet);
    else
        sheet_add(sheet, (SheetRow){"Daily list", "none", "so castings are not counted", "M3",
                                    .edit = EDIT_PREPARE});
    close_section(sheet, view, "Casting");
}

static void add_spellbook(Sheet *sheet, SheetView *view)
{
    for (int level = 0; level <= HIGHEST_SPELL_LEVEL; level++) {
        Text names = {.arena = sheet->arena};
        for (int i = 0; i < sheet->character->spells.book.count; i++)
            if (sheet->character->spells.book.items[i].level == level)
                text_join(&names, ", ", "%s", sheet->character->spells.book.items[i].name);
        if (names.length > 0)
            sheet_add(sheet, (SheetRow){FORMAT("Level %d", level), text_string(&names),
                                        .edit = EDIT_LEARN_SPELL});
    }
    close_section(sheet, view, "Spellbook");
}

static void add_items(Sheet *sheet, SheetView *view)
{
    SpellChoices items = view_spell_items(sheet->arena, sheet->character);
    for (int i = 0; i < items.count; i++) {
        const SpellChoice *item = &items.items[i];
        sheet_add(sheet, (SheetRow){item->name, item->left, item->summary,
                                    .field_value = item->item, .edit = EDIT_USE_ITEM});
    }
    close_section(sheet, view, "From items");
}

void sheet_add_spell_page(Sheet *sheet, SheetView *view)
{
    const Character *caster = sheet->character;
    bool counted = sheet->tables->parts.slots && casts_spells(sheet->tables, caster);
    if (caster->veiled || (!counted && caster->spells.book.count == 0))
        return;
    if (counted)
        add_daily_list(sheet, view);
    add_items(sheet, view);
    add_spellbook(sheet, view);
}
