/* The house rules as a list, and as the file that luckbook-rules(5) describes. */
#ifndef LUCKBOOK_PRINT_SETTINGS_H
#define LUCKBOOK_PRINT_SETTINGS_H

#include "luckbook/house_rules.h"
#include "luckbook/output.h"

json_t *settings_json(Settings settings);
/* As text, whatever the output's style. */
void print_settings(const Output *output, Arena *arena, Settings settings);
void print_rules_file(const Output *output, Arena *arena, const Tables *tables);

#endif
