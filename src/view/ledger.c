/* An entry as a row of the ledger. */
#include "luckbook/rules.h"
#include "luckbook/view.h"

static const char *ink_of(const Entry *entry)
{
    switch (entry->kind) {
    case ENTRY_INIT:
    case ENTRY_SESSION_START:
    case ENTRY_SESSION_END:
        return TITLE;
    case ENTRY_DEATH:
    case ENTRY_BLEED:
    case ENTRY_FADE:
        return BAD;
    case ENTRY_DRAIN:
    case ENTRY_AGE:
    case ENTRY_CAST:
    case ENTRY_LUCK_CONVERT:
        return LIFE;
    case ENTRY_LUCK_SPEND:
    case ENTRY_LUCK_AWARD:
        return LUCK;
    case ENTRY_HEAL:
    case ENTRY_RESTORE:
    case ENTRY_RAISE:
    case ENTRY_LEVEL:
    case ENTRY_LEVEL_RETURN:
        return GOOD;
    case ENTRY_UNDO:
    case ENTRY_REDO:
        return WARN;
    default:
        return PLAIN;
    }
}

const char *view_entry_text(Arena *arena, const Entry *entry)
{
    return entry->delta ? arena_printf(arena, "%s: %s", entry->text, entry->delta) : entry->text;
}

static const char *detail_of(Arena *arena, const Entry *entry)
{
    static const char *const WHOSE[] = {[ROLLED_BY_PROGRAM] = "",
                                        [ROLLED_BY_TABLE] = " at the table",
                                        [ROLLED_NOT_YET] = " on average"};
    enum { ROLLS_SHOWN = 6 };
    Text detail = {.arena = arena};
    if (!entry->first)
        return "";
    if (entry->by)
        text_add(&detail, "by %s", entry->by);
    for (int i = 0; i < min_int(entry->rolls.count, ROLLS_SHOWN); i++) {
        const Roll *roll = &entry->rolls.items[i];
        text_join(&detail, "; ", "%s %s = %d%s", roll->purpose, roll->dice, roll->total,
                  WHOSE[roll->by]);
    }
    if (entry->rolls.count > ROLLS_SHOWN)
        text_add(&detail, "; and %d more", entry->rolls.count - ROLLS_SHOWN);
    if (entry->note)
        text_join(&detail, "; ", "\"%s\"", entry->note);
    return text_string(&detail);
}

static const char *inked_text(Arena *arena, const Entry *entry)
{
    Text text = {.arena = arena};
    if (entry->secret)
        text_add(&text, DIM "(secret) ");
    if (entry->undone)
        text_add(&text, DIM "(undone) %s", view_entry_text(arena, entry));
    else
        text_add(&text, "%s%s", ink_of(entry), entry->text);
    if (!entry->undone && entry->delta)
        text_add(&text, ": " STRONG "%s", entry->delta);
    text_add(&text, PLAIN);
    return text_string(&text);
}

LedgerRow view_entry(Arena *arena, const State *state, const Entry *entry)
{
    TimeOfDay time = time_of_day(&state->tables, entry->minute);
    return (LedgerRow){
        .day = time.day,
        .time = arena_printf(arena, "%02d:%02d", time.hour, time.minute),
        .text = inked_text(arena, entry),
        .detail = detail_of(arena, entry),
        .rule = entry->rule ? entry->rule : "",
    };
}
