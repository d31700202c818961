/* The parts of a glance. Each json_t is a new reference. */
#ifndef LUCKBOOK_ACTION_GLANCE_GLANCE_H
#define LUCKBOOK_ACTION_GLANCE_GLANCE_H

#include "luckbook/action/casting.h"
#include "luckbook/action/filling.h"
#include "luckbook/action/offers.h"

/* deeds.c */

typedef enum {
    PROSPECT_OFFER,
    PROSPECT_ROW,
    PROSPECT_SPELL,
    PROSPECT_LUCK,
    PROSPECT_FORM
} ProspectKind;

/* A deed that a player could do, which leads to a form. No text is inked. */
typedef struct {
    const char *id; /* it names what is done, so it outlasts other changes at the table */
    const char *title, *about, *heading;
    ProspectKind kind;
    union {
        const OfferRow *offer;
        const SheetRow *row;
        const SpellChoice *spell;
        const LuckChoice *use;
        const Form *form;
    };
} Prospect;

typedef VEC(Prospect) Prospects;

/* Empty for anyone but a player. */
typedef struct {
    SheetView sheet;
    MenuRows forms;
    Prospects offers, attacks, spells, luck, more;
} Repertoire;

Repertoire repertoire_of(const Actor *actor, Arena *arena, Error *error);
/* False if the row leads to nothing that he may do. */
bool deed_in_row(const Actor *actor, Arena *arena, const Repertoire *repertoire,
                 const SheetRow *row, Prospect *deed);
bool deed_find(const Actor *actor, Arena *arena, const Repertoire *repertoire, const char *id,
               Prospect *deed);
Opening deed_opening(const Actor *actor, Arena *arena, const Prospect *deed);

/* form.c. `answers` is an object of texts by their fields' labels, or NULL. */
json_t *deed_form_json(const Actor *actor, Arena *arena, const Prospect *deed,
                       const json_t *answers);

/* player.c. Keys to add to a glance. */
json_t *player_json(const Actor *actor, Arena *arena, Error *error);

/* happenings.c. Keys to add to a glance. */
json_t *happenings_json(const Actor *actor, Arena *arena, Error *error);

/* table.c. The second gives keys to add to a glance. */
json_t *who_json(Arena *arena, const PartyRow *row);
json_t *table_json(const Actor *actor, Arena *arena);

/* readings.c */
json_t *readings_json(const Actor *actor, Arena *arena);
/* NULL if it fails. */
json_t *reading_json(const Actor *actor, Arena *arena, const char *id, Error *error);

/* phrases.c */
const char *tone_word(Ink tone);
json_t *inked_json(Arena *arena, const char *inked);
json_t *phrases_json(Phrases phrases);
json_t *words_json(Words words);

#endif
