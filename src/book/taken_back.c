/* Which deaths and drains of the ledger were undone by the rules, in the minute they happened. */
#include "luckbook/book/history.h"

bool takes_blows_back(EntryKind kind)
{
    return kind == ENTRY_LUCK_SPEND || kind == ENTRY_REROLL || kind == ENTRY_NEGATE ||
           kind == ENTRY_SHIELD || kind == ENTRY_DAMAGE || kind == ENTRY_DRAIN;
}

/* What later commands said of him in the same minute, which is as long as Luck has to answer. */
static Entries sequel_of(Book *book, Arena *arena, const Entry *event, Error *error)
{
    enum { MOST_READ = 16 };
    Entries later = {0};
    EntryFilter filter = {.after = event->id, .subject = event->subject, .standing = true};
    book_entries(book, arena, &filter, OLDEST, MOST_READ, &later, error);
    Entries sequel = {0};
    for (int i = 0; i < later.count && later.items[i].minute == event->minute; i++)
        if (later.items[i].command != event->command)
            VEC_PUSH(arena, &sequel, later.items[i]);
    return sequel;
}

/* As he does when the blow is rolled again, and still kills. */
static bool dies_anew(Entries sequel)
{
    for (int i = 0; i < sequel.count && sequel.items[i].kind != ENTRY_RAISE; i++)
        if (sequel.items[i].kind == ENTRY_DEATH)
            return true;
    return false;
}

static bool is_an_answer(const Entry *entry)
{
    return takes_blows_back(entry->kind) || entry->kind == ENTRY_LEVEL_RETURN;
}

static bool has_an_answer(Entries sequel)
{
    for (int i = 0; i < sequel.count; i++)
        if (is_an_answer(&sequel.items[i]))
            return true;
    return false;
}

/* Whether his next change in that measure is a gain, and one that is no cure. */
static bool is_regained(Book *book, Arena *arena, MovementCursor cursor, Error *error)
{
    Movements movements = book_movements(book, arena, &cursor, error);
    for (int i = 0; i < movements.count; i++) {
        const Movement *next = &movements.items[i];
        if (next->stands)
            return next->change > 0 && is_an_answer(&next->entry);
    }
    return false;
}

bool book_was_taken_back(Book *book, const Entry *event, Error *error)
{
    bool is_death = event->kind == ENTRY_DEATH;
    if (!is_death && event->kind != ENTRY_DRAIN)
        return false;
    Arena scratch = {0};
    Entries sequel = sequel_of(book, &scratch, event, error);
    bool taken_back = is_death && dies_anew(sequel);
    if (!taken_back && sequel.count > 0 && has_an_answer(sequel)) {
        MovementCursor cursor = {event->subject, is_death ? MEASURE_HP : MEASURE_LIFE, event->id,
                                 .before = sequel.items[sequel.count - 1].id + 1};
        taken_back = is_regained(book, &scratch, cursor, error);
    }
    arena_free(&scratch);
    return taken_back;
}
