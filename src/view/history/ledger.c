/* An entry as a row of the ledger. */
#include <string.h>

#include "luckbook/rules/sheet.h"
#include "luckbook/view/view.h"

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

/* "Brom" for "Brom's initiative", and NULL for any other kind of roll. */
static const char *initiative_owner(Arena *arena, const Roll *roll)
{
    const char *mark = strrchr(roll->purpose, '\'');
    return mark && (text_equal(mark, "'s initiative") || text_equal(mark, "' initiative"))
               ? arena_slice(arena, roll->purpose, (size_t)(mark - roll->purpose))
               : NULL;
}

/* A run of initiative dice names the die, and who rolled it, once. */
static void add_roll(Text *detail, const Roll *roll, const Roll *previous)
{
    static const char *const WHOSE[] = {[ROLLED_BY_PROGRAM] = "",
                                        [ROLLED_BY_TABLE] = " at the table",
                                        [ROLLED_NOT_YET] = " on average"};
    const char *owner = initiative_owner(detail->arena, roll);
    if (!owner)
        text_join(detail, "; ", "%s %s = %d%s", roll->purpose, roll->dice, roll->total,
                  WHOSE[roll->by]);
    else if (previous && previous->by == roll->by && initiative_owner(detail->arena, previous))
        text_add(detail, ", %s = %d", owner, roll->total);
    else
        text_join(detail, "; ", "initiative %s%s: %s = %d", roll->dice, WHOSE[roll->by], owner,
                  roll->total);
}

static const char *detail_of(Arena *arena, const Entry *entry)
{
    enum { ROLLS_SHOWN = 6 };
    Text detail = {.arena = arena};
    if (!entry->first)
        return "";
    if (entry->by)
        text_add(&detail, "by %s", entry->by);
    if (entry->seat && entry->kind != ENTRY_REQUEST) /* a request names who asks */
        text_join(&detail, "; ", "from %s's player", entry->seat);
    for (int i = 0; i < min_int(entry->rolls.count, ROLLS_SHOWN); i++)
        add_roll(&detail, &entry->rolls.items[i], i > 0 ? &entry->rolls.items[i - 1] : NULL);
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
