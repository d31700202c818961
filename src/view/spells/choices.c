/* What somebody could cast. */
#include "luckbook/rules/sheet.h"
#include "luckbook/rules/slots.h"
#include "luckbook/view/spells.h"
#include "luckbook/view/things.h"

typedef struct {
    Arena *arena;
    Book *book;
    const State *state;
    const Character *caster;
    SpellChoices choices;
} Menu;

static SpellChoice *add_choice(Menu *menu, const char *name, int level, const Spell *spell)
{
    Arena *arena = menu->arena;
    name = arena_text(arena, name);
    SpellChoice choice = {
        .name = name,
        .spell = name,
        .heading = arena_printf(arena, "Level %d", level),
        .left = "",
        .summary =
            spell ? view_spell_summary(arena, &menu->state->tables, menu->caster, spell) : "",
    };
    VEC_PUSH(arena, &menu->choices, choice);
    return &menu->choices.items[menu->choices.count - 1];
}

static SpellChoice *add_named(Menu *menu, const char *name, int level)
{
    return add_choice(menu, name, level,
                      view_spell_named(menu->arena, menu->book, menu->state, menu->caster, name));
}

static void add_memorized(Menu *menu)
{
    SpellTallies tallies = view_spell_tallies(menu->arena, &menu->state->tables, menu->caster);
    for (int i = 0; i < tallies.count; i++) {
        const SpellTally *tally = &tallies.items[i];
        if (tally->ready > 0)
            add_named(menu, tally->name, tally->level)->left =
                arena_printf(menu->arena, "x%d", tally->ready);
    }
}

static void add_spellbook(Menu *menu)
{
    for (int level = 0; level <= HIGHEST_SPELL_LEVEL; level++)
        for (int i = 0; i < menu->caster->spells.book.count; i++)
            if (menu->caster->spells.book.items[i].level == level)
                add_named(menu, menu->caster->spells.book.items[i].name, level);
}

static Spells every_spell(const Menu *menu, Error *error)
{
    State *library = state_new(menu->arena);
    library->veiled = menu->state->veiled;
    return book_load_library(menu->book, library, &SPELL_SHAPE, NULL, error) ? spells_of(library)
                                                                             : (Spells){0};
}

/* A priest knows his whole list, and so does a wizard whose spellbook nobody keeps. */
static void add_class_lists(Menu *menu, Error *error)
{
    int highest[SPELL_LIST_COUNT];
    for (SpellList list = 0; list < SPELL_LIST_COUNT; list++)
        highest[list] = list_slots(&menu->state->tables, menu->caster, list).highest;
    if (menu->caster->spells.book.count > 0)
        highest[SPELLS_WIZARD] = 0;
    if (highest[SPELLS_WIZARD] == 0 && highest[SPELLS_PRIEST] == 0)
        return;
    Spells spells = every_spell(menu, error);
    for (int i = 0; i < spells.count; i++) {
        const Spell *spell = spells.items[i];
        if (highest[spell->list] > 0 && spell->level <= highest[spell->list])
            add_choice(menu, spell->name, spell->level, spell);
    }
}

SpellChoices view_spell_choices(Arena *arena, Book *book, const State *state,
                                const Character *caster, Error *error)
{
    Menu menu = {.arena = arena, .book = book, .state = state, .caster = caster};
    if (is_held_to_slots(&state->tables, caster)) {
        add_memorized(&menu);
    } else {
        add_spellbook(&menu);
        add_class_lists(&menu, error);
    }
    SpellChoices items = view_spell_items(arena, caster);
    for (int i = 0; i < items.count; i++)
        VEC_PUSH(arena, &menu.choices, items.items[i]);
    return menu.choices;
}

/* `cast` takes a name that both lists have from his own, so the other's row is left out. */
SpellChoices view_every_spell(Arena *arena, Book *book, const State *state, const Character *caster,
                              Error *error)
{
    Menu menu = {.arena = arena, .book = book, .state = state, .caster = caster};
    SpellList own = own_spell_list(&state->tables, caster);
    bool held = is_held_to_slots(&state->tables, caster);
    Spells spells = every_spell(&menu, error);
    for (int i = 0; i < spells.count; i++) {
        const Spell *spell = spells.items[i];
        if (spell->list != own && built_in_spell(arena, own, spell->name))
            continue;
        SpellChoice *choice = add_choice(&menu, spell->name, spell->level, spell);
        choice->heading =
            arena_printf(arena, "%s, level %d",
                         text_capitalized(arena, SPELL_LIST_WORDS[spell->list]), spell->level);
        choice->free = held && copies_ready(caster, spell) == 0;
    }
    return menu.choices;
}

static bool can_cast_from(const Item *item)
{
    return item->spell && item->count > 0 && item_is_carried(item) &&
           (!item->charged || item->charges > 0);
}

SpellChoices view_spell_items(Arena *arena, const Character *holder)
{
    SpellChoices choices = {0};
    Words handles = {0};
    Items gear = gear_of(holder);
    for (int i = 0; i < gear.count; i++) {
        const Item *item = &gear.items[i];
        if (!can_cast_from(item))
            continue;
        if (!handles.items)
            handles = view_item_handles(arena, gear);
        SpellChoice choice = {
            .name = handles.items[i],
            .spell = arena_text(arena, item->spell),
            .item = handles.items[i],
            .heading = "From items",
            .left = item->charged
                        ? arena_printf(arena, "%d charge%s", item->charges, plural(item->charges))
                        : arena_printf(arena, "x%d", item->count),
            .summary = arena_printf(arena, "holds %s", item->spell),
        };
        VEC_PUSH(arena, &choices, choice);
    }
    return choices;
}

const Item *view_spell_item(Arena *arena, const Character *holder, const char *handle)
{
    Items gear = gear_of(holder);
    int place = words_index(view_item_handles(arena, gear), handle);
    return place >= 0 && can_cast_from(&gear.items[place]) ? &gear.items[place] : NULL;
}
