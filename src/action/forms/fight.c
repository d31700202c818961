/* The forms for a fight's order, and for blows that the table has rolled. */
#include "fields.h"

static const Form FORMS[] = {
    {"fight-start", "Start a fight", "Rolls initiative and begins round 1", "fight start",
     ASKS({"Who", NULL, "names with commas; empty for everyone alive", .asks = ASK_MARKED},
          {"By sides", "--sides", "one roll for the party and one for the foes",
           .asks = ASK_SWITCH})},
    {"blow", "Record a hit", "A hit that the table rolled, with its drain", "damage",
     ASKS({"From", "--from", "who struck it", ASK_WHO, .needed = true},
          {"On", NULL, "who was hit: br for Brom, g3 for Ghoul 3", ASK_TARGET, .needed = true},
          {AMOUNT("Damage")},
          {"Drains", "--drain", .hint = "levels that the blow drains as well"})},
    {"blast", "Fireball or other blast", "Damage to several, with half for those who save",
     "damage",
     ASKS(
         {"Who", NULL, "names with commas; g1-6 is Ghoul 1 to Ghoul 6", ASK_MARKED, .needed = true},
         {AMOUNT("Damage")},
         {"Half for", "--half", "those who saved at the table", .asks = ASK_NAME},
         {"Roll saves", "--save", "the kind, to have the others' saves rolled", ASK_CHOICE,
          .choices = "SAVE"},
         {"Save bonus", "--bonus", .hint = "added to each save, such as -2"},
         {"Caster", "--from", "so that his Luck can bear on it", .asks = ASK_NAME},
         {LUCK_BEFORE(OCCASION_DAMAGE)}, {DONE_BY})},
    {"round", "New round, by sides", "The next round, with each side's initiative", "round",
     .names_its_rolls = true,
     ASKS({"Party", .needed = true, .hint = "the party's roll; low acts first"},
          {"Foes", .needed = true, .hint = "the foes' roll"})},
    {"initiative", "Set initiative", "The table's roll, in place of the program's", "initiative",
     .names_its_rolls = true,
     ASKS({WHO_ALL}, {"Rolled", .needed = true, .hint = "low acts first"},
          {LUCK_BEFORE(OCCASION_INITIATIVE)})},
    {"fight-swap", "Swap places", "Two exchange their places in this round's order", "fight swap",
     ASKS({WHO}, {"With", NULL, "a name", ASK_PARTNER, .needed = true})},
    {"fight-join", "Join the fight", "Latecomers roll initiative and take their places",
     "fight join", ASKS({WHO_ALL})},
    {"fight-leave", "Leave the fight", "Out of the order, but still in play", "fight leave",
     ASKS({WHO_ALL})},
    {"hide", "Hide a monster", "Keeps it from the players", "hide", ASKS({WHO_ALL})},
    {"reveal", "Reveal a monster", "Lets the players know of it", "reveal", ASKS({WHO_ALL})},
    {"fight-end", "End the fight", "Its dead monsters are retired", .command = "fight end"},
};

const FormArea FIGHT_FORMS = {"Fights", LIST_OF(FORMS)};
