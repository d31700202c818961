/* The keys of the settings, all taken from the shape of the tables. */
#include <string.h>
#include <strings.h>

#include "luckbook/model/games.h"
#include "parts.h"

const Field *list_named(const char *kind)
{
    const Field *field = shape_field(&TABLES_SHAPE, kind);
    return field && field->type == FIELD_LIST ? field : NULL;
}

const Field *list_referred_to(const Field *field)
{
    const char *last_word = strrchr(field->name, '_');
    return field->type == FIELD_TEXT ? list_named(last_word ? last_word + 1 : field->name) : NULL;
}

/* A row's first field is its name, and is no setting. */
const char *row_name(const Field *list, const void *row)
{
    return field_text(&list->shape->fields.items[0], row);
}

int row_index(const Field *list, const Tables *tables, const char *name)
{
    AnyList rows = field_list(list, tables);
    for (int i = 0; i < rows.count; i++)
        if (text_equal(row_name(list, field_member(list, rows, i)), name))
            return i;
    return -1;
}

const void *row_of(const Field *list, const Tables *tables, const char *name)
{
    int index = row_index(list, tables, name);
    return index < 0 ? NULL : field_member(list, field_list(list, tables), index);
}

Words row_kinds(Arena *arena)
{
    Words kinds = {0};
    for (int i = 0; i < TABLES_SHAPE.fields.count; i++)
        if (TABLES_SHAPE.fields.items[i].type == FIELD_LIST)
            VEC_PUSH(arena, &kinds, TABLES_SHAPE.fields.items[i].name);
    return kinds;
}

Words row_names_of(Arena *arena, const Tables *tables, const char *kind)
{
    const Field *list = list_named(kind);
    AnyList rows = list ? field_list(list, tables) : (AnyList){0};
    Words names = {0};
    for (int i = 0; i < rows.count; i++)
        VEC_PUSH(arena, &names, row_name(list, field_member(list, rows, i)));
    return names;
}

const char *row_key(Arena *arena, const Field *list, const char *name)
{
    return arena_printf(arena, "%s.%s", list->name, name);
}

Words rows_removed(Arena *arena, const Tables *tables)
{
    Words removed = {0};
    Words kinds = row_kinds(arena);
    for (int kind = 0; kind < kinds.count; kind++) {
        const Field *list = list_named(kinds.items[kind]);
        Words names = row_names_of(arena, &DEFAULT_TABLES, list->name);
        for (int i = 0; i < names.count; i++)
            if (!row_of(list, tables, names.items[i]))
                VEC_PUSH(arena, &removed, row_key(arena, list, names.items[i]));
    }
    return removed;
}

const char *place_key(Arena *arena, Place place)
{
    if (!place.list)
        return place.field->name;
    if (place.field && text_equal(place.list->name, "use"))
        return arena_printf(arena, "luck.%s.%s", place.field->name, place.row);
    return arena_printf(arena, "%s.%s.%s", place.list->name, place.row,
                        place.field ? place.field->name : place.part);
}

/* Keys compare as slugs, with no regard to spaces around their dots. */
static Words key_parts(Arena *arena, const char *key)
{
    Words parts = words_cut(arena, key, '.');
    for (int i = 0; i < parts.count; i++)
        parts.items[i] = text_slug(arena, parts.items[i]);
    return parts;
}

static const char *key_slug(Arena *arena, const char *key)
{
    return words_join(arena, key_parts(arena, key), ".");
}

static const Field *field_called(Arena *arena, const Shape *shape, const char *slug)
{
    char *name = arena_text(arena, slug);
    for (char *hyphen = strchr(name, '-'); hyphen; hyphen = strchr(hyphen, '-'))
        *hyphen = '_';
    const Field *field = shape_field(shape, name);
    return field && field->type != FIELD_LIST && !text_equal(name, "name") ? field : NULL;
}

bool place_of(Arena *arena, const char *key, Place *place)
{
    Words parts = key_parts(arena, key);
    *place = (Place){.field = field_called(arena, &TABLES_SHAPE, key_slug(arena, key))};
    if (place->field || parts.count != 3)
        return place->field != NULL;
    bool field_first = text_equal(parts.items[0], "luck");
    place->list = list_named(field_first ? "use" : parts.items[0]);
    place->row = parts.items[field_first ? 2 : 1];
    place->part = parts.items[field_first ? 1 : 2];
    if (place->list)
        place->field = field_called(arena, place->list->shape, place->part);
    return place->list != NULL;
}

