/* A recap's page, in any markup. Its lists are cut short so that it stays one page. */
#include "document.h"
#include "luckbook/rules/sheet.h"

/* A list may fill so many rows of one column of the printed page. The rest are in cells. */
enum { LIST_ROWS = 12, COLUMN = 50, LONGEST_ITEM = 200, LONGEST_SUMMARY = 700, LONGEST_TAGS = 40 };

typedef struct {
    const char *label, *text;
} Line;

typedef VEC(Line) Lines;

static void write_list(Document *document, int room, const char *title, Lines lines)
{
    Arena *arena = document->arena;
    if (lines.count == 0)
        return;
    document->markup->section(document, NARROW, title);
    int shown = 0;
    for (int rows = 0; shown < lines.count; shown++) {
        const Line *line = &lines.items[shown];
        const char *text = ink_clip(arena, line->text, LONGEST_ITEM);
        rows += (ink_width(line->label) + ink_width(text)) / COLUMN + 1;
        if (rows > room)
            break;
        document->markup->item(document, line->label, text, "");
    }
    if (shown < lines.count)
        document->markup->item(document, "",
                               arena_printf(arena, DIM "and %d more", lines.count - shown), "");
}

static const char *standing_of(Arena *arena, const Recap *recap, const RecapRow *row)
{
    Text text = {.arena = arena};
    text_add(&text, "%s", row->head.classes);
    if (row->joined && recap->session)
        text_join(&text, ", ", GOOD "joined" PLAIN);
    if (row->retired)
        text_join(&text, ", ", DIM "retired" PLAIN);
    if (*row->head.tags)
        text_join(&text, ", ", "%s", ink_clip(arena, row->head.tags, LONGEST_TAGS));
    return text_string(&text);
}

static void write_party(Document *document, const Recap *recap)
{
    Arena *arena = document->arena;
    Grid grid = {0};
    GRID_ROW(arena, &grid, "");
    for (int i = 0; i < recap->rows.count; i++)
        GRID_ROW(arena, &grid, recap->rows.items[i].head.name);
    for (Measure measure = 0; measure <= MEASURE_GOLD; measure++) {
        if (!recap_uses(recap, measure))
            continue;
        VEC_PUSH(arena, &grid.items[0], MEASURE_LABELS[measure]);
        for (int i = 0; i < recap->rows.count; i++)
            VEC_PUSH(arena, &grid.items[i + 1],
                     recap_change(arena, &recap->rows.items[i], measure));
    }
    VEC_PUSH(arena, &grid.items[0], "");
    for (int i = 0; i < recap->rows.count; i++)
        VEC_PUSH(arena, &grid.items[i + 1], standing_of(arena, recap, &recap->rows.items[i]));
    document->markup->section(document, WIDE, "The party");
    document->markup->table(document, &grid);
}

static Lines notes(Arena *arena, const Recap *recap)
{
    Lines lines = {0};
    for (int i = 0; i < recap->notes.count; i++)
        VEC_PUSH(arena, &lines, (Line){"", recap->notes.items[i]});
    return lines;
}

static bool is_mortal(EntryKind kind)
{
    return kind == ENTRY_DEATH || kind == ENTRY_RAISE;
}

static const char *event_text(Arena *arena, const Entry *entry)
{
    Text text = {.arena = arena};
    text_add(&text, "%s%s", entry->secret ? DIM "(secret) " PLAIN : "", entry->text);
    if (entry->by)
        text_add(&text, DIM " (%s)", entry->by);
    if (entry->note)
        text_add(&text, DIM " \"%s\"", entry->note);
    return text_string(&text);
}

/* Deaths and raisings have a list of their own, so that nothing crowds them out. */
static Lines events(Arena *arena, const Recap *recap, bool mortal)
{
    Lines lines = {0};
    for (int i = 0; i < recap->events.count; i++) {
        const Entry *entry = &recap->events.items[i];
        if (is_mortal(entry->kind) == mortal)
            VEC_PUSH(arena, &lines,
                     (Line){arena_printf(arena, "Day %d",
                                         time_of_day(&recap->state->tables, entry->minute).day),
                            event_text(arena, entry)});
    }
    for (int i = recap->sessions.count - 1; mortal && i >= 0; i--) {
        const Session *session = &recap->sessions.items[i];
        for (int at = session->headlines.count - 1; at >= 0; at--)
            if (is_mortal(session->headlines.items[at].kind))
                VEC_PUSH(arena, &lines,
                         (Line){arena_printf(arena, "Session %d", session->number),
                                session->headlines.items[at].text});
    }
    return lines;
}

