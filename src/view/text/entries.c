/* Entries, as the ledger or as what a command has just done. */
#include "luckbook/view/rulebook.h"
#include "view/json/json.h"

static const char *json_opening(const EntryPrinter *printer)
{
    return printer->as_outcome ? "{\"entries\": [" : "[";
}

static void print_as_text(EntryPrinter *printer, Arena *arena, const Entry *entry)
{
    LedgerRow row = view_entry(arena, printer->state, entry);
    const char *lead =
        arena_printf(arena, DIM "%5lld  %s  %-3s  ", (long long)entry->id, row.time, row.rule);
    bool new_day = row.day != printer->day;
    /* A change shows its day only if it isn't simply today. */
    if (printer->as_outcome && printer->printed == 0)
        new_day = entry->minute != printer->state->campaign.minute || printer->time_passed;
    if (new_day)
        output_line(printer->output, arena_printf(arena, TITLE "Day %d", row.day));
    printer->day = row.day;
    output_hanging(printer->output, lead, row.text);
    if (*row.detail)
        output_hanging(printer->output, ink_pad(arena, "", ink_width(lead)),
                       arena_printf(arena, DIM "%s", row.detail));
}

void print_entry(EntryPrinter *printer, const Entry *entry)
{
    if (!printer->output->stream)
        return;
    Arena arena = {0};
    if (printer->output->style == OUTPUT_JSON)
        output_json_part(printer->output, printer->printed == 0 ? json_opening(printer) : ",\n",
                         entry_json(&arena, entry));
    else
        print_as_text(printer, &arena, entry);
    printer->printed++;
    arena_free(&arena);
}

void print_entries_end(EntryPrinter *printer, Words remarks)
{
    const Output *output = printer->output;
    if (!output->stream)
        return;
    if (output->style != OUTPUT_JSON) {
        if (printer->printed == 0 && !printer->as_outcome)
            output_line(output, "No entry matches.");
        for (int i = 0; i < remarks.count; i++)
            output_hanging(output, "", remarks.items[i]);
        return;
    }
    if (printer->printed == 0)
        fputs(json_opening(printer), output->stream);
    if (printer->as_outcome)
        output_json_part(output, "], \"remarks\": ", lines_json(remarks));
    if (printer->request)
        output_json_part(output, ", \"request\": ", request_json(printer->state, printer->request));
    output_line(output, printer->as_outcome ? "}" : "]");
}

/* K15: that a use changes nothing is read before its payment. Gives the other remarks. */
static Words print_warnings(const Output *output, Arena *arena, Words remarks)
{
    if (!output->stream || output->style == OUTPUT_JSON)
        return remarks;
    Words others = {0};
    for (int i = 0; i < remarks.count; i++) {
        if (text_equal(rule_cited_in(arena, remarks.items[i]), "K15"))
            output_hanging(output, "", remarks.items[i]);
        else
            VEC_PUSH(arena, &others, remarks.items[i]);
    }
    return others;
}

void print_outcome(const Output *output, const Outcome *outcome)
{
    EntryPrinter printer = {output, outcome->state, .as_outcome = true,
                            .request = outcome->request};
    bool in_full = output->style == OUTPUT_JSON && outcome->unabridged.count > 0;
    Entries entries = in_full ? outcome->unabridged : outcome->entries;
    for (int i = 0; i < entries.count; i++)
        printer.time_passed |= entries.items[i].kind == ENTRY_TIME;
    Arena arena = {0};
    Words remarks = print_warnings(output, &arena, outcome->remarks);
    for (int i = 0; i < entries.count; i++)
        print_entry(&printer, &entries.items[i]);
    print_entries_end(&printer, remarks);
    arena_free(&arena);
}
