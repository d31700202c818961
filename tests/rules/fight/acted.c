/* Who counts as having acted, for an effect that is measured in rounds. */
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

TEST(an_effect_of_a_round_costs_a_turn_to_one_who_has_attacked)
{
    run("fight start");
    run("attack Brom Mira --roll 2");
    run("effect add Brom,Mira stunned --helpless --for 1 round");
    run("round");
    sheet("Brom", "effects.0.name=stunned");
    sheet("Mira", "effects=[]");
    run("round");
    sheet("Brom", "effects=[]");
}
