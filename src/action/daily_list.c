#include "luckbook/action/daily_list.h"

#include <string.h>

#include "luckbook/action/creation.h"
#include "luckbook/view/daily_list.h"
#include "making.h"

static const Action NOTHING = {.kind = ACTION_NONE};

const State *spell_library(const Actor *actor, Arena *arena, Error *error)
{
    State *state = state_new(arena);
    state->tables = actor->state->tables;
    return book_load_library(actor->console->book, state, &SPELL_SHAPE, NULL, error) ? state : NULL;
}

static Action why_none(Arena *arena, const Actor *actor, const Character *caster)
{
    if (actor_own(actor) && actor_own(actor) != caster)
        return to_refuse("You can change only your own daily list.");
    if (!view_may_keep_daily_list(&actor->state->tables, caster))
        return to_refuse(
            arena_printf(arena, "%s has no slots for spells (M1). Select a caster.", caster->name));
    return NOTHING;
}

/* Whatever his list holds can be taken out, though he could not now put it in. */
static void offer_what_is_listed(ListDraft *draft, DailyList daily)
{
    for (int i = 0; i < daily.count; i++) {
        const SpellCopy *copy = &daily.items[i];
        int place = 0;
        while (place < draft->open.count && !is_copy_of(copy, draft->open.items[place]))
            place++;
        if (place < draft->open.count)
            continue;
        Spell spell = {arena_text(draft->arena, copy->name), .list = copy->list,
                       .level = copy->level};
        VEC_PUSH(draft->arena, &draft->open, arena_copy(draft->arena, &spell, sizeof spell));
    }
}

static bool may_learn(const Actor *actor)
{
    return command_is_open_to("spell learn", actor->console->seat);
}

Action draft_start(const Actor *actor, Arena *arena, const Character *caster, ListDraft *draft)
{
    Action refusal = why_none(arena, actor, caster);
    if (refusal.kind != ACTION_NONE)
        return refusal;
    Error error = {0};
    const State *library = spell_library(actor, arena, &error);
    if (!library)
        return to_refuse(arena_text(arena, actor_error_text(actor, &error)));
    Spells open = view_spells_open_to(arena, library, caster);
    *draft = (ListDraft){.arena = arena, .caster = caster->id};
    for (int i = 0; i < open.count; i++)
        if (view_knows_spell(caster, open.items[i]))
            VEC_PUSH(arena, &draft->open, open.items[i]);
    offer_what_is_listed(draft, caster->spells.daily);
    for (int i = 0; may_learn(actor) && i < open.count; i++)
        if (!view_knows_spell(caster, open.items[i]))
            VEC_PUSH(arena, &draft->open, open.items[i]);
    return NOTHING;
}

const Character *draft_caster(const Actor *actor, const ListDraft *draft)
{
    return state_character(actor->state, draft->caster);
}

typedef enum { FIT_WHOLE, FIT_START, FIT_WITHIN, FIT_NONE } Fit;

static Fit fit_of(const char *name, const char *wanted)
{
    const char *found = strstr(name, wanted);
    if (found != name)
        return found ? FIT_WITHIN : FIT_NONE;
    return text_equal(name, wanted) ? FIT_WHOLE : FIT_START;
}

Spells draft_matches(Arena *arena, const ListDraft *draft, const char *typed)
{
    const char *wanted = text_fold(arena, pick_as_typed(arena, typed).name);
    Spells found = {0};
    for (Fit fit = 0; fit < FIT_NONE; fit++)
        for (int i = 0; i < draft->open.count; i++)
            if (fit_of(draft->open.items[i]->name, wanted) == fit)
                VEC_PUSH(arena, &found, draft->open.items[i]);
    return found;
}

int draft_quantity(Arena *arena, const char *typed)
{
    return pick_as_typed(arena, typed).count;
}

static DailyList list_of(const Actor *actor, const ListDraft *draft)
{
    return draft->list_changed ? draft->list : draft_caster(actor, draft)->spells.daily;
}

int draft_copies(const Actor *actor, const ListDraft *draft, const Spell *spell)
{
    DailyList list = list_of(actor, draft);
    int count = 0;
    for (int i = 0; i < list.count; i++)
        count += is_copy_of(&list.items[i], spell);
    return count;
}

/* One page serves a spell and its reversed form. */
static const char *page_of(const Spell *spell)
{
    return spell->reverses ? spell->reverses : spell->name;
}

bool draft_knows(const Actor *actor, const ListDraft *draft, const Spell *spell)
{
    const Character *caster = draft_caster(actor, draft);
    return !view_needs_spellbook(caster, spell) ||
           words_index(draft->written, page_of(spell)) >= 0 ||
           (view_knows_spell(caster, spell) && words_index(draft->struck, page_of(spell)) < 0);
}

/* Like set_copies, it leaves an earlier copy of the draft as it was. */
static void turn_page(const Actor *actor, ListDraft *draft, const Spell *spell)
{
    const char *page = page_of(spell);
    bool had = view_knows_spell(draft_caster(actor, draft), spell);
    Words *changes = had ? &draft->struck : &draft->written;
    Words after = {0};
    for (int i = 0; i < changes->count; i++)
        if (!text_equal(changes->items[i], page))
            VEC_PUSH(draft->arena, &after, changes->items[i]);
    if (after.count == changes->count)
        VEC_PUSH(draft->arena, &after, page);
    *changes = after;
}

