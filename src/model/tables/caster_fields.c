/* The fields of the rows in the casters' tables. */
#include "tables_fields.h"

#define RECORD CasterRow
#define GAINS(level)                                     \
    NUMBERS("level_" #level, gains[(level)-1], 1, 1000), \
        DEFAULT("M1", "class levels that each bring one more slot of that spell level")
static const Field CASTER_FIELDS[] = {
    {NAME("name", name)},
    {WORD("list", list, SPELL_LIST_WORDS), DEFAULT("M2", "whose spells he casts")},
    {GAINS(1)},
    {GAINS(2)},
    {GAINS(3)},
    {GAINS(4)},
    {GAINS(5)},
    {GAINS(6)},
    {GAINS(7)},
    {GAINS(8)},
    {GAINS(9)},
    {BOOL("by_wisdom", by_wisdom), DEFAULT("M1", "WIS adds to his slots, and limits them")},
    {BOOL("specializes", specializes), DEFAULT("M1", "may be a specialist")},
    {SMALL("lag", lag, 0), DEFAULT("M1", "levels lower at which he casts")},
    {SMALL("highest_level", highest_level, 0),
     DEFAULT("M1", "highest level at which he casts; 0 is no limit")},
    {TEXT("spheres", spheres), DEFAULT("M2", "his spheres, with commas between, if not all")},
};
const Shape CASTER_SHAPE = TERSE_SHAPE("slots", CASTER_FIELDS);
#undef RECORD

#define RECORD SpecialistRow
static const Field SPECIALIST_FIELDS[] = {
    {NAME("name", name)},
    {NAME("school", school), DEFAULT("M1", "the names of his school, with commas between")},
    {TEXT("barred", barred), DEFAULT("M2", "those of the schools that are barred to him")},
};
const Shape SPECIALIST_SHAPE = TERSE_SHAPE("specialty", SPECIALIST_FIELDS);
#undef RECORD
