/* Race, class, level and experience, however a sheet shares them out among its columns. */
#include <stdlib.h>
#include <string.h>

#include "luckbook/rules/sheet.h"
#include "parts.h"

/* Ruling: where a race is a class, as in the Basic game, these are the classes that it has. */
static const struct {
    const char *race, *classes;
} RACE_CLASSES[] = {{"dwarf", "fighter"}, {"halfling", "fighter"}, {"elf", "fighter/wizard"}};

static const Class *class_named(const Row *row, const char *name)
{
    const Class *class = NULL;
    return tables_choose_class(row->arena, row->setting->tables, name, &class, &(Error){0}) ? class
                                                                                            : NULL;
}

static const Race *race_named(const Row *row, const char *name)
{
    return tables_race(row->setting->tables, text_slug(row->arena, name));
}

/* "Half-elf Ranger 3", where no column gives the race. */
static const char *without_race(Row *row, const char *class)
{
    Words found = cell_match(row->arena, class, "^([^ /]+)[ /]+([^0-9 ].*)$");
    if (found.count == 0 || row_value(row, "--race") || class_named(row, class) ||
        !race_named(row, found.items[1]))
        return class;
    row_put(row, "--race", found.items[1]);
    return found.items[2];
}

static const char *classes_of_race(Row *row, const char *class, const char **level)
{
    Arena *arena = row->arena;
    Words found = cell_match(arena, class, "^([a-z]+)[ :]*([0-9]*)$");
    for (int i = 0; found.count > 0 && i < COUNT_OF(RACE_CLASSES); i++) {
        const char *race = RACE_CLASSES[i].race;
        const char *classes = RACE_CLASSES[i].classes;
        if (!is_one_of(arena, found.items[1], race) || class_named(row, race) ||
            (*found.items[2] && *level))
            continue;
        if (!row_value(row, "--race"))
            row_put(row, "--race", race);
        row_remark(row, "class", class, arena_printf(arena, "%s %s", race, classes));
        *level = *found.items[2] ? found.items[2] : *level;
        if (*level && strchr(classes, '/') && !strchr(*level, '/'))
            *level = arena_printf(arena, "%s/%s", *level, *level);
        return classes;
    }
    return class;
}

static int level_reached(const Tables *tables, const Class *class, long long xp)
{
    int level = 1;
    while (level < tables->level.most && xp >= xp_for_level(class, level + 1))
        level++;
    return level;
}

/* Experience beside a class with no level gives the level. NULL if there is none to go by. */
static const char *levels_earned(Row *row, Words classes)
{
    Arena *arena = row->arena;
    const char *xp = row_value(row, "--xp") ? row_value(row, "--xp") : row_default(row, "--xp");
    Words shares = xp ? words_cut(arena, xp, '/') : (Words){0};
    if (shares.count != 1 && shares.count != classes.count)
        return NULL;
    Text levels = {.arena = arena};
    for (int i = 0; i < classes.count; i++) {
        const Class *class = class_named(row, classes.items[i]);
        const char *share = shares.items[shares.count == 1 ? 0 : i];
        if (!class || share[strspn(share, DIGITS)]) {
            error_set(row->error, ERROR_INPUT, NULL,
                      "It has no level, and none follows from \"%s\" with %s experience. Correct "
                      "those, or add a Level column.",
                      text_excerpt(arena, classes.items[i]), text_excerpt(arena, share));
            return NULL;
        }
        long long earned = strtoll(share, NULL, 10) / (shares.count == 1 ? classes.count : 1);
        text_join(&levels, "/", "%d", level_reached(row->setting->tables, class, earned));
    }
    row_remark(row, "with no level, experience", xp,
               arena_printf(arena, "level %s", text_string(&levels)));
    return text_string(&levels);
}

static bool put_classes(Row *row, Words classes, const char *level)
{
    Arena *arena = row->arena;
    Words levels = words_cut(arena, level, '/');
    if (levels.count != classes.count)
        return bad_input(row->error,
                         "The level \"%s\" doesn't go with the class \"%s\". Give one for each "
                         "class, as 3/4 beside fighter/thief. " DATE_ADVICE,
                         text_excerpt(arena, level),
                         text_excerpt(arena, words_join(arena, classes, "/")));
    for (int i = 0; i < classes.count; i++) {
        const char *own = strpbrk(classes.items[i], DIGITS);
        if (own && !class_named(row, classes.items[i]) && !text_equal(own, levels.items[i]))
            return bad_input(row->error, "Its class has a level already. Give the level once.");
        if (!text_equal(own, levels.items[i]))
            classes.items[i] = arena_printf(arena, "%s:%s", classes.items[i], levels.items[i]);
    }
    row_put(row, "--class", words_join(arena, classes, "/"));
    return true;
}

bool settle_classes(Row *row)
{
    const char *level = row_take(row, LEVEL_COLUMN);
    const char *class = row_value(row, "--class");
    if (!class && (class = row_default(row, "--class")) && level && strpbrk(class, DIGITS))
        return bad_input(row->error, "It has a level of its own. Give --class without one.");
    row->is_monster = !class;
    if (!class) {
        if (level && !row_value(row, "--npc"))
            return bad_input(row->error, "It has a level and no class. Give the class too, in a "
                                         "column or as in --class fighter.");
        if (level)
            row_remark(row, "with no class, level", level, NULL);
        return true;
    }
    class = classes_of_race(row, without_race(row, class), &level);
    Words classes = words_cut(row->arena, class, '/');
    if (!level && !strpbrk(class, DIGITS))
        level = levels_earned(row, classes);
    if (level)
        return put_classes(row, classes, level);
    row_put(row, "--class", class);
    return !failed(row->error);
}
