/* Secrets are planted, and all that a seat or a spectator can print is searched for them. */
#include <string.h>

#include "command/table.h"
#include "luckbook/command/command.h"
#include "support/server.h"

FIXTURE(campaign_start_with_party, campaign_finish)

/* All that one may try after a command's name. None holds a secret, but some come close. */
static const char *const PROBES[] = {
    "",
    "Brom",
    "Mira",
    "Ogre",
    "Zor",
    "Zorgg",
    "z1",
    "z1-2",
    "Zun",
    "party",
    "--last 3",
    "--session 1",
    "Brom --last 2",
    "Brom life",
    "Brom hp",
    "Ogre hp",
    "--search zor",
    "--search plant",
    "--kind add",
    "--kind unexplained",
    "--at session:1",
    "1",
};

/* What he may try for his own character. */
static const char *const DEEDS[] = {
    "save Zor spell",
    "save Brom,Zorgg spell",
    "item drop Brom plantd",
    "item drop Brom ring",
    "luck spend Brom negate",
    "luck spend Brom negate --against Zor",
    "luck spend Brom deflect",
    "luck spend Brom reroll",
    "luck spend Brom critical",
    "luck spend Zorgg hit",
    "withdraw 9",
};

/* The link that commands go through, or NULL for the console. */
static const char *phone;

static const char *heard_by_phone(const char *command)
{
    Response response = http_command(phone, NULL, command);
    while (response.status == 429)
        response = http_command(phone, NULL, command);
    ck_assert(response.status == 200 || response.status == 400 || response.status == 409);
    return response.body;
}

static void hear(Text *heard, const char *command)
{
    text_join(heard, "\n", "%s: %s", command,
              phone ? heard_by_phone(command) : heard_from(command));
}

/* It walks the command table, so a new command that reads is searched with no edit here. */
static void read_everything(Text *heard)
{
    for (const CommandGroup *const *group = COMMAND_GROUPS; *group; group++) {
        for (int i = 0; i < (*group)->commands.count; i++) {
            const Command *command = &(*group)->commands.items[i];
            if (command->kind == STANDS_ALONE || text_starts_with(command->name, "rules") ||
                !command_is_open_to(command->name, SEAT_SPECTATOR))
                continue;
            for (int p = 0; p < (*command->usage ? COUNT_OF(PROBES) : 1); p++)
                hear(heard, FORMAT("%s %s", command->name, PROBES[p]));
        }
    }
    Words names = command_choices(&test_arena, campaign_state(), "NAME");
    text_join(heard, "\n", "%s", words_join(&test_arena, names, " "));
}

static void read_the_past(Text *heard, int newest)
{
    for (int entry = 1; entry <= newest; entry++) {
        hear(heard, FORMAT("show --at %d", entry));
        hear(heard, FORMAT("show Brom --at %d", entry));
        hear(heard, FORMAT("show Zun --at %d", entry));
    }
}

static void assert_lacks(const char *text, const char *secret)
{
    const char *found = strstr(text, secret);
    ck_assert_msg(!found, "\"%s\" shows: %.300s", secret, found - text > 150 ? found - 150 : text);
}

static void assert_lacks_plantings(const char *text)
{
    static const char *const SECRETS[] = {"Zorg ", "zorg ", "Zunk", "zunk", "planted", "777"};
    for (int i = 0; i < COUNT_OF(SECRETS); i++)
        assert_lacks(text, SECRETS[i]);
}

#define ZORG "add Zorg --npc --count 2 --hp 30 --hd 3 --luck 9 --attacks 1d4 --hidden;"
#define OGRE "add Ogre --npc --hp 7771 --luck 7772 --hd 4 --gold 7773 --attacks 1d4+777;"
#define ADEPT \
    "add Ila" HUMAN "--class adept:9 --hp 60 --life 20 --gold 9000;adept choose Ila arcane;"

