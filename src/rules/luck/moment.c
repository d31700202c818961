/* The rolls, blows and uses of Luck that the program holds of the present minute (K7). */
#include "luckbook/base/limits.h"
#include "luckbook/rules/luck.h"
#include "steps.h"

/* Each list is stored whole with every change to it, so only what can still be answered stays. */
enum { TRIALS_HELD = 6, WOUNDS_HELD = 12, SPENDINGS_HELD = 6, WAITING_HELD = 20 };

/* The kinds of record all begin with their stamp. */
static const Stamp *stamp_at(SizedList records, int index)
{
    return sized_list_at(records, index);
}

/* records.count if there is none. */
static int place_of(const State *state, SizedList records, int serial)
{
    int index = 0;
    while (index < records.count && !(is_current(state, *stamp_at(records, index)) &&
                                      stamp_at(records, index)->serial == serial))
        index++;
    return index;
}

static const void *numbered(const State *state, SizedList records, int serial)
{
    int index = place_of(state, records, serial);
    return index < records.count ? stamp_at(records, index) : NULL;
}

static int highest_serial(const State *state, SizedList records, int highest)
{
    for (int i = 0; i < records.count; i++)
        if (is_current(state, *stamp_at(records, i)))
            highest = max_int(highest, stamp_at(records, i)->serial);
    return highest;
}

Stamp stamp_now(Play *play)
{
    const State *state = play->state;
    int serial = is_current(state, play->last_stamp) ? play->last_stamp.serial : 0;
    for (int i = 0; i < state->characters.count; i++) {
        const Character *character = state->characters.items[i];
        serial = highest_serial(state, SIZED_LIST(character->trials), serial);
        serial = highest_serial(state, SIZED_LIST(character->wounds), serial);
        serial = highest_serial(state, SIZED_LIST(character->spendings), serial);
        serial = highest_serial(state, SIZED_LIST(character->afflictions), serial);
    }
    play->last_stamp = (Stamp){now(play), serial + 1};
    return play->last_stamp;
}

#define KEEP(play, list, record)                                                       \
    do {                                                                               \
        while ((list).count > 0 && !is_current((play)->state, (list).items[0].stamp))  \
            LIST_REMOVE((play)->arena, &(list), 0);                                    \
        int place = place_of((play)->state, SIZED_LIST(list), (record)->stamp.serial); \
        LIST_SPLICE((play)->arena, &(list), place, place < (list).count, record);      \
    } while (0)

void keep_trial(Play *play, Character *character, const Trial *trial)
{
    KEEP(play, character->trials, trial);
    if (character->trials.count <= TRIALS_HELD)
        return;
    /* His last of each kind can always be rolled again. */
    const Trial *oldest = character->trials.items;
    while (oldest == last_trial(play->state, character, oldest->kind))
        oldest++;
    int index = (int)(oldest - character->trials.items);
    LIST_REMOVE(play->arena, &character->trials, index);
}

bool require_room_to_wait(Play *play, const Character *character, const LuckUse *use)
{
    int waiting = 0;
    for (int i = 0; i < character->spendings.count; i++) {
        const Spending *spending = &character->spendings.items[i];
        waiting += spending->waiting && is_current(play->state, spending->stamp);
    }
    return waiting < WAITING_HELD || refuse(play->error, luck_rule(use),
                                            "%s has %d uses of Luck waiting for a roll, and can "
                                            "hold no more (%s). Make one of those rolls first.",
                                            character->name, waiting, luck_rule(use));
}

/* Those that wait for a roll are counted apart, so that no later use pushes one out. */
void keep_spending(Play *play, Character *character, const Spending *spending)
{
    KEEP(play, character->spendings, spending);
    int room = spending->waiting ? WAITING_HELD : SPENDINGS_HELD;
    for (int i = character->spendings.count - 1; i >= 0; i--)
        if (character->spendings.items[i].waiting == spending->waiting && room-- <= 0)
            LIST_REMOVE(play->arena, &character->spendings, i);
}

static bool has_landed(const Wound *wound)
{
    return !wound->pending && !wound->drain_alone && !wound->blow.avoided;
}

static bool is_linked(const Wound *wound)
{
    return wound->blow.dealer || wound->blow.trial || wound->blow.drain || wound->drain_alone;
}

/* Adds it to an earlier one of its sort, if there is one. */
static bool pool_wound(Play *play, Character *character, int index)
{
    const Wound wound = character->wounds.items[index];
    for (int i = 0; i < index; i++) {
        Wound pool = character->wounds.items[i];
        if (is_linked(&pool) || !has_landed(&pool) || pool.secret != wound.secret ||
            pool.blow.necrotic != wound.blow.necrotic || pool.blow.halved != wound.blow.halved)
            continue;
        pool.blow.amount = min_int(pool.blow.amount + wound.blow.amount, LIMIT_NUMBER);
        pool.blow.dice = NULL;
        pool.hp += wound.hp;
        pool.temp_hp += wound.temp_hp;
        pool.necrotic_life += wound.necrotic_life;
        LIST_REPLACE(play->arena, &character->wounds, i, &pool);
        return true;
    }
    return false;
}

