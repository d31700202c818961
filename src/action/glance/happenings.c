/* The part of a glance that comes from the ledger: what happened, and how requests were answered.
 */
#include "glance.h"
#include "luckbook/action/latest.h"
#include "luckbook/action/requests.h"

enum { MOST_EVENTS = 8, MOST_ANSWERED = 3, OWN_ENTRIES_READ = 60 };

/* NULL unless such an entry ends a request. */
static const char *fate_of(EntryKind kind)
{
    static const char *const FATES[ENTRY_KIND_COUNT] = {[ENTRY_ALLOW] = "allowed",
                                                        [ENTRY_DENY] = "denied",
                                                        [ENTRY_WITHDRAW] = "withdrawn",
                                                        [ENTRY_LAPSE] = "lapsed"};
    return FATES[kind];
}

static json_t *requests_json(const Actor *actor, Arena *arena, Entries own)
{
    json_t *array = json_array();
    OwnRequests waiting = own_requests(actor, arena);
    for (int i = waiting.count - 1; i >= 0; i--) {
        const Request *request = waiting.items[i];
        json_array_append_new(
            array, json_pack("{si sn ss ss s[ss]}", "id", request->id, "answer", "what",
                             view_request(arena, actor->state, request).what, "state", "waiting",
                             "withdraw", "withdraw", arena_printf(arena, "%d", request->id)));
    }
    for (int i = own.count - 1, answered = 0; i >= 0 && answered < MOST_ANSWERED; i--) {
        const Entry *entry = &own.items[i];
        if (!fate_of(entry->kind))
            continue;
        answered++;
        json_array_append_new(array,
                              json_pack("{sn sI ss ss sn}", "id", "answer", (json_int_t)entry->id,
                                        "what", entry->topic ? entry->topic : "", "state",
                                        fate_of(entry->kind), "withdraw"));
    }
    return array;
}

/* Entries of one command, told as one. */
static json_t *event_json(const Actor *actor, Arena *arena, const Entry *entries, int count)
{
    LedgerRow first = view_entry(arena, actor->state, entries);
    json_t *text = inked_json(arena, first.text);
    for (int i = 1; i < count; i++) {
        const char *more = view_entry(arena, actor->state, &entries[i]).text;
        json_t *spans = inked_json(arena, arena_printf(arena, " · %s", more));
        json_array_extend(text, spans);
        json_decref(spans);
    }
    return json_pack("{sI ss so so}", "id", (json_int_t)entries->id, "time", first.time, "text",
                     text, "detail", inked_json(arena, first.detail));
}

json_t *happenings_json(const Actor *actor, Arena *arena, Error *error)
{
    Book *book = actor->console->book;
    Entries recent = {0};
    Entries own = {0};
    book_entries(book, arena, &(EntryFilter){.standing = true}, NEWEST, MOST_EVENTS, &recent,
                 error);
    Entries last = {0};
    if (actor->selected && latest_events(book, arena, actor->selected->id, recent, &last, error))
        book_entries(book, arena, &(EntryFilter){.subject = actor->selected->id, .standing = true},
                     NEWEST, OWN_ENTRIES_READ, &own, error);
    json_t *events = json_array();
    for (int i = recent.count - 1; i >= 0; i--)
        json_array_append_new(events, event_json(actor, arena, &recent.items[i], 1));
    return json_pack("{so? so so}", "last",
                     last.count > 0 ? event_json(actor, arena, last.items, last.count) : NULL,
                     "events", events, "requests", requests_json(actor, arena, own));
}
