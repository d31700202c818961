/* Recaps and sheets to hand round. They hold what the book's seat may see. */
#ifndef LUCKBOOK_VIEW_REPORT_H
#define LUCKBOOK_VIEW_REPORT_H

#include "luckbook/view/output.h"
#include "luckbook/view/recap.h"

typedef enum { FORMAT_HTML, FORMAT_MARKDOWN } ReportFormat;

/* As text or JSON, without the ledger. */
void print_recap(const Output *output, Arena *arena, const Recap *recap);
/* The recap and then its ledger, a stretch at a time. The caller checks the stream. */
bool write_report(FILE *stream, ReportFormat format, Book *book, const Recap *recap, Error *error);
/* A page for each of them. */
void write_sheets(FILE *stream, ReportFormat format, const State *state, Characters characters);

#endif
