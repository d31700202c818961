/* A document as Markdown. It has lists in place of tables, which most chats can't show. */
#include <string.h>

#include "document.h"

/* Where a text that starts a line would start a list or a rule; NULL if it wouldn't. */
static const char *line_marker(const char *text)
{
    const char *after_digits = text + strspn(text, "0123456789");
    if (after_digits > text)
        return *after_digits == '.' || *after_digits == ')' ? after_digits : NULL;
    return *text && strchr("-+=", *text) ? text : NULL;
}

static void put(Document *document, const char *inked, bool starts_line)
{
    const char *text = text_trim(document->arena, ink_strip(document->arena, inked));
    const char *marker = starts_line ? line_marker(text) : NULL;
    for (; *text; text++) {
        if (text == marker || strchr("\\`*_[]<>&~|#$@", *text))
            fputc('\\', document->output.stream);
        fputc(*text, document->output.stream);
    }
}

static void put_between(Document *document, const char *before, const char *text, const char *after)
{
    fputs(before, document->output.stream);
    put(document, text, false);
    fputs(after, document->output.stream);
}

/* A list owes a blank line to whatever follows it. */
static void end_list(Document *document)
{
    if (document->closing[0])
        fputs(document->closing[0], document->output.stream);
    document->closing[0] = NULL;
}

static void begin(Document *document, const char *title)
{
    (void)document, (void)title;
}

static void paragraph(Document *document, const char *text)
{
    end_list(document);
    put(document, text, true);
    fputs("\n\n", document->output.stream);
}

static void page(Document *document, PageKind kind, const char *title, const char *byline)
{
    (void)kind;
    end_list(document);
    put_between(document, "# ", title, "\n\n");
    if (*byline)
        paragraph(document, byline);
}

static void section(Document *document, Breadth breadth, const char *title)
{
    (void)breadth;
    end_list(document);
    if (*title)
        put_between(document, "## ", title, "\n\n");
}

static void item(Document *document, const char *label, const char *text, const char *aside)
{
    fputs("- ", document->output.stream);
    if (*label)
        put_between(document, "**", label, *text ? "**: " : "**");
    put(document, text, !*label);
    if (*aside)
        put_between(document, " (", aside, ")");
    fputc('\n', document->output.stream);
    document->closing[0] = "\n";
}

static void table(Document *document, const Grid *grid)
{
    const Words *headings = &grid->items[0];
    for (int row = 1; row < grid->count; row++) {
        const Words *cells = &grid->items[row];
        Text text = {.arena = document->arena};
        for (int i = 1; i < cells->count; i++)
            if (*cells->items[i])
                text_join(&text, " · ", "%s%s%s", headings->items[i],
                          *headings->items[i] ? " " : "", cells->items[i]);
        item(document, cells->items[0], text_string(&text), "");
    }
}

static void end(Document *document)
{
    (void)document;
}

const Markup MARKDOWN_MARKUP = {begin, page, section, paragraph, item, table, end};
