/* What a form's fields start as, and what they offer. */
#include <ctype.h>
#include <string.h>

#include "answers.h"
#include "luckbook/action/things.h"
#include "luckbook/book/spells.h"
#include "luckbook/view/choices.h"
#include "luckbook/view/daily_list.h"
#include "luckbook/view/skills.h"

enum { MOST_RETIRED_OFFERED = 50 };

/* Empty if no field is asked so. */
static const char *value_asked(Arena *scratch, const Filling *filling, Asking asks)
{
    for (int i = 0; i < filling->answers.count; i++)
        if (filling->answers.items[i].field->asks == asks)
            return answer_value(scratch, &filling->answers.items[i]);
    return "";
}

/* NULL unless the field that is asked so names just one character. */
static const Character *character_asked(const Actor *actor, Arena *scratch, const Filling *filling,
                                        Asking asks)
{
    const char *typed = value_asked(scratch, filling, asks);
    return *typed ? command_character(scratch, actor->state, typed) : NULL;
}

/* Those who retired lately and could be recalled, the latest first. They are only suggestions, so
 * a ledger that can't be read gives none, and it is the command that says why. */
static Words retired_names(const Actor *actor, Arena *arena, Arena *scratch)
{
    Entries entries = {0};
    Words names = {0};
    if (!book_entries(actor->console->book, arena,
                      &(EntryFilter){.kind = &(EntryKind){ENTRY_RETIRE}}, NEWEST,
                      MOST_RETIRED_OFFERED, &entries, &(Error){0}))
        return names;
    for (int i = entries.count - 1; i >= 0; i--) {
        const char *name = entries.items[i].character;
        Words recall = words_from(arena, (const char *const[]){"recall", "--", name, NULL});
        if (words_index(names, name) < 0 && !preview_command(actor, scratch, recall).failure)
            VEC_PUSH(arena, &names, name);
    }
    return names;
}

int answer_choice_cost(const Actor *actor, const Answer *answer, int choice)
{
    const LuckUse *use = asks_luck(answer->field)
                             ? tables_use(&actor->state->tables, answer->choices.items[choice])
                             : NULL;
    return use ? use->cost : -1;
}

const char *answer_next_choice(Arena *arena, const Answer *answer, int direction)
{
    Words choices = answer->choices;
    int place = words_index(choices, answer_value(arena, answer));
    if (place < 0)
        place = choices.count;
    int count = choices.count + (!answer->field->needed || place == choices.count);
    place = (place + direction + count) % count;
    return place < choices.count ? choices.items[place] : "";
}

/* The sheet's texts that `set` takes, starting with the `usual` one. */
static Words text_fields(Arena *arena, const char *usual)
{
    PlainFields plain = plain_fields(arena);
    Words words = {0};
    VEC_PUSH(arena, &words, usual);
    for (int i = 0; i < plain.count; i++) {
        const PlainField *field = &plain.items[i];
        if (field->kind == FIELD_TEXT && field->in_set && !text_equal(field->word, usual))
            VEC_PUSH(arena, &words, field->word);
    }
    return words;
}

/* What those whom the form is about have. For a group such as "party" or "g1-6", what anyone has.
 */
static Words held_names(const Actor *actor, Arena *scratch, const Filling *filling, Holding holding)
{
    const Answer *who = filling->answers.items;
    Words typed = words_cut(scratch, answer_value(scratch, who), ',');
    Words names = {0};
    for (int i = 0; i < typed.count; i++) {
        const Character *holder = command_character(scratch, actor->state, typed.items[i]);
        if (!holder && text_equal(text_fold(scratch, typed.items[i]), "stash"))
            view_add_held(filling->arena, &names, &actor->state->stash, holding);
        else if (holder)
            view_add_held(filling->arena, &names, holder, holding);
        else if (who->field->asks == ASK_WHO_ALL)
            for (int j = 0; j < actor->state->characters.count; j++)
                view_add_held(filling->arena, &names, actor->state->characters.items[j], holding);
    }
    return names;
}

/* More uses of Luck fit a feat of strength than any other check. */
static Occasion occasion_asked(Arena *scratch, const Filling *filling, const FormField *field)
{
    for (int i = 0; i < filling->answers.count; i++)
        if (asks_check(filling->answers.items[i].field))
            return view_occasion_of_check(answer_value(scratch, &filling->answers.items[i]));
    return field->occasion;
}

