#include "json.h"

#include <string.h>

#include "luckbook/io/real_time.h"
#include "luckbook/model/paper.h"
#include "luckbook/rules/coins.h"
#include "luckbook/rules/luck.h"
#include "luckbook/view/figures.h"

json_t *number_or_null(bool known, json_int_t number)
{
    return known ? json_integer(number) : json_null();
}

static json_t *classes_json(const Character *character, const SheetFigures *figures)
{
    json_t *classes = json_array();
    for (int i = 0; i < character->classes.count; i++) {
        const ClassLevels *levels = &character->classes.items[i];
        json_array_append_new(classes,
                              json_pack("{ss si sb si si}", "class", levels->name, "xp", levels->xp,
                                        "former", levels->former, "level", levels->gains.count,
                                        "effective", figures->effective_levels.items[i]));
    }
    return classes;
}

static json_t *age_json(const Character *character, const SheetFigures *figures)
{
    bool known = figures->age_is_known;
    return json_pack("{so si ss? so}", "years", number_or_null(known, figures->age), "unnatural",
                     character->age.unnatural, "category",
                     known ? AGE_CATEGORY_WORDS[character->age.category] : NULL, "death",
                     number_or_null(character->age.death > 0, character->age.death));
}

static json_t *life_json(const PartyRow *head, const Character *character)
{
    if (!head->has_life)
        return json_null();
    json_t *lost = json_object();
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++)
        json_object_set_new(lost, CAUSE_WORDS[cause], json_integer(character->life.lost[cause]));
    return json_pack("{si si si so}", "current", head->life, "earned", head->life_earned, "bonus",
                     effects_bonus(character, BONUS_LIFE), "lost", lost);
}

static json_t *abilities_json(const SheetFigures *figures, Score first, Score end)
{
    json_t *abilities = json_object();
    for (Score ability = first; ability < end; ability++) {
        int value = figures->abilities[ability].total;
        json_object_set_new(abilities, ABILITY_WORDS[ability],
                            number_or_null(value != UNKNOWN_SCORE, value));
    }
    return abilities;
}

static json_t *items_json(Items items)
{
    json_t *array = json_array();
    for (int i = 0; i < items.count; i++)
        json_array_append_new(array, json_pack("{ss si}", "name", items.items[i].name, "count",
                                               items.items[i].count));
    return array;
}

static json_t *coins_json(const Character *holder)
{
    json_t *coins = json_object();
    for (Coin coin = 0; coin < COIN_COUNT; coin++)
        json_object_set_new(coins, COIN_WORDS[coin], json_integer(holder->coins[coin]));
    return coins;
}

static json_t *stash_json(const State *state)
{
    return json_pack("{so so}", "coins", coins_json(&state->stash), "gear",
                     gear_json(&state->tables, gear_of(&state->stash)));
}

static json_t *combat_json(const SheetFigures *figures)
{
    json_t *saves = json_object();
    for (Save save = 0; save < SAVE_COUNT; save++)
        json_object_set_new(saves, SAVE_WORDS[save], json_integer(figures->saves[save].total));
    return json_pack("{si so si si}", "thac0", figures->thac0.total, "saves", saves, "ac",
                     figures->armor_class.total, "ac_written", figures->ac_written);
}

static json_t *particulars_json(const Character *character)
{
    return json_pack("{so ss? so}", "feats", items_json(character->feats), "lineage",
                     character->lineage, "strength_percent",
                     number_or_null(character->strength_percent > 0, character->strength_percent));
}

static json_t *plain_json(Arena *arena, const PlainField *plain, const Character *character)
{
    bool blank = field_is_blank(plain->field, character);
    if (plain->kind == FIELD_BOOL)
        return json_boolean(!blank);
    if (plain->kind == FIELD_INT)
        return number_or_null(!(blank && plain->paper->zero_is_unknown),
                              field_number(plain->field, character));
    return blank ? json_null() : json_string(plain_value(arena, plain, character));
}

/* What the veil has blanked is null, not 0 or false. A veiled NPC doesn't have the key at all. */
static void add_plain_fields(json_t *sheet, Arena *arena, const State *state,
                             const Character *character)
{
    PlainFields fields = plain_fields(arena);
    for (int i = 0; i < fields.count; i++) {
        const PlainField *plain = &fields.items[i];
        Audience audience = plain->field->audience;
        if (character->veiled && audience != SEEN_BY_ALL)
            continue;
        char *key = arena_text(arena, plain->word);
        for (char *dash = strchr(key, '-'); dash; dash = strchr(dash, '-'))
            *dash = '_';
        bool withheld = state->veiled && audience == SEEN_BY_DM;
        json_object_set_new(sheet, key,
                            withheld ? json_null() : plain_json(arena, plain, character));
    }
}

json_t *timers_json(Arena *arena, Upcomings timers)
{
    for (int i = 0; i < timers.count; i++)
        timers.items[i].due_in = timers.items[i].fires_in;
    timers = upcoming_sorted(arena, timers);
    json_t *array = json_array();
    for (int i = 0; i < timers.count; i++) {
        const Upcoming *timer = &timers.items[i];
        const char *text =
            ink_strip(arena, arena_printf(arena, "%s: %s", timer->when, timer->what));
        json_array_append_new(array, json_pack("{ss sI ss? ss}", "kind", timer->kind, "due_in",
                                               (json_int_t)timer->due_in, "character",
                                               timer->character, "text", text));
    }
    return array;
}

