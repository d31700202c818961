#include "summary.h"

static Monster eel_with(const char *stats)
{
    return monster_in(arena_printf(&test_arena, "Eel: AC 7; HD 2; %s", stats));
}

static const char *unread_of(Monster monster)
{
    return words_join(&test_arena, monster_unread(&test_arena, &monster), " | ");
}

static const char *const ATTACKS[][3] = {
    {"#AT 2 claws/1 bite; D 1-3/2-7", "claw 1d3, claw 1d3, bite 1d6+1", ""},
    {"#AT 3; D 2-5+1 (x3)", "1d4+2, 1d4+2, 1d4+2", ""},
    {"Att 2 hooves (1d6) 1 horn (2d4)", "hoof 1d6, hoof 1d6, horn 2d4", ""},
    {"Att 1 × touch (drains 1 level)", "touch 0", "attacks 1 × touch (drains 1 level)"},
    {"Att 1 bite or 1 breath; Dam 1d6 bite, 5d6 breath", "bite 1d6",
     "attacks 1 bite or 1 breath | damage 1d6 bite, 5d6 breath"},
    {"#AT 1; D 1d6 × 10", "1d6*10", ""},
    {"Att bite (2d4 x 10)", "bite 2d4*10", ""},
    {"D 1d6+1 x 10", "", "damage 1d6+1 x 10"},
    {"#AT 10; D 1 (x10)", "1, 1, 1, 1, 1, 1, 1, 1, 1, 1", ""},
    {"D by weapon +1", "", "damage by weapon +1"},
    {"D 1-811-811-8", "", "damage 1-811-811-8"},
    {"D 1-4 (x999)", "", "damage 1-4 (x999)"},
};

TEST_EACH(N2_attacks_are_named_and_counted_or_left_unread, ATTACKS)
{
    Monster eel = eel_with(ATTACKS[_i][0]);
    ck_assert_str_eq(named_attacks(&test_arena, eel.attacks, &eel.traits), ATTACKS[_i][1]);
    ck_assert_str_eq(unread_of(eel), ATTACKS[_i][2]);
}

static const char *const GAPS[][3] = {
    {"Eel: AC 3/7; HD 3 to 8", "Eel: AC 3, HD 3", "AC 3/7 | HD 3 to 8"},
    {"Eel: AC 7; HD 2; ML Steady (11-12)", "Eel: AC 7, HD 2, ML 11", "morale Steady (11-12)"},
    {"Eel: AC 7; HD 2; ML 65; XP 20+2/hp", "Eel: AC 7, HD 2, XP 20", "morale 65 | XP 20+2/hp"},
    {"Eel: AC 7; HD 2; hp 9; XP 20+2/hp", "Eel: AC 7, HD 2, XP 38", ""},
    {"Eel: AC 7; HD 2; glows faintly; XP 1HD: 10", "Eel: AC 7, HD 2, XP 10",
     "glows faintly | XP 1HD: 10"},
    {"Eel: AC 7; HD 2; XP 1,400+12/hp; AL N", "Eel: AC 7, HD 2, XP 1400", "XP 1,400+12/hp"},
    {"Name,AC,HD\nEel,Varies,1-Jan", "Eel: ", "AC Varies | HD 1-Jan"},
};

TEST_EACH(N2_what_is_not_understood_is_named, GAPS)
{
    ck_assert_str_eq(summary_of(GAPS[_i][0]), GAPS[_i][1]);
    ck_assert_str_eq(unread_of(monster_in(GAPS[_i][0])), GAPS[_i][2]);
}

static const char *const RIDERS[][2] = {
    {"SA Drains two levels", "hit: drains 2 levels"},
    {"SA touch ages 1d4 years", "hit: ages 1d4 years"},
    {"SA drains 1d4 points of Strength for 2 turns", "hit: drains 1d4 STR for 2 turns"},
    {"SA paralysis, except elves", "hit: save paralysis or helpless, not elves"},
    {"SA Paralysis for 2-8 turns (elves immune)",
     "hit: save paralysis or helpless 2d4 turns, not elves"},
    {"D 1-4/1-6; SA Poison (save at +2 or die)", "last hit: save poison +2 or die"},
    {"Att 2 claws (1d3), 1 sting (1d4 + poison)", "sting hit: save poison"},
    {"Att bite (1d4 + poison)\n\n- Poison: Causes death (save versus poison).",
     "hit: save poison or die"},
    {"Att beak (1d6 + petrification)", "hit: save petrify"},
    {"SA hit: save poison +4 or helpless 2d6 hours", "hit: save poison +4 or helpless 2d6 hours"},
};

