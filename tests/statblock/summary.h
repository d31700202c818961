/* What the reader's tests share. */
#ifndef LUCKBOOK_TESTS_STATBLOCK_SUMMARY_H
#define LUCKBOOK_TESTS_STATBLOCK_SUMMARY_H

#include "luckbook/statblock/statblock.h"
#include "support/suite.h"

/* "3 Bog hound: AC 7, HD 2, 1d3/1d6, ML 8, XP 20", with " | " between monsters. */
const char *summary_of(const char *text);
/* The only one that `text` has. */
Monster monster_in(const char *text);

#endif
