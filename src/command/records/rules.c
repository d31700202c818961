/* Reading and changing the house rules. */
#include <string.h>

#include "command/call.h"
#include "command/files/files.h"
#include "command/parse/arguments.h"
#include "command/verbs.h"
#include "games.h"
#include "luckbook/view/print_settings.h"

void print_rule_text(Call *call, const RuleText *rule)
{
    Arena *arena = call->arena;
    for (int i = 0; i < rule->paragraphs.count; i++)
        output_hanging(call->output,
                       ink_pad(arena, arena_printf(arena, TITLE "%s", i == 0 ? rule->id : ""),
                               (int)strlen(rule->id) + 2),
                       rule->paragraphs.items[i]);
}

json_t *rule_text_json(Arena *arena, const RuleText *rule)
{
    const char *text = ink_strip(arena, words_join(arena, rule->paragraphs, " "));
    return json_pack("{ss ss}", "rule", rule->id, "text", text);
}

static void show_rule(Call *call, const RuleText *rule)
{
    Arena *arena = call->arena;
    Settings all = settings_of(arena, &call->state->tables);
    Settings own = {0};
    for (int i = 0; i < all.count; i++)
        if (text_equal(all.items[i].field->rule, rule->id))
            VEC_PUSH(arena, &own, all.items[i]);
    if (call->output->style == OUTPUT_JSON) {
        json_t *json = rule_text_json(arena, rule);
        json_object_set_new(json, "settings", settings_json(own));
        output_json(call->output, json);
        return;
    }
    print_rule_text(call, rule);
    if (own.count > 0) {
        output_line(call->output, "");
        print_settings(call->output, arena, own);
    }
}

static bool run_rules_show(Call *call)
{
    const char *typed = arg_text(call, "ID|KEY");
    const Tables *tables = &call->state->tables;
    const RuleText *rule = typed ? rulebook_find(rulebook_read(call->arena), typed) : NULL;
    if (rule) {
        show_rule(call, rule);
        return true;
    }
    Settings settings = {0};
    if (!typed)
        settings = (call->output->style == OUTPUT_JSON ? settings_of
                                                       : settings_in_play)(call->arena, tables);
    else if (!settings_choose(call->arena, tables, typed, &settings, call->error))
        return false;
    if (call->output->style == OUTPUT_JSON)
        output_json(call->output, json_pack("{so}", "settings", settings_json(settings)));
    else if (settings.count == 0)
        output_line(call->output, "This campaign has none. `rules add` adds one.");
    else
        print_settings(call->output, call->arena, settings);
    return true;
}

static bool run_rules_set(Call *call)
{
    return set_rule(call->play, arg(call, "KEY"), arg(call, "VALUE"));
}

static bool run_rules_game(Call *call)
{
    Game game = GAME_ALL;
    return arg_game(call, GAME_CHOICES, &game) && change_game(call->play, game);
}

#define ASKED_CHOICES "everything|nothing"

static bool run_rules_ask(Call *call)
{
    enum { EVERYTHING, NOTHING };
    enum { MAIN_SWITCHES = 2 }; /* with these off, the rest don't matter */
    static const char *const SWITCHES[] = {"luck.approval", "players.approval", "players.attacks",
                                           "players.gear", "players.windfalls"};
    int asked = EVERYTHING;
    if (!arg_choice(call, ASKED_CHOICES, &asked))
        return false;
    Amendments amendments = {0};
    for (int i = 0; i < (asked == NOTHING ? MAIN_SWITCHES : COUNT_OF(SWITCHES)); i++)
        VEC_PUSH(call->arena, &amendments,
                 (Amendment){SWITCHES[i], asked == NOTHING ? "off" : "on", 0});
    return amend_rules(call->play, amendments, (Faults){0});
}

static bool run_rules_add(Call *call)
{
    return add_rule_row(call->play, arg(call, "KIND"), arg(call, "NEW"), arg(call, "--like"));
}

static bool run_rules_remove(Call *call)
{
    return remove_rule_row(call->play, arg(call, "KIND"), arg(call, "ROW"));
}

static bool run_rules_export(Call *call)
{
    print_rules_file(call->output, call->arena, &call->state->tables);
    return true;
}

