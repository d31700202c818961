/* Fights in a document: a line each on the recap's page, and whole in an appendix. */
#include "document.h"
#include "luckbook/rules/sheet.h"

enum { FIGHTS_ON_THE_PAGE = 5, LONGEST_CLAUSE = 70 };

typedef struct {
    const char *label, *text;
} Clause;

enum { CLAUSE_COUNT = 5 };

typedef struct {
    Clause clauses[CLAUSE_COUNT];
} Telling;

static Telling telling_of(Arena *arena, const PastFight *fight)
{
    FightWords words = fight_words(arena, fight);
    return (Telling){{{"Met", words.foes},
                      {"Took", words.length},
                      {"Fell", words.fallen},
                      {"Cost", words.cost},
                      {"Loot", words.loot}}};
}

static const char *in_brief(Arena *arena, const PastFight *fight)
{
    Telling telling = telling_of(arena, fight);
    Text text = {.arena = arena};
    for (const Clause *clause = telling.clauses; clause < telling.clauses + CLAUSE_COUNT; clause++)
        if (*clause->text)
            text_join(&text, " ", DIM "%s" PLAIN " %s.", clause->label,
                      ink_clip(arena, clause->text, LONGEST_CLAUSE));
    return text_string(&text);
}

int write_fights_in_brief(Document *document, const Recap *recap)
{
    Arena *arena = document->arena;
    PastFights fights = recap->fights;
    int told = min_int(fights.count, FIGHTS_ON_THE_PAGE);
    if (told > 0)
        document->markup->section(document, WIDE, "Fights");
    for (int i = 0; i < told; i++)
        document->markup->item(document,
                               clock_text(arena, &recap->state->tables, fights.items[i].start),
                               in_brief(arena, &fights.items[i]), "");
    if (fights.count > told)
        document->markup->item(
            document, "",
            arena_printf(arena, DIM "and %d more, which the report tells", fights.count - told),
            "");
    return told;
}

static void write_fight(Document *document, const Recap *recap, const PastFight *fight)
{
    Text title = {.arena = document->arena};
    if (fight->session && !recap->session)
        text_add(&title, "Session %d", fight->session);
    text_join(&title, " · ", "%s",
              clock_text(document->arena, &recap->state->tables, fight->start));
    document->markup->section(document, NARROW, text_string(&title));
    Telling telling = telling_of(document->arena, fight);
    for (const Clause *clause = telling.clauses; clause < telling.clauses + CLAUSE_COUNT; clause++)
        if (*clause->text)
            document->markup->item(document, clause->label, clause->text, "");
}

static void write_some(Document *document, const Recap *recap, PastFights fights, bool first)
{
    Arena *lasting = document->arena;
    if (first && fights.count > 0)
        document->markup->page(document, PAGE_APPENDIX, "Fights", "");
    for (int i = 0; i < fights.count; i++) {
        Arena scratch = {0};
        document->arena = &scratch;
        write_fight(document, recap, &fights.items[i]);
        arena_free(&scratch);
    }
    document->arena = lasting;
}

void write_fights(Document *document, Book *book, const Recap *recap, Error *error)
{
    enum { STRETCH = 128 };
    if (recap->session) {
        write_some(document, recap, recap->fights, true);
        return;
    }
    FightCursor cursor = recap_fight_cursor(document->arena, recap);
    cursor.most = STRETCH;
    for (bool first = true; !cursor.finished && !ferror(document->output.stream); first = false) {
        Arena arena = {0};
        write_some(document, recap, view_next_fights(&arena, book, &cursor, error), first);
        arena_free(&arena);
    }
}
