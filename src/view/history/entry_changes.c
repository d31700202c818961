/* The stored changes of an entry, in words. */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "luckbook/rules/sheet.h"
#include "luckbook/view/entry.h"

enum { LONGEST_VALUE = 240 };

/* Any other field goes by its row's label, or else by its name. A NULL label marks an index, which
 * repeats another field. */
static const struct {
    const char *field, *label;
} LABELS[] = {
    {"key", NULL},
    {"in_play", NULL},
    {"minute", "the time"},
    {"session", "the open session"},
    {"sessions", "sessions so far"},
    {"fight.joins", "fighters so far"},
    {"fight.turn", "whose turn it is"},
};

static const char *spaced(Arena *arena, const char *name)
{
    char *words = arena_text(arena, name);
    for (char *at = strpbrk(words, "._"); at; at = strpbrk(at, "._"))
        *at = ' ';
    return words;
}

static const char *label_of(Arena *arena, const char *field, const Field *row)
{
    if (row->label)
        return row->label;
    for (int i = 0; i < COUNT_OF(LABELS); i++)
        if (text_equal(field, LABELS[i].field))
            return LABELS[i].label;
    if (text_starts_with(field, "lost."))
        return arena_printf(arena, "Life lost to %s", spaced(arena, strchr(field, '.') + 1));
    return spaced(arena, field);
}

typedef struct {
    Arena *arena;
    const State *state;
} Wording;

static const char *name_behind(Wording wording, const char *id)
{
    const Character *character = state_character(wording.state, (EntityId)strtol(id, NULL, 10));
    return character ? character->name : "one who has since left play";
}

/* `stored` is NULL for zero, no or none. */
static const char *scalar_words(Wording wording, const Field *field, const char *stored)
{
    if (text_equal(field->name, "fight.turn"))
        return stored ? name_behind(wording, stored) : "the first in order";
    if (field->type == FIELD_BOOL)
        return stored && !text_equal(stored, "0") ? "yes" : "no";
    if (field->type == FIELD_WORD && !stored)
        return field->words[0];
    if (!stored)
        return field->type == FIELD_INT ? "0" : "none";
    if (field->type != FIELD_MINUTE)
        return stored;
    TimeOfDay time = time_of_day(&wording.state->tables, strtoll(stored, NULL, 10));
    return arena_printf(wording.arena, "Day %d, %02d:%02d", time.day, time.hour, time.minute);
}

static const char *json_words(Arena *arena, const json_t *value)
{
    if (json_is_string(value))
        return arena_text(arena, json_string_value(value));
    if (json_is_integer(value))
        return arena_printf(arena, "%lld", (long long)json_integer_value(value));
    Text parts = {.arena = arena};
    for (size_t i = 0; i < json_array_size(value); i++)
        text_join(&parts, " ", "%lld", (long long)json_integer_value(json_array_get(value, i)));
    return text_string(&parts);
}

/* Stamps, and links between records, mean nothing to a reader. */
static bool is_bookkeeping(const char *name)
{
    static const char *const NAMES[] = {"at",     "n",      "trial", "dealer",
                                        "target", "serial", "whose", "seniority"};
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        if (text_equal(name, NAMES[i]))
            return true;
    return false;
}

/* NULL if it is blank. A terse record is an array, by the order of its fields. */
static const json_t *member_of(const json_t *record, const Field *field, int index)
{
    if (json_is_object(record))
        return json_object_get(record, field->name);
    const json_t *value = json_array_get(record, (size_t)index);
    return json_is_number(value) && json_number_value(value) == 0 ? NULL : value;
}

/* "torch, count 6": a record that starts with a text is called by it. */
static const char *record_words(Wording wording, const Shape *shape, const json_t *record)
{
    Text text = {.arena = wording.arena};
    for (int i = 0; i < shape->fields.count; i++) {
        const Field *field = &shape->fields.items[i];
        const json_t *value = member_of(record, field, i);
        if (!value || is_bookkeeping(field->name))
            continue;
        const char *name = spaced(wording.arena, field->name);
        const char *words = scalar_words(wording, field, json_words(wording.arena, value));
        if (field->type == FIELD_BOOL)
            text_join(&text, ", ", "%s", name);
        else if (text.length == 0 && json_is_string(value))
            text_add(&text, "%s", words);
        else
            text_join(&text, ", ", "%s %s", name, words);
    }
    return text.length > 0 ? text_string(&text) : "one";
}

