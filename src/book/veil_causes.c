/* A player character without the causes of what was done to him in secret. His numbers stay as they
 * are, as if he had always had them: no cause, no cure and no timer is left to show. */
#include "luckbook/rules/sheet.h"
#include "veil.h"

static void fold_life(Character *character, const Harms *untold)
{
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++) {
        int points = min_int(untold->of[HARM_LIFE + cause], character->life.lost[cause]);
        character->life.lost[cause] -= points;
        character->life.earned -= points;
    }
}

static void fold_levels(Arena *arena, Character *character, const Untold *untold)
{
    Character secretly = *character;
    secretly.drained.undead = untold->harms.of[HARM_UNDEAD_DRAIN];
    secretly.drained.permanent = untold->harms.of[HARM_PERMANENT_DRAIN];
    LIST_CLEAR(&secretly.drained.spells);
    character->drained.undead -= secretly.drained.undead;
    character->drained.permanent -= secretly.drained.permanent;
    if (character->drained.undead == 0)
        character->drained.returns = 0;
    else if (character->drained.returns)
        character->drained.returns += untold->head_start;
    for (int i = untold->spells.count - 1; i >= 0; i--) {
        int place = untold->spells.items[i];
        if (place >= character->drained.spells.count)
            continue;
        LIST_APPEND(arena, &secretly.drained.spells, &character->drained.spells.items[place]);
        LIST_REMOVE(arena, &character->drained.spells, place);
    }
    if (levels_drained(&secretly) == 0)
        return;
    ClassLevels *classes = LIST_EDIT(arena, &character->classes);
    for (int i = 0; i < character->classes.count; i++)
        classes[i].gains.count = effective_level(&secretly, i);
    character->hp.owed =
        min_int(character->hp.owed, hp_max_undrained(character) - hp_max(character));
}

static void fold_years(Character *character, int years)
{
    character->age.years += years;
    character->age.unnatural -= years;
}

/* A derived ability has no score to lower, so it keeps its loss, but with no time to heal. */
static void fold_abilities(Arena *arena, Character *character, const Harms *untold)
{
    AbilityHarm *harms = LIST_EDIT(arena, &character->harm);
    for (int i = character->harm.count - 1; i >= 0; i--) {
        Score ability = harms[i].ability;
        int points = untold->of[HARM_ABILITY + ability];
        if (points >= harms[i].points)
            harms[i].heals = 0;
        if (ability >= SCORE_COUNT || points == 0)
            continue;
        points = min_int(points, character->score[ability] - 1); /* 0 would be unknown */
        character->score[ability] -= points;
        harms[i].points -= points;
        if (ability == SCORE_STR)
            character->strength_percent = 0;
    }
    KEEP_IF(arena, character->harm, harms[i].points > 0);
}

/* Or Luck would be offered against them, by name. */
static void fold_wounds(Arena *arena, Character *character)
{
    Wound *wounds = LIST_EDIT(arena, &character->wounds);
    for (int i = 0; i < character->wounds.count; i++) {
        wounds[i].blow.drain =
            wounds[i].drained_life > character->life.lost[CAUSE_DRAIN] ? 0 : wounds[i].blow.drain;
        wounds[i].blow.necrotic &= wounds[i].necrotic_life <= character->life.lost[CAUSE_NECROTIC];
        wounds[i].levels = min_int(wounds[i].levels, character->drained.undead);
        wounds[i].drained_life = min_int(wounds[i].drained_life, character->life.lost[CAUSE_DRAIN]);
        wounds[i].necrotic_life =
            min_int(wounds[i].necrotic_life, character->life.lost[CAUSE_NECROTIC]);
    }
}

static void fold_harms(Arena *arena, Character *character, Untold untold)
{
    fold_life(character, &untold.harms);
    fold_levels(arena, character, &untold);
    fold_years(character, untold.harms.of[HARM_YEARS]);
    fold_abilities(arena, character, &untold.harms);
    fold_wounds(arena, character);
    if (untold.harms.of[HARM_TEMP_HP] > 0)
        character->hp.temp_ends = 0;
}

static bool has_trial(const Character *character, Stamp stamp)
{
    for (int i = 0; i < character->trials.count; i++)
        if (character->trials.items[i].stamp.at == stamp.at &&
            character->trials.items[i].stamp.serial == stamp.serial)
            return true;
    return false;
}

static void drop_trials_of(const Veil *veil, Character *character, EntryId entry)
{
    const Character *sides[2];
    for (int after = 0; after <= 1; after++) {
        State *past = state_new(veil->arena);
        past->as_of = entry - 1 + after;
        const Entity *entity =
            store_load_entity(veil->book->store, past, character->id, veil->error);
        if (!entity)
            return;
        sides[after] = entity->now;
    }
    KEEP_IF(veil->arena, character->trials,
            has_trial(sides[0], character->trials.items[i].stamp) ||
                !has_trial(sides[1], character->trials.items[i].stamp));
}

/* A reroll on offer would tell him that the DM had rolled for him, and how it went. */
static void drop_secret_trials(const Veil *veil, const State *state, Character *character)
{
    enum { LOOK_BACK = 32 };
    int count = character->trials.count;
    if (count == 0 || character->trials.items[count - 1].stamp.at != state->campaign.minute)
        return;
    Entries last;
    EntryFilter his = {.subject = character->id, .before = state->as_of ? state->as_of + 1 : 0};
    store_entries(veil->book->store, veil->arena, &his, NEWEST, LOOK_BACK, &last, veil->error);
    for (int i = 0; i < last.count; i++) {
        const Entry *entry = &last.items[i];
        if (entry->minute == state->campaign.minute && entry->secret && entry->verdict &&
            is_withheld(veil, entry))
            drop_trials_of(veil, character, entry->id);
    }
}

void veil_causes_of(const Veil *veil, const State *state, Character *character)
{
    if (character->npc)
        return;
    if (is_harmed(character))
        fold_harms(state->arena, character, untold_after(veil, character->id, state->as_of));
    drop_secret_trials(veil, state, character);
}

void veil_causes(const Veil *veil, State *state)
{
    for (int i = 0; i < state->entities.count; i++)
        if (state->entities.items[i].shape == &CHARACTER_SHAPE)
            veil_causes_of(veil, state, state->entities.items[i].now);
}
