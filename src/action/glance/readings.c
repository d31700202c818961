/* A player's statements and the past recaps, as the shell prints them. */
#include <stdlib.h>

#include "action/making.h"
#include "glance.h"

enum { MOST_LINES = 400 };

typedef struct {
    const char *id, *title;
    Words words;
} Document;

typedef VEC(Document) Documents;

static Documents readings_of(const Actor *actor, Arena *arena)
{
    Documents readings = {0};
    const PartyRow *own = actor->selected;
    if (!own)
        return readings;
    const struct {
        const char *measure, *title;
        bool kept;
    } statements[] = {{"luck", "Luck statement", own->has_luck},
                      {"life", "Life statement", own->has_life},
                      {"hp", "Hit points statement", true},
                      {"xp", "Experience statement", true},
                      {"gold", "Gold statement", true}};
    for (int i = 0; i < COUNT_OF(statements); i++)
        if (statements[i].kept)
            VEC_PUSH(arena, &readings,
                     (Document){statements[i].measure, statements[i].title,
                                WORDS(arena, "statement", "--", own->name, statements[i].measure)});
    for (int session = actor->state->campaign.sessions_started; session > 0; session--) {
        const char *number = arena_printf(arena, "%d", session);
        VEC_PUSH(arena, &readings,
                 (Document){number, arena_printf(arena, "Session %d", session),
                            WORDS(arena, "session", "show", number)});
    }
    return readings;
}

json_t *readings_json(const Actor *actor, Arena *arena)
{
    Documents readings = readings_of(actor, arena);
    json_t *array = json_array();
    for (int i = 0; i < readings.count; i++)
        json_array_append_new(array, json_pack("{ss s[ss]}", "title", readings.items[i].title,
                                               "words", "glance", readings.items[i].id));
    return array;
}

static Words lines_printed(const Actor *actor, Arena *arena, Words words, Error *error)
{
    char *bytes = NULL;
    size_t size = 0;
    Console console = *actor->console;
    console.output = (Output){.stream = open_memstream(&bytes, &size)};
    if (!console.output.stream)
        out_of_memory();
    command_run(&console, arena, words, NULL, error);
    if (fclose(console.output.stream) != 0)
        out_of_memory();
    Words lines = words_cut(arena, bytes, '\n');
    free(bytes);
    lines.count--; /* what follows the last line's end */
    return lines;
}

/* The heading stays, and then the latest lines. */
static Words shortened(Arena *arena, Words lines)
{
    if (lines.count <= MOST_LINES)
        return lines;
    int left_out = lines.count - MOST_LINES + 1;
    Words kept = WORDS(arena, lines.items[0], arena_printf(arena, "(%d earlier lines)", left_out));
    for (int i = left_out + 1; i < lines.count; i++)
        VEC_PUSH(arena, &kept, lines.items[i]);
    return kept;
}

json_t *reading_json(const Actor *actor, Arena *arena, const char *id, Error *error)
{
    Documents readings = readings_of(actor, arena);
    for (int i = 0; i < readings.count; i++) {
        if (!text_equal(readings.items[i].id, id))
            continue;
        Words lines = lines_printed(actor, arena, readings.items[i].words, error);
        return failed(error) ? NULL
                             : json_pack("{so}", "lines", words_json(shortened(arena, lines)));
    }
    bad_input(error, "This seat has no reading \"%s\". `glance` lists them.",
              text_excerpt(arena, id));
    return NULL;
}
