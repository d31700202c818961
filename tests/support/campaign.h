/* A scratch campaign, played in this process with the command lines that a user would type.
 *
 *     run("drain Brom 2");
 *     sheet("Brom", "life.current=10 classes.0.effective=3 timer.level=1440");
 *     refused("K8", "luck give Brom Mira 1");
 *
 * A path steps through JSON keys and list positions; `length` is the size of a list, and
 * `timer.KIND` the `due_in` of the soonest such timer, or null. A value is JSON, or else text. */
#ifndef LUCKBOOK_TESTS_CAMPAIGN_H
#define LUCKBOOK_TESTS_CAMPAIGN_H

#include "luckbook/book/book.h"
#include "luckbook/command/command.h"
#include "support/suite.h"

/* Options of `add` for someone whose age doesn't matter. */
#define HUMAN " --race human --age 20 --death-age 120 "

/* Fixtures. `campaign_finish` runs `verify`, so every test also checks the ledger. */
void campaign_start(void);
/* Brom, human fighter 5, aged 20 of 120: 40 hit points, 12 Life, 3 Luck, CON 15.
 * Mira, elf wizard 4/thief 5, aged 120 of 500: 19 hit points, 27 Life, 13 Luck. */
void campaign_start_with_party(void);
void campaign_finish(void);

const char *campaign_path(void);
/* The one that gives the commands, at the seat last taken. */
Console *campaign_console(void);
/* As the last command left it. */
const State *campaign_state(void);
/* Lets go of the file; the next command opens it again. */
void campaign_close(void);
/* Gives the commands that follow that real time, until the campaign is closed. */
void campaign_backdate(int64_t at);
/* Later commands come from that player character's seat, or the DM's again if it is NULL. */
void sit(const char *name);
void spectate(void);
/* Writes a file beside the campaign, and returns its path. */
const char *campaign_file(const char *name, const char *content);

#define FORMAT(...) arena_printf(&test_arena, __VA_ARGS__)
#define HERE __FILE__, __LINE__

/* The command succeeds. Gives what it printed, as JSON or as plain text. */
#define run(...) run_at(HERE, OUTPUT_JSON, FORMAT(__VA_ARGS__))
#define printed(...) run_at(HERE, OUTPUT_PLAIN, FORMAT(__VA_ARGS__))
/* The command fails in that way and changes nothing. Gives the message. A NULL rule is any. */
#define refused(rule, ...) fails_at(HERE, ERROR_REFUSED, rule, FORMAT(__VA_ARGS__))
#define rejected(...) fails_at(HERE, ERROR_INPUT, NULL, FORMAT(__VA_ARGS__))
#define file_fails(...) fails_at(HERE, ERROR_FILE, NULL, FORMAT(__VA_ARGS__))

/* PATH=VALUE pairs hold in a sheet, in `show`, or in the answer to the last `run`. */
#define sheet(name, ...) expect_at(HERE, FORMAT("show '%s'", name), FORMAT(__VA_ARGS__))
#define campaign(...) expect_at(HERE, "show", FORMAT(__VA_ARGS__))
#define answer(...) expect_at(HERE, NULL, FORMAT(__VA_ARGS__))
/* The number at that path of a command's answer; a NULL command means the last `run`. */
#define number_in(command, path) number_at(HERE, command, path)

/* Runs each of the commands, which have ; between them. */
void run_each(const char *script);
/* For a command that may or may not be allowed. */
ErrorKind attempt(const char *command);
/* Runs nothing else. Gives what it printed as JSON, and sets `error` if it failed. */
const char *attempt_for(const char *command, Error *error);
/* All that a command which only reads can say: its JSON and its text, or else its error. */
const char *heard_from(const char *command);

const char *run_at(const char *file, int line, OutputStyle style, const char *command);
const char *fails_at(const char *file, int line, ErrorKind kind, const char *rule,
                     const char *command);
void expect_at(const char *file, int line, const char *command, const char *pairs);
int number_at(const char *file, int line, const char *command, const char *path);

#endif
