/* One command being run: its row of the table, and what was typed for it. */
#ifndef LUCKBOOK_COMMAND_CALL_H
#define LUCKBOOK_COMMAND_CALL_H

#include "luckbook/book/book.h"
#include "luckbook/command/command.h"
#include "table.h"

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
    bool only_told; /* as in Instruction */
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
/* Runs the words of a request, at the DM's `price` in Luck unless that is NULL, and rewrites
 * `instruction` to say exactly what they meant. */
bool call_apply(Instruction *instruction, Play *play, Words words, const char *price);
/* Makes a campaign at the console's path. */
bool console_create(Console *console, const NewCampaign *campaign, CampaignFiller fill,
                    Error *error);

#endif
