/* The limits that luckbook(1) states. */
#ifndef LUCKBOOK_BASE_LIMITS_H
#define LUCKBOOK_BASE_LIMITS_H

enum {
    LIMIT_NUMBER = 1000000,
    /* Totals that build up over many commands; a sum of twenty of them still fits an int. */
    LIMIT_TOTAL = 100000000,
    LIMIT_DICE = 1000,
    LIMIT_YEARS = 10000,
    LIMIT_LINE = 64 * 1024,
    LIMIT_PASTE = 1024 * 1024,
    LIMIT_NAME = 64,
    LIMIT_CHARACTERS = 500,
    LIMIT_FIGURES = 200,
    LIMIT_CLASSES = 8,
    LIMIT_SPELL_LEVEL = 100,
    LIMIT_SPELLBOOK = 1000,
    LIMIT_LIST = 200,  /* of feats, effects or daily spells, for one character */
    LIMIT_LABEL = 200, /* characters in the name of one of those */
    LIMIT_FILE = 256 * 1024 * 1024,
    LIMIT_ROWS = 1024 * 1024,        /* of a spreadsheet, blank ones too; as many as Excel has */
    LIMIT_IMPORTED_MONSTERS = 10000, /* or encounters */
    LIMIT_PROSE_FILE = 16 * 1024 * 1024,
    LIMIT_IMPORTED_SPELLS = 10000,
    LIMIT_EXPORTED_LINE = 16 * 1024 * 1024,
    LIMIT_COMMAND_ENTRIES = 100000,
    LIMIT_UNDO_REACH = 5000,
};

#endif
