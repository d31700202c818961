#include "luckbook/action/news.h"

/* The one that brought the clock to where it stands. */
static CommandId clock_mover(const Actor *actor, Entries recent)
{
    CommandId mover = 0;
    for (int i = recent.count - 1; i >= 0; i--) {
        const Entry *entry = &recent.items[i];
        if (entry->undone || entry->kind == ENTRY_UNDO || entry->kind == ENTRY_REDO)
            continue;
        if (entry->minute != actor->state->campaign.minute)
            break;
        mover = entry->command;
    }
    return mover;
}

static bool ends_a_timer(EntryKind kind)
{
    return kind == ENTRY_EFFECT_END || kind == ENTRY_REMINDER || kind == ENTRY_LEVEL_RETURN ||
           kind == ENTRY_LIGHT_FAILS || kind == ENTRY_WANDERERS;
}

static bool is_relit_after(Entries recent, int place)
{
    for (int i = place + 1; recent.items[place].kind == ENTRY_LIGHT_FAILS && i < recent.count; i++)
        if (recent.items[i].kind == ENTRY_LIGHT && !recent.items[i].undone)
            return true;
    return false;
}

Entries news_among(const Actor *actor, Arena *arena, Entries recent, EntryId seen)
{
    CommandId mover = clock_mover(actor, recent);
    Entries news = {0};
    Entries timers = {0};
    for (int i = 0; i < recent.count; i++) {
        const Entry *entry = &recent.items[i];
        if (entry->id <= seen || entry->undone || entry->command < mover)
            continue;
        const Character *subject = state_character(actor->state, entry->subject);
        if (entry->kind == ENTRY_DEATH && subject &&
            view_party_row(arena, actor->state, subject).dead)
            VEC_PUSH(arena, &news, *entry);
        else if (ends_a_timer(entry->kind) && entry->command == mover && !is_relit_after(recent, i))
            VEC_PUSH(arena, &timers, *entry);
    }
    for (int i = 0; i < timers.count; i++)
        VEC_PUSH(arena, &news, timers.items[i]);
    return news;
}
