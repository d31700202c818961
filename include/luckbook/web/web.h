/* The server that gives phones their seats. */
#ifndef LUCKBOOK_WEB_WEB_H
#define LUCKBOOK_WEB_WEB_H

#include "luckbook/command/command.h"

/* Serves the console's open campaign, until a signal stops it. */
bool web_serve(Console *console, const Serving *serving, Error *error);

#endif