json_t *sheet_json(Arena *arena, const State *state, const Character *character)
{
    if (character->id == ENTITY_STASH)
        return stash_json(state);
    PartyRow head = view_party_row(arena, state, character);
    json_t *sheet = json_pack("{ss sb ss}", "name", head.name, "retired",
                              character->presence == PRESENCE_RETIRED, "condition",
                              CONDITION_WORDS[condition_of(character)]);
    add_plain_fields(sheet, arena, state, character);
    if (character->veiled)
        return sheet;
    json_object_update_new(sheet, json_pack("{ss? ss sb sb}", "race", character->race, "status",
                                            STATUS_WORDS[status_of(character)], "fading",
                                            character->life.fades != 0, "final", character->final));
    SheetFigures figures = view_figures(arena, state, character);
    json_object_set_new(sheet, "classes", classes_json(character, &figures));
    json_object_set_new(sheet, "age", age_json(character, &figures));
    json_object_set_new(
        sheet, "hp",
        json_pack("{si si si}", "current", head.hp, "max", head.hp_max, "temp", head.hp_temp));
    json_object_set_new(sheet, "life", life_json(&head, character));
    json_object_set_new(
        sheet, "luck",
        json_pack("{si so}", "current", head.luck, "cap",
                  number_or_null(luck_has_cap(&state->tables, character), character->luck.cap)));
    json_object_set_new(sheet, "scores", abilities_json(&figures, SCORE_STR, SCORE_COUNT));
    json_object_set_new(sheet, "derived", abilities_json(&figures, SCORE_CEL, ABILITY_COUNT));
    json_object_update_new(sheet, combat_json(&figures));
    json_object_update_new(sheet, fighter_json(arena, state, character));
    json_object_update_new(sheet, field_json(state, character));
    json_object_update_new(sheet, things_json(&state->tables, character));
    json_object_update_new(sheet, skills_json(arena, &state->tables, character));
    json_object_update_new(sheet, particulars_json(character));
    json_object_set_new(sheet, "spells", caster_json(&state->tables, character));
    json_object_set_new(sheet, "coins", coins_json(character));
    json_object_set_new(sheet, "share", json_real(share_of(character) / (double)WHOLE_SHARE));
    json_object_set_new(sheet, "timers",
                        timers_json(arena, view_upcoming(arena, state, character)));
    return sheet;
}

json_t *party_json(Arena *arena, const State *state)
{
    const Campaign *campaign = &state->campaign;
    json_t *characters = json_array();
    for (int i = 0; i < state->characters.count; i++)
        json_array_append_new(characters, sheet_json(arena, state, state->characters.items[i]));
    json_t *party =
        json_pack("{ss s{sI si} so so so so}", "name", campaign->name, "clock", "minute",
                  (json_int_t)campaign->minute, "day", view_day(state, campaign->minute), "session",
                  number_or_null(campaign->session > 0, campaign->session), "fight",
                  fight_json(arena, state), "characters", characters, "stash", stash_json(state));
    json_object_update_new(party, exploration_json(arena, state));
    return party;
}

json_t *luck_menu_json(LuckMenu menu)
{
    json_t *array = json_array();
    for (int i = 0; i < menu.count; i++) {
        const LuckChoice *choice = &menu.items[i];
        json_array_append_new(array, json_pack("{ss so ss ss ss ss?}", "use", choice->use, "cost",
                                               number_or_null(choice->cost > 0, choice->cost),
                                               "timing", choice->heading, "effect", choice->effect,
                                               "rule", choice->rule, "idle", choice->idle));
    }
    return array;
}

static json_t *rolls_json(Rolls rolls)
{
    json_t *array = json_array();
    for (int i = 0; i < rolls.count; i++) {
        const Roll *roll = &rolls.items[i];
        json_array_append_new(array,
                              json_pack("{ss si ss ss}", "dice", roll->dice, "total", roll->total,
                                        "by", ROLLED_BY_WORDS[roll->by], "for", roll->purpose));
    }
    return array;
}

json_t *real_time_json(int64_t seconds)
{
    Arena arena = {0};
    json_t *json = json_string(utc_text(&arena, seconds));
    arena_free(&arena);
    return json;
}

json_t *entry_json(Arena *arena, const Entry *entry)
{
    json_t *json =
        json_pack("{sI so sI so ss? ss ss? ss ss? ss? ss? sb sb}", "id", (json_int_t)entry->id,
                  "at", real_time_json(entry->at), "minute", (json_int_t)entry->minute, "session",
                  number_or_null(entry->session > 0, entry->session), "seat", entry->seat, "kind",
                  ENTRY_KIND_WORDS[entry->kind], "character", entry->character, "text",
                  view_entry_text(arena, entry), "rule", entry->rule, "note", entry->note, "by",
                  entry->by, "secret", entry->secret, "undone", entry->undone);
    json_object_set_new(json, "round", number_or_null(entry->round > 0, entry->round));
    if (entry->verdict)
        json_object_set_new(json, "success", json_boolean(entry->verdict == VERDICT_SUCCESS));
    if (entry->rolls.count > 0)
        json_object_set_new(json, "rolls", rolls_json(entry->rolls));
    return json;
}

json_t *lines_json(Words lines)
{
    json_t *array = json_array();
    for (int i = 0; i < lines.count; i++)
        json_array_append_new(array, json_string(lines.items[i]));
    return array;
}
