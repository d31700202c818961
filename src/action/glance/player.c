/* The part of a glance that is a player's own: his sheet, and what he could do. */
#include "glance.h"

static json_t *deed_json(const Prospect *deed)
{
    return json_pack("{ss ss ss ss}", "id", deed->id, "title", deed->title, "about", deed->about,
                     "heading", deed->heading);
}

/* What has to be agreed to is never one tap away. */
static json_t *offer_json(const Actor *actor, Arena *arena, const Prospect *deed)
{
    json_t *form = deed_form_json(actor, arena, deed, NULL);
    bool at_once = json_is_null(json_object_get(form, "stake"));
    json_t *offer = deed_json(deed);
    json_object_update_new(offer, json_pack("{ss sO sO?}", "occasion", deed->offer->occasion,
                                            "outcome", json_object_get(form, "outcome"), "words",
                                            at_once ? json_object_get(form, "words") : NULL));
    json_decref(form);
    return offer;
}

static json_t *groups_json(const Repertoire *repertoire)
{
    const struct {
        const char *id, *title;
        Prospects deeds;
    } groups[] = {{"attack", "Attack", repertoire->attacks},
                  {"cast", "Cast", repertoire->spells},
                  {"luck", "Luck", repertoire->luck},
                  {"more", "More", repertoire->more}};
    json_t *array = json_array();
    for (int i = 0; i < COUNT_OF(groups); i++) {
        if (groups[i].deeds.count == 0)
            continue;
        json_t *deeds = json_array();
        for (int j = 0; j < groups[i].deeds.count; j++)
            json_array_append_new(deeds, deed_json(&groups[i].deeds.items[j]));
        json_array_append_new(array, json_pack("{ss ss so}", "id", groups[i].id, "title",
                                               groups[i].title, "deeds", deeds));
    }
    return array;
}

static json_t *section_json(const Actor *actor, Arena *arena, const Repertoire *repertoire,
                            const SheetSection *section)
{
    static const char *const PAGES[SHEET_PAGE_COUNT] = {
        [SHEET_PAGE_FIGHT] = "fight",   [SHEET_PAGE_GEAR] = "gear",
        [SHEET_PAGE_SKILLS] = "skills", [SHEET_PAGE_HISTORY] = "history",
        [SHEET_PAGE_SPELLS] = "spells",
    };
    json_t *rows = json_array();
    for (int i = 0; i < section->rows.count; i++) {
        const SheetRow *row = &section->rows.items[i];
        Prospect deed = {0};
        bool leads = deed_in_row(actor, arena, repertoire, row, &deed);
        json_array_append_new(
            rows, json_pack("{so so so ss? ss?}", "label", inked_json(arena, row->label), "value",
                            inked_json(arena, row->value), "why", inked_json(arena, row->why),
                            "deed", deed.id, "verb", leads ? deed_of_row(row) : NULL));
    }
    return json_pack("{ss ss so}", "title", ink_strip(arena, section->title), "page",
                     PAGES[section->page], "rows", rows);
}

json_t *player_json(const Actor *actor, Arena *arena, Error *error)
{
    Repertoire repertoire = repertoire_of(actor, arena, error);
    json_t *offers = json_array();
    for (int i = 0; i < repertoire.offers.count; i++)
        json_array_append_new(offers, offer_json(actor, arena, &repertoire.offers.items[i]));
    json_t *sheet = json_array();
    for (int i = 0; i < repertoire.sheet.sections.count; i++)
        json_array_append_new(
            sheet, section_json(actor, arena, &repertoire, &repertoire.sheet.sections.items[i]));
    const PartyRow *own = actor->selected;
    return json_pack("{so? ss? so so so so}", "me", own ? who_json(arena, own) : NULL, "subtitle",
                     own ? ink_strip(arena, repertoire.sheet.subtitle) : NULL, "offers", offers,
                     "deeds", groups_json(&repertoire), "sheet", sheet, "readings",
                     readings_json(actor, arena));
}
