/* M2 and M4: spells that lack a school, a sphere or a slot, and casters who lack a class. */
#include "support/scene.h"

#define CASTER HUMAN "--hp 30 --life 30 --luck 3 --class "

static void start(void)
{
    campaign_start();
    run("rules game falgorna");
    run("add Mira" CASTER "wizard:5 --int 16");
    run("add Gil" CASTER "illusionist:5 --int 16");
    run("add Pal" CASTER "paladin:10");
}

FIXTURE(start, campaign_finish)

static const Scene ALLOWED[] = {
    {"spell define knack --class wizard --level 1", "spell learn Gil knack --check --roll 85",
     "learns knack: 85 against 85%"},
    {NULL, "spell learn Gil cantrip --check --roll 85", "against 85%"},
    {"set Gil int 8", "spell learn Gil blur --check --roll 1", "against 0%"},
    {"set Mira int 19", "spell learn Mira sleep", "learns sleep"},
    {"add Ann" CASTER "illusionist:1/cleric:1;spell learn Ann spook",
     "spell prepare Ann spook,bless", "spook, bless"},
    {"add Ann" CASTER "cleric:1/wizard:1;spell learn Ann sleep;spell prepare Ann sleep,bless",
     "spell forget Ann sleep", "and the daily list"},
    {"add Ann" CASTER "fighter:1/cleric:1", "spell prepare Ann bless", "daily list: bless"},
    {"spell learn Mira sleep,jump;spell prepare Mira sleep;cast Mira sleep;add Lich --npc --hd "
     "9;retire Mira",
     "spell memorize", "Nobody in the party"},
};

TEST_EACH(M2_an_odd_spell_or_caster_is_allowed_for, ALLOWED)
{
    assert_told(ALLOWED[_i]);
}

static const Scene REFUSALS[] = {
    {"kill Mira", "spell learn Mira sleep --check", "can't learn a spell"},
    {"kill Mira", "spell memorize Mira", "can't memorize spells"},
};

TEST_EACH(M2_a_refusal_says_why, REFUSALS)
{
    assert_refused(REFUSALS[_i]);
}

TEST(M2_a_die_that_cannot_be_teaches_nothing)
{
    assert_contains(rejected("spell learn Mira sleep --check --roll 101"), "can't show 101");
}

TEST(M2_a_preview_gives_the_chance_to_learn)
{
    assert_previewed((Scene){.command = "spell learn Mira sleep --check",
                             .told = "tries to learn sleep: 1d100 against 70%"});
}
