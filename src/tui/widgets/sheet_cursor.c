/* A place on a sheet. */
#include "panels.h"

/* The rows before that page. */
static int rows_before(const SheetView *sheet, int page)
{
    int rows = 0;
    for (int i = 0; i < sheet->sections.count; i++)
        if ((int)sheet->sections.items[i].page < page)
            rows += sheet->sections.items[i].rows.count;
    return rows;
}

int sheet_place(const SheetView *sheet, const SheetCursor *cursor)
{
    int first = rows_before(sheet, (int)cursor->page);
    int end = rows_before(sheet, (int)cursor->page + 1);
    return first < end ? min_int(first + cursor->row, end - 1) : -1;
}

static int place_after_moving(const SheetView *sheet, const SheetCursor *cursor)
{
    int place = sheet_place(sheet, cursor);
    if (cursor->moved == 0)
        return place;
    if (place < 0) /* an empty page lies between two rows */
        place = rows_before(sheet, (int)cursor->page) - (cursor->moved > 0);
    return clamp_int(place + cursor->moved, 0, rows_before(sheet, SHEET_PAGE_COUNT) - 1);
}

SheetRow sheet_settle(const SheetView *sheet, SheetCursor *cursor)
{
    int place = place_after_moving(sheet, cursor);
    cursor->moved = 0;
    for (int i = 0, left = place; i < sheet->sections.count && left >= 0; i++) {
        const SheetSection *section = &sheet->sections.items[i];
        if (left < section->rows.count) {
            cursor->page = section->page;
            cursor->row = place - rows_before(sheet, (int)section->page);
            return section->rows.items[left];
        }
        left -= section->rows.count;
    }
    return (SheetRow){0};
}
