#include "luckbook/view/print_settings.h"

#include <string.h>

enum { WIDEST_ALIGNED_VALUE = 12 };

static const char *const MARK_WORDS[] = {"source", "ruling", "default", NULL};

json_t *settings_json(Settings settings)
{
    json_t *array = json_array();
    for (int i = 0; i < settings.count; i++) {
        const Setting *setting = &settings.items[i];
        const Field *field = setting->field;
        json_array_append_new(array,
                              json_pack("{ss ss ss? sb ss? ss ss?}", "key", setting->key, "value",
                                        setting->value, "usual", setting->usual, "changed",
                                        setting_is_changed(setting), "rule", field->rule, "mark",
                                        MARK_WORDS[field->mark], "about", field->about));
    }
    return array;
}

/* "K5 source: Luck that it costs" */
static const char *explanation(Arena *arena, const Setting *setting)
{
    const Field *field = setting->field;
    const char *about = field->about ? field->about : field->name;
    const char *rule = field->rule ? arena_printf(arena, "%s ", field->rule) : "";
    if (!setting->usual)
        return arena_printf(arena, "%shouse rule: %s", rule, about);
    if (setting_is_changed(setting))
        return arena_printf(arena, "%shouse rule (%s: %s): %s", rule, MARK_WORDS[field->mark],
                            *setting->usual ? setting->usual : "none", about);
    return arena_printf(arena, "%s%s: %s", rule, MARK_WORDS[field->mark], about);
}

void print_settings(const Output *output, Arena *arena, Settings settings)
{
    Grid grid = {0};
    for (int i = 0; i < settings.count; i++) {
        const Setting *setting = &settings.items[i];
        const char *value =
            arena_printf(arena, STRONG "%s", *setting->value ? setting->value : "-");
        GRID_ROW(arena, &grid, setting_is_changed(setting) ? WARN "*" : "", setting->key,
                 arena_printf(arena, "%s  " DIM "%s", ink_pad(arena, value, WIDEST_ALIGNED_VALUE),
                              explanation(arena, setting)));
    }
    output_grid(output, &grid);
}

static const char HEADING[] =
    "; House rules for luckbook; see luckbook-rules(5). Edit this, then: rules import FILE\n"
    "; Each value has its rule's id and a mark:\n"
    ";   source      the published rules give it\n"
    ";   ruling      luckbook settles what they leave open\n"
    ";   default     luckbook fills in a table that they don't print\n"
    ";   house rule  this campaign has changed or added it\n"
    "; A new section such as [race.ogre] adds a row; \"like = human\" in it copies another, and\n"
    "; \"remove = yes\" removes it. What a file leaves out stays as it is.\n"
    "; No lineage is built in; luckbook-rules(5) gives the keys of a [lineage.NAME].";

/* In quotes, if a part of it could be taken for a comment. */
static const char *file_value(Arena *arena, const char *value)
{
    if (*value != '"' && !strpbrk(value, ";#"))
        return value;
    Text text = {.arena = arena};
    for (; *value; value++)
        text_add_bytes(&text, *value == '"' ? "\"\"" : value, *value == '"' ? 2 : 1);
    return arena_printf(arena, "\"%s\"", text_string(&text));
}

static const char *rules_file(Arena *arena, const Tables *tables)
{
    Text text = {.arena = arena};
    text_add(&text, "%s\n", HEADING);
    Settings settings = settings_of(arena, tables);
    const char *open = NULL;
    for (int i = 0; i < settings.count; i++) {
        const Setting *setting = &settings.items[i];
        const char *name = setting->field->name;
        const char *section = setting->row;
        if (!section) {
            section = arena_slice(arena, name, strcspn(name, "."));
            name += strlen(section) + 1;
        }
        if (!text_equal(section, open))
            text_add(&text, "\n[%s]\n", open = section);
        text_add(&text, "; %s\n%s = %s\n", explanation(arena, setting), name,
                 file_value(arena, setting->value));
    }
    Words removed = rows_removed(arena, tables);
    for (int i = 0; i < removed.count; i++)
        text_add(&text, "\n[%s]\nremove = yes\n", removed.items[i]);
    return text_string(&text);
}

void print_rules_file(const Output *output, Arena *arena, const Tables *tables)
{
    const char *file = rules_file(arena, tables);
    if (output->style == OUTPUT_JSON) {
        output_json(output, json_pack("{ss}", "ini", file));
        return;
    }
    /* The file is UTF-8 whatever the terminal can show. */
    Output exact = {.stream = output->stream, .style = OUTPUT_PLAIN};
    Words lines = words_cut(arena, file, '\n');
    for (int i = 0; i < lines.count - 1; i++)
        output_line(&exact, lines.items[i]);
}