TEST_EACH(N3_what_plainly_rides_on_a_hit_is_picked_up, RIDERS)
{
    Monster eel = eel_with(RIDERS[_i][0]);
    ck_assert_str_eq(eel.traits.special, RIDERS[_i][1]);
    ck_assert_int_eq(specials_of(&test_arena, &eel.traits).riders.count, 1);
}

static const char *const NO_RIDERS[] = {"SA Petrifying gaze",
                                        "SA Poison gas",
                                        "SA Blood drain",
                                        "SD Poison skin",
                                        "Special: immune to sleep, poison, paralysis",
                                        "D 1d6\n\nIts lair has a poison needle."};

TEST_EACH(N3_what_comes_by_no_hit_is_no_rider, NO_RIDERS)
{
    Monster eel = eel_with(NO_RIDERS[_i]);
    ck_assert_int_eq(specials_of(&test_arena, &eel.traits).riders.count, 0);
}

TEST(N3_a_drain_of_untold_levels_is_named)
{
    assert_contains(unread_of(eel_with("SA Energy drain")), "how many levels");
}

static const char *const DEFENCES[][2] = {
    {"SD +2 or better weapon to hit; MR 30%", "+2 weapon; magic resistance 30"},
    {"SD Regenerates 2 hp per round", "regenerates 2"},
    {"SD Half damage from edged weapons", "half damage from edge and point"},
    {"D 1d6\n\nIt can only be harmed by silver or magic.", "silver or +1 weapon"},
};

TEST_EACH(N3_plain_defences_are_picked_up, DEFENCES)
{
    Monster eel = eel_with(DEFENCES[_i][0]);
    ck_assert_str_eq(eel.traits.defence, DEFENCES[_i][1]);
    ck_assert_int_eq(specials_of(&test_arena, &eel.traits).others.count, 0);
}

TEST(N6_morale_is_for_2d6_in_a_block_with_the_saves_of_the_basic_game)
{
    ck_assert(eel_with("Save F1; ML 8").traits.morale_2d6);
    ck_assert(monster_in("Eel: AC 7 [12], HD 2, ML 8").traits.morale_2d6);
    ck_assert(!eel_with("THAC0 19; ML 8").traits.morale_2d6);
    ck_assert(!eel_with("Save F1; ML 14").traits.morale_2d6);
}

TEST(N2_hit_points_are_theirs_and_other_labels_are_notes)
{
    Monster eel = eel_with("hp 10, 6 (x2) and 4; SZ L; AL CE");
    ck_assert_int_eq(eel.count, 4);
    ck_assert_int_eq(eel.hp.items[3], 4);
    ck_assert_int_eq(eel.size, SIZE_L);
    ck_assert_str_eq(eel.notes, "AL: CE");
}

TEST(N2_a_label_may_be_hyphenated_across_lines)
{
    ck_assert_str_eq(
        summary_of("Eel\nAr-\nmor Class: 5\nHit Dice: 3\nDam-\nage: 1-8\nMo-\r\nrale: 9"),
        "Eel: AC 5, HD 3, 1d8, ML 9");
}

TEST(N2_columns_of_least_and_most_damage_are_a_range)
{
    ck_assert_str_eq(summary_of("Name,AC,HD,Min Damage,Max Damage\nEel,5,2,2,8"),
                     "Eel: AC 5, HD 2, 2d4");
    ck_assert_str_eq(
        summary_of("Name;AC;HD;Dmg 1 min;Dmg 1 max;Dmg 2 min;Dmg 2 max\nEel;5;2;1;3;1;6"),
        "Eel: AC 5, HD 2, 1d3/1d6");
}
