/* All that a front end needs which can only give commands, as the phone's page. luckbook(5)
 * describes the JSON. */
#ifndef LUCKBOOK_ACTION_GLANCE_H
#define LUCKBOOK_ACTION_GLANCE_H

#include "luckbook/command/command.h"

extern const Guide SEAT_GUIDE;

#endif
