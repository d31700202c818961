/* What a form's fields start as, and what they offer. */
#include <ctype.h>
#include <string.h>

#include "form.h"
#include "tui/screens/skirmish.h"

enum { MOST_RETIRED_OFFERED = 50 };

bool asks_who(const FormField *field)
{
    return field->asks == ASK_WHO || field->asks == ASK_WHO_ALL || field->asks == ASK_BLEEDING ||
           field->asks == ASK_DEAD || field->asks == ASK_STRUCK || field->asks == ASK_SHIELDED;
}

/* NULL unless the field that is asked so names just one character. */
static const Character *character_asked(App *app, const Filling *filling, Asking asks)
{
    for (int i = 0; i < filling->answers.count; i++) {
        const Answer *answer = &filling->answers.items[i];
        if (answer->field->asks == asks && !answer_is_empty(answer))
            return command_character(&app->scratch, app->state,
                                     answer_value(&app->scratch, answer));
    }
    return NULL;
}

bool asks_luck(const FormField *field)
{
    return text_equal(field->choices, "FITTING_USE");
}

/* Those who retired lately and could be recalled, the latest first. */
static Words retired_names(App *app, Arena *arena)
{
    Entries entries = {0};
    Error error = {0};
    if (!book_entries(app->console->book, arena, &(EntryFilter){.kind = &(EntryKind){ENTRY_RETIRE}},
                      NEWEST, MOST_RETIRED_OFFERED, &entries, &error))
        app_fail(app, &error);
    Words names = {0};
    for (int i = entries.count - 1; i >= 0; i--) {
        const char *name = entries.items[i].character;
        Words recall = words_from(arena, (const char *const[]){"recall", "--", name, NULL});
        if (words_index(names, name) < 0 && !preview_command(app, &app->scratch, recall).failure)
            VEC_PUSH(arena, &names, name);
    }
    return names;
}

const char *choices_shown(App *app, const Answer *answer)
{
    Text text = {.arena = &app->scratch};
    for (int i = 0; i < answer->choices.count; i++) {
        const char *choice = answer->choices.items[i];
        text_join(&text, ", ", "%s", choice);
        const LuckUse *use =
            asks_luck(answer->field) ? tables_use(&app->state->tables, choice) : NULL;
        if (use)
            text_add(&text, " " LUCK "%s%d" DIM, symbol("◆", "*"), use->cost);
    }
    return text_string(&text);
}

Words choices_for(App *app, Arena *arena, const Filling *filling, const FormField *field)
{
    if (asks_luck(field))
        return view_fitting_uses(arena, &app->state->tables, field->occasion);
    if (text_equal(field->choices, "EFFECT"))
        return view_effect_names(arena, app->state);
    if (text_equal(field->choices, "OWN_CLASS"))
        return view_own_classes_first(
            arena, &app->state->tables,
            command_character(&app->scratch, app->state,
                              answer_value(&app->scratch, &filling->answers.items[0])));
    if (text_equal(field->choices, "RETIRED"))
        return retired_names(app, arena);
    if (text_equal(field->choices, "PRIMARY"))
        return words_from(arena, SCORE_WORDS);
    if (text_equal(field->choices, "DERIVED"))
        return words_from(arena, ABILITY_WORDS + SCORE_COUNT);
    bool names = asks_who(field) || field->asks == ASK_NAME || field->asks == ASK_MARKED ||
                 field->asks == ASK_TARGET;
    const char *choices = names ? "NAME" : field->choices;
    if (!choices)
        return (Words){0};
    if (!isupper((unsigned char)*choices))
        return words_cut(arena, choices, '|');
    return words_copy(arena, command_choices(arena, app->state, choices));
}

static bool suits(const PartyRow *row, Asking asks)
{
    if (asks == ASK_STRUCK)
        return row->struck;
    if (asks == ASK_SHIELDED)
        return row->has_shield;
    return asks == ASK_BLEEDING ? row->bleeding : asks != ASK_DEAD || row->dead;
}

/* A monster is cured only if it is selected. */
static const PartyRow *likeliest(const App *app, Asking asks)
{
    const PartyRow *row = app_selected(app);
    for (int i = 0; i < app->party.rows.count && !suits(row, asks); i++)
        if ((asks == ASK_STRUCK || !app->party.rows.items[i].npc) &&
            suits(&app->party.rows.items[i], asks))
            row = &app->party.rows.items[i];
    return row;
}

const char *initial_value(App *app, const FormField *field)
{
    if (app->marked_count > 0 && (field->asks == ASK_WHO_ALL || field->asks == ASK_MARKED))
        return app_marked_names(app);
    if (asks_who(field) && app_own(app))
        return app_own(app)->name;
    if (asks_who(field))
        return likeliest(app, field->asks)->name;
    if (field->asks == ASK_FIGURE)
        return app_figure_name(app);
    return field->initial ? field->initial : "";
}

/* One who is marked comes before any foe. */
static const char *likely_target(const App *app, const Character *attacker)
{
    for (int i = app->party.rows.count - 1; i >= 0; i--) {
        const PartyRow *row = &app->party.rows.items[i];
        if (row->id != attacker->id && app_is_marked(app, row->id))
            return row->name;
    }
    const Character *foe = view_likely_foe(app->state, attacker);
    return foe ? foe->name : "";
}

/* A hit waits for the target's shield, unless the table has gone on to roll its damage. */
static bool shield_may_answer(App *app, const Filling *filling)
{
    const Character *target = character_asked(app, filling, ASK_TARGET);
    int dice = filling_place_of_dice(filling);
    return target && view_party_row(&app->scratch, app->state, target).can_roll_shield &&
           !strchr(editor_text(&filling->answers.items[dice].editor), ',');
}

void follow_answers(App *app, Filling *filling)
{
    for (int i = 0; i < filling->answers.count; i++) {
        Answer *answer = &filling->answers.items[i];
        if (answer->chosen)
            continue;
        if (answer->field->asks == ASK_TARGET) {
            const Character *attacker = character_asked(app, filling, ASK_WHO);
            editor_set(&answer->editor, attacker ? likely_target(app, attacker) : "");
        } else if (text_equal(answer->field->option, "--hold")) {
            editor_set(&answer->editor, shield_may_answer(app, filling) ? "yes" : "");
        }
    }
}
