#include "luckbook/model/additions.h"

static const char *name_of(const Field *list, const void *row)
{
    return field_text(&list->shape->fields.items[0], row);
}

/* -1 if there is none. The search starts at `likely`, since most lists are the built-in one. */
static int index_named(const Field *list, AnyList rows, const char *name, int likely)
{
    for (int i = 0; i < rows.count; i++) {
        int index = (likely + i) % rows.count;
        if (text_equal(name_of(list, field_member(list, rows, index)), name))
            return index;
    }
    return -1;
}

static bool lacks_figure(const Field *column, const void *row, const void *built_in)
{
    return field_is_blank(column, row) && !field_is_blank(column, built_in);
}

bool list_may_lack(const Field *list, const Tables *tables)
{
    AnyList rows = field_list(list, tables);
    AnyList defaults = field_list(list, &DEFAULT_TABLES);
    if (rows.items == defaults.items && rows.count == defaults.count)
        return false;
    for (int i = 0; i < defaults.count; i++) {
        const void *built_in = field_member(list, defaults, i);
        int index = index_named(list, rows, name_of(list, built_in), i);
        if (index < 0)
            return true;
        for (int column = 0; column < list->shape->fields.count; column++)
            if (lacks_figure(&list->shape->fields.items[column], field_member(list, rows, index),
                             built_in))
                return true;
    }
    return false;
}

static bool has_figure(const Field *list, AnyList rows, const char *name, const Field *column)
{
    int index = index_named(list, rows, name, 0);
    return index >= 0 && !field_is_blank(column, field_member(list, rows, index));
}

/* With the column of names, whether the row itself was. */
static bool was_issued(const Field *list, Issues issues, const char *name, const Field *column)
{
    for (int i = 0; i < issues.count; i++)
        if (has_figure(list, issues.items[i].after, name, column) &&
            !has_figure(list, issues.items[i].before, name, column))
            return true;
    return false;
}

static bool take_figures(const Field *list, void *row, const void *built_in, Issues issues)
{
    bool taken = false;
    for (int i = 0; i < list->shape->fields.count; i++) {
        const Field *column = &list->shape->fields.items[i];
        if (lacks_figure(column, row, built_in) &&
            !was_issued(list, issues, name_of(list, row), column)) {
            field_copy(column, row, built_in);
            taken = true;
        }
    }
    return taken;
}

bool list_take_additions(Arena *arena, const Field *list, Tables *tables, Issues issues)
{
    size_t size = list->shape->size;
    AnyList defaults = field_list(list, &DEFAULT_TABLES);
    AnyList rows = field_list(list, tables);
    rows.items = list_spliced(arena, rows.items, &rows.count, size, 0, 0, NULL);
    bool taken = false;
    /* A new row goes after the one that it follows in the built-in list. */
    for (int i = 0, next = 0; i < defaults.count; i++) {
        const void *built_in = field_member(list, defaults, i);
        const char *name = name_of(list, built_in);
        bool issued = was_issued(list, issues, name, &list->shape->fields.items[0]);
        int index = index_named(list, rows, name, next);
        if (index >= 0 && issued) {
            taken |= take_figures(list, list_unshared(field_member(list, rows, index)), built_in,
                                  issues);
        } else if (index < 0 && !issued) {
            index = next;
            rows.items = list_spliced(arena, rows.items, &rows.count, size, index, 0, built_in);
            taken = true;
        }
        next = index >= 0 ? index + 1 : next;
    }
    field_set_list(list, tables, rows);
    return taken;
}
