/* Which thing a name means, and what a player is told that there is. */
#include "support/cases.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static const Case NAMES[] = {
    {"item add Brom 'Sting +1' --like dagger; item add Brom 'Fang +2' --like dagger",
     "equip Brom 'dagger +2'", .says = "takes up Fang +2"},
    {"item add Brom 'Sting +1' --like dagger", "equip Brom 'dagger +2'", .says = "has no dagger +2",
     .fails = ERROR_REFUSED},
    {"item add Brom 'key #2'; item add Brom key", "item drop Brom 'key #2'",
     .brom = "gear.length=1 gear.0.name=key"},
    {"item add Brom key", "item drop Brom '#1'", .says = "has no #1", .fails = ERROR_REFUSED},
    {"item add Brom key", "item drop Brom 'key #00001'", .says = "has no key #00001",
     .fails = ERROR_REFUSED},
    {"item add Brom key", "item drop Brom 'key #1b'", .says = "has no key #1b",
     .fails = ERROR_REFUSED},
    {"item add Brom torch; item add Brom torches", "item drop Brom 'a torch'",
     .says = "drops torch"},
    {"item add Brom idol --unidentified lump; item add Brom gem --unidentified lump",
     "item drop Brom lump", .says = "drops lump", .brom = "gear.length=1"},
    {"item add Brom idol --secret", "item add Brom idol", .seat = "Brom", .brom = "gear.length=2"},
    {"item add Brom wand --charges 2 --unidentified stick; item use Brom wand --count 2",
     "item use Brom wand", .says = "has 0 charges left", .fails = ERROR_REFUSED},
    {"item add Brom wand --charges 1; item use Brom wand", "item use Brom wand",
     .says = "has 0 charges left", .fails = ERROR_REFUSED, .seat = "Brom"},
};

TEST_EACH(a_name_finds_the_thing_that_it_means, NAMES)
{
    play_case(&NAMES[_i]);
}

static const Case FEATS[] = {
    {"feat add Brom Cleave", "feat drop Brom Cleeve", .says = "Did you mean Cleave?",
     .fails = ERROR_REFUSED},
    {"feat add Brom Cleave --secret; feat add Brom Cleave --secret; feat drop Brom Cleave", "log",
     .seat = "Brom", .omits = "Cleave"},
};

TEST_EACH(a_missing_feat_is_refused_with_those_that_are_known, FEATS)
{
    play_case(&FEATS[_i]);
}

static const Case SALES[] = {
    {"item add Brom club", "item sell Brom club", .says = "sells club for 0 gp"},
    {"item add Brom 'dagger +1' --unidentified knife", "item sell Brom knife", .says = "for 2 gp",
     .omits = "its plus"},
    {"item add Brom dagger; gold Brom +100000000", "item sell Brom dagger",
     .says = "can hold at most", .fails = ERROR_INPUT},
};

TEST_EACH(I5_a_sale_with_no_price_named_is_at_the_listed_value, SALES)
{
    play_case(&SALES[_i]);
}
