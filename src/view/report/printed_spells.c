/* The printed page of spells: by level, a box to tick for each slot, and each spell's figures. */
#include "luckbook/rules/slots.h"
#include "luckbook/view/daily_list.h"
#include "printed.h"

enum {
    PAGE_POINTS = 660,
    LINE_HEIGHT = 16,
    SMALL_TYPE = 62,
    LARGE_TYPE = 100,
    NAMES_IN_A_LINE = 7,
    LINES_FOR_A_HEADING = 2
};

static const char *effect_of(const Printed *sheet, SpellFigures figures)
{
    if (figures.missiles > 1)
        return FORMAT("%d × %s damage", figures.missiles, figures.missile);
    if (figures.damage)
        return FORMAT("%s damage%s", figures.damage, figures.rounds > 0 ? " a round" : "");
    if (figures.heals_all)
        return "heals all wounds";
    if (figures.healing)
        return FORMAT(figures.temporary ? "%s temporary hp" : "heals %s", figures.healing);
    return "";
}

/* `spell` is NULL for a free slot, and for one that the campaign has since dropped. */
static void put_figures(const Printed *sheet, const Spell *spell)
{
    if (!spell) {
        PUT("<td></td><td></td><td></td><td></td></tr>\n");
        return;
    }
    SpellFigures figures = spell_figures(
        sheet->arena, spell, casting_level(sheet->tables, sheet->character, spell->list));
    Text effect = {.arena = sheet->arena};
    text_add(&effect, "%s", effect_of(sheet, figures));
    if (spell->notes)
        text_join(&effect, "; ", "%s", spell->notes);
    PUT("<td>$</td><td>$</td><td>$</td><td class=why>$</td></tr>\n",
        text_or_empty(spell->casting_time),
        text_or_empty(figures.lasting == LASTS_A_WHILE ? figures.duration : spell->duration),
        spell->save == SPELL_SAVE_NONE ? "" : SPELL_SAVE_WORDS[spell->save], text_string(&effect));
}

static int first_copy(const SlotRow *row, const char *name)
{
    for (int i = 0; i < row->copies.count; i++)
        if (text_equal(row->copies.items[i].name, name))
            return i;
    return -1;
}

static void put_prepared(const Printed *sheet, const SlotRow *row, const char *name)
{
    static const char *const BOXES[] = {
        [COPY_READY] = "ready", [COPY_SPENT] = "spent", [COPY_SLOTLESS] = "drained"};
    PUT("<tr><th><div class=ticks>");
    for (int i = 0; i < row->copies.count; i++)
        if (text_equal(row->copies.items[i].name, name))
            PUT("<span class=$></span>", BOXES[row->copies.items[i].state]);
    PUT("</div></th><th><b>$</b></th>", name);
    put_figures(sheet, spell_find(sheet->state, name, row->list));
}

static bool is_unprepared(const SlotRow *row, const Spell *spell)
{
    return spell->list == row->list && spell->level == row->level &&
           first_copy(row, spell->name) < 0;
}

/* What else he could put in those slots. */
typedef struct {
    Spells book;
    Words granted; /* a priest has too many for a line each */
} Others;

static Others others_for(const Printed *sheet, Spells open, const SlotRow *row)
{
    Others others = {0};
    for (int i = 0; i < open.count; i++) {
        const Spell *spell = open.items[i];
        if (!is_unprepared(row, spell))
            continue;
        if (spell->list == SPELLS_PRIEST)
            VEC_PUSH(sheet->arena, &others.granted, spell->name);
        else if (has_in_spellbook(sheet->character, spell) && !spell->reverses)
            VEC_PUSH(sheet->arena, &others.book, spell);
    }
    return others;
}

static void put_level(const Printed *sheet, const SlotRow *row, Others others)
{
    Text slots = {.arena = sheet->arena};
    if (row->slots > 0)
        text_add(&slots, "%d slot%s", row->slots, plural(row->slots));
    PUT("<section class=wide><table class=spells><col class=boxed><col class=named><col "
        "class=brief>"
        "<col class=lasting><col class=brief><thead><tr><th colspan=2><h2>$ level "
        "<small>$</small></h2></th><th>casting</th><th>lasts</th><th>save</th>"
        "<th class=why>at level $</th></tr></thead><tbody>\n",
        text_capitalized(sheet->arena, row->title), text_string(&slots),
        NUMBER(casting_level(sheet->tables, sheet->character, row->list)));
    for (int i = 0; i < row->copies.count; i++)
        if (first_copy(row, row->copies.items[i].name) == i)
            put_prepared(sheet, row, row->copies.items[i].name);
    for (int i = row->copies.count; i < row->slots; i++) {
        PUT("<tr><th><div class=ticks><span></span></div></th><th></th>");
        put_figures(sheet, NULL);
    }
    for (int i = 0; i < others.book.count; i++) {
        PUT("<tr><th><small>in the book</small></th><th>$</th>", others.book.items[i]->name);
        put_figures(sheet, others.book.items[i]);
    }
    PUT("</tbody></table>");
    if (others.granted.count > 0)
        PUT("<p class=granted><small>To choose from: $</small></p>",
            words_join(sheet->arena, others.granted, " · "));
    PUT("</section>\n");
}