/* Each secret holds "Zorg ", "Zunk", "planted" or "777". */
static const char *const PLANTINGS[] = {
    "set Mira death-age 777;set Mira death-age 7770;undo;redo",
    OGRE "damage Ogre 1;heal Ogre 1 --note 7771;set Ogre hp 7770;luck spend Ogre hit;undo;"
         "effect add Ogre planted --hit 1;item add Ogre planted;retire Ogre",
    OGRE "fight start;attack Ogre Brom --roll 1;attack Brom Ogre --roll 19,2 --damage 1d8;next",
    ZORG "session start 'Zorg 1 wakes';note 'Zorg 2 stirs';damage Brom 1 --by 'Zorg 1';"
         "heal Brom 1 --note 'from Zorg 1';set Brom notes 'Zorg 1 follows';rest 1d z1,Brom",
    ZORG "fight start;fight swap Brom z1;next;next;next;next;next;luck spend z1 hit;"
         "attack z1 Brom;attack z2 Brom --roll 19,2;attack Brom z1 --roll 2",
    ZORG "fight start;damage Brom,z1 2 --save spell;kill z2;fight end;undo;redo",
    ZORG ADEPT "adept effect Ila 1 --from z1:1 --yes;adept lend Ila z1 2;adept heal Ila z1;"
               "adept steal Ila z1 --roll 19,2;charm add Ila light 1;charm give Ila light z2",
    "add Zunk --npc --hp 9 --hd 1;fight start;field read Brom Zunk;attack Brom Zunk --roll 2;"
    "damage Brom 1 --by Zunk;note 'Zunk flees';hide Zunk",
    "add Zunk --npc --hp 9 --hidden;damage Brom 1 --by Zunk;retire Zunk",
    "add Zunk --npc --hp 9 --hidden;damage Zunk 1;undo;undo",
    "add Zunk --npc --hp 9 --hidden;note 'Zunk waits';damage Brom 1 --by Zunk;undo;undo;undo",
    "damage Mira 1;" ZORG "note 'Zorg 1 waits';attack z1 Brom --roll 19,2;undo 4",
    "session start planted --secret;note planted --secret;undo;redo;"
    "damage Brom 3 --secret --by planted --note planted;session end planted --secret",
    "effect add Brom planted --hit -1 --for 1h --secret;effect add Mira planted --secret;"
    "advance 2h;undo;effect end Mira planted",
    "item add Brom planted --count 2 --secret;item drop Brom planted;feat add Brom planted "
    "--secret;"
    "feat add Mira planted --secret;feat drop Mira planted",
    "charm add Brom planted 1 --secret;charm use Brom planted;charm give Brom planted Mira",
    "set Brom notes planted --secret;set Brom background planted --secret;"
    "set Brom player planted --secret;set Brom notes open;undo",
    "damage Mira 1;item add Brom planted --secret;note planted --secret;undo 4;undo;redo",
    "session start planted;undo;session start 'Zunk wakes';session end;add Zunk --npc --hp 9 "
    "--hidden",
    "luck spend Brom other planted --cost 1 --secret",
    "note planted;undo;set Brom notes planted;undo;add Zunk --npc --hp 9;undo",
    OGRE ZORG
    "fight start;luck spend z1 hit;luck spend Brom negate --against z1;luck spend z2 negate;"
    "luck spend Ogre hit;luck spend Mira negate;luck spend Ogre negate",
    "add Zunk --npc --hp 9 --life 9 --hidden;kill Brom --by Zunk;raise Brom --caster Zunk --roll 1",
    "add Ogre --npc --hp 9 --hidden;set Ogre name Zunk;damage Brom 1 --by Zunk;reveal Zunk;undo",
};

TEST_EACH(no_planted_secret_is_ever_printed, PLANTINGS)
{
    run_each(PLANTINGS[_i]);
    int newest = number_in("log --last 1", "0.id");
    Text heard = {.arena = &test_arena};
    spectate();
    read_everything(&heard);
    read_the_past(&heard, newest);
    sit("Brom");
    for (int i = 0; i < COUNT_OF(DEEDS); i++)
        if (attempt(DEEDS[i]))
            hear(&heard, DEEDS[i]);
    read_everything(&heard);
    assert_lacks_plantings(text_string(&heard));
}

TEST_EACH(no_planted_secret_is_ever_served, PLANTINGS)
{
    run_each(PLANTINGS[_i]);
    int newest = number_in("log --last 1", "0.id");
    const char *links[] = {link_of(NULL), link_of("Brom")};
    spectate();
    run("show"); /* for the names that are completed */
    server_start("");
    Text heard = {.arena = &test_arena};
    phone = links[0];
    hear(&heard, "glance");
    hear(&heard, "log");
    read_the_past(&heard, newest);
    phone = links[1];
    for (int i = 0; i < COUNT_OF(DEEDS); i++)
        hear(&heard, DEEDS[i]);
    read_everything(&heard);
    phone = NULL;
    server_stop();
    assert_lacks_plantings(text_string(&heard));
}

