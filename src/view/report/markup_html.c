/* A document as one HTML file, which runs nothing and loads nothing. */
#include <stdarg.h>
#include <utf8proc.h>

#include "document.h"

static const unsigned char INKS[] = {
#include "src/view/report/inks.css.inc"
    0};

static const unsigned char REPORT_STYLE[] = {
#include "src/view/report/report.css.inc"
    0};

static const unsigned char SHEET_STYLE[] = {
#include "src/view/report/sheet.css.inc"
    0};

enum { PAGE, SECTION, LIST };

static void put_glyph(FILE *stream, int32_t code)
{
    utf8proc_uint8_t bytes[4];
    if (code == '<' || code == '>' || code == '&' || code == '"')
        fprintf(stream, "&#%d;", code);
    else
        fwrite(bytes, 1, (size_t)utf8proc_encode_char(code, bytes), stream);
}

void html_text(FILE *stream, const char *inked)
{
    static const char *const CLASSES[INK_COUNT] = {NULL,  "strong", "dim",  "good", "warn",
                                                   "bad", "life",   "luck", "title"};
    Ink ink = INK_PLAIN;
    for (Glyph glyph = {.ink = ink}; ink_next(&inked, &glyph); ink = glyph.ink) {
        if (glyph.ink != ink && ink != INK_PLAIN)
            fputs("</span>", stream);
        if (glyph.ink != ink && glyph.ink != INK_PLAIN)
            fprintf(stream, "<span class=%s>", CLASSES[glyph.ink]);
        put_glyph(stream, glyph.code);
    }
    if (ink != INK_PLAIN)
        fputs("</span>", stream);
}

void html_put(Document *document, const char *markup, ...)
{
    va_list texts;
    va_start(texts, markup);
    for (; *markup; markup++) {
        if (*markup == '$')
            html_text(document->output.stream, va_arg(texts, const char *));
        else
            fputc(*markup, document->output.stream);
    }
    va_end(texts);
}

/* Closes what is open at that depth, and all inside it. */
static void close_from(Document *document, int depth)
{
    for (int i = LIST; i >= depth; i--) {
        if (document->closing[i])
            fputs(document->closing[i], document->output.stream);
        document->closing[i] = NULL;
    }
}

static void begin_styled(Document *document, const char *title, const unsigned char *style)
{
    fprintf(document->output.stream,
            "<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n"
            "<meta name=viewport content=\"width=device-width, initial-scale=1\">\n"
            "<meta http-equiv=Content-Security-Policy "
            "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n<style>\n%s%s</style>\n",
            (const char *)INKS, (const char *)style);
    html_put(document, "<title>$</title>\n<body>\n", ink_strip(document->arena, title));
}

static void begin(Document *document, const char *title)
{
    begin_styled(document, title, REPORT_STYLE);
}

void html_begin_sheets(Document *document, const char *title)
{
    begin_styled(document, title, SHEET_STYLE);
}

static void page(Document *document, PageKind kind, const char *title, const char *byline)
{
    static const char *const CLASSES[] = {"recap", "sheet", "appendix"};
    close_from(document, PAGE);
    fprintf(document->output.stream, "<article class=%s>\n", CLASSES[kind]);
    html_put(document, "<header><h1>$</h1>", title);
    html_put(document, "<p>$</p></header>\n<div class=sections>\n", byline);
    document->closing[PAGE] = "</div></article>\n";
}

static void section(Document *document, Breadth breadth, const char *title)
{
    close_from(document, SECTION);
    fprintf(document->output.stream, "<section class=%s>", breadth == WIDE ? "wide" : "narrow");
    if (*title)
        html_put(document, "<h2>$</h2>\n", title);
    document->closing[SECTION] = "</section>\n";
}

static void paragraph(Document *document, const char *text)
{
    close_from(document, LIST);
    html_put(document, "<p>$</p>\n", text);
}

static void item(Document *document, const char *label, const char *text, const char *aside)
{
    fputs(document->closing[LIST] ? "<li>" : "<ul>\n<li>", document->output.stream);
    document->closing[LIST] = "</ul>\n";
    if (*label)
        html_put(document, "<b>$</b> ", label);
    html_put(document, "<div>$</div>", text);
    if (*aside)
        html_put(document, " <small>$</small>", aside);
    fputs("</li>\n", document->output.stream);
}

/* Each cell carries its heading, which a phone shows beside it. */
static void table(Document *document, const Grid *grid)
{
    const Words *headings = &grid->items[0];
    close_from(document, LIST);
    fputs("<table>\n<thead><tr>", document->output.stream);
    for (int i = 0; i < headings->count; i++)
        html_put(document, "<th>$</th>", headings->items[i]);
    fputs("</tr></thead>\n", document->output.stream);
    for (int row = 1; row < grid->count; row++) {
        html_put(document, "<tr><th scope=row>$</th>", grid->items[row].items[0]);
        for (int i = 1; i < grid->items[row].count; i++) {
            html_put(document, "<td data-label=\"$\">", headings->items[i]);
            html_put(document, "$</td>", grid->items[row].items[i]);
        }
        fputs("</tr>\n", document->output.stream);
    }
    fputs("</table>\n", document->output.stream);
}

static void end(Document *document)
{
    close_from(document, PAGE);
    fputs("</body>\n</html>\n", document->output.stream);
}

const Markup HTML_MARKUP = {begin, page, section, paragraph, item, table, end};
