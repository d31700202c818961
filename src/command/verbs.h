/* What the files of commands have of each other. */
#ifndef LUCKBOOK_COMMAND_VERBS_H
#define LUCKBOOK_COMMAND_VERBS_H

#include "command/table.h"
#include "luckbook/view/rulebook.h"

/* Commands that are long enough to have a file of their own. */
bool run_add(Call *call);
bool run_show_past(Call *call);
bool run_set(Call *call);
Words set_field_names(Arena *arena);
bool run_invite(Call *call);
bool run_link(Call *call);
bool run_demo(Call *call);
bool run_help(Call *call);
void print_rule_text(Call *call, const RuleText *rule);
json_t *rule_text_json(Arena *arena, const RuleText *rule);
bool report_new_campaign(Call *call);
/* Prints every entry that matches, a stretch at a time. */
bool print_ledger(Call *call, EntryFilter filter, bool as_outcome, Words remarks);
bool newest_entry(Call *call, EntryId *id);
bool run_roll(Call *call);

#endif
