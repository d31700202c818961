/* Letting time pass. */
#include "luckbook/rules/time.h"
#include "command/call.h"
#include "command/parse/arguments.h"
#include "luckbook/rules/sheet.h"

static bool read_length(Call *call, TimeStep *step)
{
    Duration duration;
    if (!duration_parse(call->arena, arg(call, "DURATION"), &duration, call->error))
        return false;
    step->in_rounds = duration_is_in_rounds(&duration);
    return duration_minutes(call->play, &duration, &step->length);
}

static bool step_time(Call *call, TimeStep step)
{
    return read_length(call, &step) && pass_time(call->play, &step);
}

static bool run_advance(Call *call)
{
    return step_time(call, (TimeStep){.kind = REST_NONE, .away = arg(call, "--away") != NULL});
}

static bool run_travel(Call *call)
{
    return step_time(call, (TimeStep){.kind = REST_LIGHT, .travelling = true, .away = true});
}

static bool run_rest(Call *call)
{
    TimeStep step = {.kind = arg(call, "--light") ? REST_LIGHT : REST_COMPLETE,
                     .away = arg(call, "--away") != NULL};
    int others = REST_NONE;
    if (!read_length(call, &step) || !arg_characters(call, "NAMES", &step.resting) ||
        !arg_choice(call, "--others", &others))
        return false;
    step.others = (Rest)others;
    return pass_time(call->play, &step);
}

static bool run_remind(Call *call)
{
    Minute wait = 0;
    return arg_duration(call, "DURATION", &wait) &&
           set_reminder(call->play, wait, arg_text(call, "TEXT"));
}

static bool run_timers(Call *call)
{
    print_timers(call->output, call->arena, call->state);
    return true;
}

static const Command COMMANDS[] = {
    {"advance", "DURATION [--away]", CHANGES, DM_ONLY, run_advance, "T2", "Let active time pass."},
    {"travel", "DURATION", CHANGES, DM_ONLY, run_travel, "T2",
     "Let time pass on the road, which is light rest."},
    {"rest", "DURATION [NAMES] [--light] [--others active|light|complete] [--away]", CHANGES,
     DM_ONLY, run_rest, "H4",
     "Rest completely, or lightly. If only some are named, the others are active unless --others "
     "says otherwise. Days --away from town use rations."},
    {"remind", "DURATION TEXT", CHANGES, DM_ONLY, run_remind, "D6",
     "Be told something when that much game time has passed. Players see nothing of it."},
    {"timers", "", READS, OPEN_TO(ANY_SEAT), run_timers, "T3", "List what is coming up."},
};

const CommandGroup TIME_COMMANDS = {"Time", LIST_OF(COMMANDS)};
