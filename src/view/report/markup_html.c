/* A document as one HTML file, which runs nothing and loads nothing. */
#include <utf8proc.h>

#include "document.h"

static const unsigned char STYLE_SHEET[] = {
#include "src/view/report/report.css.inc"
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

static void put_between(Document *document, const char *before, const char *text, const char *after)
{
    fputs(before, document->output.stream);
    html_text(document->output.stream, text);
    fputs(after, document->output.stream);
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

static void begin(Document *document, const char *title)
{
    fprintf(document->output.stream,
            "<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n"
            "<meta name=viewport content=\"width=device-width, initial-scale=1\">\n"
            "<meta http-equiv=Content-Security-Policy "
            "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n<style>\n%s</style>\n",
            (const char *)STYLE_SHEET);
    put_between(document, "<title>", ink_strip(document->arena, title), "</title>\n<body>\n");
}

static void page(Document *document, PageKind kind, const char *title, const char *byline)
{
    static const char *const CLASSES[] = {"recap", "sheet", "appendix"};
    close_from(document, PAGE);
    fprintf(document->output.stream, "<article class=%s>\n", CLASSES[kind]);
    put_between(document, "<header><h1>", title, "</h1>");
    put_between(document, "<p>", byline, "</p></header>\n<div class=sections>\n");
    document->closing[PAGE] = "</div></article>\n";
}

static void section(Document *document, Breadth breadth, const char *title)
{
    close_from(document, SECTION);
    fprintf(document->output.stream, "<section class=%s>", breadth == WIDE ? "wide" : "narrow");
    if (*title)
        put_between(document, "<h2>", title, "</h2>\n");
    document->closing[SECTION] = "</section>\n";
}

static void paragraph(Document *document, const char *text)
{
    close_from(document, LIST);
    put_between(document, "<p>", text, "</p>\n");
}

static void item(Document *document, const char *label, const char *text, const char *aside)
{
    fputs(document->closing[LIST] ? "<li>" : "<ul>\n<li>", document->output.stream);
    document->closing[LIST] = "</ul>\n";
    if (*label)
        put_between(document, "<b>", label, "</b> ");
    put_between(document, "<div>", text, "</div>");
    if (*aside)
        put_between(document, " <small>", aside, "</small>");
    fputs("</li>\n", document->output.stream);
}

/* Each cell carries its heading, which a phone shows beside it. */
static void table(Document *document, const Grid *grid)
{
    const Words *headings = &grid->items[0];
    close_from(document, LIST);
    fputs("<table>\n<thead><tr>", document->output.stream);
    for (int i = 0; i < headings->count; i++)
        put_between(document, "<th>", headings->items[i], "</th>");
    fputs("</tr></thead>\n", document->output.stream);
    for (int row = 1; row < grid->count; row++) {
        put_between(document, "<tr><th scope=row>", grid->items[row].items[0], "</th>");
        for (int i = 1; i < grid->items[row].count; i++) {
            put_between(document, "<td data-label=\"", headings->items[i], "\">");
            put_between(document, "", grid->items[row].items[i], "</td>");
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