static bool has_row(SlotRows rows, int level)
{
    for (int i = 0; i < rows.count; i++)
        if (rows.items[i].list == SPELLS_WIZARD && rows.items[i].level == level)
            return true;
    return false;
}

static void put_beyond_him(const Printed *sheet, SlotRows rows)
{
    Text names = {.arena = sheet->arena};
    for (int i = 0; i < sheet->character->spells.book.count; i++) {
        KnownSpell page = sheet->character->spells.book.items[i];
        if (!has_row(rows, page.level))
            text_join(&names, " · ", "%s (%s)", page.name,
                      view_spell_level(sheet->arena, page.level));
    }
    if (names.length > 0)
        PUT("<section class=notes><h2>In the book, with no slot yet</h2> $</section>\n",
            text_string(&names));
}

/* The rest of the page, however much that is. */
static void put_spare_room(const Printed *sheet)
{
    PUT("<div class=spare><div><div class=ruled><div><p class=headed><span>New spells</span>"
        "<span>Scrolls, wands and potions</span><span>Components</span></p>");
    for (int i = 0; i < RULED_LINES; i++)
        PUT("<p><span></span><span></span><span></span></p>");
    PUT("</div></div></div></div>\n");
}

/* Reckoned as in printed_fit.c. What no legible type would fit runs on to another page. */
static int fitting_type_for(const Printed *sheet, Spells open, SlotRows rows)
{
    int lines = 0;
    for (int i = 0; i < rows.count; i++) {
        Others others = others_for(sheet, open, &rows.items[i]);
        lines += LINES_FOR_A_HEADING + max_int(rows.items[i].slots, rows.items[i].copies.count) +
                 others.book.count + others.granted.count / NAMES_IN_A_LINE;
    }
    return clamp_int(PAGE_POINTS * 100 / (max_int(1, lines) * LINE_HEIGHT), SMALL_TYPE, LARGE_TYPE);
}

static bool has_spells_to_print(const Printed *sheet)
{
    return !sheet->character->veiled && sheet->tables->parts.slots &&
           view_keeps_spells(sheet->character);
}

void list_spells(const Printed *sheet)
{
    const Character *caster = sheet->character;
    if (!has_spells_to_print(sheet))
        return;
    Document *document = sheet->document;
    Arena *arena = sheet->arena;
    document->markup->section(document, NARROW, "Spells");
    Words lines =
        view_slot_lines(arena, view_slot_rows(arena, sheet->tables, caster, caster->spells.daily));
    for (int i = 0; i < lines.count; i++)
        document->markup->item(document, "", lines.items[i], "");
    if (caster->spells.book.count > 0)
        document->markup->item(document, "Spellbook",
                               words_join(arena, view_spellbook(arena, caster), ", "), "");
}

void html_spells(const Printed *sheet)
{
    const Character *caster = sheet->character;
    if (!has_spells_to_print(sheet))
        return;
    SlotRows rows = view_slot_rows(sheet->arena, sheet->tables, caster, caster->spells.daily);
    Spells open = casts_without_slots(caster)
                      ? (Spells){0}
                      : view_spells_open_to(sheet->arena, sheet->state, caster);
    html_begin_page(sheet, fitting_type_for(sheet, open, rows));
    PUT("<div class=\"supplies legend\"><div class=ticks><span></span></div> ready "
        "<div class=ticks><span class=spent></span></div> to be memorized "
        "<div class=ticks><span class=drained></span></div> lost to a drain</div>\n");
    for (int i = 0; i < rows.count; i++)
        put_level(sheet, &rows.items[i], others_for(sheet, open, &rows.items[i]));
    put_beyond_him(sheet, rows);
    put_spare_room(sheet);
    html_end_page(sheet);
}
