/* A recap's numbers and dates as they are read. */
#include "luckbook/io/real_time.h"
#include "luckbook/view/recap.h"

const char *const MEASURE_LABELS[] = {"Life",     "Luck",     "Hit points", "Experience", "Gold",
                                      "Platinum", "Electrum", "Silver",     "Copper"};

const char *recap_date(Arena *arena, int64_t at)
{
    return local_date_text(arena, at, DATE_IN_PROSE);
}

static bool has_measure(const RecapRow *row, Measure measure)
{
    if (measure == MEASURE_LIFE)
        return row->head.has_life;
    return measure == MEASURE_LUCK || measure == MEASURE_HP || row->opening[measure] != 0 ||
           row->closing[measure] != 0;
}

bool recap_uses(const Recap *recap, Measure measure)
{
    for (int i = 0; i < recap->rows.count; i++)
        if (has_measure(&recap->rows.items[i], measure))
            return true;
    return false;
}

const char *recap_change(Arena *arena, const RecapRow *row, Measure measure)
{
    int closing = row->closing[measure];
    int change = closing - row->opening[measure];
    if (!has_measure(row, measure))
        return "";
    return change
               ? arena_printf(arena, "%d %s(%+d)" PLAIN, closing, change > 0 ? GOOD : BAD, change)
               : arena_printf(arena, "%d", closing);
}
