/* A player's statements and the past recaps. */
#include "glance.h"
#include "luckbook/view/report.h"

enum { MOST_MOVEMENTS = 200 };

typedef struct {
    const char *id, *title;
    int session;     /* of a recap; 0 for a statement */
    Measure measure; /* of a statement */
} Document;

typedef VEC(Document) Documents;

static Documents readings_of(const Actor *actor, Arena *arena)
{
    Documents readings = {0};
    const PartyRow *own = actor->selected;
    if (!own)
        return readings;
    const struct {
        Document document;
        bool kept;
    } statements[] = {{{"luck", "Luck statement", .measure = MEASURE_LUCK}, own->has_luck},
                      {{"life", "Life statement", .measure = MEASURE_LIFE}, own->has_life},
                      {{"hp", "Hit points statement", .measure = MEASURE_HP}, true},
                      {{"xp", "Experience statement", .measure = MEASURE_XP}, true},
                      {{"gold", "Gold statement", .measure = MEASURE_GOLD}, true}};
    for (int i = 0; i < COUNT_OF(statements); i++)
        if (statements[i].kept)
            VEC_PUSH(arena, &readings, statements[i].document);
    for (int session = actor->state->campaign.sessions_started; session > 0; session--)
        VEC_PUSH(arena, &readings,
                 (Document){arena_printf(arena, "%d", session),
                            arena_printf(arena, "Session %d", session), .session = session});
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

static Outline outline_of(const Actor *actor, Arena *arena, const Document *document, Error *error)
{
    Book *book = actor->console->book;
    if (document->session) {
        Recap recap;
        if (!view_recap(arena, book, document->session, &recap, error))
            return (Outline){0};
        return outline_recap(arena, &recap);
    }
    Statement statement;
    if (!statement_open(&statement, arena, book, actor->state,
                        state_character(actor->state, actor->selected->id), document->measure,
                        error))
        return (Outline){0};
    return outline_statement(arena, &statement, book, MOST_MOVEMENTS, error);
}

static json_t *outline_json(Arena *arena, Outline outline)
{
    json_t *sections = json_array();
    for (int i = 0; i < outline.count; i++) {
        const OutlineSection *section = &outline.items[i];
        json_t *rows = json_array();
        for (int j = 0; j < section->rows.count; j++) {
            const OutlineRow *row = &section->rows.items[j];
            json_array_append_new(
                rows, json_pack("{so so so}", "label", inked_json(arena, row->label), "value",
                                inked_json(arena, row->value), "why", inked_json(arena, row->why)));
        }
        json_array_append_new(sections, json_pack("{ss so}", "title",
                                                  ink_strip(arena, section->title), "rows", rows));
    }
    return json_pack("{so}", "sections", sections);
}

json_t *reading_json(const Actor *actor, Arena *arena, const char *id, Error *error)
{
    Documents readings = readings_of(actor, arena);
    for (int i = 0; i < readings.count; i++) {
        if (!text_equal(readings.items[i].id, id))
            continue;
        Outline outline = outline_of(actor, arena, &readings.items[i], error);
        return failed(error) ? NULL : outline_json(arena, outline);
    }
    bad_input(error, "This seat has no reading \"%s\". `glance` lists them.",
              text_excerpt(arena, id));
    return NULL;
}
