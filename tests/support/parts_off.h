/* A campaign that used every optional part, and now plays `falgorna`. */
#ifndef LUCKBOOK_TESTS_PARTS_OFF_H
#define LUCKBOOK_TESTS_PARTS_OFF_H

/* A fixture. Brom, Mira and a Ghoul are in a fight, in session 1. */
void campaign_start_with_parts_off(void);
/* Fails, naming `where`, if the text has a word of a part that `falgorna` lacks. */
void assert_parts_are_off(const char *where, const char *text);

#endif
