/* The commands that feed the phone's page. */
#include "command/call.h"
#include "command/parse/arguments.h"

/* It releases the answer. */
static bool print_answer(Call *call, json_t *answer)
{
    if (failed(call->error)) {
        json_decref(answer);
        return false;
    }
    output_json(call->output, answer);
    return true;
}

static bool require_guide(Call *call)
{
    return (call->console->guide && call->console->output.style == OUTPUT_JSON) ||
           bad_input(call->error, "%s is for programs, so it needs --json. People can use show.",
                     call->command->name);
}

static bool run_glance(Call *call)
{
    return require_guide(call) &&
           print_answer(call, call->console->guide->glance(call->console, call->arena, call->state,
                                                           arg(call, "READING"), call->error));
}

static bool is_all_texts(json_t *answers)
{
    const char *label = NULL;
    json_t *value = NULL;
    json_object_foreach(answers, label, value) {
        if (!json_is_string(value))
            return false;
    }
    return json_is_object(answers);
}

static bool run_deed(Call *call)
{
    if (!require_guide(call))
        return false;
    json_t *answers = json_loads(arg(call, "ANSWERS") ? arg(call, "ANSWERS") : "{}", 0, NULL);
    if (is_all_texts(answers))
        print_answer(call, call->console->guide->deed(call->console, call->arena, call->state,
                                                      arg(call, "DEED"), answers, call->error));
    else
        bad_input(call->error,
                  "The answers must be a JSON object of texts, such as {\"Target\": \"Orc 1\"}.");
    json_decref(answers);
    return !failed(call->error);
}

static const Command COMMANDS[] = {
    {"glance", "[READING]", READS, OPEN_TO(ANY_SEAT), run_glance, NULL,
     "With --json: all that a seat's page shows, and the deeds open to it; or one of the "
     "statements and recaps that it lists."},
    {"deed", "DEED [ANSWERS]", READS, OPEN_TO(ANY_PLAYER), run_deed, NULL,
     "With --json: the form of a deed that glance lists, its outcome with those answers, and the "
     "words that would do it."},
};

const CommandGroup GLANCE_COMMANDS = {"For programs", LIST_OF(COMMANDS)};
