#include "call.h"

const CommandGroup SKIRMISH_COMMANDS = {"The Vanguard skirmish", {NULL, 0}};
