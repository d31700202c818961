/* All that is known of one entry. */
#include "luckbook/view/entry.h"
#include "luckbook/view/recap.h"
#include "luckbook/view/rulebook.h"

enum { LONGEST_COMMAND = 600, LONGEST_RULE = 300, MOST_OF_A_KIND = 200 };

static void add(Arena *arena, Facts *facts, const char *label, const char *text)
{
    if (text && *text)
        VEC_PUSH(arena, facts, (Fact){label, text});
}

static void add_all(Arena *arena, Facts *facts, const char *label, Words lines)
{
    for (int i = 0; i < min_int(lines.count, MOST_OF_A_KIND); i++)
        add(arena, facts, i == 0 ? label : "", lines.items[i]);
    if (lines.count > MOST_OF_A_KIND)
        add(arena, facts, "", arena_printf(arena, DIM "and %d more", lines.count - MOST_OF_A_KIND));
}

static const char *when_of(Arena *arena, const State *state, const Entry *entry)
{
    LedgerRow row = view_entry(arena, state, entry);
    Text when = {.arena = arena};
    text_add(&when, "Day %d, %s", row.day, row.time);
    if (entry->round)
        text_add(&when, ", round %d", entry->round);
    if (entry->session)
        text_add(&when, ", in session %d", entry->session);
    text_add(&when, DIM " · %s", recap_date(arena, entry->at));
    return text_string(&when);
}

/* A command's dice are kept with its first entry. */
static Rolls rolls_behind(Arena *arena, Book *book, const Entry *entry, Error *error)
{
    enum { REACH = 200 };
    Entries near = {0};
    if (!entry->first)
        book_entries(book, arena, &(EntryFilter){.before = entry->id}, NEWEST, REACH, &near, error);
    for (int i = 0; i < near.count; i++)
        if (near.items[i].command == entry->command && near.items[i].first)
            return near.items[i].rolls;
    return entry->rolls;
}

static Words dice_of(Arena *arena, Rolls rolls)
{
    Words lines = {0};
    for (int i = 0; i < rolls.count; i++) {
        const Roll *roll = &rolls.items[i];
        VEC_PUSH(arena, &lines,
                 arena_printf(arena, "%s: %s = " STRONG "%d" DIM ", rolled %s", roll->purpose,
                              roll->dice, roll->total,
                              roll->by == ROLLED_BY_TABLE ? "at the table" : "by the program"));
    }
    return lines;
}

static const char *rule_of(Arena *arena, const char *id)
{
    const RuleText *rule = id ? rulebook_find(rulebook_read(arena), id) : NULL;
    if (!rule || rule->paragraphs.count == 0)
        return id;
    return arena_printf(arena, STRONG "%s " PLAIN "%s", id,
                        ink_clip(arena, rule->paragraphs.items[0], LONGEST_RULE));
}

Facts view_entry_facts(Arena *arena, Book *book, const State *state, const Entry *entry,
                       Error *error)
{
    Facts facts = {0};
    add(arena, &facts, "When", when_of(arena, state, entry));
    add(arena, &facts, "By", entry->by);
    if (entry->seat)
        add(arena, &facts, "From", arena_printf(arena, "%s's player", entry->seat));
    add(arena, &facts, "Note", entry->note);
    if (entry->words)
        add(arena, &facts, "Command", ink_clip(arena, entry->words, LONGEST_COMMAND));
    add_all(arena, &facts, "Dice", dice_of(arena, rolls_behind(arena, book, entry, error)));
    add_all(arena, &facts, "Changes",
            view_changes(arena, state, book_changes(book, arena, entry->id, error)));
    add(arena, &facts, "Rule", rule_of(arena, entry->rule));
    return facts;
}
