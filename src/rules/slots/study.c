/* M4: a night's rest, and then study. */
#include "luckbook/rules/sheet.h"
#include "steps.h"

static Minute later(Minute a, Minute b)
{
    return a > b ? a : b;
}

static bool tracks_rest(const Tables *tables, const Character *character)
{
    return tables->parts.slots && casts_spells(tables, character);
}

void note_casting(Play *play, Character *character)
{
    if (!tracks_rest(play->tables, character))
        return;
    character->spells.rested = false;
    character->spells.cast = now(play);
}

Minute study_needed(const Tables *tables, const Character *character)
{
    Minute levels = 0;
    for (int i = 0; i < character->spells.daily.count; i++)
        if (character->spells.daily.items[i].state == COPY_SPENT)
            levels += character->spells.daily.items[i].level;
    return levels * tables->magic.study_minutes;
}

/* If his complete rest goes on unbroken, or else begins now. */
static Minute night_ends(const State *state, const Character *character)
{
    Minute begins = character->rest.kind == REST_COMPLETE
                        ? later(character->rest.since, character->spells.cast)
                        : state->campaign.minute;
    return begins + (Minute)state->tables.magic.sleep_hours * MINUTES_PER_HOUR;
}

Minute sleep_needed(const State *state, const Character *character)
{
    return character->spells.rested
               ? 0
               : later(0, night_ends(state, character) - state->campaign.minute);
}

void memorize(Play *play, Character *character)
{
    const char *lacked = copies_text(play->arena, character, COPY_SPENT);
    SpellCopy *copies = LIST_EDIT(play->arena, &character->spells.daily);
    for (int i = 0; i < character->spells.daily.count; i++)
        if (copies[i].state == COPY_SPENT)
            copies[i].state = COPY_READY;
    record(play, ENTRY_SPELLS, character, "M4", "memorizes %s", lacked);
}

Minute study_ends_at(const State *state, const Character *character)
{
    Minute needed = state->tables.parts.slots ? study_needed(&state->tables, character) : 0;
    if (needed == 0 || character->rest.kind != REST_COMPLETE || !can_act(character))
        return 0;
    return later(night_ends(state, character), character->spells.changed) + needed;
}

void count_casters_rest(Play *play, bool with_study)
{
    for (int i = 0; i < play->state->characters.count; i++) {
        Character *character = play->state->characters.items[i];
        if (character->rest.kind != REST_COMPLETE || !timers_run(character) ||
            !tracks_rest(play->tables, character))
            continue;
        character->spells.rested = sleep_needed(play->state, character) == 0;
        Minute done = study_ends_at(play->state, character);
        if (with_study && done && done <= now(play))
            memorize(play, character);
    }
}

const char *study_hindrance(Play *play, const Character *character)
{
    Minute sleep = sleep_needed(play->state, character);
    if (!can_act(character))
        return "he is in no state to study";
    if (sleep == 0)
        return NULL;
    return arena_printf(play->arena, "he needs %s%s of complete rest before he can study",
                        span_spoken(play->arena, play->tables, sleep, false),
                        sleep < (Minute)play->tables->magic.sleep_hours * MINUTES_PER_HOUR ? " more"
                                                                                           : "");
}

void explain_lack(Play *play, const Character *character)
{
    Arena *arena = play->arena;
    Minute study = study_needed(play->tables, character);
    if (study > 0) {
        const char *hindrance = study_hindrance(play, character);
        const char *span = span_spoken(arena, play->tables, study, false);
        remark(play, "%s lacks %s: %s (M4).", character->name,
               copies_text(arena, character, COPY_SPENT),
               hindrance
                   ? hindrance
                   : arena_printf(arena, "he is rested, and `spell memorize` takes %s", span));
    }
    const char *slotless = copies_text(arena, character, COPY_SLOTLESS);
    if (slotless[0])
        remark(play, "%s has no slot for %s (M5).", character->name, slotless);
}
