/* What a heading means. Every option of `add` is one, and people have other names for some. */
#include <ctype.h>
#include <string.h>

#include "command/call.h"
#include "luckbook/model/paper.h"
#include "spreadsheet.h"

/* These are no one field. The others have their headings in their rows of CHARACTER_SHAPE. */
static const struct {
    const char *key, *headings;
} OTHER_NAMES[] = {
    {NAME_COLUMN, "name character charactername char charname pc pcname hero"},
    {LEVEL_COLUMN, "level levels lvl lv lev classlevel"},
    {MAX_HP_COLUMN, "maxhp hpmax maximumhp maxhitpoints hitpointsmax maximumhitpoints totalhp"},
    {"--xp", "experience experiencepoints exp"},
};

/* "Hit Points", "hit_points" and "HitPoints:" are all "hitpoints". */
static const char *bare(Arena *arena, const char *heading)
{
    Text text = {.arena = arena};
    for (const char *c = heading; *c; c++)
        if (!isascii(*c) || isalnum(*c))
            text_add_bytes(&text, &(char){(char)(isascii(*c) ? *c | ' ' : *c)}, 1);
    return text_string(&text);
}

static Column column_for(const Argument *argument)
{
    const char *placeholder = argument->placeholder;
    if (!placeholder)
        return (Column){argument->key, CELL_FLAG};
    bool is_number = argument->is_option && placeholder[0] == 'N' && !strchr(placeholder, ',');
    return (Column){argument->key, is_number ? CELL_NUMBER : CELL_TEXT};
}

static bool is_among(const char *headings, const char *name)
{
    size_t length = strlen(name);
    for (const char *at = headings; at; at = strchr(at, ' ')) {
        at += *at == ' ';
        if (strcspn(at, " ") == length && strncmp(at, name, length) == 0)
            return true;
    }
    return false;
}

/* NULL if `name` is nobody's other name. */
static const char *key_also_called(Arena *arena, const char *name)
{
    for (int i = 0; i < COUNT_OF(OTHER_NAMES); i++)
        if (is_among(OTHER_NAMES[i].headings, name))
            return OTHER_NAMES[i].key;
    for (int i = 0; i < CHARACTER_SHAPE.fields.count; i++) {
        const Field *field = &CHARACTER_SHAPE.fields.items[i];
        if (field->paper && is_among(field->paper->headings, name))
            return arena_printf(arena, "--%s", field_word(field));
    }
    return NULL;
}

static Column column_named(Arena *arena, Arguments options, Words bare_options, const char *name)
{
    const char *key = key_also_called(arena, name);
    if (key) {
        const Argument *option = argument_named(options, key);
        return option ? column_for(option) : (Column){key, CELL_NUMBER};
    }
    int index = words_index(bare_options, name);
    return index >= 0 && !options.items[index].shared ? column_for(&options.items[index])
                                                      : (Column){0};
}

Columns columns_under(Arena *arena, Words headings)
{
    int length = 0;
    Arguments options = usage_arguments(arena, command_find(words_cut(arena, "add", ' '), &length));
    Words bare_options = {0};
    for (int i = 0; i < options.count; i++)
        VEC_PUSH(arena, &bare_options, bare(arena, options.items[i].key));
    Columns columns = {0};
    for (int i = 0; i < headings.count; i++)
        VEC_PUSH(arena, &columns,
                 column_named(arena, options, bare_options, bare(arena, headings.items[i])));
    return columns;
}

int column_index(Columns columns, const char *key)
{
    for (int i = 0; i < columns.count; i++)
        if (text_equal(columns.items[i].key, key))
            return i;
    return -1;
}
