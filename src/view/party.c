/* The party at a glance. */
#include "luckbook/model/games.h"
#include "luckbook/rules/combat.h"
#include "luckbook/rules/fight.h"
#include "luckbook/rules/life.h"
#include "luckbook/rules/sheet.h"
#include "luckbook/rules/training.h"
#include "luckbook/view/spells.h"

static const char *classes_text(Arena *arena, const Tables *tables, const Character *character)
{
    Text text = {.arena = arena};
    for (int i = 0; i < character->classes.count; i++) {
        const ClassLevels *levels = &character->classes.items[i];
        const char *short_name = class_of(tables, levels)->abbreviation;
        int effective = effective_level(character, i);
        text_join(&text, "/", "%s ", short_name ? short_name : levels->name);
        if (effective == levels->gains.count)
            text_add(&text, "%d", effective);
        else
            text_add(&text, WARN "%d" DIM " (%d)" PLAIN, effective, levels->gains.count);
    }
    if (text.length == 0 && character->hit_die_fraction > 0)
        text_add(&text, "HD 1/%d", character->hit_die_fraction);
    if (text.length == 0 && character->hit_dice > 0) {
        text_add(&text, "HD %d", character->hit_dice);
        if (character->hit_dice_bonus != 0)
            text_add(&text, "%+d", character->hit_dice_bonus);
    }
    return text_string(&text);
}

static bool is_first_of_its_name(const Character *character, int effect)
{
    for (int i = 0; i < effect; i++)
        if (text_equal(character->effects.items[i].name, character->effects.items[effect].name))
            return false;
    return true;
}

static void add_harm_tags(Text *tags, const Tables *tables, const Character *character)
{
    for (Score ability = 0; ability < ABILITY_COUNT; ability++) {
        AbilityHarm harm = ability_harm(character, ability);
        bool alarming = ability < SCORE_COUNT || harm.heals;
        if (harm.points > 0 && alarming && ability != SCORE_MAN && ability_in_play(tables, ability))
            text_join(tags, ", ", WARN "%s -%d" PLAIN, SCORE_LABELS[ability], harm.points);
    }
}

/* Where Mana is only an option, it shows once some is spent. */
static void add_mana_tag(Text *tags, const Tables *tables, const Character *character)
{
    int spent = ability_harm(character, SCORE_MAN).points;
    int mana = ability_in_play(tables, SCORE_MAN) && (spent > 0 || casts_by_mana(tables))
                   ? ability_now(tables, character, SCORE_MAN)
                   : UNKNOWN_SCORE;
    if (mana != UNKNOWN_SCORE)
        text_join(tags, ", ", DIM "Mana " PLAIN "%d/%d", mana, mana + spent);
}

static const char *tags_text(Arena *arena, const Tables *tables, const Character *character)
{
    static const char *const STATUS_TAGS[] = {[STATUS_ASLEEP] = WARN "asleep",
                                              [STATUS_BLEEDING] = BAD "BLEEDING",
                                              [STATUS_STABLE] = WARN "stable"};
    if (character->presence == PRESENCE_RETIRED)
        return character->dead ? DIM "retired, dead" PLAIN : DIM "retired" PLAIN;
    if (character->dead)
        return character->final ? BAD "DEAD, final" PLAIN : BAD "DEAD" PLAIN;

    Text tags = {.arena = arena};
    Status status = status_of(character);
    if (status != STATUS_UP)
        text_add(&tags, "%s" PLAIN, STATUS_TAGS[status]);
    if (character->hidden)
        text_join(&tags, ", ", DIM "hidden" PLAIN);
    if (character->life.fades)
        text_join(&tags, ", ", BAD "FADING" PLAIN);
    add_harm_tags(&tags, tables, character);
    for (int i = 0; i < character->effects.count; i++) {
        const Effect *effect = &character->effects.items[i];
        const char *bonuses = effect_changes(arena, tables, effect);
        if (*effect->name && is_first_of_its_name(character, i))
            text_join(&tags, ", ", LUCK "%s" PLAIN,
                      effect->use && *bonuses ? bonuses : effect->name);
    }
    /* A narrow line is cut short: conditions matter more, and his class shows a drain too. */
    const char *spells = view_spells_left(arena, tables, character);
    if (*spells)
        text_join(&tags, ", ", "%s", spells);
    add_mana_tag(&tags, tables, character);
    if (levels_drained(character) > 0)
        text_join(&tags, ", ", WARN "drained %d" PLAIN, levels_drained(character));
    if (character->age.unnatural > 0)
        text_join(&tags, ", ", DIM "aged +%d" PLAIN, character->age.unnatural);
    return text_string(&tags);
}

static Ink hp_ink(int hp, int max)
{
    if (hp * 4 <= max)
        return INK_BAD;
    return hp * 2 <= max ? INK_WARN : INK_GOOD;
}

PartyRow view_party_row(Arena *arena, const State *state, const Character *character)
{
    PartyRow row = {
        .id = character->id,
        .name = character->name,
        .npc = character->npc,
        .foe = !is_with_the_party(character),
        .dead = character->dead,
        .bleeding = status_of(character) == STATUS_BLEEDING,
        .helpless = is_helpless(character),
        .struck = pending_wound(state, character) != NULL,
        .has_shield = character->shield.kind != NULL,
        .can_roll_shield = can_roll_shield(&state->tables, character),
        .turns_undead = !character->dead && is_of_turning_class(&state->tables, character),
        .classes = classes_text(arena, &state->tables, character),
        .hp = character->hp.current,
        .hp_max = hp_max(character),
        .hp_drained = hp_max_undrained(character) - hp_max(character),
        .hp_temp = character->hp.temp,
        .has_life = character->life.has,
        .life = life_current(character),
        .life_earned = character->life.earned,
        .has_luck = !character->npc || character->luck.current > 0,
        .luck = character->luck.current,
        .tags = tags_text(arena, &state->tables, character),
    };
    row.hp_ink = character->dead ? INK_DIM : hp_ink(row.hp, row.hp_max + row.hp_drained);
    if (character->veiled) {
        row.condition = CONDITION_WORDS[condition_of(character)];
        row.classes = row.tags = "";
        row.has_luck = false;
    }
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++)
        if (CAUSES[cause].cure)
            row.life_curable += character->life.lost[cause];
    return row;
}

static void add_rows(Arena *arena, const State *state, PartyView *party, bool npcs)
{
    for (int i = 0; i < state->characters.count; i++)
        if (state->characters.items[i]->npc == npcs)
            VEC_PUSH(arena, &party->rows, view_party_row(arena, state, state->characters.items[i]));
}

PartyView view_party(Arena *arena, const State *state)
{
    const Campaign *campaign = &state->campaign;
    const Character *holder = fight_turn(state);
    PartyView party = {
        .campaign = campaign->name,
        .session = campaign->session,
        .session_title = campaign->session_title,
        .round = campaign->fight.round,
        .turn = holder ? holder->id : 0,
        .clock = clock_text(arena, &state->tables, campaign->minute),
        .upcoming = view_upcoming(arena, state, NULL),
    };
    add_rows(arena, state, &party, false);
    add_rows(arena, state, &party, true);
    return party;
}

int view_day(const State *state, Minute minute)
{
    return time_of_day(&state->tables, minute).day;
}

const char *view_days(Arena *arena, const State *state, Minute start, Minute end)
{
    int first = view_day(state, start);
    int last = view_day(state, end);
    return first == last ? arena_printf(arena, "%d", first)
                         : arena_printf(arena, "%d-%d", first, last);
}