static Words items_of(Wording wording, const Field *field, const char *stored)
{
    Words items = {0};
    json_t *value = stored ? json_loads(stored, 0, NULL) : NULL;
    if (value && field->type == FIELD_RECORD)
        VEC_PUSH(wording.arena, &items, record_words(wording, field->shape, value));
    for (size_t i = 0; field->type == FIELD_LIST && i < json_array_size(value); i++)
        VEC_PUSH(wording.arena, &items,
                 record_words(wording, field->shape, json_array_get(value, i)));
    json_decref(value);
    return items;
}

static const char *only_in(Arena *arena, Words these, Words others)
{
    Text text = {.arena = arena};
    for (int i = 0; i < these.count; i++)
        if (words_index(others, these.items[i]) < 0)
            text_join(&text, "; ", "%s", these.items[i]);
    return text_string(&text);
}

static const char *from_to(Arena *arena, const char *before, const char *after)
{
    return arena_printf(arena, "%s → " STRONG "%s", ink_clip(arena, before, LONGEST_VALUE),
                        ink_clip(arena, after, LONGEST_VALUE));
}

/* The entry's own text tells of the blow, roll or use; these records only keep it for Luck. */
static bool is_only_counted(const Field *field)
{
    return text_equal(field->name, "wounds") || text_equal(field->name, "trials") ||
           text_equal(field->name, "spendings");
}

/* Of a list, only the items that differ. */
static const char *difference(Wording wording, const Field *field, const FieldChange *change)
{
    Arena *arena = wording.arena;
    if (!field->shape)
        return from_to(arena, scalar_words(wording, field, change->before),
                       scalar_words(wording, field, change->after));
    Words before = items_of(wording, field, change->before);
    Words after = items_of(wording, field, change->after);
    const char *gone = only_in(arena, before, after);
    const char *come = only_in(arena, after, before);
    if (is_only_counted(field) && before.count == after.count)
        return "brought up to date";
    if (is_only_counted(field) || (!*gone && !*come))
        return from_to(arena, arena_printf(arena, "%d", before.count),
                       arena_printf(arena, "%d", after.count));
    if (*gone && *come)
        return from_to(arena, gone, come);
    return arena_printf(arena, "%s " STRONG "%s", *gone ? "removed" : "added",
                        ink_clip(arena, *gone ? gone : come, LONGEST_VALUE));
}

/* NULL where the line for its owner says it already. */
static const char *thing_change(Wording wording, const Field *field, const FieldChange *change)
{
    Arena *arena = wording.arena;
    if (text_equal(field->name, "owner"))
        return arena_printf(arena, "%s, gear: %s " STRONG "%s", change->owner,
                            change->after ? "added" : "removed", change->thing);
    if (text_equal(field->name, "name") && !(change->before && change->after))
        return NULL;
    return arena_printf(arena, "%s's %s, %s: %s", change->owner, change->thing,
                        spaced(arena, field->name), difference(wording, field, change));
}

static const char *change_line(Wording wording, const FieldChange *change)
{
    static const Field UNKNOWN = {.type = FIELD_TEXT};
    const Field *field = shape_field(change->shape, change->field);
    field = field ? field : &UNKNOWN;
    if (change->thing)
        return thing_change(wording, field, change);
    const char *label = label_of(wording.arena, change->field, field);
    return label ? arena_printf(wording.arena, "%s, %s: %s",
                                text_capitalized(wording.arena, change->owner), label,
                                difference(wording, field, change))
                 : NULL;
}

Words view_changes(Arena *arena, const State *state, FieldChanges changes)
{
    Words lines = {0};
    for (int i = 0; i < changes.count; i++) {
        const char *line = change_line((Wording){arena, state}, &changes.items[i]);
        if (line)
            VEC_PUSH(arena, &lines, line);
    }
    return lines;
}
