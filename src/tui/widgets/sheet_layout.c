/* A sheet's sections, flowing into columns. */
#include "sheet_layout.h"

enum {
    TERSE_COLUMN = 19,
    NARROW_COLUMN = 26,
    ROOM_FOR_TWO = 48, /* a phone */
    WIDE_COLUMN = 60,
    MOST_COLUMNS = 4,
    RULE_WIDTH = 4,
    FIGURE_WIDTH = 5,
    ROUND_A_LABEL = 6,       /* the pointer, the gap and two digits */
    LEAST_COLUMN_HEIGHT = 7, /* the saves, or the scores, under their heading */
    LEAST_ACROSS_HEIGHT = 2,
    EVERY_PAGE = -1,
};

typedef enum {
    NOTABLE_REASONS, /* under their rows */
    NO_REASONS,      /* but for a row that has nothing else */
    ALL_REASONS,     /* beside their rows, with the rules */
} Reasons;

typedef struct {
    int width;
    Reasons reasons;
    int figures; /* how far a reason stands from the start of its value */
} Column;

/* One way to lay a sheet out. */
typedef struct {
    int page, columns;
    Reasons reasons;
    bool spaced; /* with a blank line between sections */
    bool packed; /* a short section may go back a column, to fill a gap */
} Plan;

typedef VEC(SheetLines) Blocks;

static void add_text(Arena *arena, SheetLines *lines, SheetLine line, const char *text, int width)
{
    Words parts = shown_lines(text, width - line.indent);
    for (int i = 0; i < max_int(parts.count, 1); i++) {
        line.text = i < parts.count ? parts.items[i] : "";
        VEC_PUSH(arena, lines, line);
        line.label = line.rule = NULL;
    }
}

/* A label that has the column to itself, as an item or the notes do. */
static void add_long_label(Arena *arena, SheetLines *lines, SheetLine line, int width)
{
    Words parts = shown_lines(line.label, width);
    for (int i = 0; i < parts.count; i++)
        VEC_PUSH(
            arena, lines,
            (SheetLine){.label = parts.items[i], .text = "", .indent = width + 2, .row = line.row});
}

/* What doesn't fit beside the label goes under it. */
static void add_row(Arena *arena, SheetLines *lines, const SheetRow *row, SheetLine line,
                    Column shape)
{
    bool wide = shape.reasons == ALL_REASONS;
    int margin = shape.reasons == NO_REASONS ? 0 : SHEET_GUTTER;
    int width = shape.width - SHEET_POINTER_WIDTH - (wide ? RULE_WIDTH : margin);
    line.label = row->label;
    line.rule = wide ? row->rule : NULL;
    SheetLine below = {.indent = 1, .row = line.row};
    const char *value = arena_printf(arena, STRONG "%s", row->value);
    bool told = wide || (row->notable && (shape.reasons == NOTABLE_REASONS || !*row->value));
    const char *why = row->why && told ? arena_printf(arena, DIM "%s", row->why) : NULL;
    if (why && wide) {
        const char *lead =
            *row->value ? arena_printf(arena, "%s  ", ink_pad(arena, value, shape.figures)) : "";
        add_text(arena, lines, line, arena_printf(arena, "%s%s", lead, why), width);
        return;
    }
    if (*row->value && shown_width(row->label) < line.indent - 1 &&
        line.indent + shown_width(value) <= width) {
        add_text(arena, lines, line, value, width);
    } else {
        add_long_label(arena, lines, line, width);
        if (*row->value)
            add_text(arena, lines, below, value, width);
    }
    if (why)
        add_text(arena, lines, below, why, width);
}

