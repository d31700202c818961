/* One command being run: its row of the table, its arguments, and ways to read them. */
#ifndef LUCKBOOK_COMMAND_CALL_H
#define LUCKBOOK_COMMAND_CALL_H

#include "luckbook/command.h"
#include "luckbook/fight.h"
#include "luckbook/house_rules.h"
#include "luckbook/limits.h"
#include "luckbook/roster.h"
#include "luckbook/rulebook.h"
#include "luckbook/session.h"

typedef struct Call Call;

typedef enum {
    CHANGES,      /* calls the rules with call->play, inside a transaction */
    REVERSES,     /* undo and redo, which drive the session themselves */
    READS,        /* prints from call->state */
    OPENS,        /* needs the campaign open, and nothing loaded */
    STANDS_ALONE, /* needs no campaign */
} CommandKind;

/* The usage is also the grammar. NAME is an argument and [NAME] an optional one; a|b lists an
 * argument's words; [--flag] and [--option VALUE] are options. DURATION takes as many words as make
 * one, and a last argument that is free text takes all that are left. */
typedef struct {
    const char *name;
    const char *usage;
    CommandKind kind;
    bool (*run)(Call *call);
    const char *rule;
    const char *summary;
} Command;

typedef struct {
    const char *title;
    LIST(Command) commands;
} CommandGroup;

extern const CommandGroup CAMPAIGN_COMMANDS, CHARACTER_COMMANDS, LIFE_COMMANDS, LUCK_COMMANDS,
    SHEET_COMMANDS, PLAYER_COMMANDS, FIGHT_COMMANDS, ROLL_COMMANDS, EFFECT_COMMANDS, ADEPT_COMMANDS,
    SKIRMISH_COMMANDS, TIME_COMMANDS, LEDGER_COMMANDS, HISTORY_COMMANDS, REPORT_COMMANDS,
    TRANSFER_COMMANDS, RULES_COMMANDS;
/* All of them, ending in NULL. */
extern const CommandGroup *const COMMAND_GROUPS[];

/* The command that `words` start with, and how many of them name it; NULL if there is none. */
const Command *command_find(Words words, int *length);
/* Fails, saying what was meant instead. */
bool command_unknown(Arena *arena, SeatKind seat, Words words, Error *error);
/* The words that can follow `first` in a command's name or, given NULL, that can start one. */
Words command_next_words(Arena *arena, SeatKind seat, const char *first);
/* All that may follow `words`. Of `typed`, it matters only whether it starts an option. */
Completion command_choices_after(Arena *arena, const State *state, Seat seat, Words words,
                                 const char *typed);
/* Whatever their letter case. */
Words words_starting(Arena *arena, Words choices, const char *typed);
bool option_is_open_to(const char *option, SeatKind seat);
/* Whether a player may give it only for his own character. */
bool command_is_personal(const char *name);

/* One argument or option of a usage, with what was typed for it. */
typedef struct {
    const char *key;         /* "NAME" or "--half" */
    const char *placeholder; /* "NAME" or "NAMES"; NULL for a flag */
    bool is_option, required;
    bool shared;       /* one that any change takes */
    const char *value; /* NULL if it was left out; "" for a flag */
} Argument;

typedef VEC(Argument) Arguments;

struct Call {
    const Command *command;
    Arguments arguments;
    Console *console;
    const Output *output;
    Book *book;
    Arena *arena;
    Error *error;
    State *state;
    Play *play;
    Instruction *instruction;
    bool rerun;
    Intent intent;
    Outcome outcome;
};

Arguments usage_arguments(Arena *arena, const Command *command);
Argument *argument_named(Arguments arguments, const char *key);
bool looks_like_option(Arguments arguments, const char *word);
/* Fills in call->command and call->arguments. */
bool call_parse(Call *call, Words words);
/* The command as the ledger keeps it, to be read or run again. */
Words call_words(const Call *call);
/* Its options alone, each as one word: --yes, --note=TEXT. */
Words options_given(const Call *call);
/* A command's words, with those of such `options` that it takes and doesn't give itself. */
Words words_with_defaults(Arena *arena, Words words, Words options);
/* An instruction that runs the call's words, and carries its note. */
Instruction call_instruction(Call *call);
bool call_open(Call *call);
/* Runs the words of a use of Luck, at the DM's `price` unless that is NULL, and rewrites
 * `instruction` to say exactly what they meant. */
bool call_apply(Instruction *instruction, Play *play, Words words, const char *price);

/* Seats */

bool take_seat(Console *console, Error *error);
/* Before the words are parsed, and after. */
bool require_open_command(const Console *console, Words words, Error *error);
bool require_open_options(const Call *call);
/* That a player's change is to his own character. */
bool require_own_character(Call *call);
bool must_ask_dm(const Call *call);
bool ask_dm(Call *call);

/* Each reader takes an argument's key. One that was left out succeeds, and changes nothing. */

