/* Making a campaign, and marking its sessions. */
#include <errno.h>
#include <stdlib.h>

#include "command/call.h"
#include "command/files/files.h"
#include "command/parse/arguments.h"
#include "command/verbs.h"
#include "games.h"
#include "luckbook/rules/time.h"

#define LUCK_SYSTEMS "falgorna|labyrinth"

bool report_new_campaign(Call *call)
{
    const Console *console = call->console;
    char *path =
        arena_text(call->arena, console->path_is_default
                                    ? ""
                                    : arena_printf(call->arena, " -f %s",
                                                   word_quote(call->arena, console->path)));
    text_scrub(path);
    const char *advice =
        arena_printf(call->arena, "The campaign is ready. Open it with: luckbook%s", path);
    if (call->output->style == OUTPUT_JSON)
        return call_open(call) &&
               print_ledger(call, (EntryFilter){0}, true, (Words){&advice, 1, 1});
    if (!console->on_screen)
        output_line(call->output, advice);
    return true;
}

static bool read_seed(Call *call, NewCampaign *campaign)
{
    const char *text = arg(call, "--seed");
    if (!text)
        return true;
    char *end = NULL;
    errno = 0;
    long long seed = strtoll(text, &end, 10);
    campaign->seeded = true;
    campaign->seed = (uint64_t)seed;
    return (end != text && !*end && errno == 0 && seed >= 0) ||
           bad_input(call->error, "--seed must be a whole number of up to 18 digits, not \"%s\".",
                     text_excerpt(call->arena, text));
}

bool arg_game(Call *call, const char *key, Game *game)
{
    int chosen = GAME_ALL;
    bool read = !arg(call, key) || words_choose(call->arena, words_from(call->arena, GAME_WORDS),
                                                "game", arg(call, key), &chosen, call->error);
    *game = (Game)chosen;
    return read;
}

static bool run_init(Call *call)
{
    NewCampaign campaign = {.name = arg_text(call, "--name") ? arg_text(call, "--name")
                                                             : "New campaign"};
    campaign.luck.given = arg(call, "--luck") != NULL;
    if (!arg_game(call, "--game", &campaign.game) ||
        !arg_choice(call, "--luck", &campaign.luck.value) || !read_seed(call, &campaign))
        return false;
    return console_create(call->console, &campaign, NULL, call->error) && report_new_campaign(call);
}

static bool run_session_start(Call *call)
{
    return start_session(call->play, arg_text(call, "TITLE"));
}

static bool run_session_end(Call *call)
{
    return end_session(call->play, arg_text(call, "SUMMARY"));
}

static bool run_note(Call *call)
{
    const char *text = arg_text(call, "TEXT");
    return text ? write_note(call->play, text)
                : bad_input(call->error, "A note can't be empty. Give its text.");
}

static const Command COMMANDS[] = {
    {"init", "[--name TEXT] [--game " GAME_CHOICES "] [--luck " LUCK_SYSTEMS "] [--seed N]",
     STANDS_ALONE, DM_ONLY, run_init, NULL,
     "Start a campaign, never over an existing file. The game falgorna is AD&D 2nd edition with "
     "Life and Luck, labyrinth is the Ability Scores variant, and all, the default, has every "
     "source at once. --luck takes another Luck system than the game's. With --seed, its dice "
     "always fall the same way."},
    {"demo", "", STANDS_ALONE, DM_ONLY, run_demo, NULL,
     "Make a campaign with several sessions played, at -f FILE or in a scratch file."},
    {"session start", "[TITLE]", CHANGES, DM_ONLY, run_session_start, NULL,
     "Open the next session. One is open at a time, and changes between them are allowed."},
    {"session end", "[SUMMARY]", CHANGES, DM_ONLY, run_session_end, NULL,
     "Close the open session, and keep a backup."},
    {"note", "TEXT", CHANGES, OPEN_TO(ANY_PLAYER), run_note, NULL, "Write a line in the ledger."},
    {"roll", "DICE [--roll N,N]", STANDS_ALONE, OPEN_TO(ANY_SEAT), run_roll, NULL,
     "Roll dice such as 4d6kh3 or 2d8+1. It needs no campaign. Only a player's roll goes in the "
     "ledger."},
    {"run", "FILE " PASSED_ON, OPENS, DM_ONLY, run_script, NULL,
     "Run a file of commands, all or nothing. It has one a line, quoted as in a shell, with # "
     "comments; - is standard input. Its options go to each change that lacks them."},
    {"help", "[COMMAND] [--roff]", STANDS_ALONE, OPEN_TO(ANY_SEAT), run_help, NULL,
     "List the commands, or explain one, or a rule such as K5. `help keys` lists the screen's "
     "keys."},
};

const CommandGroup CAMPAIGN_COMMANDS = {"The campaign", LIST_OF(COMMANDS)};
