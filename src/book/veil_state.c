/* The state without its secrets. */
#include "luckbook/base/limits.h"
#include "luckbook/model/catalogue.h"
#include "luckbook/model/paper.h"
#include "luckbook/rules/combat.h"
#include "luckbook/rules/fight.h"
#include "luckbook/rules/life.h"
#include "luckbook/rules/sheet.h"
#include "veil.h"

static bool is_shown(const State *state, EntityId id)
{
    const Character *character = state_character(state, id);
    return character && character->presence != PRESENCE_ABSENT && !character->hidden;
}

/* Only the fields that are SEEN_BY_ALL get through. The hit points stand for his condition and no
 * more, and his rolls for their outcomes. */
static void veil_npc(const State *state, Character *npc)
{
    enum { FULL = 4 };
    static const int HP[] = {[CONDITION_UNHURT] = FULL,
                             [CONDITION_HURT] = FULL - 1,
                             [CONDITION_BADLY_HURT] = 1,
                             [CONDITION_DOWN] = 0,
                             [CONDITION_DEAD] = 0};
    static const Effect HELPLESS[] = {{.name = "helpless", .helpless = true}};
    Character seen = {
        .id = npc->id,
        .veiled = true,
        .henchman = is_with_the_party(npc),
        .hp = {.current = HP[condition_of(npc)], .remainder = FULL},
        .effects = {HELPLESS, is_helpless(npc)},
    };
    for (int i = 0; i < CHARACTER_SHAPE.fields.count; i++)
        if (CHARACTER_SHAPE.fields.items[i].audience == SEEN_BY_ALL)
            field_copy(&CHARACTER_SHAPE.fields.items[i], &seen, npc);
    for (int i = 0; i < npc->spendings.count; i++) {
        const Spending *spent = &npc->spendings.items[i];
        if (!spent->secret)
            LIST_APPEND(state->arena, &seen.spendings,
                        &((Spending){spent->stamp, spent->use, .negated = spent->negated}));
    }
    for (int i = 0; i < npc->trials.count; i++) {
        const Trial *trial = &npc->trials.items[i];
        if (!trial->secret && (!trial->target || is_shown(state, trial->target)))
            LIST_APPEND(state->arena, &seen.trials,
                        &((Trial){trial->stamp, trial->kind, .target = trial->target,
                                  .massed = trial->massed, .rides = trial->rides,
                                  .die = trial_succeeded(&state->tables, trial) ? DIE_BY_LUCK
                                                                                : DIE_AVOIDED}));
    }
    *npc = seen;
}

/* What secret effects do to his numbers is left as one effect with no name, which no view lists. */
static void veil_effects(const State *state, Character *character)
{
    Arena *arena = state->arena;
    Effect sum = {.name = "", .secret = true};
    for (int i = 0; i < character->effects.count; i++) {
        const Effect *effect = &character->effects.items[i];
        for (Bonus bonus = 0; effect->secret && bonus < BONUS_COUNT; bonus++)
            sum.bonus[bonus] =
                clamp_int(sum.bonus[bonus] + effect->bonus[bonus], -LIMIT_TOTAL, LIMIT_TOTAL);
        sum.helpless |= effect->secret && effect->helpless;
        sum.hastens |= effect->secret && effect->hastens;
        if (effect->secret && effect->ward.armor > sum.ward.armor)
            sum.ward = (Ward){.armor = effect->ward.armor,
                              .missile_armor = effect->ward.missile_armor,
                              .unarmored = effect->ward.unarmored};
    }
    sum.bonus[BONUS_LIFE] = 0; /* it is no part of his Life, and its row says what it is */
    KEEP_IF(arena, character->effects, !character->effects.items[i].secret);
    if (*effect_changes(arena, &state->tables, &sum))
        LIST_APPEND(arena, &character->effects, &sum);
}

