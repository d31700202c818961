/* Commands drawn at random, for the property tests. */
#ifndef LUCKBOOK_TESTS_RANDOM_PLAY_H
#define LUCKBOOK_TESTS_RANDOM_PLAY_H

#include "luckbook/dice/dice.h"

/* One of the choices, which have | between them. */
const char *pick(Random *random, const char *choices);
/* Adds Pip and Elder to Brom and Mira. */
void add_random_players(Random *random);
/* It may well be refused. An odd seed gives those of a fight. */
const char *random_command(Random *random);

#endif
