/* All the forms, and which of them are open to whom. */
#include "luckbook/action/form.h"

#include "luckbook/command/in_play.h"

const FormArea *const FORM_AREAS[] = {&HARM_FORMS,          &CURE_FORMS,        &LUCK_FORMS,
                                      &TIME_FORMS,          &PARTY_FORMS,       &THING_FORMS,
                                      &TREASURE_FORMS,      &SKILL_FORMS,       &SHEET_FORMS,
                                      &FIGHT_FORMS,         &ROLL_FORMS,        &CASTING_FORMS,
                                      &SPELLBOOK_FORMS,     &ADEPT_FORMS,       &SKIRMISH_FORMS,
                                      &DUNGEON_FORMS,       &PREPARATION_FORMS, &TABLE_FORMS,
                                      &SPELL_LIBRARY_FORMS, &FILE_FORMS,        NULL};

const Form *form_named(const char *name)
{
    for (const FormArea *const *area = FORM_AREAS; *area; area++)
        for (int i = 0; i < (*area)->forms.count; i++)
            if (text_equal((*area)->forms.items[i].name, name))
                return &(*area)->forms.items[i];
    return NULL;
}

static FormField field_for(Arena *arena, const PlainField *plain)
{
    FormField field = {text_capitalized(arena, plain->label),
                       arena_printf(arena, "--%s", plain->word), .hint = plain->paper->hint};
    if (plain->kind == FIELD_BOOL) {
        field.asks = ASK_SWITCH;
    } else if (plain->kind == FIELD_WORD) {
        field.asks = ASK_CHOICE;
        field.choices = words_join(arena, words_from(arena, plain->choices + 1), "|");
    }
    return field;
}

FormFields form_fields(Arena *arena, const Form *form, PlainFields plain)
{
    FormFields fields = {0};
    for (int i = 0; i < form->fields.count; i++)
        VEC_PUSH(arena, &fields, form->fields.items[i]);
    for (int i = 0; i < plain.count; i++) {
        if (!plain.items[i].in_add || !(plain.items[i].paper->forms & form->plain_fields))
            continue;
        FormField field = field_for(arena, &plain.items[i]);
        int place = 0;
        while (place < fields.count && !text_equal(fields.items[place].option, field.option))
            place++;
        if (place == fields.count)
            VEC_PUSH(arena, &fields, field);
        else if (!fields.items[place].label)
            fields.items[place] = field;
    }
    return fields;
}

bool form_is_about_someone(const Form *form)
{
    return form->fields.count > 0 && asks_who(form->fields.items);
}

bool asks_who(const FormField *field)
{
    return field->asks == ASK_WHO || field->asks == ASK_WHO_ALL || field->asks == ASK_BLEEDING ||
           field->asks == ASK_DEAD || field->asks == ASK_STRUCK || field->asks == ASK_SHIELDED ||
           field->asks == ASK_PRIEST;
}

bool asks_doer(const FormField *field)
{
    return asks_who(field) && field->asks != ASK_BLEEDING;
}

bool asks_check(const FormField *field)
{
    return text_equal(field->choices, "CHECKABLE");
}

bool asks_luck(const FormField *field)
{
    return text_equal(field->choices, "FITTING_USE");
}

bool form_is_open_to(Arena *arena, const Form *form, SeatKind seat)
{
    for (int i = 0; i < form->fields.count; i++) {
        const FormField *field = &form->fields.items[i];
        if (field->needed && !command_option_is_open_to(arena, form->command, field->option, seat))
            return false;
    }
    return command_is_open_to(form->command, seat) && (seat == SEAT_DM || !form->is_the_dms);
}

MenuRows forms_open_to(const Actor *actor, Arena *arena)
{
    MenuRows rows = {0};
    const Tables *tables = actor->state ? &actor->state->tables : NULL;
    bool has_skirmish = actor->state && actor->state->skirmish.round > 0;
    for (const FormArea *const *area = FORM_AREAS; *area; area++) {
        /* Until there is a skirmish, only the form that starts one is offered. */
        int count = *area == &SKIRMISH_FORMS && !has_skirmish ? 1 : (*area)->forms.count;
        for (int i = 0; i < count; i++) {
            const Form *form = &(*area)->forms.items[i];
            if (!form->founds_campaign && form_is_open_to(arena, form, actor->console->seat) &&
                command_in_play(tables, form->command))
                VEC_PUSH(arena, &rows, (MenuRow){(*area)->title, form});
        }
    }
    return rows;
}
