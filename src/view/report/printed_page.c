/* The printed sheet: its page from top to bottom, and the parts that are lists. */
#include "luckbook/model/games.h"
#include "printed.h"

/* The first of the ruled lines go on from Gear. */
enum { LINES_FOR_GEAR = 4 };

/* These have a line to write on even while they are blank. */
static const char *const DETAILS[] = {"player", "alignment", "deity", "kit",
                                      "sex",    "height",    "weight"};

static void put_detail(Printed *sheet, const char *label, const char *value)
{
    PUT("<li><div>$</div><small>$</small></li>", value, label);
}

void html_begin_page(const Printed *sheet, int type)
{
    PUT("<article class=sheet style=\"--type: $pt\">\n", FORMAT("%d.%d", type / 10, type % 10));
    PUT("<header><h1>$</h1><p><b>$</b> $</p><small>$</small></header>\n", sheet->now.name,
        sheet->subtitle, sheet->now.tags, sheet->date);
}

void html_end_page(const Printed *sheet)
{
    PUT("</article>\n");
}

static void put_details(Printed *sheet)
{
    SheetSection *about = &sheet->sections[SECTION_ABOUT];
    PUT("<ul class=details>");
    for (int i = 0; i < COUNT_OF(DETAILS); i++)
        put_detail(sheet, DETAILS[i], take_field(sheet, SECTION_ABOUT, DETAILS[i]).value);
    for (int i = 0; i < about->rows.count; i++)
        put_detail(sheet, about->rows.items[i].label, about->rows.items[i].value);
    about->rows.count = 0;
    PUT("</ul>\n");
}

static void put_ability(Printed *sheet, const char *label, SheetRow row)
{
    PUT("<li><strong>$</strong><b class=box>$</b><small>$</small></li>\n", label, row.value,
        row.why ? row.why : "");
}

/* Scores that have no figures beside them leave room for what derives from them. */
static void put_abilities(Printed *sheet)
{
    SheetSection *derived = &sheet->sections[SECTION_DERIVED];
    SheetSection *others = &sheet->sections[SECTION_ABILITIES];
    PUT("<section class=abilities><h2>Abilities</h2><div class=band><ul class=boxes>");
    for (Score score = 0; score < SCORE_COUNT; score++) {
        SheetRow row = take_field(sheet, SECTION_ABILITIES, SCORE_WORDS[score]);
        if (text_equal(row.why, ABILITY_TITLES[score]))
            row.why = NULL;
        if (row.label || field_in_play(sheet->tables, SCORE_WORDS[score]))
            put_ability(sheet, SCORE_LABELS[score], row);
    }
    for (int i = 0; i < others->rows.count; i++)
        put_ability(sheet, others->rows.items[i].label, others->rows.items[i]);
    others->rows.count = 0;
    PUT("</ul>");
    if (!sheet->tables->parts.abilities && derived->rows.count > 0) {
        PUT("<ul class=\"rows beside\">");
        for (int i = 0; i < derived->rows.count; i++)
            PUT("<li><span>$</span><b>$</b></li>", derived->rows.items[i].label,
                derived->rows.items[i].value);
        derived->rows.count = 0;
        PUT("</ul>");
    }
    PUT("</div></section>\n");
}

static void put_passing(Printed *sheet)
{
    SheetSection *passing = &sheet->sections[SECTION_EFFECTS];
    if (passing->rows.count == 0)
        return;
    PUT("<section class=passing><h2>$</h2>", passing->title);
    for (int i = 0; i < passing->rows.count; i++) {
        const SheetRow *row = &passing->rows.items[i];
        PUT(" <p><b>$</b> $ <small>$</small></p>\n", row->label, row->value,
            row->why ? row->why : "");
    }
    PUT("</section>\n");
    passing->rows.count = 0;
}

static void put_rows(Printed *sheet, const SheetSection *section, bool explained)
{
    for (int i = 0; i < section->rows.count; i++) {
        const SheetRow *row = &section->rows.items[i];
        PUT("<li><span>$ <small>$</small></span><b>$</b></li>\n", row->label,
            row->why && (explained || row->notable) ? row->why : "", row->value);
    }
}

