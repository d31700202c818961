/* The keys of the fight. */
#include "tui/app.h"

static const Binding ROUNDS[] = {
    {{'n'}, DO_NEXT_TURN, NULL, "the next turn", "next", 1},
    {{'r'}, DO_COMMAND, "round", "a new round", "round", 1},
    {{'i'}, DO_INITIATIVE, NULL, "type the table's initiative, one after another", "initiative", 3},
};

const KeyGroup ROUND_KEYS = {"During a fight", {&FIGHT_SCREEN}, LIST_OF(ROUNDS)};

static const Binding FIGHT[] = {
    {{PRESS_ENTER}, DO_ACCEPT, NULL, "start a fight; during one, open the sheet", NULL, 0},
    {{'a'}, DO_ATTACK, "attack", "the selected fighter attacks, or his folded group", "attack", 1},
    {{'D'}, DO_BLOW, "blow", "he has hit: its damage, with his drain", "hit", 1},
    {{'f'}, DO_BLAST, "blast", "a fireball or the like, with its saves", "blast", 1},
    {{'v'}, DO_FORM, "save", "a saving throw", "save", 2},
    {{'T'}, DO_FORM, "turn", "turn the undead", "turn", 3},
    {{'w'}, DO_FORM, "shield-roll", "roll a shield against a hit", NULL, 0},
    {{'p'}, DO_FORM, "land", "the damage of a hit that is pending", NULL, 0},
    {{'e'}, DO_FORM, "effect", "add an effect", "effect", 3},
    {{'X'}, DO_FORM, "end-effect", "end an effect", NULL, 0},
    {{'I'}, DO_FORM, "round", "a new round, with each side's roll", NULL, 0},
    {{'S'}, DO_FORM, "fight-swap", "swap two places in the order", NULL, 0},
    {{'A'}, DO_REINFORCE, "monster", "add monsters, who join a running fight", "monsters", 3},
    {{'J'}, DO_FORM, "fight-join", "join the fight", NULL, 0},
    {{'O'}, DO_FORM, "fight-leave", "drop out of the fight", NULL, 0},
    {{'H'}, DO_FORM, "hide", "hide a monster from the players", NULL, 0},
    {{'V'}, DO_FORM, "reveal", "reveal it", NULL, 0},
    {{'E'}, DO_END_FIGHT, "fight-end", "end the fight, and share the spoils", "end", 3},
    {{'='}, DO_EXPLAIN, NULL, "all of a monster's specials and notes", NULL, 0},
    {{' '}, DO_MARK, NULL, "mark or unmark, to act on several at once", "mark", 3},
    {{'*'}, DO_MARK_ALL, NULL, "mark every living player character", NULL, 0},
    {{PRESS_ESCAPE}, DO_BACK, NULL, "clear the marks", NULL, 0},
};

const KeyGroup FIGHT_KEYS = {"Fight", {&FIGHT_SCREEN}, LIST_OF(FIGHT)};

static const Binding FOLDING[] = {
    {{PRESS_RIGHT}, DO_RIGHT, NULL, "open a group of monsters", NULL, 0},
    {{PRESS_LEFT}, DO_LEFT, NULL, "fold it to one line", NULL, 0},
};

const KeyGroup FOLDING_KEYS = {"Groups", {&PARTY_SCREEN, &FIGHT_SCREEN}, LIST_OF(FOLDING)};

static const Binding ARMS[] = {
    {{'W'}, DO_WEAPON, NULL, "change his weapon", "weapon", 3},
    {{'z'}, DO_FORM, "cast-spell", "cast a spell, or use a wand, scroll or potion", NULL, 0},
    {{'v'}, DO_FORM, "save", "a saving throw", NULL, 0},
    {{'K'}, DO_FORM, "check", "a skill or an ability check", "skill", 3},
    {{'i'}, DO_FORM, "item-add", "add an item", NULL, 0},
    {{'$'}, DO_FORM, "share-gold", "share out coins among the party", "share gold", 4},
    {{'%'}, DO_FORM, "share-xp", "share out experience", "share xp", 4},
};

const KeyGroup ARMS_KEYS = {
    "Arms, skills and loot", {&PARTY_SCREEN, &SHEET_SCREEN, &FIGHT_SCREEN}, LIST_OF(ARMS)};