static Lines luck_spent(Arena *arena, const Recap *recap)
{
    Lines lines = {0};
    Text who = {.arena = arena};
    Text what = {.arena = arena};
    for (int i = 0; i < recap->rows.count; i++)
        if (recap->rows.items[i].luck_spent > 0)
            text_join(&who, ", ", "%s %d", recap->rows.items[i].head.name,
                      recap->rows.items[i].luck_spent);
    for (int i = 0; i < recap->luck_uses.count; i++)
        text_join(&what, ", ", "%s (%d)", recap->luck_uses.items[i].use,
                  recap->luck_uses.items[i].points);
    if (who.length > 0)
        VEC_PUSH(arena, &lines, (Line){"By", text_string(&who)});
    if (what.length > 0)
        VEC_PUSH(arena, &lines, (Line){"On", text_string(&what)});
    return lines;
}

/* A list, since a column for each coin would not fit the party's table. */
static Lines other_coins(Arena *arena, const Recap *recap)
{
    Lines lines = {0};
    for (int i = 0; i < recap->rows.count; i++) {
        const RecapRow *row = &recap->rows.items[i];
        Text coins = {.arena = arena};
        for (Measure coin = MEASURE_PP; coin < MEASURE_COUNT; coin++) {
            const char *change = recap_change(arena, row, coin);
            if (*change)
                text_join(&coins, ", ", "%s %s", MEASURE_WORDS[coin], change);
        }
        if (*text_string(&coins))
            VEC_PUSH(arena, &lines, (Line){row->head.name, text_string(&coins)});
    }
    return lines;
}

static Lines loot(Arena *arena, const Recap *recap)
{
    Lines lines = {0};
    for (int i = 0; i < recap->rows.count; i++)
        if (*recap->rows.items[i].loot)
            VEC_PUSH(arena, &lines,
                     (Line){recap->rows.items[i].head.name, recap->rows.items[i].loot});
    return lines;
}

static Lines timers(Arena *arena, const Recap *recap)
{
    Lines lines = {0};
    for (int i = 0; i < recap->timers.count; i++)
        VEC_PUSH(arena, &lines, (Line){recap->timers.items[i].when, recap->timers.items[i].what});
    return lines;
}

void write_recap(Document *document, const Recap *recap)
{
    Arena *arena = document->arena;
    const Markup *markup = document->markup;
    markup->page(document, PAGE_RECAP, recap->heading,
                 arena_printf(arena, "%s · %s", recap->campaign, recap->when));
    if (recap->summary) {
        markup->section(document, WIDE, "");
        markup->paragraph(document, ink_clip(arena, recap->summary, LONGEST_SUMMARY));
    }
    if (recap->rows.count > 0)
        write_party(document, recap);
    /* Each fight takes about a row from every list. */
    int room = LIST_ROWS - write_fights_in_brief(document, recap);
    write_list(document, room, "Notes", notes(arena, recap));
    write_list(document, room, "Deaths and raisings", events(arena, recap, true));
    write_list(document, room, "Levels and Life", events(arena, recap, false));
    write_list(document, room, "Luck spent", luck_spent(arena, recap));
    write_list(document, room, "Other coins", other_coins(arena, recap));
    write_list(document, room, "Loot", loot(arena, recap));
    write_list(document, room, "Still running", timers(arena, recap));
    markup->section(document, NARROW, recap->open ? "Where play stands" : "Where play stopped");
    markup->paragraph(document, recap->stopped);
}

void print_recap(const Output *output, Arena *arena, const Recap *recap)
{
    if (output->style == OUTPUT_JSON)
        output_json(output, recap_json(arena, recap));
    else
        write_recap(&(Document){&TEXT_MARKUP, *output, .arena = arena}, recap);
}
