/* What is said as things are taken up and put on. */
#include "support/cases.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static const Case REMARKS[] = {
    {"add Ran --race human --age 20 --death-age 90 --class fighter:1; item add Ran 'long bow'; "
     "shield equip Ran medium-wood",
     "equip Ran bow", .says = "needs both hands"},
    {"item add Mira shield", "equip Mira shield", .says = "doesn't allow"},
    {"add Vex --race human --age 20 --death-age 90 --class thief:1; item add Vex 'chain mail'",
     "equip Vex chain", .says = "doesn't allow chain mail to the thief"},
    {"add Vex --race human --age 20 --death-age 90 --class thief:1; item add Vex 'elven chain'",
     "equip Vex chain", .says = "puts on", .omits = "doesn't allow"},
    {"item add Brom 'two-handed sword'; shield equip Brom medium-wood", "equip Brom sword",
     .says = "needs both hands"},
    {"item add Brom shield; equip Brom shield; item add Brom 'bastard sword, two hands'",
     "equip Brom sword", .says = "needs both hands"},
    {"item add Brom charm --saves 1", "equip Brom charm", .omits = "no figures"},
    {"item add Brom charm --ac 1", "equip Brom charm", .omits = "no figures", .brom = "ac=9"},
    {"item add Brom dagger --secret; equip Brom dagger; item add Brom club", "equip Brom club",
     .says = "takes up club", .seat = "Brom", .omits = "dagger"},
    {"item add Brom hat; item set Brom hat category clothing; equip Brom hat; item add Brom sash; "
     "item set Brom sash category clothing",
     "equip Brom sash", .says = "puts on sash", .omits = "in place of"},
    {"item add Brom 'flight arrow'; equip Brom arrow", "item use Brom arrow", .says = "uses up",
     .brom = "gear.0.count=0 gear.0.equipped=true"},
};

TEST_EACH(equipping_remarks_on_what_the_base_game_forbids, REMARKS)
{
    play_case(&REMARKS[_i]);
}