/* Whom he faced, and the chart's cells for them, are left as whether a better roll would tell. */
static void veil_turning(const Tables *tables, Trial *trial)
{
    bool could_be_better = trial_could_be_better(tables, trial);
    trial->needs = trial_succeeded(tables, trial) ? 0 : NEEDS_UNTOLD;
    trial->turning.chart = (Numbers){&tables->combat.die, could_be_better};
    LIST_CLEAR(&trial->turning.faced);
}

/* A blow doesn't turn into a trap's when its dealer leaves play. */
static EntityId dealer_as_seen(const State *state, const Wound *wound)
{
    EntityId dealer = wound->blow.dealer;
    bool has_left = !state_character(state, dealer) && !wound->pending && !wound->secret;
    return has_left || is_shown(state, dealer) ? dealer : 0;
}

/* What an attack needed would give away a foe's Armor Class, so it keeps only its outcome. */
static void veil_moment(const State *state, Character *character)
{
    Trial *trials = LIST_EDIT(state->arena, &character->trials);
    for (int i = 0; i < character->trials.count; i++)
        if (trials[i].target)
            trials[i].needs = trial_succeeded(&state->tables, &trials[i]) ? 0 : NEEDS_UNTOLD;
        else if (trials[i].turning.is)
            veil_turning(&state->tables, &trials[i]);
    for (int i = 0; i < character->trials.count; i++)
        trials[i].stake = (SpellAtStake){0};
    KEEP_IF(state->arena, character->trials,
            !trials[i].target || is_shown(state, trials[i].target));

    Wound *wounds = LIST_EDIT(state->arena, &character->wounds);
    for (int i = 0; i < character->wounds.count; i++) {
        wounds[i].fades = wounds[i].wore = 0;
        wounds[i].blow =
            (Blow){.dice = wounds[i].blow.dice ? "dice" : NULL,
                   .dealer = dealer_as_seen(state, &wounds[i]),
                   .amount = wounds[i].blow.amount,
                   .halved = wounds[i].blow.halved,
                   .negated_by_save = wounds[i].blow.negated_by_save,
                   .necrotic = wounds[i].blow.necrotic && !wounds[i].secret,
                   .saveable = wounds[i].blow.saveable,
                   .missile = wounds[i].blow.missile,
                   .avoided = wounds[i].blow.avoided,
                   .drain = wounds[i].pending || wounds[i].secret ? 0 : wounds[i].blow.drain,
                   .trial = wounds[i].blow.trial};
    }
    KEEP_IF(state->arena, character->wounds, !wounds[i].pending || wounds[i].blow.dealer);
    KEEP_IF(state->arena, character->wounds,
            !(character->wounds.items[i].secret && character->wounds.items[i].drain_alone));
    KEEP_IF(state->arena, character->spendings, !character->spendings.items[i].secret);
}

static void veil_belongings(Arena *arena, Character *character)
{
    set_gear(character, gear_as_it_seems(arena, gear_of(character)));
    LIST_CLEAR(&character->format_1_gear);
    KEEP_IF(arena, character->feats, !character->feats.items[i].secret);
    KEEP_IF(arena, character->proficiencies, !character->proficiencies.items[i].secret);
    KEEP_IF(arena, character->charms, !character->charms.items[i].secret);
}

static void veil_secret_texts(Character *character)
{
    for (int i = 0; i < CHARACTER_SHAPE.fields.count; i++) {
        const Field *field = &CHARACTER_SHAPE.fields.items[i];
        if (field->secrecy && *field_secrecy(field, character))
            field_clear(field, character);
    }
}

void veil_character(const State *state, Character *character)
{
    Arena *arena = state->arena;
    veil_secret_texts(character);
    if (character->npc) {
        veil_npc(state, character);
        return;
    }
    for (int i = 0; i < CHARACTER_SHAPE.fields.count; i++)
        if (CHARACTER_SHAPE.fields.items[i].audience == SEEN_BY_DM)
            field_clear(&CHARACTER_SHAPE.fields.items[i], character);
    if (character->life.fades)
        character->life.fades = FADES_UNTOLD;
    veil_effects(state, character);
    veil_moment(state, character);
    veil_belongings(arena, character);
    KEEP_IF(arena, character->fight.readings,
            sort_is_shown(state, character->fight.readings.items[i].sort));
}

