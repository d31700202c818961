#include "luckbook/view/ledger_csv.h"

#include <csv.h>
#include <utf8proc.h>

#include "luckbook/base/ink.h"
#include "luckbook/io/real_time.h"
#include "luckbook/rules/sheet.h"

enum { FULL_WIDTH_OFFSET = 0xFF01 - '!' };

static bool starts_formula(int32_t code)
{
    int32_t plain = code > FULL_WIDTH_OFFSET ? code - FULL_WIDTH_OFFSET : code;
    return plain == '=' || plain == '+' || plain == '-' || plain == '@';
}

/* An apostrophe makes a cell text. Where lists are written with semicolons, a spreadsheet may start
 * a new cell after one, whatever the quotes say. */
static Text defused(Arena *arena, const char *cell)
{
    Text safe = {.arena = arena};
    bool at_start = true;
    cell = ink_strip(arena, cell);
    Glyph glyph = {0};
    for (const char *next = cell; ink_next(&next, &glyph); cell = next) {
        bool blank = glyph.code == '"' || utf8proc_category(glyph.code) == UTF8PROC_CATEGORY_ZS;
        if (at_start && starts_formula(glyph.code))
            text_add_bytes(&safe, "'", 1);
        text_add_bytes(&safe, cell, (size_t)(next - cell));
        at_start = glyph.code == ';' || (at_start && blank);
    }
    return safe;
}

static void write_text(FILE *stream, Arena *arena, const char *cell)
{
    fputc(',', stream);
    if (!cell)
        return;
    Text safe = defused(arena, cell);
    csv_fwrite(stream, text_string(&safe), safe.length);
}

/* 0 is an empty cell. */
static void write_count(FILE *stream, int count)
{
    fprintf(stream, ",%.0d", count);
}

static const char *rolls_text(Arena *arena, Rolls rolls)
{
    Text text = {.arena = arena};
    for (int i = 0; i < rolls.count; i++)
        text_join(&text, ", ", "%s: %d (%s)", rolls.items[i].dice, rolls.items[i].total,
                  rolls.items[i].purpose);
    return text.bytes;
}

void csv_write_headings(FILE *stream)
{
    /* Without a byte-order mark, Excel takes UTF-8 for the local code page. */
    fputs("\uFEFF", stream);
    fputs("id,at,minute,day,time,session,round,seat,kind,character,text,change,rule,note,by,rolls,"
          "secret,undone\r\n",
          stream);
}

void csv_write_entry(FILE *stream, Arena *arena, const Tables *tables, const Entry *entry)
{
    TimeOfDay time = time_of_day(tables, entry->minute);
    fprintf(stream, "%lld,%s,%lld,%d,%02d:%02d", (long long)entry->id, utc_text(arena, entry->at),
            (long long)entry->minute, time.day, time.hour, time.minute);
    write_count(stream, entry->session);
    write_count(stream, entry->round);
    const char *const texts[] = {
        entry->seat,
        ENTRY_KIND_WORDS[entry->kind],
        entry->character,
        entry->text,
        entry->delta,
        entry->rule,
        entry->note,
        entry->by,
        rolls_text(arena, entry->rolls),
    };
    for (int i = 0; i < COUNT_OF(texts); i++)
        write_text(stream, arena, texts[i]);
    fprintf(stream, ",%d,%d\r\n", entry->secret, entry->undone);
}
