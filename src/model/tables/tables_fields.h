/* What the fields of the rule tables share with those of their rows. */
#ifndef LUCKBOOK_MODEL_TABLES_TABLES_FIELDS_H
#define LUCKBOOK_MODEL_TABLES_TABLES_FIELDS_H

#include "luckbook/model/tables.h"
#include "model/fields.h"

#define SOURCE(id, text) .mark = MARK_SOURCE, .rule = (id), .about = (text)
#define RULING(id, text) .mark = MARK_RULING, .rule = (id), .about = (text)
#define DEFAULT(id, text) .mark = MARK_DEFAULT, .rule = (id), .about = (text)

/* Factors stay small, so that their product with any typed number fits an int. */
#define SMALL(key, member, low) INT(key, member, low, 1000)

extern const char *const LUCK_SYSTEM_WORDS[];
extern const Shape RACE_SHAPE, LINEAGE_SHAPE, GROUP_SHAPE, CLASS_SHAPE, USE_SHAPE,
    CASTING_COST_SHAPE, SHIELD_SHAPE;
extern const Shape STRENGTH_SHAPE, SCORE_ROW_SHAPE, AGEING_SHAPE, BAND_SHAPE, RATE_SHAPE,
    SKILL_SHAPE, UNDEAD_SHAPE, CASTER_SHAPE, SPECIALIST_SHAPE;

#endif
