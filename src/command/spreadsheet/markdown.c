/* What Markdown puts around a table, and inside its cells. */
#include <string.h>

#include "parts.h"

static const char *without_marks(Arena *arena, const char *cell)
{
    static const char *const MARKS[] = {
        "^(.*)\\[\\[[^]|]*\\|([^]]*)\\]\\](.*)$", /* [[page|text]] */
        "^(.*)\\[\\[([^]]*)\\]\\](.*)$",          /* [[text]] */
        "^(.*)\\[([^]]*)\\]\\([^)]*\\)(.*)$",     /* [text](address) */
        "^(.*)\\*\\*([^*]+)\\*\\*(.*)$",
        "^(.*)`([^`]+)`(.*)$",
        "^()[*_]+([^*_]+)[*_]+()$",
        "^(.*)\\\\([][*_#])(.*)$",
    };
    for (int i = 0; i < COUNT_OF(MARKS) && strpbrk(cell, "[*_`\\"); i++)
        for (Words found; (found = cell_match(arena, cell, MARKS[i])).count > 0;)
            cell = arena_printf(arena, "%s%s%s", found.items[1], found.items[2], found.items[3]);
    for (Words found;
         strchr(cell, '<') && (found = cell_match(arena, cell, "^(.*)<br ?/?>(.*)$")).count > 0;)
        cell = arena_printf(arena, "%s, %s", found.items[1], found.items[2]);
    return text_trim(arena, cell);
}

static bool ends_in_backslash(const Text *text)
{
    return text->length > 0 && text->bytes[text->length - 1] == '\\';
}

Words markdown_cells(Arena *arena, Words cells)
{
    Words plain = {0};
    for (int i = 0; i < cells.count;) {
        Text cell = {.arena = arena};
        text_add(&cell, "%s", cells.items[i++]);
        while (ends_in_backslash(&cell) && i < cells.count) {
            cell.bytes[cell.length - 1] = MARKDOWN_SEPARATOR;
            text_add(&cell, "%s", cells.items[i++]);
        }
        VEC_PUSH(arena, &plain, without_marks(arena, text_string(&cell)));
    }
    while (plain.count > 0 && !*plain.items[plain.count - 1])
        plain.count--;
    return plain;
}

bool is_markdown_frame(Words cells)
{
    if (cells.count == 1 &&
        (text_starts_with(cells.items[0], "```") || text_starts_with(cells.items[0], "~~~")))
        return true;
    for (int i = 0; i < cells.count; i++)
        if (cells.items[i][strspn(cells.items[i], "-:+=")])
            return false;
    return true;
}
