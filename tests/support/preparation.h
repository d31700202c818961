/* A DM's preparations, planted under names and numbers that nothing else has. */
#ifndef LUCKBOOK_TESTS_PREPARATION_H
#define LUCKBOOK_TESTS_PREPARATION_H

#include "support/campaign.h"

/* Starts a session with the monster Zzgrue, two of whom are the encounter zzlair; the table
 * zzhalls, on which every turn's check finds something; and a reminder that is due in an hour. */
void plant_preparations(void);
/* Where the text gives one of them away, with a little before it; NULL if it doesn't. */
const char *planted_secret_in(const char *text);

#endif
