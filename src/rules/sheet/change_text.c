/* Before and after, for whatever differs between two moments of a character. */
#include <string.h>

#include "luckbook/model/paper.h"
#include "luckbook/rules/sheet.h"

static void compare(Text *text, const char *label, int before, int after)
{
    if (before != after)
        text_join(text, ", ", "%s %d → %d", label, before, after);
}

static int level_in(const Character *character, const char *class)
{
    for (int i = 0; i < character->classes.count; i++)
        if (text_equal(character->classes.items[i].name, class))
            return effective_level(character, i);
    return 0;
}

static void compare_levels(Text *text, const Character *before, const Character *after)
{
    for (int i = 0; i < after->classes.count; i++) {
        const char *class = after->classes.items[i].name;
        compare(text, after->classes.count == 1 ? "level" : class, level_in(before, class),
                effective_level(after, i));
    }
}

static void compare_standing(Text *text, const Tables *tables, const Character *before,
                             const Character *after)
{
    Status status = status_of(after);
    /* A death has an entry of its own. */
    if (status != status_of(before) && !after->dead && !is_past_saving(tables, after))
        text_join(text, ", ", "now %s", STATUS_WORDS[status]);
}

/* A derived ability is mentioned only for damage of its own, or one drain would fill the line. */
static void compare_abilities(Text *text, const Tables *tables, const Character *before,
                              const Character *after)
{
    for (Score ability = 0; ability < ABILITY_COUNT; ability++)
        if (ability < SCORE_COUNT ||
            ability_harm(before, ability).points != ability_harm(after, ability).points)
            compare(text, ability < SCORE_COUNT ? SCORE_LABELS[ability] : ABILITY_TITLES[ability],
                    max_int(0, ability_now(tables, before, ability)),
                    max_int(0, ability_now(tables, after, ability)));
}

bool differ_only_in_points(const Character *before, const Character *after)
{
    if (memcmp((const char *)before, (const char *)after, sizeof *after) == 0)
        return true;
    Character alike = *before;
    alike.hp = after->hp;
    alike.life = after->life;
    alike.luck = after->luck;
    alike.fight = after->fight;
    alike.trials = after->trials;
    alike.wounds = after->wounds;
    alike.spendings = after->spendings;
    for (int i = 0; i < CHARACTER_SHAPE.fields.count; i++)
        if (!field_equal(&CHARACTER_SHAPE.fields.items[i], &alike, after))
            return false;
    return is_same_gear(before->gear, after->gear);
}

/* An effect says for itself what it does, and may be a secret. So may the truth of a thing (I8). */
static void compare_armor_class(Text *text, const Tables *tables, const Character *before,
                                const Character *after)
{
    if (differ_only_in_points(before, after))
        return;
    Character alike = *before;
    alike.effects = after->effects;
    alike.harm = tables->parts.abilities ? before->harm : after->harm;
    compare(text, "AC", ac_as_written(tables, armor_class_known(text->arena, tables, &alike)),
            ac_as_written(tables, armor_class_known(text->arena, tables, after)));
}

static void compare_paper_numbers(Text *text, const Tables *tables, const Character *before,
                                  const Character *after)
{
    compare_armor_class(text, tables, before, after);
    if (before->shift.thac0 != after->shift.thac0)
        compare(text, "THAC0", thac0_sum(TOTAL_ONLY, tables, before).total,
                thac0_sum(TOTAL_ONLY, tables, after).total);
    for (Save save = 0; save < SAVE_COUNT; save++)
        if (before->shift.saves[save] != after->shift.saves[save])
            compare(text, SAVE_WORDS[save], save_sum(TOTAL_ONLY, tables, before, save).total,
                    save_sum(TOTAL_ONLY, tables, after, save).total);
    if (before->luck.capped && after->luck.capped)
        compare(text, "Luck cap", before->luck.cap, after->luck.cap);
}

/* Seats read this even of a secret entry, so it has nothing that is the DM's alone. A text is
 * quoted by its entry instead. */
static void compare_plain_fields(Text *text, const Character *before, const Character *after)
{
    for (int i = 0; i < CHARACTER_SHAPE.fields.count; i++) {
        const Field *field = &CHARACTER_SHAPE.fields.items[i];
        if (!field_is_plain(field) || field->paper->quiet || field->type == FIELD_TEXT ||
            field->audience == SEEN_BY_DM || field_equal(field, before, after))
            continue;
        PlainField plain = plain_field(field);
        text_join(text, ", ", "%s %s → %s", plain.label, plain_value(text->arena, &plain, before),
                  plain_value(text->arena, &plain, after));
    }
}

/* Gold is a plain field. */
static void compare_other_coins(Text *text, const Character *before, const Character *after)
{
    for (Coin coin = 0; coin < COIN_COUNT; coin++)
        if (coin != COIN_GP)
            compare(text, COIN_WORDS[coin], before->coins[coin], after->coins[coin]);
}

static const char *describe_newcomer(Text *text, const Character *character)
{
    text_add(text, "hp %d/%d", character->hp.current, hp_max(character));
    if (character->life.has)
        text_add(text, ", Life %d", life_current(character));
    if (!character->npc || character->luck.current > 0)
        text_add(text, ", Luck %d", character->luck.current);
    return text_string(text);
}

const char *describe_change(Arena *arena, const State *state, const Character *before,
                            const Character *after)
{
    Text text = {.arena = arena};
    if (after->presence == PRESENCE_ABSENT)
        return NULL;
    if (!before || before->presence == PRESENCE_ABSENT)
        return describe_newcomer(&text, after);

    compare(&text, "Life", life_current(before), life_current(after));
    compare_levels(&text, before, after);
    compare(&text, "temporary hp", before->hp.temp, after->hp.temp);
    compare(&text, "hp", before->hp.current, after->hp.current);
    compare(&text, "max hp", hp_max(before), hp_max(after));
    compare(&text, "Luck", before->luck.current, after->luck.current);
    compare(&text, "age", age_years(state, before), age_years(state, after));
    compare_abilities(&text, &state->tables, before, after);
    compare(&text, "xp", xp_total(before), xp_total(after));
    compare_plain_fields(&text, before, after);
    compare_other_coins(&text, before, after);
    compare_paper_numbers(&text, &state->tables, before, after);
    compare_standing(&text, &state->tables, before, after);
    return text.length > 0 ? text_string(&text) : NULL;
}
