/* M2 and M3: the daily list, and crossing a spell off it. */
#include "luckbook/base/limits.h"
#include "steps.h"

const char *tally_text(Arena *arena, Words names)
{
    Text text = {.arena = arena};
    for (int first = 0, next = 0; first < names.count; first = next) {
        while (next < names.count && text_equal(names.items[next], names.items[first]))
            next++;
        text_join(&text, ", ", "%s", names.items[first]);
        if (next - first > 1)
            text_add(&text, " x%d", next - first);
    }
    return text_string(&text);
}

const char *copies_text(Arena *arena, const Character *character, CopyState state)
{
    Words names = {0};
    for (int i = 0; i < character->spells.daily.count; i++)
        if (character->spells.daily.items[i].state == state)
            VEC_PUSH(arena, &names, character->spells.daily.items[i].name);
    return tally_text(arena, names);
}

const char *daily_list_text(Arena *arena, const Character *character)
{
    Words names = {0};
    for (int i = 0; i < character->spells.daily.count; i++)
        VEC_PUSH(arena, &names, character->spells.daily.items[i].name);
    return tally_text(arena, names);
}

static int count_copies(DailyList daily, const Spell *spell, CopyState state)
{
    int count = 0;
    for (int i = 0; i < daily.count; i++)
        count += daily.items[i].state == state && is_copy_of(&daily.items[i], spell);
    return count;
}

int copies_ready(const Character *character, const Spell *spell)
{
    return count_copies(character->spells.daily, spell, COPY_READY);
}

/* Nobody need write out the spellbook of an NPC. */
static bool require_known(Play *play, const Character *character, const Spell *spell)
{
    if (spell->level < 1 || spell->level > HIGHEST_SPELL_LEVEL)
        return refuse(play->error, "M2",
                      "No slot holds %s, of level %d (M2). Leave it out, and cast it with --free.",
                      spell->name, spell->level);
    if (casts_without_slots(character))
        return true;
    if (!has_spell_list(play->tables, character, spell->list))
        return refuse(play->error, "M2",
                      "%s has no class that casts a %s's spells, such as %s (M2). Leave it out.",
                      character->name, SPELL_LIST_WORDS[spell->list], spell->name);
    return spell->list == SPELLS_PRIEST || character->npc || has_in_spellbook(character, spell) ||
           refuse(play->error, "M2", "%s's spellbook doesn't have %s (M2). `spell learn` adds it.",
                  character->name, spell->name);
}

/* "level 3 has 2 spells for 1 slot", for each level that is over; or NULL. */
static const char *excess_text(Arena *arena, Spells spells, SpellList list, Slots slots)
{
    int listed[HIGHEST_SPELL_LEVEL + 1] = {0};
    for (int i = 0; i < spells.count; i++)
        listed[spells.items[i]->level] += spells.items[i]->list == list;
    Text over = {.arena = arena};
    for (int level = 1; level <= HIGHEST_SPELL_LEVEL; level++)
        if (listed[level] > slots.at[level])
            text_join(&over, "; ", "level %d has %d spell%s for %d slot%s", level, listed[level],
                      plural(listed[level]), slots.at[level], plural(slots.at[level]));
    return over.length > 0 ? text_string(&over) : NULL;
}

static bool require_room(Play *play, const Character *character, Spells spells, SpellList list)
{
    Arena *arena = play->arena;
    const char *over = excess_text(arena, spells, list, list_slots(play->tables, character, list));
    if (!over)
        return true;
    if (excess_text(arena, spells, list, list_slots_undrained(play->tables, character, list)))
        return refuse(play->error, "M2",
                      "That is more than %s holds as a %s: %s (M2). Leave some out.",
                      character->name, SPELL_LIST_WORDS[list], over);
    return confirm(play, "M5",
                   arena_printf(arena, "While %s is drained, %s, so the last would wait for a slot",
                                character->name, over));
}

static bool require_fitting(Play *play, const Character *character, Spells spells)
{
    if (spells.count > LIMIT_LIST)
        return bad_input(play->error, "A daily list holds at most %d spells. Leave some out.",
                         LIMIT_LIST);
    for (int i = 0; i < spells.count; i++)
        if (!require_known(play, character, spells.items[i]))
            return false;
    return casts_without_slots(character) ||
           (require_room(play, character, spells, SPELLS_WIZARD) &&
            require_room(play, character, spells, SPELLS_PRIEST));
}

/* What he has in mind stays there, as far as the new list has a place for it. */
static DailyList new_list(Arena *arena, const Character *character, Spells spells)
{
    VEC(SpellCopy) copies = {0};
    for (int i = 0; i < spells.count; i++) {
        const Spell *spell = spells.items[i];
        int kept = count_copies((DailyList){copies.items, copies.count}, spell, COPY_READY);
        bool ready = !character->spells.begun || kept < copies_ready(character, spell);
        VEC_PUSH(arena, &copies,
                 (SpellCopy){.name = spell->name,
                             .reverses = spell->reverses,
                             .list = spell->list,
                             .level = spell->level,
                             .state = ready ? COPY_READY : COPY_SPENT});
    }
    return (DailyList){copies.items, copies.count};
}

bool prepare_spells(Play *play, Character *character, Spells spells)
{
    if (!require_fitting(play, character, spells))
        return false;
    bool first = !character->spells.begun;
    character->spells.daily = new_list(play->arena, character, spells);
    if (spells.count == 0) {
        record(play, ENTRY_SPELLS, character, "M2", "keeps no daily list of spells");
        return true;
    }
    character->spells.daily = fitted_list(play->arena, play->tables, character);
    character->spells.begun = true;
    character->spells.changed = now(play);
    record(play, ENTRY_SPELLS, character, "M2", "%s: %s",
           first ? "memorizes a first daily list" : "has a new daily list",
           daily_list_text(play->arena, character));
    remark_on_daily_list(play, character, spells);
    explain_lack(play, character);
    return true;
}

bool is_held_to_slots(const Tables *tables, const Character *character)
{
    return tables->parts.slots && character->spells.daily.count > 0;
}

static bool refuse_casting(Play *play, const Character *character, const Spell *spell)
{
    DailyList daily = character->spells.daily;
    const char *why = "it is not on his daily list";
    if (count_copies(daily, spell, COPY_SPENT) > 0)
        why = "he must memorize it first";
    else if (count_copies(daily, spell, COPY_SLOTLESS) > 0)
        why = "he has lost its slot";
    return refuse(play->error, "M3", "%s doesn't have %s ready: %s (M3). The DM may add --free.",
                  character->name, spell->name, why);
}

bool spend_copy(Play *play, Character *character, const Spell *spell)
{
    note_casting(play, character);
    if (!is_held_to_slots(play->tables, character))
        return true;
    DailyList *daily = &character->spells.daily;
    for (int i = 0; i < daily->count; i++) {
        SpellCopy copy = daily->items[i];
        if (copy.state == COPY_READY && is_copy_of(&copy, spell)) {
            copy.state = COPY_SPENT;
            LIST_REPLACE(play->arena, daily, i, &copy);
            return true;
        }
    }
    return refuse_casting(play, character, spell);
}