/* Two campaigns that differ only in their secrets. */
static const char *const TWINS[][2] = {
    {"add Ann --race human --age 20 --death-age 91 --class thief:1 --hp 4 --life 9 --luck 1",
     "add Ann --race human --age 20 --death-age 119 --class thief:1 --hp 4 --life 9 --luck 1"},
    {"set Mira life 0 --roll 1 --yes;undo;redo", "set Mira life 0 --roll 2 --yes;undo;redo"},
    {"add Ogre --npc --hp 20 --hd 2 --ac 5;damage Ogre 1;attack Brom Ogre --roll 2;save Ogre spell "
     "--roll 2",
     "add Ogre --npc --hp 90 --hd 7 --ac 0;damage Ogre 9;attack Brom Ogre --roll 2;save Ogre spell "
     "--roll 3"},
    {"add Orc --npc --count 2 --hp 5;damage Brom 1 --by 'Orc 1';note 'the orcs shout'",
     "add Orc --npc --count 2 --hp 5;damage Brom 1 --by 'Orc 1';note 'the orcs shout';"
     "add Orc --npc --count 1 --hp 5 --hidden"},
    {"fight start;initiative Brom 3;initiative Mira 8",
     "fight start;initiative Brom 3;initiative Mira 8;" ZORG "fight join z1;initiative z1 1"},
    {"gold Brom +5", "gold Brom +5;" ZORG "item add Brom ring --secret;note hush --secret;undo;"
                     "effect add Brom curse --for 1h --secret;charm add Brom light 1 --secret"},
    {"drain Brom 1 --secret;advance 1h", "drain Brom 1 --for 3h --secret;advance 1h"},
    {"drain Mira 2 --secret;restore Mira restoration;undo",
     "drain Mira 2 --permanent --secret;restore Mira restoration;undo"},
    {"drain Brom 1;drain Brom 1 --secret", "drain Brom 1;drain Brom 1 --for 2d --secret"},
    {"cast Mira wish --life 2 --secret", "set Mira life 25 --secret"},
    {"ability drain Brom con 2 --secret", "set Brom con 13 --secret"},
    {"age Brom 1 --secret", "set Brom age 21 --secret"},
    {"effect add Brom hex --hit -2 --ac -1 --for 1h --secret;note a --secret",
     "effect add Brom pox --hit -2 --secret;effect add Brom woe --ac -1 --for 2d --secret"},
    {"check Brom con --roll 20 --secret", "note a --secret"},
    {ZORG "fight start Brom,Mira,z1;initiative Brom 1;initiative z1 5;initiative Mira 9",
     ZORG "fight start Brom,Mira,z1;initiative Brom 1;initiative z1 5;initiative Mira 9;next"},
};

/* Real times differ from one twin to the other, and tell nothing. */
static const char *seen_after(const char *script)
{
    run_each(script);
    Text heard = {.arena = &test_arena};
    sit("Brom");
    read_everything(&heard);
    char *text = arena_text(&test_arena, text_string(&heard));
    for (char *at = strstr(text, "\"at\": \""); at; at = strstr(at + 1, "\"at\": \""))
        memset(at, '-', strlen("\"at\": \"2000-01-01T00:00:00"));
    return text;
}

TEST_EACH(campaigns_that_differ_only_in_secrets_look_the_same, TWINS)
{
    Words one = words_cut(&test_arena, seen_after(TWINS[_i][0]), '\n');
    campaign_finish();
    campaign_start_with_party();
    Words other = words_cut(&test_arena, seen_after(TWINS[_i][1]), '\n');
    for (int i = 0; i < min_int(one.count, other.count); i++)
        ck_assert_msg(text_equal(one.items[i], other.items[i]), "%.900s\nis not\n%.900s",
                      one.items[i], other.items[i]);
    ck_assert_int_eq(one.count, other.count);
}

TEST(what_a_secret_does_to_a_characters_numbers_shows_unexplained)
{
    run_each(
        ZORG
        "attack z1 Brom --roll 19,2;gold Brom +7 --secret;effect add Brom hex --ac 2 --secret");
    int armor = number_in("show Brom", "ac");
    sit("Mira");
    sheet("Brom", "hp.current=38 gold=7 ac=%d", armor);
    run("log Brom");
    answer("1.kind=unexplained 2.kind=unexplained");
    assert_contains(printed("log Brom"), "Something happens to Brom: hp 40 → 38");
}

TEST(a_known_npcs_deeds_and_condition_show)
{
    run_each(ZORG "reveal z1;attack z1 Brom --roll 19,2;damage z1 20");
    spectate();
    assert_contains(printed("log"), "Zorg 1 hits Brom");
    assert_contains(printed("show"), "badly hurt");
    assert_lacks(printed("log"), "Zorg 2");
}

TEST(the_turn_marker_never_rests_on_the_hidden)
{
    run_each(ZORG "fight start Brom,Mira,z1;initiative z1 1;initiative Brom 5;initiative Mira 10");
    for (int turn = 0; turn < 3; turn++) {
        spectate();
        campaign("fight.order.length=2");
        assert_lacks(run("show"), "\"turn\": null");
        assert_lacks(run("show"), "Zorg");
        sit(NULL);
        run("next");
    }
}