/* Up to the next ; that isn't doubled. */
static const char *next_pair(Arena *arena, const char **text)
{
    Text pair = {.arena = arena};
    for (; **text && (**text != ';' || *++*text == ';'); ++*text)
        text_add_bytes(&pair, *text, 1);
    return text_trim(arena, text_string(&pair));
}

static bool run_rules_change(Call *call)
{
    Amendments amendments = {0};
    for (const char *text = arg(call, "TEXT"); *text;) {
        const char *pair = next_pair(call->arena, &text);
        const char *equals = strchr(pair, '=');
        if (equals)
            VEC_PUSH(call->arena, &amendments,
                     (Amendment){arena_slice(call->arena, pair, (size_t)(equals - pair)),
                                 equals + 1, 0});
        else if (*pair)
            return bad_input(call->error, "\"%s\" is not KEY=VALUE. Write ;; for a ; in a value.",
                             text_excerpt(call->arena, pair));
    }
    return amend_rules(call->play, amendments, (Faults){0});
}

static const char *pair_word(Arena *arena, Amendment amendment)
{
    Text word = {.arena = arena};
    text_add(&word, "%s=", amendment.key);
    for (const char *byte = amendment.value; *byte; byte++)
        text_add_bytes(&word, *byte == ';' ? ";;" : byte, *byte == ';' ? 2 : 1);
    text_add(&word, ";");
    return text_string(&word);
}

/* The ledger keeps an import as the `rules change` that does the same, so that it can be run again
 * whatever becomes of the file. */
static void become_rules_change(Call *call, Amendments amendments)
{
    int length = 0;
    call->command = command_find(words_cut(call->arena, "rules change", ' '), &length);
    call->arguments = (Arguments){0};
    for (int i = 0; i < amendments.count; i++)
        VEC_PUSH(call->arena, &call->arguments,
                 (Argument){.key = "TEXT", .value = pair_word(call->arena, amendments.items[i])});
}

static bool run_rules_import(Call *call)
{
    const char *path = arg(call, "FILE");
    Amendments amendments = {0};
    Faults faults = {0};
    if (!read_rules_file(call, path, &amendments, &faults) ||
        !amend_rules(call->play, amendments, faults)) {
        const char *slash = strrchr(path, '/');
        error_prefix(call->error, "Nothing in %s was imported.\n",
                     text_excerpt(call->arena, slash && slash[1] ? slash + 1 : path));
        return false;
    }
    become_rules_change(call, amendments);
    return true;
}

static const Command COMMANDS[] = {
    {"rules show", "[ID|KEY]", READS, OPEN_TO(ANY_SEAT), run_rules_show, NULL,
     "Show a rule such as K5 with its settings, the settings under a key such as race.dwarf, or "
     "all. "
     "A * marks what this campaign has changed."},
    {"rules game", GAME_CHOICES, CHANGES, DM_ONLY, run_rules_game, "G1",
     "Play another game. The entry says what changes on each sheet, and the campaign's own house "
     "rules stay."},
    {"rules ask", ASKED_CHOICES, CHANGES, DM_ONLY, run_rules_ask, "K3",
     "Say what the players must ask the DM for, their Luck included."},
    {"rules set", "KEY VALUE", CHANGES, DM_ONLY, run_rules_set, NULL,
     "Change a setting, as in `rules set luck.cost.critical 2`. What is recorded stays as it is."},
    {"rules change", "TEXT", CHANGES, DM_ONLY, run_rules_change, NULL,
     "Change several settings together, given as \"KEY=VALUE; KEY=VALUE\"."},
    {"rules add", "KIND NEW [--like ROW]", CHANGES, DM_ONLY, run_rules_add, NULL,
     "Add a race, class, use of Luck or other row of the tables. It starts as a copy of another, "
     "or with the numbers of the first."},
    {"rules remove", "KIND ROW", CHANGES, DM_ONLY, run_rules_remove, NULL,
     "Remove one of those, unless somebody in play has it."},
    {"rules export", "", READS, OPEN_TO(ANY_SEAT), run_rules_export, NULL,
     "Print all the settings as a commented INI file; see luckbook-rules(5)."},
    {"rules import", "FILE", CHANGES, DM_ONLY, run_rules_import, NULL,
     "Change what such a file names: all of it or, if it has any fault, nothing."},
};

const CommandGroup RULES_COMMANDS = {"House rules", LIST_OF(COMMANDS)};