const char *arg(const Call *call, const char *key);
bool arg_int(Call *call, const char *key, int least, int most, int *value);
bool arg_maybe(Call *call, const char *key, int least, int most, Maybe *value);
/* A number or dice, and never below 0. */
bool arg_amount(Call *call, const char *key, const char *purpose, int *amount);
/* The same, left for a rule to roll. */
bool arg_dice(Call *call, const char *key, const char *purpose, const char **dice);
bool arg_bonus(Call *call, const char *key, int *bonus);
bool arg_save(Call *call, const char *key, Save *save);
/* --luck and --burn. */
bool arg_luck(Call *call, LuckSpending *luck);
bool arg_duration(Call *call, const char *key, Minute *minutes);
/* The place of the word among the usage's a|b|c. */
bool arg_choice(Call *call, const char *key, int *index);
/* Trimmed; NULL if it was left out or is blank. */
const char *arg_text(const Call *call, const char *key);
/* Somebody in play. */
bool arg_character(Call *call, const char *key, Character **character);
/* A player character in play. */
bool arg_seat(Call *call, const char *key, Character **character);
/* In play or retired. */
bool arg_anyone(Call *call, const char *key, Character **character);
/* The same, but a shortened name stands for one of the retired. */
bool arg_retired(Call *call, const char *key, Character **character);
/* A range among them passes over the retired. */
bool arg_characters(Call *call, const char *key, Characters *characters);
/* For what can't be done to the dead: a range passes over them too. */
bool arg_living(Call *call, const char *key, Characters *characters);
/* Figures of the skirmish, each by its index. */
bool arg_figures(Call *call, const char *key, Numbers *indexes);

bool read_amount(Call *call, const char *text, const char *purpose, int *amount);
bool read_character(Call *call, const char *typed, Character **character);
bool read_classes(Call *call, const char *text, ClassChoices *classes);
bool read_score(Call *call, const char *text, Score score, int *value, int *percent);
/* Any of the eighteen, by its short or its full name. */
bool read_ability(Call *call, const char *text, Score *ability);
/* Numbers with `separator` between them; as many as `count`, unless that is 0. */
bool read_numbers(Call *call, const char *text, const char *what, char separator, int count,
                  Numbers *numbers);
bool read_cause(Call *call, const char *text, Cause *cause);
/* NOW/MAX, or one number alone, which sets only `current`. */
bool read_hp(Call *call, const char *text, Maybe *current, Maybe *max);

/* The whole of a command that applies one rule to NAME, or to NAME or each of NAMES with one
 * amount. */
bool call_for_one(Call *call, bool (*rule)(Play *play, Character *character));
bool call_for_each(Call *call, bool (*read)(Call *call, const char *key, Characters *characters),
                   bool (*rule)(Play *play, Character *character));
bool call_with_amount(Call *call, const char *key, const char *purpose,
                      bool (*rule)(Play *play, Character *character, int amount));

/* Commands that are long enough to have a file of their own. */
bool run_add(Call *call);
bool run_show_past(Call *call);
bool run_set(Call *call);
Words set_field_names(Arena *arena);
bool run_script(Call *call);
/* Each change takes those of `options`, such as --note=TEXT, that its line leaves out. */
bool run_script_lines(Console *console, FILE *script, const char *name, Words options,
                      Error *error);
/* For a command that makes many changes. */
#define PASSED_ON "[--note TEXT] [--by TEXT] [--secret] [--yes]"
/* False if it can't be read at all; what is wrong with single lines goes to `faults`. */
bool read_rules_file(Call *call, const char *path, Amendments *amendments, Faults *faults);
bool run_import(Call *call);
/* For a file that is about to be read as text. */
bool require_not_a_campaign(FILE *file, Error *error);
bool require_no_script(Call *call);
bool run_invite(Call *call);
bool run_demo(Call *call);
bool run_help(Call *call);
void print_rule_text(Call *call, const RuleText *rule);
json_t *rule_text_json(Arena *arena, const RuleText *rule);
bool run_verify(Call *call);
/* After a change, or a script, is committed. If it fails, it only adds a remark to the outcome. */
void back_up_ended_session(Call *call);

typedef bool (*FileWriter)(Call *call, FILE *stream, const void *context);
/* Never over the campaign. Unless all of it is written, it fails and an old file stays whole. */
bool write_file(Call *call, const char *path, FileWriter write, const void *context);
bool report_written(Call *call, Words paths);
/* Answers with {"text": …} in place of a file. */
bool write_as_json(Call *call, FileWriter write, const void *context);

/* Makes a campaign at the console's path. */
bool console_create(Console *console, const NewCampaign *campaign, CampaignFiller fill,
                    Error *error);
bool report_new_campaign(Call *call);
/* Prints every entry that matches, a stretch at a time. */
bool print_ledger(Call *call, EntryFilter filter, bool as_outcome, Words remarks);
bool newest_entry(Call *call, EntryId *id);

#endif