/* New copies go last, and so are the first that a drain takes (M5). */
static void set_copies(const Actor *actor, ListDraft *draft, const Spell *spell, int count)
{
    if (count == draft_copies(actor, draft, spell))
        return;
    DailyList before = list_of(actor, draft);
    VEC(SpellCopy) after = {0};
    for (int i = 0; i < before.count; i++) {
        const SpellCopy *old = &before.items[i];
        SpellCopy copy = {arena_text(draft->arena, old->name), .list = old->list,
                          .level = old->level, .state = old->state};
        if (!is_copy_of(&copy, spell) || count-- > 0)
            VEC_PUSH(draft->arena, &after, copy);
    }
    for (; count > 0; count--)
        VEC_PUSH(draft->arena, &after, copy_of_spell(spell));
    draft->list = (DailyList){after.items, after.count};
    draft->list_changed = true;
}

static CommandLines lines_of(const Actor *actor, Arena *arena, const ListDraft *draft)
{
    const Character *caster = draft_caster(actor, draft);
    CommandLines lines = {0};
    for (int i = 0; i < draft->struck.count; i++)
        VEC_PUSH(arena, &lines,
                 WORDS(arena, "spell", "forget", "--", caster->name, draft->struck.items[i]));
    if (draft->written.count > 0)
        VEC_PUSH(arena, &lines,
                 WORDS(arena, "spell", "learn", "--", caster->name,
                       words_join(arena, draft->written, ",")));
    Text list = {.arena = arena};
    for (int i = 0; i < draft->list.count; i++)
        text_join(&list, ",", "%s",
                  view_spell_word(arena, &actor->state->tables, caster, draft->list.items[i]));
    if (draft->list_changed) /* the summary has shown him which slots are drained (M5) */
        VEC_PUSH(arena, &lines,
                 WORDS(arena, "spell", "prepare", "--yes", "--", caster->name,
                       list.length > 0 ? text_string(&list) : "none"));
    return lines;
}

/* The rules judge each addition, by a preview of the whole. */
static Action keep_if_allowed(const Actor *actor, Arena *arena, ListDraft *draft, ListDraft changed)
{
    CommandLines lines = lines_of(actor, arena, &changed);
    Error error = {0};
    if (lines.count > 0 && !commands_preview(actor->console, arena, lines, &(Outcome){0}, &error))
        return to_refuse(arena_text(arena, actor_error_text(actor, &error)));
    *draft = changed;
    return NOTHING;
}

Action draft_take(const Actor *actor, Arena *arena, ListDraft *draft, const Spell *spell,
                  int change)
{
    int count = clamp_int(draft_copies(actor, draft, spell) + change, 0, MOST_COPIES);
    if (change <= 0) {
        set_copies(actor, draft, spell, count);
        return NOTHING;
    }
    ListDraft changed = *draft;
    if (!draft_knows(actor, draft, spell))
        turn_page(actor, &changed, spell);
    set_copies(actor, &changed, spell, count);
    return keep_if_allowed(actor, arena, draft, changed);
}

Action draft_turn_page(const Actor *actor, Arena *arena, ListDraft *draft, const Spell *spell)
{
    const Character *caster = draft_caster(actor, draft);
    if (!may_learn(actor))
        return to_refuse("Only the DM changes a spellbook.");
    if (!view_needs_spellbook(caster, spell))
        return to_refuse(
            arena_printf(arena, "%s needs no spellbook for %s (M2).", caster->name, spell->name));
    ListDraft changed = *draft;
    turn_page(actor, &changed, spell);
    for (int i = 0; i < draft->open.count; i++)
        if (draft->open.items[i]->list == spell->list &&
            text_equal(page_of(draft->open.items[i]), page_of(spell)))
            set_copies(actor, &changed, draft->open.items[i], 0);
    return keep_if_allowed(actor, arena, draft, changed);
}

static void add_pages(Arena *arena, Phrases *lines, const char *label, Words names)
{
    if (names.count == 0)
        return;
    Phrase line = phrase_of(arena, INK_WARN, label);
    VEC_PUSH(arena, &line, ((Span){words_join(arena, names, ", "), INK_PLAIN}));
    VEC_PUSH(arena, lines, line);
}

Phrases draft_summary(const Actor *actor, Arena *arena, const ListDraft *draft)
{
    SlotRows rows = view_slot_rows(arena, &actor->state->tables, draft_caster(actor, draft),
                                   list_of(actor, draft));
    Phrases lines = phrases_of(arena, view_slot_lines(arena, rows));
    add_pages(arena, &lines, "New in his spellbook: ", draft->written);
    add_pages(arena, &lines, "Struck from his spellbook: ", draft->struck);
    return lines;
}

Action draft_finish(const Actor *actor, Arena *arena, const ListDraft *draft)
{
    CommandLines lines = lines_of(actor, arena, draft);
    return (Action){lines.count > 0 ? ACTION_RUN_ALL : ACTION_NONE, .lines = lines};
}

Casters casters_to_ask(Arena *arena, const Outcome *outcome)
{
    const State *state = outcome->state;
    Entries entries = outcome->entries;
    Casters casters = {0};
    for (int i = 0; i < entries.count; i++) {
        const Entry *entry = &entries.items[i];
        const Character *caster =
            entry->kind == ENTRY_LEVEL ? state_character(state, entry->subject) : NULL;
        bool again = casters.count > 0 && casters.items[casters.count - 1] == entry->subject;
        if (caster && !again && view_table_keeps_spells(state) &&
            view_may_keep_daily_list(&state->tables, caster) &&
            view_free_slots(arena, &state->tables, caster) > 0)
            VEC_PUSH(arena, &casters, caster->id);
    }
    return casters;
}
