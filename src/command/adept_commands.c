#include "call.h"

const CommandGroup ADEPT_COMMANDS = {"The consciousness field", {NULL, 0}};