/* A blow with no dealer, roll or drain can be rolled again only while it is his last. After that it
 * can only be taken back with all its like (K14), so they are held as one. */
static void forget_settled_wounds(Play *play, Character *character, int newest)
{
    for (int i = 0; i < character->wounds.count;) {
        const Wound *wound = &character->wounds.items[i];
        if (!wound->pending && wound->stamp.serial < newest &&
            (character->wounds.count > WOUNDS_HELD ||
             (!is_linked(wound) &&
              (wound->blow.avoided || wound->killed || pool_wound(play, character, i)))))
            LIST_REMOVE(play->arena, &character->wounds, i);
        else
            i++;
    }
}

static bool will_land(const State *state, const Wound *wound)
{
    return wound->pending && knows_its_harm(&wound->blow) && is_current(state, wound->stamp);
}

bool require_room_for_held_hit(Play *play, const Character *target)
{
    int held = 0;
    for (int i = 0; i < target->wounds.count; i++)
        held += will_land(play->state, &target->wounds.items[i]);
    return held < WAITING_HELD ||
           refuse(play->error, "X4",
                  "%d hits on %s are being held, which is the most (X4). Land one first.", held,
                  target->name);
}

void keep_wound(Play *play, Character *character, const Wound *wound)
{
    KEEP(play, character->wounds, wound);
    if (has_landed(wound))
        forget_settled_wounds(play, character, wound->stamp.serial);
    /* Only waiting hits can pile up so. The oldest goes that has no harm still to do. */
    for (int i = 0; i < character->wounds.count && character->wounds.count > 2 * WOUNDS_HELD; i++)
        if (!will_land(play->state, &character->wounds.items[i]))
            LIST_REMOVE(play->arena, &character->wounds, i);
}

void forget_trial(Play *play, Character *character, int serial)
{
    int place = place_of(play->state, SIZED_LIST(character->trials), serial);
    if (place < character->trials.count)
        LIST_REMOVE(play->arena, &character->trials, place);
}

void forget_wound(Play *play, Character *character, int serial)
{
    int place = place_of(play->state, SIZED_LIST(character->wounds), serial);
    if (place < character->wounds.count)
        LIST_REMOVE(play->arena, &character->wounds, place);
}

const Trial *trial_numbered(const State *state, const Character *character, int serial)
{
    return numbered(state, SIZED_LIST(character->trials), serial);
}

const Wound *wound_numbered(const State *state, const Character *character, int serial)
{
    return numbered(state, SIZED_LIST(character->wounds), serial);
}

const Spending *spending_numbered(const State *state, const Character *character, int serial)
{
    return numbered(state, SIZED_LIST(character->spendings), serial);
}

const Wound *wound_decided_by(const State *state, const Character *character, const Trial *trial)
{
    for (int i = 0; i < character->wounds.count; i++) {
        const Wound *wound = &character->wounds.items[i];
        if (is_current(state, wound->stamp) && wound->blow.trial == trial->stamp.serial)
            return wound;
    }
    return NULL;
}

const Trial *last_trial(const State *state, const Character *character, TrialKind kind)
{
    for (int i = character->trials.count - 1; i >= 0; i--) {
        const Trial *trial = &character->trials.items[i];
        if (trial->kind == kind && is_current(state, trial->stamp))
            return trial;
    }
    return NULL;
}

const Wound *last_wound(const State *state, const Character *character)
{
    for (int i = character->wounds.count - 1; i >= 0; i--) {
        const Wound *wound = &character->wounds.items[i];
        if (has_landed(wound) && is_current(state, wound->stamp))
            return wound;
    }
    return NULL;
}

const Wound *pending_wound(const State *state, const Character *character)
{
    for (int i = 0; !character->dead && i < character->wounds.count; i++) {
        const Wound *wound = &character->wounds.items[i];
        if (wound->pending && is_current(state, wound->stamp))
            return wound;
    }
    return NULL;
}

const Wound *last_drain(const State *state, const Character *character)
{
    const Wound *last = NULL;
    for (int i = 0; i < character->wounds.count; i++) {
        const Wound *wound = &character->wounds.items[i];
        if (wound->blow.drain == 0 || wound->blow.avoided || !is_current(state, wound->stamp))
            continue;
        if (wound->pending)
            return wound;
        last = wound;
    }
    return last;
}

bool knows_its_harm(const Blow *blow)
{
    return blow->dice || blow->drain > 0;
}

const Wound *last_wound_dealt(const State *state, const Character *dealer)
{
    const Wound *last = NULL;
    for (int i = 0; i < state->characters.count; i++) {
        const Character *victim = state->characters.items[i];
        for (int w = 0; w < victim->wounds.count; w++) {
            const Wound *wound = &victim->wounds.items[w];
            if (wound->blow.dealer == dealer->id && has_landed(wound) &&
                is_current(state, wound->stamp) &&
                (!last || wound->stamp.serial > last->stamp.serial))
                last = wound;
        }
    }
    return last;
}
