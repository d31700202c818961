/* What a player could do now, gathered from the offers, his sheet and the forms. */
#include "action/making.h"
#include "glance.h"

static bool is_open(const Repertoire *repertoire, const char *form)
{
    for (int i = 0; i < repertoire->forms.count; i++)
        if (text_equal(repertoire->forms.items[i].form->name, form))
            return true;
    return false;
}

static const char *price_text(Arena *arena, int cost, int burn)
{
    Text price = {.arena = arena};
    if (cost > 0)
        text_add(&price, "%d Luck", cost);
    if (burn > 0)
        text_join(&price, ", ", "burning %d Life", burn);
    return text_string(&price);
}

static const char *joined(Arena *arena, const char *first, const char *second)
{
    return arena_printf(arena, "%s%s%s", first, *first && *second ? " · " : "", second);
}

static Prospect deed_of_form(Arena *arena, const Form *form, const char *heading)
{
    return (Prospect){arena_printf(arena, "form:%s", form->name),
                      form->title,
                      form->about,
                      heading,
                      PROSPECT_FORM,
                      .form = form};
}

bool deed_in_row(const Actor *actor, Arena *arena, const Repertoire *repertoire,
                 const SheetRow *row, Prospect *deed)
{
    /* Correcting the sheet is the DM's. */
    if (row->edit == EDIT_FIELD || row->edit == EDIT_TEXT ||
        !is_open(repertoire, action_to_edit(actor, arena, row).opening.form))
        return false;
    const char *title = ink_strip(arena, row->label);
    *deed = (Prospect){
        .id = arena_printf(arena, "row:%d:%s", row->edit,
                           row->field_value ? row->field_value : title),
        .title = title,
        .about = ink_strip(arena, row->value),
        .heading = "",
        .kind = PROSPECT_ROW,
        .row = row,
    };
    return true;
}

static Prospects deeds_in_sheet(const Actor *actor, Arena *arena, const Repertoire *repertoire,
                                bool attacks_only)
{
    Prospects deeds = {0};
    for (int i = 0; i < repertoire->sheet.sections.count; i++) {
        const SheetSection *section = &repertoire->sheet.sections.items[i];
        for (int j = 0; j < section->rows.count; j++) {
            const SheetRow *row = &section->rows.items[j];
            Prospect deed;
            if ((!attacks_only || row->edit == EDIT_ATTACK) &&
                deed_in_row(actor, arena, repertoire, row, &deed))
                VEC_PUSH(arena, &deeds, deed);
        }
    }
    return deeds;
}

static Prospects attacks(const Actor *actor, Arena *arena, const Repertoire *repertoire)
{
    Prospects deeds = deeds_in_sheet(actor, arena, repertoire, true);
    if (deeds.count == 0 && is_open(repertoire, "attack"))
        VEC_PUSH(arena, &deeds, deed_of_form(arena, form_named("attack"), ""));
    if (actor->party->round > 0 && actor->selected->turns_undead && is_open(repertoire, "turn"))
        VEC_PUSH(arena, &deeds, deed_of_form(arena, form_named("turn"), ""));
    return deeds;
}

static Prospects offers(const Actor *actor, Arena *arena)
{
    OffersView view = offers_to(actor, arena);
    Prospects deeds = {0};
    for (int i = 0; i < view.rows.count; i++) {
        const OfferRow *row = &view.rows.items[i];
        VEC_PUSH(arena, &deeds,
                 (Prospect){arena_printf(arena, "offer:%d:%s", row->serial, row->answer),
                            row->answer, price_text(arena, row->cost, row->burn), "",
                            PROSPECT_OFFER, .offer = row});
    }
    return deeds;
}