static Words luck_offered(const Actor *actor, Arena *scratch, const Filling *filling,
                          const FormField *field)
{
    if (filling->form->kind == FORM_OF_CASTING)
        return luck_for_spell(actor, scratch, filling);
    return view_fitting_uses(filling->arena, actor->state, occasion_asked(scratch, filling, field));
}

/* NULL unless the form's first field names just one character. */
static const Character *subject_of(const Actor *actor, Arena *scratch, const Filling *filling)
{
    return command_character(scratch, actor->state, answer_value(scratch, filling->answers.items));
}

Words choices_for(const Actor *actor, Arena *scratch, const Filling *filling,
                  const FormField *field)
{
    static const char *const HOLDINGS[] = {[HELD_EFFECTS] = "OWN_EFFECT",
                                           [HELD_CHARMS] = "OWN_CHARM",
                                           [HELD_ITEMS] = "OWN_ITEM",
                                           [HELD_FEATS] = "OWN_FEAT",
                                           [HELD_WEAPONS] = "OWN_WEAPON"};
    Arena *arena = filling->arena;
    if (asks_luck(field))
        return luck_offered(actor, scratch, filling, field);
    if (asks_check(field))
        return view_checks(arena, &actor->state->tables, subject_of(actor, scratch, filling));
    Words things = {0};
    if (thing_choices(actor, scratch, filling, field, &things) ||
        shelf_choices(actor, scratch, filling, field, &things))
        return things;
    for (int i = 0; i < COUNT_OF(HOLDINGS); i++)
        if (text_equal(field->choices, HOLDINGS[i]))
            return held_names(actor, scratch, filling, (Holding)i);
    if (text_equal(field->choices, "OWN_CLASS"))
        return view_own_classes_first(arena, &actor->state->tables,
                                      subject_of(actor, scratch, filling));
    if (text_equal(field->choices, "OWN_PROFICIENCY"))
        return view_proficiencies(arena, subject_of(actor, scratch, filling));
    if (text_equal(field->choices, "WEAPON_KIND"))
        return view_weapon_kinds(arena, subject_of(actor, scratch, filling));
    if (text_equal(field->choices, "SPELL_TO_WORK"))
        return view_spells_to_work(arena,
                                   book_with_spells(actor->console->book, scratch, actor->state),
                                   subject_of(actor, scratch, filling));
    if (text_equal(field->choices, "SPELL_TO_LEARN"))
        return view_spells_to_learn(arena,
                                    book_with_spells(actor->console->book, scratch, actor->state),
                                    subject_of(actor, scratch, filling));
    if (text_equal(field->choices, "OWN_PAGE"))
        return view_spellbook(arena, subject_of(actor, scratch, filling));
    if (text_equal(field->choices, "RETIRED"))
        return retired_names(actor, arena, scratch);
    if (text_equal(field->choices, "TEXT_FIELD"))
        return text_fields(arena, field->initial);
    if (text_equal(field->choices, "PRIMARY"))
        return words_from(arena, SCORE_WORDS);
    if (text_equal(field->choices, "DERIVED"))
        return words_from(arena, ABILITY_WORDS + SCORE_COUNT);
    bool names = asks_who(field) || field->asks == ASK_NAME || field->asks == ASK_MARKED ||
                 field->asks == ASK_TARGET || field->asks == ASK_PARTNER;
    const char *choices = names && !field->choices ? "NAME" : field->choices;
    if (!choices)
        return (Words){0};
    if (strchr(choices, '|') || !isupper((unsigned char)*choices))
        return words_cut(arena, choices, '|');
    return words_copy(arena, command_choices(arena, actor->state, choices));
}

static bool suits(const PartyRow *row, Asking asks)
{
    if (asks == ASK_STRUCK)
        return row->struck;
    if (asks == ASK_SHIELDED)
        return row->has_shield;
    if (asks == ASK_PRIEST)
        return row->turns_undead;
    return asks == ASK_BLEEDING ? row->bleeding : asks != ASK_DEAD || row->dead;
}

