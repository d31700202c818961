/* D4: whether a random table has one row for each number that its dice can show. */
#include "steps.h"

enum { MOST_FAULTS_NAMED = 12 };

const char *table_range_text(Arena *arena, int least, int most)
{
    return least == most ? arena_printf(arena, "%d", least)
                         : arena_printf(arena, "%d-%d", least, most);
}

static void add_fault(Arena *arena, Words *faults, const char *fault, int least, int most)
{
    if (least <= most)
        VEC_PUSH(arena, faults,
                 arena_printf(arena, "%s %s", fault, table_range_text(arena, least, most)));
}

Words table_faults(Arena *arena, TableRows rows, DiceRange range)
{
    Words faults = {0};
    int covered = range.least - 1;
    for (int i = 0; i < rows.count; i++) {
        const TableRow *row = &rows.items[i];
        if (row->least > row->most) {
            add_fault(arena, &faults, "a row that runs backwards over", row->most, row->least);
            continue;
        }
        if (!*row->text)
            add_fault(arena, &faults, "no text for", row->least, row->most);
        if (text_has_controls(row->text))
            add_fault(arena, &faults, "a control character in", row->least, row->most);
        add_fault(arena, &faults, "a gap at", covered + 1, min_int(row->least - 1, range.most));
        add_fault(arena, &faults, "an overlap at", max_int(row->least, range.least),
                  min_int(row->most, covered));
        add_fault(arena, &faults, "no way to roll", row->least,
                  min_int(row->most, range.least - 1));
        add_fault(arena, &faults, "no way to roll", max_int(row->least, range.most + 1), row->most);
        covered = max_int(covered, row->most);
    }
    add_fault(arena, &faults, "a gap at", covered + 1, range.most);
    return faults;
}

bool refuse_table_faults(Arena *arena, const char *dice, Words faults, Error *error)
{
    Words named = faults;
    named.count = min_int(named.count, MOST_FAULTS_NAMED);
    int more = faults.count - named.count;
    return bad_input(error,
                     "Rolled on %s, the table has %s%s. Give each number one row; a first line can "
                     "name other dice.",
                     dice, words_join(arena, named, ", "),
                     more ? arena_printf(arena, ", and %d more faults", more) : "");
}