static Prospects spells(const Actor *actor, Arena *arena, Error *error)
{
    SpellChoices choices =
        view_spell_choices(arena, actor->console->book, actor->state, actor_own(actor), error);
    Prospects deeds = {0};
    for (int i = 0; i < choices.count; i++) {
        const SpellChoice *choice = &choices.items[i];
        const char *id = choice->item ? arena_printf(arena, "item:%s", choice->item)
                                      : arena_printf(arena, "spell:%s", choice->spell);
        if (!choice->free)
            VEC_PUSH(arena, &deeds,
                     (Prospect){id, choice->name, joined(arena, choice->left, choice->summary),
                                choice->heading, PROSPECT_SPELL, .spell = choice});
    }
    return deeds;
}

static Prospects uses_of_luck(const Actor *actor, Arena *arena, Error *error)
{
    LuckMenu menu =
        view_luck_menu(arena, actor->console->book, actor->state, actor_own(actor), error);
    Prospects deeds = {0};
    for (int i = 0; i < menu.count; i++) {
        const LuckChoice *use = &menu.items[i];
        const char *about =
            joined(arena, price_text(arena, use->cost, use->burn), ink_strip(arena, use->effect));
        if (use->payable)
            VEC_PUSH(arena, &deeds,
                     (Prospect){arena_printf(arena, "luck:%s", use->use), use->use, about,
                                use->heading, PROSPECT_LUCK, .use = use});
    }
    return deeds;
}

static Prospects other_forms(Arena *arena, MenuRows rows)
{
    Prospects deeds = {0};
    for (int i = 0; i < rows.count; i++) {
        const Form *form = rows.items[i].form;
        if (form->kind == FORM_OF_FIELDS ||
            (form->kind == FORM_OF_DAILY_LIST && form->fields.count > 0))
            VEC_PUSH(arena, &deeds, deed_of_form(arena, form, rows.items[i].heading));
    }
    return deeds;
}

Repertoire repertoire_of(const Actor *actor, Arena *arena, Error *error)
{
    if (!actor->selected)
        return (Repertoire){0};
    Repertoire repertoire = {
        .sheet = view_sheet(arena, actor->state, actor_own(actor)),
        .forms = forms_open_to(actor, arena),
        .offers = offers(actor, arena),
    };
    view_add_spell_summaries(arena, actor->console->book, actor->state, &repertoire.sheet);
    repertoire.attacks = attacks(actor, arena, &repertoire);
    if (is_open(&repertoire, "cast-spell"))
        repertoire.spells = spells(actor, arena, error);
    if (is_open(&repertoire, "spend"))
        repertoire.luck = uses_of_luck(actor, arena, error);
    repertoire.more = other_forms(arena, repertoire.forms);
    return repertoire;
}

bool deed_find(const Actor *actor, Arena *arena, const Repertoire *repertoire, const char *id,
               Prospect *deed)
{
    const Prospects lists[] = {repertoire->offers, repertoire->spells, repertoire->luck,
                               repertoire->more, deeds_in_sheet(actor, arena, repertoire, false)};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        for (int j = 0; j < lists[i].count; j++) {
            if (text_equal(lists[i].items[j].id, id)) {
                *deed = lists[i].items[j];
                return true;
            }
        }
    }
    return false;
}

static Opening opening_to_spend(const Actor *actor, Arena *arena, const LuckChoice *use)
{
    Action action = action_to_spend(arena, actor->selected->name, use, true);
    if (use->burn > 0)
        preset(arena, &action, (Preset){"Burn Life", .value = "yes"});
    return action.opening;
}

Opening deed_opening(const Actor *actor, Arena *arena, const Prospect *deed)
{
    switch (deed->kind) {
    case PROSPECT_OFFER:
        return action_to_take_offer(actor, arena, deed->offer, true).opening;
    case PROSPECT_ROW:
        return action_to_edit(actor, arena, deed->row).opening;
    case PROSPECT_SPELL:
        return action_to_cast(actor, arena, actor_own(actor), deed->spell).opening;
    case PROSPECT_LUCK:
        return opening_to_spend(actor, arena, deed->use);
    case PROSPECT_FORM:
        break;
    }
    return (Opening){.form = deed->form->name};
}