/* A monster is cured only if it is selected. */
static const PartyRow *likeliest(const Actor *actor, Asking asks)
{
    const PartyRow *row = actor->selected;
    for (int i = 0; i < actor->party->rows.count && !suits(row, asks); i++) {
        const PartyRow *other = &actor->party->rows.items[i];
        if ((asks == ASK_STRUCK || !other->npc) && suits(other, asks))
            row = other;
    }
    return row;
}

static const char *marked_names(const Actor *actor, Arena *arena, Asking asks)
{
    Text names = {.arena = arena};
    for (int i = 0; i < actor->party->rows.count; i++)
        if (actor_has_marked(actor, actor->party->rows.items[i].id) &&
            suits(&actor->party->rows.items[i], asks))
            text_join(&names, ",", "%s", actor->party->rows.items[i].name);
    return text_string(&names);
}

static const char *marked_partner(const Actor *actor)
{
    for (int i = 0; i < actor->party->rows.count; i++) {
        const PartyRow *row = &actor->party->rows.items[i];
        if (row->id != actor->selected->id && actor_has_marked(actor, row->id))
            return row->name;
    }
    return "";
}

const char *initial_value(const Actor *actor, Arena *arena, const FormField *field)
{
    bool several = field->asks == ASK_WHO_ALL || field->asks == ASK_MARKED ||
                   field->asks == ASK_BLEEDING || field->asks == ASK_DEAD;
    const char *marked = several ? marked_names(actor, arena, field->asks) : "";
    if (*marked)
        return marked;
    if (asks_doer(field) && actor_own(actor))
        return actor_own(actor)->name;
    if (asks_who(field))
        return likeliest(actor, field->asks)->name;
    if (field->asks == ASK_PARTNER)
        return marked_partner(actor);
    if (field->asks == ASK_FIGURE && actor->figure)
        return actor->figure;
    return field->initial ? field->initial : "";
}

/* A marked foe comes before any other. Marks on his own side are a group, and no target. */
static const char *likely_target(const Actor *actor, const Character *attacker)
{
    bool by_a_foe = false;
    for (int i = 0; i < actor->party->rows.count; i++)
        by_a_foe |=
            actor->party->rows.items[i].id == attacker->id && actor->party->rows.items[i].foe;
    for (int i = actor->party->rows.count - 1; i >= 0; i--) {
        const PartyRow *row = &actor->party->rows.items[i];
        if (row->foe != by_a_foe && actor_has_marked(actor, row->id))
            return row->name;
    }
    const Character *foe = view_likely_foe(actor->state, attacker);
    return foe ? foe->name : "";
}

/* Whether the name, or "party", takes in someone who could roll one. */
static bool names_a_shield(const Actor *actor, Arena *scratch, const char *name)
{
    const Character *named = *name ? command_character(scratch, actor->state, name) : NULL;
    bool party = text_equal(text_fold(scratch, name), "party");
    for (int i = 0; i < actor->party->rows.count; i++) {
        const PartyRow *row = &actor->party->rows.items[i];
        if (row->can_roll_shield && (party ? !row->npc : named && named->id == row->id))
            return true;
    }
    return false;
}

/* A hit waits for a target's shield, unless the table has gone on to roll its damage. */
static bool shield_may_answer(const Actor *actor, Arena *scratch, const Filling *filling)
{
    int dice = filling_place_of_dice(filling);
    if (strchr(text_string(&filling->answers.items[dice].typed), ','))
        return false;
    Words targets = words_cut(scratch, value_asked(scratch, filling, ASK_TARGET), ',');
    for (int i = 0; i < targets.count; i++)
        if (names_a_shield(actor, scratch, targets.items[i]))
            return true;
    return false;
}

void follow_answers(const Actor *actor, Arena *scratch, Filling *filling)
{
    for (int i = 0; i < filling->answers.count; i++) {
        Answer *answer = &filling->answers.items[i];
        if (answer->chosen)
            continue;
        if (answer->field->asks == ASK_TARGET) {
            const Character *attacker = character_asked(actor, scratch, filling, ASK_WHO);
            retype(&answer->typed, attacker ? likely_target(actor, attacker) : "");
        } else if (text_equal(answer->field->option, "--hold")) {
            retype(&answer->typed, shield_may_answer(actor, scratch, filling) ? "yes" : "");
        }
    }
}
