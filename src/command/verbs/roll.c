/* `roll`: dice that belong to no campaign. Only a player's are recorded. */
#include <errno.h>
#include <string.h>

#include "command/call.h"
#include "command/parse/arguments.h"
#include "command/verbs.h"
#include "luckbook/dice/printed.h"
#include "luckbook/io/system.h"

static json_t *roll_json(const Roller *roller, int total, const char *read, const char *doubt)
{
    json_t *faces = json_array();
    for (int i = 0; i < roller->faces.count; i++)
        json_array_append_new(faces, json_integer(roller->faces.items[i]));
    return json_pack("{si so ss ss*}", "total", total, "dice", faces, "read_as", read, "remark",
                     doubt);
}

static const char *roll_text(const Roller *roller, int total)
{
    Text faces = {.arena = roller->arena};
    for (int i = 0; i < roller->faces.count; i++)
        text_join(&faces, " ", "%d", roller->faces.items[i]);
    if (roller->faces.count == 0)
        return arena_printf(roller->arena, STRONG "%d", total);
    return arena_printf(roller->arena, STRONG "%d" DIM "  (%s)", total, text_string(&faces));
}

typedef struct {
    Rolls made;
    const char *dice;
    int total;
} OpenRoll;

static bool record_open_roll(Instruction *instruction, Play *play)
{
    const OpenRoll *open = instruction->context;
    const Character *character =
        character_in_play(play->state, book_seat(instruction->book).character);
    for (int i = 0; i < open->made.count; i++) {
        Roll made = open->made.items[i];
        made.dice = arena_text(play->arena, made.dice);
        made.purpose = arena_text(play->arena, made.purpose);
        VEC_PUSH(play->arena, &play->roller.made, made);
    }
    record(play, ENTRY_ROLL, character, NULL, "%srolls %s: %d", character ? "" : "A player ",
           open->dice, open->total);
    return true;
}

/* It stands aside from undo, so that a bad roll can't be taken back. */
static bool enter_in_ledger(Call *call, OpenRoll open)
{
    Instruction instruction = {
        .apply = record_open_roll, .context = &open, .words = call_words(call), .aside = true};
    return call_open(call) &&
           book_act(call->book, &instruction, FOR_REAL, &call->outcome, call->error);
}

bool run_roll(Call *call)
{
    Random random = {0};
    if (!system_entropy(&random.seed, sizeof random.seed))
        return bad_input(call->error, "The system gave no random numbers: %s.", strerror(errno));
    Roller roller = {.arena = call->arena, .error = call->error, .random = &random};
    if (!read_numbers(call, arg(call, "--roll"), "--roll", ',', 0, &roller.typed))
        return false;
    int total = dice_roll(&roller, arg(call, "DICE"), "a roll");
    if (failed(call->error))
        return false;
    const char *read = dice_plain(call->arena, arg(call, "DICE"));
    const char *doubt = dice_doubt(call->arena, read);
    if (call->console->seat == SEAT_PLAYER &&
        !enter_in_ledger(call, (OpenRoll){roller.made, read, total}))
        return false;
    if (call->output->style == OUTPUT_JSON)
        output_json(call->output, roll_json(&roller, total, read, doubt));
    else if (text_equal(read, arg(call, "DICE")))
        output_line(call->output, roll_text(&roller, total));
    else
        output_line(call->output, arena_printf(call->arena, "%s" DIM "  read as %s",
                                               roll_text(&roller, total), read));
    if (doubt && call->output->style != OUTPUT_JSON)
        output_hanging(call->output, "", doubt);
    return true;
}
