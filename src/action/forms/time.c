/* The forms for passing time, and for keeping the table's record. */
#include "fields.h"

#define HOW_LONG(usual)                                                 \
    "How long", .needed = true, .initial = (usual), .remembered = true, \
                .hint = "2 rounds, 1 turn, 8h, 3 days, 1d4 hours, until dawn"

#define GAME(option)                                                               \
    "Game", option, "AD&D 2nd edition, Ability Scores, or everything", ASK_CHOICE, \
        .choices = "falgorna|labyrinth|all"

static const Form TIME[] = {
    {"advance", "Pass time", "Active time: timers run, and nobody rests", "advance",
     ASKS({HOW_LONG("1 round")})},
    {"rest", "Rest", "Whole days of rest heal", "rest",
     ASKS({HOW_LONG("1 day")},
          {"Who", .asks = ASK_MARKED, .hint = "everyone, unless you name some"},
          {"Light rest", "--light", "not a complete rest", .asks = ASK_SWITCH},
          {"The others", "--others", "are active, unless you choose light", ASK_CHOICE,
           .choices = "light"})},
    {"travel", "Travel", "Time on the road, which counts as light rest", "travel",
     ASKS({HOW_LONG("1 day")})},
    {"remind", "Set a reminder", "Tells you something when that much game time has passed",
     "remind", .takes_no_note = true,
     ASKS({"In", .needed = true, .hint = "6 turns, 1d4 hours, until dawn"},
          {"Text", .needed = true, .hint = "what to be told; players see nothing of it"})},
};

static const Form TABLE[] = {
    {"rules", "Browse the rules", "Search the rulebook, and change its settings", "rules show",
     .kind = FORM_OF_RULEBOOK},
    {"start-session", "Start the session", "Begins an evening's part of the ledger",
     "session start", ASKS({"Title", .hint = "if it has one"})},
    {"end-session", "End the session", "Closes the evening's part of the ledger", "session end",
     ASKS({"Summary", .hint = "what happened, if you like"})},
    {"note", "Note", "Writes a line in the ledger", "note", .takes_no_note = true,
     ASKS({"Text", .needed = true, .hint = "anything worth remembering"},
          {"Secret", "--secret", "for the DM alone", .asks = ASK_SWITCH})},
    {"setting", "House rule", "Changes a number of the rules; B lists them", "rules set",
     ASKS({"Key", .needed = true, .hint = "such as luck.cost.critical"},
          {"Value", .needed = true})},
    {"game", "Change the game", "Says what changes on each sheet; house rules stay", "rules game",
     ASKS({GAME(NULL), .needed = true})},
    {"asking", "What players ask for", "Makes all their deeds wait for you, or none", "rules ask",
     ASKS({"Ask for", NULL, "Luck included; B has a switch for each kind", ASK_CHOICE,
           .choices = "everything|nothing", .needed = true})},
    {"invite", "Invite over SSH", "Gives a player's key his seat", "invite", .takes_no_note = true,
     ASKS({WHO}, {"Key", "--key", "paste his public key, or name its file", .needed = true},
          {"Add to", "--append", "the path of authorized_keys; empty: only show the line",
           .remembered = true})},
    {"undo", "Undo", "Takes back the last command", .command = "undo"},
    {"redo", "Redo", "Brings back what was undone", .command = "redo"},
    {"init", "New campaign", "Creates the campaign's file; every entry is saved as it is made",
     "init", .founds_campaign = true,
     ASKS({"Name", "--name", .hint = "what your table calls it"},
          {GAME("--game"), .initial = "falgorna"})},
};

const FormArea TIME_FORMS = {"Time", LIST_OF(TIME)};
const FormArea TABLE_FORMS = {"The record", LIST_OF(TABLE)};
