/* Who is in play, and their sheets. */
#include "command/call.h"
#include "command/parse/arguments.h"
#include "command/parse/holders.h"
#include "command/parse/subjects.h"
#include "command/verbs.h"
#include "luckbook/rules/combat.h"

static bool run_retire(Call *call)
{
    Characters leaving = {0};
    return arg_characters(call, "NAMES", &leaving) && retire(call->play, leaving);
}

static bool hide(Play *play, Character *character)
{
    return set_hidden(play, character, true);
}

static bool reveal(Play *play, Character *character)
{
    return set_hidden(play, character, false);
}

static bool run_hide(Call *call)
{
    return call_for_each(call, arg_characters, hide);
}

static bool run_reveal(Call *call)
{
    return call_for_each(call, arg_characters, reveal);
}

static bool run_recall(Call *call)
{
    return call_for_each(call, arg_retired, recall);
}

/* Each rolls his own hit points. */
static bool run_level(Call *call)
{
    Characters targets = {0};
    const Class *class = NULL;
    Maybe hp = {.given = arg(call, "--hp") != NULL};
    bool going =
        arg_living(call, "NAMES", &targets) &&
        (!arg(call, "CLASS") || tables_choose_class(call->arena, &call->state->tables,
                                                    arg(call, "CLASS"), &class, call->error));
    for (int i = 0; going && i < targets.count; i++)
        going = arg_amount(call, "--hp", "hit points", &hp.value) &&
                gain_level(call->play, targets.items[i], class, hp);
    return going;
}

static bool run_show(Call *call)
{
    if (arg(call, "--at"))
        return run_show_past(call);
    Subjects subjects;
    if (!arg_subjects(call, arg_any_holder, &subjects))
        return false;
    if (subjects.is_list)
        print_sheets(call->output, call->arena, call->state, subjects.named);
    else if (subjects.named.count > 0)
        print_sheet(call->output, call->arena, call->state, subjects.named.items[0]);
    else
        print_party(call->output, call->arena, call->state);
    return true;
}

static const Command COMMANDS[] = {
    {"show", "[NAMES] [--at ENTRY|session:N]", READS, OPEN_TO(ANY_SEAT), run_show, NULL,
     "Show the party, the sheets of NAMES, or the stash. With --at, the party or one sheet as it "
     "stood after that entry or at the end of that "
     "session."},
    {"add",
     "NEW-NAME [--race RACE] [--class CLASS:L/CLASS:L] [--hp N|NOW/MAX] [--life N] [--luck N] "
     "[--age N] [--death-age N] [--lost CAUSE:N,CAUSE:N] [--unnatural-years N] {aura} "
     "[--kit-luck N] [--str N] [--dex N] [--con N] [--int N] [--wis N] [--cha N] [--app N] "
     "{caster} [--xp N] {gold} {player} [--ac N] [--thac0 N] "
     "[--saves N/N/N/N/N] [--pool N,N,N,N,N,N,N] [--profile TEXT] [--lineage LINEAGE] "
     "[--score-rolls N,N] [--hp-rolls N,N] [--life-roll N] [--luck-roll N] [--program-rolled N,N] "
     "[--buy SCORE:N,SCORE:N] "
     "[--buy-feats TEXT,TEXT] [--buy-background TEXT] [--background-cost N] {npc} [--hd N+N] "
     "{undead} [--count N] [--first N] [--attacks DICE,DICE] {drains} {hidden} [--join] "
     "[--like MONSTER]",
     CHANGES, DM_ONLY, run_add, "L1",
     "Add a character. What you type from a sheet is taken as it is, and what you leave out is "
     "rolled; the options that end in -roll or -rolls give bare dice from the table. "
     "--program-rolled 2,5 says that the second and fifth of those totals were rolled by the "
     "program beforehand, as on the creation screen. Scores are "
     "rolled only with --pool, --profile or --lineage. A comma in --class follows a former class. "
     "--lost and --unnatural-years are losses from before the ledger, which their cures can still "
     "return. The --buy options do as `luck buy`. A player character needs a race and a class. An "
     "--npc needs only --hp or --hd, and has no Life without --race or --life. --count adds that "
     "many, numbered on from the highest ever used, or from --first. Each of a monster's --attacks "
     "also --drains that many levels. --join brings it into the fight. --like makes an NPC of a "
     "monster of the bestiary, and any other option overrides its figures."},
    {"set", "NAMES FIELD VALUE [--cause CAUSE]", CHANGES, OPEN_TO(OWN_CHARACTER, .field = "notes"),
     run_set, NULL,
     "Correct a sheet, on the record. A correction of Life changes what was earned, or with "
     "--cause what was lost to that cause."},
    {"level", "NAMES [CLASS] [--hp N]", CHANGES, DM_ONLY, run_level, "L2",
     "Gain a level, with its Life, Luck and hit points. --hp is that level's whole hit points; "
     "CLASS is needed by someone with several."},
    {"hide", "NAMES", CHANGES, DM_ONLY, run_hide, NULL, "Keep NPCs from the players' sight."},
    {"reveal", "NAMES", CHANGES, DM_ONLY, run_reveal, NULL, "Let the players know of hidden NPCs."},
    {"retire", "NAMES", CHANGES, DM_ONLY, run_retire, NULL,
     "Take characters out of play. They stay in the ledger, and their timers stop."},
    {"recall", "NAMES", CHANGES, DM_ONLY, run_recall, NULL,
     "Bring retired characters back into play."},
};

const CommandGroup CHARACTER_COMMANDS = {"Characters", LIST_OF(COMMANDS)};