static SheetLines section_lines(Arena *arena, const SheetSection *section, int first_row,
                                Column shape)
{
    SheetLines lines = {0};
    VEC_PUSH(arena, &lines, (SheetLine){.heading = section->title, .row = -1});
    int labels = 0;
    int most = shape.reasons == NO_REASONS ? shape.width - ROUND_A_LABEL : shape.width * 3 / 5;
    for (int i = 0; i < section->rows.count; i++) {
        const SheetRow *row = &section->rows.items[i];
        if (*row->value || row->why)
            labels = clamp_int(shown_width(row->label), labels, most);
        if (section->across)
            shape.figures = max_int(shape.figures, shown_width(row->value));
    }
    for (int i = 0; i < section->rows.count; i++)
        add_row(arena, &lines, &section->rows.items[i],
                (SheetLine){.indent = labels + 2, .row = first_row + i}, shape);
    return lines;
}

/* Puts a section at the foot of the last finished column, if it has room. */
static bool tuck(Arena *arena, SheetLayout *layout, SheetLines block)
{
    if (layout->columns.count == 0)
        return false;
    SheetLines *column = &layout->columns.items[layout->columns.count - 1];
    if (column->count + block.count > layout->height)
        return false;
    for (int i = 0; i < block.count; i++)
        VEC_PUSH(arena, column, block.items[i]);
    return true;
}

/* Keeps the sections in order unless packed, and breaks one only if it is longer than a column. */
static void pour(Arena *arena, SheetLayout *layout, Blocks blocks, Plan plan)
{
    bool spaced = plan.spaced;
    layout->columns.count = 0;
    SheetLines column = {0};
    for (int i = 0; i < blocks.count; i++) {
        SheetLines block = blocks.items[i];
        if (plan.packed && column.count + block.count > layout->height &&
            tuck(arena, layout, block))
            continue;
        for (int j = 0; j < block.count; j++) {
            int needed = j == 0 ? spaced + block.count : 1;
            if (column.count > 0 && column.count + needed > layout->height) {
                VEC_PUSH(arena, &layout->columns, column);
                column = (SheetLines){0};
            }
            if (j == 0 && column.count > 0 && spaced)
                VEC_PUSH(arena, &column, (SheetLine){.text = "", .row = -1});
            VEC_PUSH(arena, &column, block.items[j]);
        }
    }
    VEC_PUSH(arena, &layout->columns, column);
}

/* The columns are as short as will hold it all at once, or else as long as the room allows. */
static void fill_columns(Arena *arena, SheetLayout *layout, Blocks blocks, Plan plan, int room)
{
    int longest = 0;
    for (int i = 0; i < blocks.count; i++)
        longest = max_int(longest, blocks.items[i].count);
    layout->height = max_int(1, min_int(longest, room));
    pour(arena, layout, blocks, plan);
    while (layout->columns.count > layout->side_by_side && layout->height < room) {
        layout->height++;
        pour(arena, layout, blocks, plan);
    }
}

static bool is_planned(const SheetSection *section, Plan plan)
{
    return plan.page == EVERY_PAGE || plan.page == (int)section->page;
}

static SheetLayout follow(Arena *arena, const SheetView *sheet, Plan plan, Rect room)
{
    SheetLayout layout = {.side_by_side = plan.columns,
                          .width = (room.width + SHEET_GUTTER) / plan.columns - SHEET_GUTTER,
                          .whole = plan.page == EVERY_PAGE};
    Blocks blocks = {0};
    for (int i = 0, row = 0; i < sheet->sections.count;
         row += sheet->sections.items[i++].rows.count) {
        const SheetSection *section = &sheet->sections.items[i];
        if (!is_planned(section, plan))
            continue;
        Column shape = {section->across ? room.width : layout.width, plan.reasons, FIGURE_WIDTH};
        SheetLines lines = section_lines(arena, section, row, shape);
        for (int j = 0; section->across && j < lines.count; j++)
            VEC_PUSH(arena, &layout.across, lines.items[j]);
        if (!section->across)
            VEC_PUSH(arena, &blocks, lines);
    }
    if (plan.spaced && layout.across.count > 0)
        VEC_PUSH(arena, &layout.across, (SheetLine){.text = "", .row = -1});
    int most =
        max_int(room.height - (blocks.count > 0 ? LEAST_COLUMN_HEIGHT : 0), LEAST_ACROSS_HEIGHT);
    layout.across_height = min_int(layout.across.count, most);
    fill_columns(arena, &layout, blocks, plan, room.height - layout.across_height);
    return layout;
}

