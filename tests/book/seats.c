/* What a seat and a spectator may do. */
#include "command/call.h"
#include "command/table.h"
#include "luckbook/command/command.h"
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

/* What a player may do for his own character, and the words that follow the name. */
static const struct {
    const char *command, *arguments;
} CHANGES_OPEN[] = {
    {"luck spend", "hit"},  {"luck convert", "1 --yes"},
    {"save", "spell"},      {"check", "con"},
    {"initiative", "4"},    {"item add", "rope"},
    {"item drop", "torch"}, {"gold", "+1"},
    {"item use", "torch"},  {"equip", "torch"},
    {"unequip", "club"},    {"spell prepare", "none"},
};

static bool players_may_change(const char *name)
{
    for (int i = 0; i < COUNT_OF(CHANGES_OPEN); i++)
        if (text_equal(CHANGES_OPEN[i].command, name))
            return true;
    static const char *const OTHERS[] = {
        "note",      "withdraw",   "retract",     "set",        "attack",     "cast",      "heal",
        "stabilize", "turn",       "skill raise", "item give",  "item buy",   "item sell", "light",
        "light out", "charm make", "charm use",   "charm give", "charm drop", NULL};
    return words_index(words_from(&test_arena, OTHERS), name) >= 0 ||
           text_starts_with(name, "shield ") || text_starts_with(name, "field ") ||
           text_starts_with(name, "adept ") || text_starts_with(name, "mana ");
}

static bool is_preparation(const char *name)
{
    return text_starts_with(name, "monster ") || text_starts_with(name, "encounter ") ||
           text_starts_with(name, "table ");
}

static bool only_prints(const Command *command)
{
    if (is_preparation(command->name))
        return false;
    static const char *const WRITERS[] = {"export", "backup", "import", "run", "invite", "link"};
    for (int i = 0; i < COUNT_OF(WRITERS); i++)
        if (text_equal(WRITERS[i], command->name))
            return false;
    static const char *const READERS[] = {"verify", "help",  "roll", "session show",
                                          "report", "sheet", NULL};
    return command->kind == READS || command->kind == RECOUNTS ||
           words_index(words_from(&test_arena, READERS), command->name) >= 0;
}

TEST_TIMES(every_command_but_those_allowed_is_refused, 2)
{
    bool player = _i == 0;
    player ? sit("Brom") : spectate();
    for (const CommandGroup *const *group = COMMAND_GROUPS; *group; group++) {
        for (int i = 0; i < (*group)->commands.count; i++) {
            const Command *command = &(*group)->commands.items[i];
            bool for_players = text_equal(command->name, "deed");
            if (for_players ? player
                            : only_prints(command) || (player && players_may_change(command->name)))
                ck_assert_msg(
                    command_is_open_to(command->name, player ? SEAT_PLAYER : SEAT_SPECTATOR), "%s",
                    command->name);
            else
                assert_contains(refused(NULL, "%s Brom 1", command->name), "Ask the DM");
        }
    }
}

TEST_EACH(a_player_acts_for_his_own_character_alone, CHANGES_OPEN)
{
    const char *command = CHANGES_OPEN[_i].command;
    const char *arguments = CHANGES_OPEN[_i].arguments;
    run("add Ogre --npc --hp 9");
    run("item add Brom torch");
    run("item add Brom club");
    run("equip Brom club");
    run("fight start");
    sit("Brom");
    assert_contains(refused(NULL, "%s Mira %s", command, arguments), "This seat is Brom's");
    assert_contains(refused(NULL, "%s Ogre %s", command, arguments), "This seat is Brom's");
    run("%s Brom %s", command, arguments);
    answer("entries.0.seat=Brom");
}

TEST(a_player_sets_his_own_notes_and_nothing_else)
{
    sit("Brom");
    run("set Brom notes 'Owes a keg'");
    sheet("Brom", "notes='Owes a keg'");
    refused(NULL, "set Mira notes x");
    refused(NULL, "set Brom luck 9");
    refused(NULL, "set Brom n Bram");
}

TEST(a_players_roll_is_in_the_ledger_and_beyond_undo)
{
    run("damage Brom 5");
    run("roll 1d20 --roll 3");
    sit("Brom");
    run("roll 1d20+1 --roll 7");
    answer("total=8");
    spectate();
    run("roll 1d20");
    run("log --kind roll");
    answer("length=1 0.seat=Brom 0.rolls.0.by=table");
    assert_contains(printed("log --last 1"), "Brom rolls 1d20+1: 8");
    sit(NULL);
    run("undo");
    sheet("Brom", "hp.current=40");
}

TEST(a_list_of_names_cannot_take_in_another_character)
{
    sit("Brom");
    refused(NULL, "save Brom,Mira spell");
    refused(NULL, "save party spell");
}

TEST(a_player_cannot_name_his_own_price)
{
    run("rules set luck.approval off");
    sit("Brom");
    refused(NULL, "luck spend Brom critical --price 0");
    ck_assert_int_ne(attempt("luck spend Brom critical --cost 0"), ERROR_NONE);
}

TEST(only_player_characters_have_seats_and_a_hidden_npc_is_nobody)
{
    run("add Ogre --npc --hp 9");
    run("add Wight --npc --hp 9 --hidden");
    sit("Ogre");
    ck_assert_int_eq(attempt("show"), ERROR_REFUSED);
    sit("Wight");
    ck_assert_int_eq(attempt("show"), ERROR_INPUT);
}

TEST(an_option_that_a_row_withholds_is_one_that_its_command_has)
{
    int withheld = 0;
    for (const CommandGroup *const *group = COMMAND_GROUPS; *group; group++) {
        for (int i = 0; i < (*group)->commands.count; i++) {
            const Command *command = &(*group)->commands.items[i];
            const char *but = command->permission.but;
            Words options = but ? words_cut(&test_arena, but, ' ') : (Words){0};
            for (int o = 0; o < options.count; o++, withheld++)
                ck_assert_msg(
                    argument_named(usage_arguments(&test_arena, command), options.items[o]),
                    "%s has no %s", command->name, options.items[o]);
        }
    }
    ck_assert_int_gt(withheld, 0);
}