TEST(a_players_guess_at_a_hidden_name_is_neither_confirmed_nor_denied)
{
    run_each(ZORG "note ready");
    sit("Brom");
    run("note 'is it a zorg?'");
    assert_contains(printed("log --last 1"), "is it a zorg?");
}

TEST(a_players_secret_is_kept_from_the_other_players)
{
    sit("Brom");
    run("note planted --secret");
    run("luck spend Brom other planted --cost 1 --secret");
    assert_contains(printed("log"), "planted");
    sit("Mira");
    assert_lacks(FORMAT("%s%s", printed("log"), printed("requests")), "planted");
    sit(NULL);
    run("approve 1");
    sit("Mira");
    assert_lacks(printed("log"), "planted");
}

TEST(a_seat_sees_that_one_is_fading_but_not_for_how_long)
{
    run("set Mira life 0 --roll 2 --yes");
    sheet("Mira", "fading=true timers.length=1");
    sit("Mira");
    sheet("Mira", "fading=true timer.fade=null age.death=null");
}

TEST(a_rest_shows_without_its_hidden_sleepers)
{
    run_each(ZORG OGRE "rest 1d z1,Brom;rest 2d Ogre,Brom;hide Ogre");
    spectate();
    assert_contains(printed("log"), "Brom rests for 1 day");
    assert_contains(printed("log"), "Time passes: 2 days");
}

TEST(negating_a_secret_use_of_luck_does_not_name_it)
{
    run_each(OGRE "luck spend Ogre critical --secret;luck spend Brom negate --against Ogre");
    spectate();
    assert_lacks(printed("log"), "critical");
}

TEST(a_secret_drain_shows_in_the_numbers_and_is_never_explained)
{
    run_each("session start;drain Brom 1 --secret");
    int life = number_in("show Brom", "life.current");
    int most = number_in("show Brom", "hp.max");
    sit("Brom");
    sheet("Brom", "life.current=%d hp.max=%d classes.0.effective=4 timers.length=0", life, most);
    sit(NULL);
    run("advance 2d");
    sit("Brom");
    sheet("Brom", "classes.0.effective=5");
    static const char *const VIEWS[] = {
        "show",           "show Brom", "timers",          "statement Brom life",
        "session show 1", "log",       "show Brom --at 5"};
    for (int i = 0; i < COUNT_OF(VIEWS); i++) {
        assert_lacks(printed("%s", VIEWS[i]), "rain");
        assert_lacks(printed("%s", VIEWS[i]), "L3");
    }
}

TEST(an_open_drain_is_still_explained_beside_a_secret_one)
{
    run_each("drain Brom 1 --for 1h --secret;drain Brom 1 --for 2h");
    sit("Brom");
    sheet("Brom", "classes.0.effective=3 classes.0.level=4 timers.length=1 timers.0.due_in=120");
    sit(NULL);
    run("advance 1h");
    sit("Brom");
    sheet("Brom", "classes.0.effective=4 classes.0.level=5 timers.length=1 timers.0.due_in=60");
    assert_lacks(printed("log"), "free of");
}

TEST(a_hidden_npcs_drain_is_unexplained)
{
    run_each("add Zunk --npc --hp 9 --hd 3 --attacks 1d4 --drains 1 --hidden;"
             "attack Zunk Brom --roll 19,2;advance 1m");
    sit("Brom");
    sheet("Brom", "classes.0.effective=4 life.lost.drain=0 timers.length=0");
}

TEST(a_secret_curse_is_listed_nowhere)
{
    run("effect add Brom hex --hit -2 --ac -1 --for 1h --secret");
    int armor = number_in("show Brom", "ac");
    sit("Brom");
    sheet("Brom", "effects.length=0 timers.length=0 ac=%d", armor);
    assert_contains(printed("show Brom"), "Melee hit");
    assert_lacks(printed("show Brom"), "Effects");
    assert_lacks(FORMAT("%s%s", printed("show"), printed("show Brom")), "unexplained");
}

TEST(a_corrected_age_of_death_is_not_known_by_its_rule)
{
    run("set Brom death-age 99");
    sit("Brom");
    assert_lacks(run("log"), "A3");
}

TEST(the_life_statement_names_whose_blow_it_was)
{
    run_each("add Wight --npc --hp 9 --hd 3 --attacks 1d4 --drains 1;"
             "attack Wight Brom --roll 19,2;advance 1m;retire Wight");
    assert_contains(printed("statement Brom life"), "by Wight");
    sit("Brom");
    assert_contains(printed("statement Brom life"), "by Wight");
}