static void add_row(Arena *arena, Settings *settings, const Field *list, const void *row)
{
    const char *name = row_name(list, row);
    const void *usual = row_of(list, &DEFAULT_TABLES, name);
    for (int i = 1; i < list->shape->fields.count; i++) {
        const Field *field = &list->shape->fields.items[i];
        VEC_PUSH(arena, settings,
                 (Setting){.key = place_key(arena, (Place){list, name, field, NULL}),
                           .value = value_text(arena, field, row),
                           .usual = usual ? value_text(arena, field, usual) : NULL,
                           .field = field,
                           .row = row_key(arena, list, name)});
    }
}

Settings settings_of(Arena *arena, const Tables *tables)
{
    Tables usual = game_tables(tables->game);
    Settings settings = {0};
    for (int i = 0; i < TABLES_SHAPE.fields.count; i++) {
        const Field *field = &TABLES_SHAPE.fields.items[i];
        if (field->type != FIELD_LIST) {
            VEC_PUSH(arena, &settings,
                     (Setting){.key = field->name,
                               .value = value_text(arena, field, tables),
                               .usual = value_text(arena, field, &usual),
                               .field = field});
            continue;
        }
        AnyList rows = field_list(field, tables);
        for (int row = 0; row < rows.count; row++)
            add_row(arena, &settings, field, field_member(field, rows, row));
    }
    return settings;
}

static bool row_in_play(Arena *arena, const Tables *tables, const char *row)
{
    Words kind_and_name = words_cut(arena, row, '.');
    const char *kind = kind_and_name.items[0];
    return field_in_play(tables, kind) &&
           (!text_equal(kind, "class") || class_in_play(tables, kind_and_name.items[1]));
}

Settings settings_in_play(Arena *arena, const Tables *tables)
{
    Settings all = settings_of(arena, tables);
    Settings settings = {0};
    for (const Setting *setting = all.items; setting < all.items + all.count; setting++)
        if (rule_in_play(tables, setting->field->rule) && field_in_play(tables, setting->key) &&
            (!setting->row || row_in_play(arena, tables, setting->row)))
            VEC_PUSH(arena, &settings, *setting);
    return settings;
}

bool setting_is_changed(const Setting *setting)
{
    return !text_equal(setting->value, setting->usual);
}

bool unknown_setting(Arena *arena, const Tables *tables, const char *typed, Error *error)
{
    Arena scratch = {0};
    Settings settings = settings_of(&scratch, tables);
    Words keys = {0};
    for (int i = 0; i < settings.count; i++) {
        VEC_PUSH(&scratch, &keys, settings.items[i].key);
        if (settings.items[i].row)
            VEC_PUSH(&scratch, &keys, settings.items[i].row);
    }
    const char *suggestion = words_suggest(&scratch, keys, typed);
    error_set(error, ERROR_INPUT, NULL, "There is no setting \"%s\".%s", text_excerpt(arena, typed),
              *suggestion ? suggestion : " `rules show` lists them.");
    arena_free(&scratch);
    return false;
}

static bool is_under(Arena *arena, const char *key, const char *slug)
{
    return key && text_starts_with(arena_printf(arena, "%s.", text_slug(arena, key)),
                                   arena_printf(arena, "%s.", slug));
}

bool settings_choose(Arena *arena, const Tables *tables, const char *typed, Settings *chosen,
                     Error *error)
{
    Place place = {0};
    const char *exact = place_of(arena, typed, &place) ? place_key(arena, place) : NULL;
    const char *slug = key_slug(arena, typed);
    Settings all = settings_of(arena, tables);
    *chosen = (Settings){0};
    for (int i = 0; i < all.count; i++) {
        const Setting *setting = &all.items[i];
        if (exact ? text_equal(setting->key, exact)
                  : is_under(arena, setting->key, slug) || is_under(arena, setting->row, slug) ||
                        (setting->field->rule && strcasecmp(setting->field->rule, slug) == 0))
            VEC_PUSH(arena, chosen, *setting);
    }
    return chosen->count > 0 || list_named(slug) || unknown_setting(arena, tables, typed, error);
}
