/* Recaps and sheets to hand round. They hold what the book's seat may see. */
#ifndef LUCKBOOK_VIEW_REPORT_H
#define LUCKBOOK_VIEW_REPORT_H

#include "luckbook/view/output.h"
#include "luckbook/view/recap.h"
#include "luckbook/view/statement.h"

typedef enum { FORMAT_HTML, FORMAT_MARKDOWN } ReportFormat;

/* As text or JSON, without the ledger. */
void print_recap(const Output *output, Arena *arena, const Recap *recap);
/* The recap and then its ledger, a stretch at a time. The caller checks the stream. */
bool write_report(FILE *stream, ReportFormat format, Book *book, const Recap *recap, Error *error);
/* A page for each of them. */
void write_sheets(FILE *stream, ReportFormat format, const State *state, Characters characters);

/* An outline is titled lists, for a page too narrow for columns. Texts are inked, and may be "". */
typedef struct {
    const char *label, *value, *why;
} OutlineRow;

typedef struct {
    const char *title;
    VEC(OutlineRow) rows;
} OutlineSection;

typedef VEC(OutlineSection) Outline;

Outline outline_recap(Arena *arena, const Recap *recap);
/* Its latest `most` rows, newest first. */
Outline outline_statement(Arena *arena, Statement *statement, Book *book, int most, Error *error);

#endif
