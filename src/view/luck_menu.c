/* The uses of Luck, and what each would cost a character. */
#include "luckbook/rules/answers.h"
#include "luckbook/rules/sheet.h"
#include "luckbook/view/view.h"

enum { RECENT_USES = 4, RECENT_SPENDINGS = 24 };

static const char *const HEADINGS[TIMING_COUNT] = {
    [TIMING_BEFORE] = "Before a roll",
    [TIMING_ROUND] = "For this round",
    [TIMING_AFTER] = "After a roll",
    [TIMING_ANY] = "At any time",
};

static LuckChoice choice_of(Arena *arena, const State *state, const Character *character,
                            const LuckUse *use, const char *heading)
{
    const Tables *tables = &state->tables;
    int burn = character ? luck_life_to_burn(tables, character, use->cost) : 0;
    return (LuckChoice){
        .use = use->name,
        .cost = use->cost,
        .burn = burn,
        .payable = burn == 0 || burn <= life_current(character),
        .heading = heading,
        .effect = luck_effect(arena, use),
        .rule = luck_rule(use),
        .idle = why_luck_is_idle(state, character, use, NULL),
        .wasted = character && luck_is_wasted(tables, character, use),
    };
}

static bool is_listed(const LuckMenu *menu, const LuckUse *use)
{
    for (int i = 0; i < menu->count; i++)
        if (text_equal(menu->items[i].use, use->name))
            return true;
    return false;
}

static LuckMenu recent_uses(Arena *arena, Book *book, const State *state,
                            const Character *character, Error *error)
{
    const Tables *tables = &state->tables;
    LuckMenu menu = {0};
    Entries spendings;
    EntryFilter filter = {.subject = character->id, .kind = &(EntryKind){ENTRY_LUCK_SPEND}};
    book_entries(book, arena, &filter, NEWEST, RECENT_SPENDINGS, &spendings, error);
    for (int i = spendings.count - 1; i >= 0 && menu.count < RECENT_USES; i--) {
        const LuckUse *use = tables_use(tables, spendings.items[i].topic);
        if (use && use_is_open(tables, use) && !spendings.items[i].undone && !is_listed(&menu, use))
            VEC_PUSH(arena, &menu, choice_of(arena, state, character, use, "Recent"));
    }
    return menu;
}

LuckMenu view_luck_menu(Arena *arena, Book *book, const State *state, const Character *character,
                        Error *error)
{
    const Tables *tables = &state->tables;
    LuckMenu menu = character ? recent_uses(arena, book, state, character, error) : (LuckMenu){0};
    for (LuckTiming timing = 0; timing < TIMING_COUNT; timing++) {
        for (int i = 0; i < tables->uses.count; i++) {
            const LuckUse *use = &tables->uses.items[i];
            if (use->timing == timing && use_is_open(tables, use))
                VEC_PUSH(arena, &menu, choice_of(arena, state, character, use, HEADINGS[timing]));
        }
    }
    return menu;
}
