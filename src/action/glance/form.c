/* A deed's form, filled in anew from the answers so far, and what sending it would do. */
#include "action/making.h"
#include "glance.h"

/* A preview can add fields, such as that for the table's dice, and they may have answers too. */
static Preview fill_in(const Actor *actor, Arena *arena, Filling *filling, const json_t *answers)
{
    Preview preview = {0};
    for (int place = 0; place < filling->answers.count;) {
        for (; place < filling->answers.count; place++) {
            const json_t *given =
                json_object_get(answers, filling->answers.items[place].field->label);
            if (given)
                filling_answer(actor, arena, filling, place, json_string_value(given));
        }
        preview = filling_preview(actor, arena, filling);
    }
    return preview;
}

static const char *control_of(const Filling *filling, int place)
{
    const FormField *field = filling->answers.items[place].field;
    if (place == filling_place_of_dice(filling))
        return "dice";
    switch (field->asks) {
    case ASK_SWITCH:
        return "switch";
    case ASK_CHOICE:
    case ASK_PARTNER:
        return "choice";
    case ASK_TARGET:
        return filling->answers.items->field->asks == ASK_WHO_ALL ? "names" : "choice";
    case ASK_NAME:
        return text_equal(field->choices, "HOLDER") ? "choice" : "names";
    case ASK_MARKED:
    case ASK_WHO_ALL:
        return "names";
    default:
        return asks_who(field) ? "choice" : "text";
    }
}

static bool is_preset(const Opening *opening, const FormField *field)
{
    for (int i = 0; i < opening->presets.count; i++)
        if (opening->presets.items[i].value &&
            text_equal(opening->presets.items[i].label, field->label))
            return true;
    return false;
}

/* What he is likely to answer, as against what choosing the deed has settled, or is seldom used. */
static bool is_main(const Filling *filling, const Opening *opening, int place)
{
    const Answer *answer = &filling->answers.items[place];
    const FormField *field = answer->field;
    if (place == filling->focus || place == filling->at_fault ||
        place == filling_place_of_dice(filling))
        return true;
    if (is_preset(opening, field) || asks_who(field))
        return false;
    return field->needed || (asks_luck(field) && answer->choices.count > 0);
}

typedef enum { FIGHTING_FOE, HELPLESS_FOE, FRIEND, NO_TARGET } Standing;

static Standing standing_as_target(const Actor *actor, const PartyRow *row)
{
    if (row->id == actor->selected->id || row->dead)
        return NO_TARGET;
    if (!row->foe)
        return FRIEND;
    return row->helpless ? HELPLESS_FOE : FIGHTING_FOE;
}

static Words targets_shown(const Actor *actor, Arena *arena)
{
    Words names = {0};
    for (Standing standing = 0; standing < NO_TARGET; standing++)
        for (int i = 0; i < actor->party->rows.count; i++)
            if (standing_as_target(actor, &actor->party->rows.items[i]) == standing)
                VEC_PUSH(arena, &names, actor->party->rows.items[i].name);
    return names;
}

static bool is_slain_foe(const Actor *actor, const char *name)
{
    for (int i = 0; i < actor->party->rows.count; i++) {
        const PartyRow *row = &actor->party->rows.items[i];
        if (row->foe && row->dead && text_equal(row->name, name))
            return true;
    }
    return false;
}

static Words choices_shown(const Actor *actor, Arena *arena, const Answer *answer)
{
    if (answer->field->asks == ASK_TARGET)
        return targets_shown(actor, arena);
    Words shown = {0};
    for (int i = 0; i < answer->choices.count; i++)
        if (!is_slain_foe(actor, answer->choices.items[i]))
            VEC_PUSH(arena, &shown, answer->choices.items[i]);
    return shown;
}

static json_t *fields_json(const Actor *actor, Arena *arena, const Filling *filling,
                           const Opening *opening)
{
    json_t *fields = json_array();
    for (int i = 0; i < filling->answers.count; i++) {
        const Answer *answer = &filling->answers.items[i];
        const FormField *field = answer->field;
        json_array_append_new(
            fields, json_pack("{ss ss ss ss sb so sb sb}", "label", field->label, "kind",
                              control_of(filling, i), "value", answer_value(arena, answer), "hint",
                              field->hint ? field->hint : "", "needed", field->needed, "choices",
                              words_json(choices_shown(actor, arena, answer)), "main",
                              is_main(filling, opening, i), "at_fault", i == filling->at_fault));
    }
    return fields;
}

static const char *unrolled_text(Arena *arena, DiceRuns runs)
{
    Text text = {.arena = arena};
    for (int i = 0; i < runs.count; i++) {
        text_join(&text, ", ", "%s", runs.items[i].dice);
        if (runs.items[i].times > 1)
            text_add(&text, " %d times", runs.items[i].times);
    }
    return runs.count > 0 ? text_string(&text) : NULL;
}

json_t *deed_form_json(const Actor *actor, Arena *arena, const Prospect *deed,
                       const json_t *answers)
{
    Opening opening = deed_opening(actor, arena, deed);
    Filling filling = filling_start(actor, arena, &opening);
    Preview preview = fill_in(actor, arena, &filling, answers);
    bool ready = !preview.failure && filling_missing(&filling) < 0;
    Words words = filling_words(arena, &filling);
    int burn = ready ? life_at_stake(actor, arena, words) : 0;
    const char *stake = burn > 0 ? to_confirm_burning(arena, burn, words).text : preview.stake;
    if (stake)
        words = action_agreed(arena, words).words;
    return json_pack("{ss ss so so ss? ss? ss? sb so?}", "title",
                     text_capitalized(arena, deed->title), "about", deed->about, "fields",
                     fields_json(actor, arena, &filling, &opening), "outcome",
                     phrases_json(preview.outcome), "failure", preview.failure, "stake", stake,
                     "unrolled", unrolled_text(arena, preview.unrolled), "waits",
                     ready && preview.waits, "words", ready ? words_json(words) : NULL);
}