/* By its rows alone, which saves laying out 300 items only to find so. */
static bool cannot_fit(const SheetView *sheet, Plan plan, Rect room)
{
    int lines = 0;
    for (int i = 0; i < sheet->sections.count; i++)
        if (is_planned(&sheet->sections.items[i], plan))
            lines += 1 + sheet->sections.items[i].rows.count;
    return lines > plan.columns * room.height;
}

/* Whether every section down to Life is among the columns that are seen first. */
static bool shows_the_vitals(const SheetView *sheet, const SheetLayout *layout)
{
    if (layout->columns.count <= layout->side_by_side)
        return true;
    int vital_rows = 0;
    for (int i = 0; i < sheet->sections.count; i++) {
        const SheetSection *section = &sheet->sections.items[i];
        if (section->page == SHEET_PAGE_FIGHT && section->which <= SECTION_LIFE)
            vital_rows += section->rows.count;
    }
    SheetLines unseen = layout->columns.items[layout->side_by_side];
    return unseen.items[unseen.items[0].heading ? 1 : 0].row >= vital_rows;
}

/* To keep a fight's numbers in view, the reasons give way, and then the columns' width. */
static SheetLayout crowd_fight_page(Arena *arena, const SheetView *sheet, int columns, Rect room)
{
    Plan plan = {SHEET_PAGE_FIGHT, columns, .reasons = NOTABLE_REASONS};
    SheetLayout layout = follow(arena, sheet, plan, room);
    if (room.width < ROOM_FOR_TWO)
        return layout;
    plan.reasons = NO_REASONS;
    plan.packed = true;
    int most = max_int(columns, (room.width + SHEET_GUTTER) / TERSE_COLUMN);
    for (; plan.columns <= most && !shows_the_vitals(sheet, &layout); plan.columns++)
        layout = follow(arena, sheet, plan, room);
    return layout;
}

int sheet_least_height(const SheetView *sheet, SheetPage page)
{
    int height = LEAST_COLUMN_HEIGHT;
    for (int i = 0; i < sheet->sections.count; i++) {
        const SheetSection *section = &sheet->sections.items[i];
        if (section->across && section->page == page)
            height += 1 + section->rows.count;
    }
    return height;
}

SheetLayout sheet_lay_out(Arena *arena, const SheetView *sheet, SheetPage page, Rect room)
{
    int narrow =
        clamp_int(room.width / NARROW_COLUMN, room.width >= ROOM_FOR_TWO ? 2 : 1, MOST_COLUMNS);
    int wide = min_int(room.width / WIDE_COLUMN, MOST_COLUMNS);
    bool large = wide >= 2;
    int fewer = page == SHEET_PAGE_FIGHT ? 0 : narrow - 1;
    const Plan plans[] = {
        {EVERY_PAGE, large ? wide : 0, ALL_REASONS, .spaced = true},
        {EVERY_PAGE, large ? narrow : 0, .spaced = true},
        {(int)page, large || page != SHEET_PAGE_FIGHT ? wide : 0, ALL_REASONS, .spaced = true},
        {(int)page, fewer, .spaced = true},
        {(int)page, narrow, .spaced = true},
    };
    for (int i = 0; i < COUNT_OF(plans); i++) {
        if (plans[i].columns == 0 || cannot_fit(sheet, plans[i], room))
            continue;
        SheetLayout layout = follow(arena, sheet, plans[i], room);
        if (layout.columns.count <= layout.side_by_side &&
            layout.across_height == layout.across.count)
            return layout;
    }
    if (page == SHEET_PAGE_FIGHT)
        return crowd_fight_page(arena, sheet, narrow, room);
    return follow(arena, sheet, (Plan){(int)page, .columns = narrow}, room);
}
