/* I1: correcting the figures of what is owned. */
#include "support/cases.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static const Case CORRECTIONS[] = {
    {"item add Brom wand --charges 3 --spell light; item set Brom wand spell none",
     "item use Brom wand", .says = "uses wand (2 charges left)"},
    {"item add Brom wand --charges 3; item set Brom wand charges none", "item use Brom wand",
     .says = "uses up wand"},
    {"item add Brom wand --charges 3 --spell light --caster-level 7",
     "item set Brom wand caster-level none", .says = "caster-level none"},
    {"item add Brom 'dagger +1'", "item set Brom dagger name 'Sting +1'",
     .brom = "weapons.0.thac0=15"},
    {"item add Brom 'dagger +1'", "item set Brom dagger name Sting", .brom = "weapons.0.thac0=15"},
    {"item add Brom Sting --plus 2", "item set Brom Sting like dagger",
     .brom = "weapons.0.thac0=14"},
    {"item add Brom Sting --plus 2", "item set Brom Sting damage 1d6",
     .brom = "weapons.0.damage=1d6+2"},
    {"item add Brom door; item set Brom door category shield", "equip Brom door",
     .says = "takes up door", .brom = "ac=9"},
    {"item add Brom door --ac 3; item set Brom door category shield", "equip Brom door",
     .brom = "ac=7"},
    {"item add Brom club; equip Brom club", "item set Brom club category gear",
     .says = "equip it again", .brom = "weapons.length=0"},
    {"item add Brom club; equip Brom club", "item set Brom club weight 9",
     .omits = "equip it again", .brom = "load.pounds=9"},
    {"item add Brom shield; equip Brom shield", "item set Brom shield like buckler",
     .brom = "shield.kind=buckler"},
    {"item add Brom 'long sword'; item set Brom sword range 1/2/3", "show Brom", .says = "1/2/3"},
    {"item add Brom dagger; item set Brom dagger range none", "show Brom", .says = "dagger",
     .omits = "1/2/3"},
    {"item add Brom 'long bow'; item set Brom bow range 8/16/24", "show Brom", .says = "8/16/24"},
    {"item add Brom idol --secret; item set Brom idol weight 3", "log", .seat = "Brom",
     .omits = "idol"},
    {"item add Brom idol; item set Brom idol unidentified lump", "log", .seat = "Brom",
     .omits = "corrected"},
    {"item add Brom idol --unidentified lump; item set Brom idol count 2", "log",
     .says = "lump is corrected: count 2", .seat = "Brom"},
};

TEST_EACH(I1_a_corrected_figure_takes_effect, CORRECTIONS)
{
    play_case(&CORRECTIONS[_i]);
}

static const Case BAD_FIGURES[] = {
    {"item add Brom idol", "item set Brom idol damage ''", .says = "write a number or dice",
     .fails = ERROR_INPUT},
    {"item add Brom idol", "item set Brom idol category furniture", .says = "category",
     .fails = ERROR_INPUT},
    {"item add Brom idol", "item set Brom idol weight /2", .says = "is not a weight",
     .fails = ERROR_INPUT},
    {"item add Brom idol", "item set Brom idol weight 1000001", .says = "is not a weight",
     .fails = ERROR_INPUT},
    {"item add Brom idol", "item set Brom idol name ''", .says = "1 to 200 characters",
     .fails = ERROR_INPUT},
    {.command = "item define pike-axe --damage 1d4/1d6/1d8",
     .says = "Give damage as",
     .fails = ERROR_INPUT},
    {.command = "item define ''", .says = "1 to 200 characters", .fails = ERROR_INPUT},
    {.command = "item forget ''", .says = "1 to 200 characters", .fails = ERROR_INPUT},
    {.command = "item define katana --weight heavy",
     .says = "is not a weight",
     .fails = ERROR_INPUT},
    {.command = "item define katana --aliases 'tachi,,daito'",
     .says = "1 to 200 characters",
     .fails = ERROR_INPUT},
    {.command = "item add Brom crown --value 2000000",
     .says = "can be at most",
     .fails = ERROR_INPUT},
};

TEST_EACH(I1_a_bad_figure_is_rejected, BAD_FIGURES)
{
    play_case(&BAD_FIGURES[_i]);
}

static const Case KINDS[] = {
    {.command = "item define longsword --weight 5",
     .says = "The catalogue's long sword is changed"},
    {.command = "item define mace --weight 5", .says = "The catalogue gains mace"},
    {"item define katana --damage 1d10", "item define Katana --weight 5", .says = "is changed"},
    {"item define 'silver arrow' --like 'flight arrow'; item add Brom 'silver arrow'",
     "equip Brom 'silver arrow'", .says = "readies silver arrow"},
};

TEST_EACH(I1_a_kind_is_defined_by_any_of_its_names, KINDS)
{
    play_case(&KINDS[_i]);
}

static const Case HINTS[] = {
    {.command = "item add Brom cloak-pin --saves 1", .omits = "plain gear"},
    {.command = "item add Brom Frostbrand --plus 2", .says = "For its plus to count"},
    {.command = "item add Brom 'Frostbrand +2'", .says = "For its plus to count"},
    {.command = "item add Brom 'silver dagger' --plus 2", .says = "--like dagger"},
};

TEST_EACH(I1_plain_gear_gets_a_hint_only_if_it_has_no_figures, HINTS)
{
    play_case(&HINTS[_i]);
}
