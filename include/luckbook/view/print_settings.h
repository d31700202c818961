/* The house rules as a list, and as the file that luckbook-rules(5) describes. */
#ifndef LUCKBOOK_VIEW_PRINT_SETTINGS_H
#define LUCKBOOK_VIEW_PRINT_SETTINGS_H

#include "luckbook/rules/house.h"
#include "luckbook/view/output.h"

json_t *settings_json(Settings settings);
/* As text, whatever the output's style. */
void print_settings(const Output *output, Arena *arena, Settings settings);
void print_rules_file(const Output *output, Arena *arena, const Tables *tables);

#endif
