/* The printed sheet: boxes for a pencil, each with what stood there when it was printed. */
#include "luckbook/rules/coins.h"
#include "printed.h"

enum { TICKS_IN_A_GROUP = 5 };

typedef struct {
    const char *ink, *title;
    const char *limit, *limit_name; /* the number that lasts, if there is one */
    int now;
    const char *note;
} Points;

static void put_points(Printed *sheet, Points points)
{
    PUT("<section class=\"points $\"><h2>$</h2><div class=frame>", points.ink, points.title);
    if (*points.limit)
        PUT("<div class=limit><b>$</b><small>$</small></div>", points.limit, points.limit_name);
    PUT("<div class=pencil><span>$</span><small>$</small></div></div></section>\n",
        NUMBER(points.now), points.note);
}

static void put_hit_points(Printed *sheet)
{
    SheetRow now = take_field(sheet, SECTION_HIT_POINTS, "hp");
    SheetRow most = take_field(sheet, SECTION_HIT_POINTS, "max-hp");
    Text note = {.arena = sheet->arena};
    if (sheet->now.hp_max != hp_max(sheet->character))
        text_add(&note, "at most %d while drained", sheet->now.hp_max);
    if (sheet->character->drained.permanent > 0)
        text_join(&note, "; ", "%s", most.why);
    if (now.notable)
        text_join(&note, "; ", "%s", now.why);
    put_points(sheet, (Points){"hp", "Hit points", most.value, "maximum", sheet->now.hp,
                               text_string(&note)});
}

static void put_life(Printed *sheet)
{
    SheetSection *life = &sheet->sections[SECTION_LIFE];
    SheetRow now = take_field(sheet, SECTION_LIFE, "life");
    Text note = {.arena = sheet->arena};
    for (int i = 0; i < life->rows.count; i++)
        if (life->rows.items[i].notable)
            text_join(&note, ", ", "%s %s", life->rows.items[i].label, life->rows.items[i].value);
    if (now.notable)
        text_join(&note, "; ", "%s", now.why);
    life->rows.count = 0;
    put_points(sheet, (Points){"life", "Life", NUMBER(sheet->now.life_earned), "earned",
                               sheet->now.life, text_string(&note)});
}

static bool is_cap_to_come(const SheetRow *row)
{
    return row->edit == EDIT_BUY;
}

static void put_luck(Printed *sheet)
{
    take_row(sheet, SECTION_LUCK, is_cap_to_come);
    SheetRow cap = take_field(sheet, SECTION_LUCK, "luck-cap");
    put_points(sheet, (Points){"luck", "Luck", cap.value, "cap", sheet->now.luck, ""});
}

static bool is_mana(const SheetRow *row)
{
    return row->edit == EDIT_SPEND_MANA;
}

void html_points(Printed *sheet)
{
    PUT("<div class=band>");
    put_hit_points(sheet);
    if (sheet->now.has_life)
        put_life(sheet);
    if (take_field(sheet, SECTION_LUCK, "luck").label)
        put_luck(sheet);
    SheetRow mana = take_row(sheet, SECTION_COMBAT, is_mana);
    if (mana.label)
        put_points(sheet, (Points){"mana", "Mana", mana.value, "in full", sheet->mana_now, ""});
    PUT("</div>\n");
}

static void put_box(Printed *sheet, const char *kind, int now, const char *name)
{
    PUT("<div class=\"pencil $\"><span>$</span><small>$</small></div>", kind,
        now ? NUMBER(now) : "", name);
}

/* A level that only restoration returns keeps its row. */
static bool is_experience(const SheetRow *row)
{
    if (text_equal(row->field, "class"))
        return !text_equal(row->rule, "L4");
    return text_equal(row->field, "xp") || (!row->field && text_equal(row->rule, "X2"));
}

static void put_experience(Printed *sheet)
{
    while (take_row(sheet, SECTION_LEVELS, is_experience).label)
        continue;
    SheetRow bonus = take_field(sheet, SECTION_LEVELS, "xp-bonus");
    PUT("<section><h2>Experience <small>$</small></h2><div class=frame>",
        bonus.label ? FORMAT("%+d%% on each award", sheet->character->xp_bonus) : "");
    for (int i = 0; i < sheet->character->classes.count; i++) {
        const ClassLevels *levels = &sheet->character->classes.items[i];
        int next = levels->gains.count + 1;
        int needed = xp_for_level(class_of(sheet->tables, levels), next);
        if (!levels->former)
            put_box(sheet, "xp", levels->xp,
                    next > sheet->tables->level.most
                        ? levels->name
                        : FORMAT("%s %d at %d", levels->name, next, needed));
    }
    PUT("</div></section>");
}

void html_treasure(Printed *sheet)
{
    SheetRow share = take_field(sheet, SECTION_COINS, "share");
    sheet->sections[SECTION_COINS].rows.count = 0;
    PUT("<div class=\"band treasure\"><section><h2>Coins <small>$</small></h2><div class=frame>",
        share.label ? FORMAT("%s of a share", share.value) : "");
    for (Coin coin = 0; coin < COIN_COUNT; coin++)
        put_box(sheet, COIN_WORDS[coin], sheet->character->coins[coin], COIN_WORDS[coin]);
    PUT("</div></section>");
    if (sheet->character->classes.count > 0)
        put_experience(sheet);
    PUT("</div>\n");
}

/* Too many to tick off, or none, get a line to write on. */
static void put_ticks(Printed *sheet, const char *name, int count)
{
    PUT("<li>$ <b>$</b> ", name, NUMBER(count));
    if (count == 0 || count > MOST_TICKS)
        PUT("<span class=blank></span>");
    for (int done = 0; count <= MOST_TICKS && done < count; done += TICKS_IN_A_GROUP) {
        PUT("<span class=ticks>");
        for (int i = done; i < min_int(count, done + TICKS_IN_A_GROUP); i++)
            PUT("<span></span>");
        PUT("</span>");
    }
    PUT("</li>\n");
}

bool is_supply(const Item *item)
{
    return item->charged || (!item->stowed && (item->figures.stays ||
                                               item->figures.category == CATEGORY_AMMUNITION));
}

void html_supplies(Printed *sheet)
{
    PUT("<ul class=supplies>");
    Items gear = gear_of(sheet->character);
    for (int i = 0; i < gear.count; i++) {
        const Item *item = &gear.items[i];
        if (item->charged)
            put_ticks(sheet, FORMAT("%s, charges", item->name), item->charges);
        else if (is_supply(item))
            put_ticks(sheet, item->name, item->count);
    }
    PUT("</ul>");
}