/* While a hidden NPC acts, the fight looks as it did before the DM went on to him: the marker stays
 * on the last whom the players know of, and nobody else is called or told that he is next. */
static void veil_turn(State *state, Characters order)
{
    EntityId *turn = &state->campaign.fight.turn;
    if (!*turn || is_shown(state, *turn))
        return;
    *turn = 0;
    for (int i = order.count - 1; i >= 0 && !*turn; i--) {
        Character *fighter = order.items[i];
        if (fighter->hidden || !has_acted(state, fighter))
            continue;
        fighter->fight.acted = 0;
        *turn = can_act(fighter) ? fighter->id : 0;
    }
}

/* An NPC keeps his place but not his roll: he takes the place of whoever is before him. */
static void veil_order(State *state)
{
    Characters order = fight_order(state->arena, state);
    veil_turn(state, order);
    InitiativePlace place = {.lead = LIMIT_TOTAL};
    for (int i = 0, rank = 1; i < order.count; i++) {
        Character *fighter = order.items[i];
        if (fighter->hidden)
            continue;
        place = fighter->npc ? place : fighter->fight.place;
        place.celerity = 0;
        place.seniority = fighter->fight.joined = rank++;
        fighter->fight.place = place;
    }
    state->campaign.fight.joins = state->campaign.fight.side_roll[1] = 0;
    state->campaign.fight.xp = 0;
    state->campaign.fight.treasure = NULL;
}

/* The DM's title for the session, and his notes on a sheet, may name somebody hidden. */
static void veil_prose(State *state)
{
    Veil veil = {.arena = state->arena};
    for (int i = 0; i < state->characters.count; i++)
        if (state->characters.items[i]->hidden)
            VEC_PUSH(state->arena, &veil.names, telltale_name(state, state->characters.items[i]));
    if (names_the_hidden(&veil, state->campaign.session_title))
        state->campaign.session_title = NULL;
    for (int f = 0; f < CHARACTER_SHAPE.fields.count; f++) {
        const Field *field = &CHARACTER_SHAPE.fields.items[f];
        for (int i = 0; field_tells_story(field) && i < state->characters.count; i++) {
            Character *character = state->characters.items[i];
            *field_secrecy(field, character) |=
                names_the_hidden(&veil, field_text(field, character));
        }
    }
}

static void veil_exploration(State *state)
{
    Exploration *exploration = &state->campaign.exploration;
    const Light *lights = exploration->lights.items;
    exploration->wandering = (Wandering){0};
    KEEP_IF(state->arena, exploration->lights,
            !lights[i].secret && is_shown(state, lights[i].bearer));
}

void veil_state(State *state, Seat seat)
{
    state->veiled = true;
    LIST_CLEAR(&state->campaign.reminders);
    veil_exploration(state);
    veil_prose(state);
    veil_order(state);
    int kept = 0;
    for (int i = 0; i < state->entities.count; i++) {
        Entity entity = state->entities.items[i];
        entity.recorded = NULL;
        if (kind_of(entity.shape)->showing == SHOWN_TO_SEATS &&
            (entity.shape != &CHARACTER_SHAPE || !((const Character *)entity.now)->hidden))
            state->entities.items[kept++] = entity;
    }
    state->entities.count = kept;
    state_list_characters(state);
    for (int i = 0; i < state->entities.count; i++)
        if (state->entities.items[i].shape == &CHARACTER_SHAPE)
            veil_character(state, state->entities.items[i].now);
    veil_belongings(state->arena, &state->stash);
    const Request *waiting = state->requests.waiting.items;
    KEEP_IF(state->arena, state->requests.waiting,
            !waiting[i].secret || waiting[i].character == seat.character);
}
