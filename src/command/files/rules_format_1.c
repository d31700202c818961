/* Format 1 exported `works = nothing` for uses of Luck that have an effect now. That was no choice
 * of the DM's, so his file must not switch them off. */
#include "files.h"

static bool has_section(const Amendments *amendments, const char *section)
{
    for (int i = 0; i < amendments->count; i++)
        if (text_starts_with(amendments->items[i].key, section))
            return true;
    return false;
}

static void drop_setting(Amendments *amendments, const char *key, const char *value)
{
    int kept = 0;
    for (int i = 0; i < amendments->count; i++) {
        const Amendment *amendment = &amendments->items[i];
        if (!text_equal(amendment->key, key) || !text_equal(amendment->value, value))
            amendments->items[kept++] = *amendment;
    }
    amendments->count = kept;
}

void drop_outdated_settings(Arena *arena, Amendments *amendments)
{
    if (!has_section(amendments, "time.") || has_section(amendments, "parts."))
        return;
    for (int i = 0; i < DEFAULT_TABLES.uses.count; i++) {
        const LuckUse *use = &DEFAULT_TABLES.uses.items[i];
        int count = amendments->count;
        if (use->works != WORKS_NOTHING)
            drop_setting(amendments, arena_printf(arena, "use.%s.works", use->name), "nothing");
        if (amendments->count < count)
            drop_setting(amendments, arena_printf(arena, "use.%s.bonus", use->name), "0");
    }
}