/* Whatever has no place of its own, so a new section of the screen's sheet is printed too. */
static void put_lists(Printed *sheet)
{
    PUT("<div class=columns>");
    for (Section which = 0; which < SECTION_COUNT; which++) {
        const SheetSection *section = &sheet->sections[which];
        if (section->rows.count == 0 || which == SECTION_GEAR || which == SECTION_NOTES)
            continue;
        PUT("<h2>$</h2><ul class=rows>", which == SECTION_COMBAT ? "In a fight" : section->title);
        put_rows(sheet, section, which == SECTION_FIELD || which == SECTION_ADEPT);
        PUT("</ul>");
    }
    PUT("</div>\n");
}

static bool is_load(const SheetRow *row)
{
    return text_equal(row->rule, "I6");
}

/* The figures of a feat of part E stand beside its score. */
static bool is_feat_of_a_score(const SheetRow *row)
{
    return row->edit == EDIT_ROLL_SKILL && text_equal(row->rule, "E1");
}

static void put_gear(Printed *sheet)
{
    int columns = gear_columns(sheet);
    SheetRow load = take_row(sheet, SECTION_GEAR, is_load);
    PUT("<section><h2>Gear <small>$</small></h2><ul class=\"rows columns gear by-$\">",
        load.label ? FORMAT(STRONG "Load %s" PLAIN "; %s", load.value, load.why) : "",
        NUMBER(columns));
    put_rows(sheet, &sheet->sections[SECTION_GEAR], false);
    PUT("</ul></section>\n");
}

static void put_notes(Printed *sheet)
{
    const SheetSection *notes = &sheet->sections[SECTION_NOTES];
    for (int i = 0; i < notes->rows.count; i++)
        PUT("<section class=notes><h2>$</h2> $</section>\n", notes->title,
            notes->rows.items[i].label);
}

static void put_luck_menu(Printed *sheet)
{
    LuckMenu menu = view_luck_menu(sheet->arena, NULL, sheet->state, NULL, &(Error){0});
    PUT("<section class=menu><h2>Uses of Luck</h2><div>");
    for (int i = 0; i < menu.count; i++) {
        const LuckChoice *choice = &menu.items[i];
        if (i == 0 || !text_equal(choice->heading, choice[-1].heading))
            PUT("<h3>$</h3>", choice->heading);
        PUT("<p><b>$</b> $</p>\n", choice->cost ? NUMBER(choice->cost) : "?", choice->effect);
    }
    PUT("</div></section>\n");
}

/* The rest of the page, however much that is: lines to write on, and the menu if it fits. */
static void put_spare_room(Printed *sheet)
{
    PUT("<div class=spare><div><div class=ruled><div>");
    for (int i = 0; i < RULED_LINES; i++)
        PUT(i == LINES_FOR_GEAR ? "<p class=headed><span>Magic and treasure</span>"
                                  "<span>Companions and mounts</span><span>Notes</span></p>"
                                : "<p><span></span><span></span><span></span></p>");
    PUT("</div></div>\n");
    if (sheet->now.has_luck)
        put_luck_menu(sheet);
    PUT("</div></div>\n");
}

void html_sheet(Printed *sheet)
{
    while (take_row(sheet, SECTION_SKILLS, is_feat_of_a_score).label)
        continue;
    take_field(sheet, SECTION_ABOUT, "name");
    take_field(sheet, SECTION_ABOUT, "race");
    take_field(sheet, SECTION_AGE, "age");
    html_begin_page(sheet, fitting_type(sheet));
    if (!sheet->character->veiled) {
        put_details(sheet);
        html_points(sheet);
        put_passing(sheet);
        PUT("<div class=band>");
        put_abilities(sheet);
        html_defences(sheet);
        PUT("</div>\n");
        html_weapons(sheet);
        html_to_hit(sheet);
        html_turning(sheet);
        html_treasure(sheet);
    }
    put_lists(sheet);
    put_notes(sheet);
    if (!sheet->character->veiled) {
        put_gear(sheet);
        put_spare_room(sheet);
    }
    html_end_page(sheet);
    html_spells(sheet);
}
