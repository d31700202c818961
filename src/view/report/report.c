/* Whole documents: a recap with its charts and ledger, and character sheets. */
#include "luckbook/io/progress.h"
#include "luckbook/rules/sheet.h"
#include "printed.h"

static Document document_in(FILE *stream, ReportFormat format, Arena *arena)
{
    return (Document){format == FORMAT_HTML ? &HTML_MARKUP : &MARKDOWN_MARKUP,
                      {.stream = stream},
                      .arena = arena};
}

static void write_charts(Document *document, Book *book, const Recap *recap, Error *error)
{
    document->markup->page(document, PAGE_APPENDIX, "Charts",
                           "From the first entry on the left to the last on the right");
    document->markup->section(document, WIDE, "");
    html_charts(document, book, recap, error);
    if (recap->luck_uses.count > 0) {
        document->markup->section(document, NARROW, "What Luck was spent on");
        html_luck_bars(document, recap);
    }
}

static void write_sessions(Document *document, const Recap *recap)
{
    Arena *lasting = document->arena;
    Arena *arena = &(Arena){0};
    document->markup->page(document, PAGE_APPENDIX, "Sessions", "");
    document->arena = arena;
    for (int i = 0; i < recap->sessions.count; i++) {
        const Session *session = &recap->sessions.items[i];
        document->markup->section(
            document, NARROW,
            arena_printf(arena, "%d. %s%s%s", session->number, session->title ? session->title : "",
                         session->title ? " · " : "", recap_date(arena, session->started_at)));
        if (session->summary)
            document->markup->paragraph(document, session->summary);
        Text headlines = {.arena = arena};
        for (int at = 0; at < session->headlines.count; at++)
            text_join(&headlines, " ", DIM "%s.", session->headlines.items[at].text);
        if (headlines.length > 0)
            document->markup->paragraph(document, text_string(&headlines));
        arena_free(arena);
    }
    document->arena = lasting;
}

static void write_entry(Document *document, const State *state, const Entry *entry, int *day)
{
    LedgerRow row = view_entry(document->arena, state, entry);
    if (row.day != *day)
        document->markup->section(document, WIDE, arena_printf(document->arena, "Day %d", row.day));
    *day = row.day;
    document->markup->item(document, row.time, row.text, row.detail);
}

static void write_ledger(Document *document, Book *book, const Recap *recap, Error *error)
{
    Arena *lasting = document->arena;
    EntryWalk walk = {
        book, .filter = {.after = recap->first - 1, .before = recap->last + 1, .standing = true}};
    int day = -1;
    document->markup->page(document, PAGE_APPENDIX, "Ledger", "");
    document->arena = &walk.arena;
    for (const Entry *entry;
         !ferror(document->output.stream) && (entry = walk_next(&walk, error));) {
        progress_report("Writing the report", entry->id - recap->first,
                        recap->last - recap->first + 1);
        write_entry(document, recap->state, entry, &day);
    }
    document->arena = lasting;
    walk_end(&walk);
}

bool write_report(FILE *stream, ReportFormat format, Book *book, const Recap *recap, Error *error)
{
    Arena arena = {0};
    Document document = document_in(stream, format, &arena);
    progress_give_way(stream);
    document.markup->begin(&document,
                           arena_printf(&arena, "%s · %s", recap->campaign, recap->heading));
    write_recap(&document, recap);
    if (format == FORMAT_HTML && recap->rows.count > 0)
        write_charts(&document, book, recap, error);
    if (recap->sessions.count > 0)
        write_sessions(&document, recap);
    write_fights(&document, book, recap, error);
    write_ledger(&document, book, recap, error);
    document.markup->end(&document);
    arena_free(&arena);
    return !failed(error);
}

/* Paper has room only for the explanations that are notable. */
static void write_sheet_row(Document *document, const SheetRow *row)
{
    const char *why = row->why ? row->why : "";
    if (*row->value)
        document->markup->item(document, row->label, row->value, row->notable ? why : "");
    else
        document->markup->item(document, *why ? row->label : "", *why ? why : row->label, "");
}

static void write_sheet_as_lists(const Printed *sheet)
{
    Document *document = sheet->document;
    Text byline = {.arena = sheet->arena};
    text_add(&byline, "%s", sheet->subtitle);
    if (*sheet->now.tags)
        text_join(&byline, " · ", "%s" PLAIN, sheet->now.tags);
    text_join(&byline, " · ", "%s", sheet->date);
    document->markup->page(document, PAGE_SHEET, sheet->now.name, text_string(&byline));
    for (Section which = 0; which < SECTION_COUNT; which++) {
        const SheetSection *section = &sheet->sections[which];
        if (section->rows.count > 0)
            document->markup->section(document, NARROW, section->title);
        for (int row = 0; row < section->rows.count; row++)
            write_sheet_row(document, &section->rows.items[row]);
    }
    list_spells(sheet);
}

void write_sheets(FILE *stream, ReportFormat format, const State *state, Characters characters)
{
    Arena arena = {0};
    Document document = document_in(stream, format, &arena);
    const char *title = characters.count == 1 ? characters.items[0]->name : state->campaign.name;
    if (format == FORMAT_HTML)
        html_begin_sheets(&document, title);
    else
        document.markup->begin(&document, title);
    for (int i = 0; i < characters.count; i++) {
        Printed sheet = printed_sheet(&document, state, characters.items[i]);
        if (format == FORMAT_HTML)
            html_sheet(&sheet);
        else
            write_sheet_as_lists(&sheet);
    }
    document.markup->end(&document);
    arena_free(&arena);
}
