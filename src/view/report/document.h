/* A document is written once, in these parts, and a Markup gives them their form. All texts are
 * inked, and the Markup escapes them. */
#ifndef LUCKBOOK_VIEW_REPORT_DOCUMENT_H
#define LUCKBOOK_VIEW_REPORT_DOCUMENT_H

#include "luckbook/view/report.h"

typedef struct Markup Markup;

typedef struct {
    const Markup *markup;
    Output output;
    Arena *arena;
    const char *closing[3]; /* what the Markup still owes its open page, section and list */
} Document;

typedef enum { PAGE_RECAP, PAGE_SHEET, PAGE_APPENDIX } PageKind;
/* Narrow sections may stand side by side. */
typedef enum { WIDE, NARROW } Breadth;

struct Markup {
    void (*begin)(Document *document, const char *title);
    void (*page)(Document *document, PageKind kind, const char *title, const char *byline);
    void (*section)(Document *document, Breadth breadth, const char *title);
    void (*paragraph)(Document *document, const char *text);
    /* Of a list. `label` and `aside` may be "". */
    void (*item)(Document *document, const char *label, const char *text, const char *aside);
    /* The first row has the headings, and the first column the names. */
    void (*table)(Document *document, const Grid *grid);
    void (*end)(Document *document);
};

extern const Markup HTML_MARKUP, MARKDOWN_MARKUP, TEXT_MARKUP;

void write_recap(Document *document, const Recap *recap);
/* Gives how many it told. */
int write_fights_in_brief(Document *document, const Recap *recap);
void write_fights(Document *document, Book *book, const Recap *recap, Error *error);

json_t *recap_json(Arena *arena, const Recap *recap);

void html_text(FILE *stream, const char *inked);
/* Writes our own markup, with the next of the inked texts, escaped, for each $ in it. */
void html_put(Document *document, const char *markup, ...);
/* In place of HTML_MARKUP's `begin`, for a document of printed sheets. */
void html_begin_sheets(Document *document, const char *title);
/* The body of a section of an HTML document. */
void html_charts(Document *document, Book *book, const Recap *recap, Error *error);
void html_luck_bars(Document *document, const Recap *recap);

#endif
