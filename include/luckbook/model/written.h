/* A proficiency as it stands on paper. */
#ifndef LUCKBOOK_MODEL_WRITTEN_H
#define LUCKBOOK_MODEL_WRITTEN_H

#include "luckbook/base/text.h"

typedef struct {
    const char *name;
    const char *ability;  /* one of ABILITY_WORDS; NULL if the text names none */
    const char *modifier; /* a whole number */
} WrittenProficiency;

/* "riding WIS +3", "Riding (Wisdom -1)" or "swimming: STR". */
WrittenProficiency proficiency_as_written(Arena *arena, const char *text);

#endif
